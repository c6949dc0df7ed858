#include "tests/screen/screen.h"

#include "base/io/file.h"
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    PATIENCE = 60,  /* seconds, for a loaded machine and the sanitizers */
    FILE_LOOK = 20, /* milliseconds between looks at a file, which makes no output */
    SIGNALLED = 128,
    LAST_SIGNAL = 32, /* past those that POSIX names */
};
static const char FRAME_BEGINS[] = "\033[?2026h";
static const char FRAME_ENDS[] = "\033[?2026l";

struct Screen {
    pid_t process;
    int terminal; /* -1 once either side has closed it */
    Emulator *emulator;
    int32_t width, height;
    char *output;
    int32_t size, capacity;
    int32_t shown; /* how much of the output the emulator has had */
    int32_t frames;
    const char *answer;
    int32_t answered; /* how much of the output has had its answers */
};

static int32_t home_number;

static const char *in_home(const char *relative)
{
    return text_format(fixture_arena(), "home%d/%s", home_number, relative);
}

void screen_new_home(void)
{
    home_number++;
    home_file(".keep", "");
}

const char *home_path(const char *relative)
{
    return fixture_path(in_home(relative));
}

void home_file(const char *relative, const char *text)
{
    fixture_file(in_home(relative), text);
}

bool home_has(const char *relative)
{
    glob_t found;
    const bool has = glob(home_path(relative), 0, NULL, &found) == 0;
    globfree(&found);
    return has;
}

static _Noreturn void become_program(const char *terminal, const char *command)
{
    static const char *const UNSET[] = {
        "LC_ALL", "LC_CTYPE",  "NO_COLOR",     "LINES",       "COLUMNS",       "ESCDELAY", "STY",
        "TMUX",   "COLORTERM", "TERM_PROGRAM", "LC_TERMINAL", "XTERM_VERSION", "KITTY_PID"};
    for (int32_t i = 0; i < COUNT_OF(UNSET); i++)
        unsetenv(UNSET[i]);
    setenv("LANG", "C.UTF-8", true);
    setenv("TERM", "xterm-256color", true);
    setenv("HOME", home_path(""), true);
    setenv("XDG_CONFIG_HOME", home_path("config"), true);
    setenv("XDG_STATE_HOME", home_path("state"), true);
    setenv("PATH", TEXT_JOIN(fixture_arena(), fixture_build_path(":"), getenv("PATH")), true);
    for (int number = 1; number < LAST_SIGNAL; number++)
        signal(number, SIG_DFL);
    setsid();
    const int descriptor = open(terminal, O_RDWR);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(descriptor, stream);
    if (chdir(home_path("")) == 0)
        execl("/bin/sh", "sh", "-c", TEXT_JOIN(fixture_arena(), "exec env ", command), NULL);
    _exit(EXIT_FAILURE);
}

/* Gives the emulator all that is not part of an unfinished frame. */
static void show_whole_frames(Screen *screen)
{
    for (;;) {
        const char *rest = screen->output + screen->shown;
        const char *end = strstr(rest, FRAME_ENDS);
        const char *begin = end ? NULL : strstr(rest, FRAME_BEGINS);
        const size_t size = end     ? (size_t)(end - rest) + strlen(FRAME_ENDS)
                            : begin ? (size_t)(begin - rest)
                                    : strlen(rest);
        if (!end && screen->terminal >= 0 && (begin || strchr(rest, '\033')))
            return;
        emulator_write(screen->emulator, rest, size);
        screen->shown += (int32_t)size;
        if (!end)
            return;
        screen->frames++;
    }
}

void screen_hang_up(Screen *screen)
{
    if (screen->terminal >= 0)
        close(screen->terminal);
    screen->terminal = -1;
}

/* Each question of the program ends in the one for the terminal's attributes. */
static void answer_questions(Screen *screen)
{
    static const char QUESTION[] = "\033[c";
    const char *asked = NULL;
    while (screen->answer && screen->output &&
           (asked = strstr(screen->output + screen->answered, QUESTION))) {
        screen->answered = (int32_t)(asked - screen->output) + (int32_t)strlen(QUESTION);
        if (write(screen->terminal, screen->answer, strlen(screen->answer)) < 0)
            return;
    }
}

void screen_answer(Screen *screen, const char *answer)
{
    screen->answer = answer;
}

static void take_output(Screen *screen)
{
    RESERVE(screen->output, screen->capacity, screen->size + BUFSIZ + 1);
    const ssize_t size = read(screen->terminal, screen->output + screen->size, BUFSIZ);
    if (size <= 0)
        screen_hang_up(screen);
    screen->size += (int32_t)MAXIMUM(size, 0);
    screen->output[screen->size] = '\0';
    show_whole_frames(screen);
}

static void give_up(Screen *screen, const char *awaited)
{
    kill(screen->process, SIGKILL);
    fprintf(stderr, "%s", screen_text(screen));
    fail_msg("waited in vain for: %s", awaited);
}

static void wait_for_output(Screen *screen, time_t start, const char *awaited)
{
    struct pollfd ready = {.fd = screen->terminal, .events = POLLIN};
    if (screen->terminal < 0 || time(NULL) - start > PATIENCE)
        give_up(screen, awaited);
    answer_questions(screen);
    if (poll(&ready, 1, FILE_LOOK) > 0)
        take_output(screen);
}

void screen_resize(Screen *screen, int32_t width, int32_t height)
{
    screen->width = width;
    screen->height = height;
    /* The emulator is made anew, as its own resizing is fragile. The program redraws anyway. */
    emulator_free(screen->emulator);
    screen->emulator = emulator_new(width, height);
    const struct winsize size = {.ws_row = (uint16_t)height, .ws_col = (uint16_t)width};
    require(ioctl(screen->terminal, TIOCSWINSZ, &size) == 0);
}

Screen *screen_start(int32_t width, int32_t height, const char *command)
{
    Screen *screen = NEW(Screen, 1);
    screen->terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK);
    require(screen->terminal >= 0 && grantpt(screen->terminal) == 0 &&
            unlockpt(screen->terminal) == 0);
    screen->answer = PLAIN_ANSWER;
    screen_resize(screen, width, height);
    fflush(NULL);
    screen->process = fork();
    require(screen->process >= 0);
    if (screen->process == 0)
        become_program(ptsname(screen->terminal), command);
    for (const time_t start = time(NULL); screen->frames == 0 && screen->terminal >= 0;)
        wait_for_output(screen, start, "the first frame");
    return screen;
}

Screen *screen_open(int32_t width, int32_t height, const char *book)
{
    char *lines = TEXT_JOIN(fixture_arena(), book, "\n");
    for (char *end = strchr(lines, ';'); end; end = strchr(end, ';'))
        *end = '\n';
    screen_new_home();
    home_file("a.book", lines);
    return screen_start(width, height, "binder a.book");
}

void screen_send_bytes(Screen *screen, const char *bytes, size_t size)
{
    while (size > 0) {
        struct pollfd ready = {.fd = screen->terminal, .events = POLLIN | POLLOUT};
        if (screen->terminal < 0 || poll(&ready, 1, PATIENCE * 1000) <= 0)
            give_up(screen, "the program to read");
        const ssize_t written = ready.revents == POLLOUT ? write(screen->terminal, bytes, size) : 0;
        if (ready.revents != POLLOUT)
            take_output(screen);
        bytes += MAXIMUM(written, 0);
        size -= (size_t)MAXIMUM(written, 0);
    }
}

void screen_send(Screen *screen, const char *keys)
{
    screen_send_bytes(screen, keys, strlen(keys));
}

void screen_signal(Screen *screen, int number)
{
    require(kill(screen->process, number) == 0);
}

int screen_process(const Screen *screen)
{
    return screen->process;
}

const char *screen_text(Screen *screen)
{
    return emulator_text(screen->emulator);
}

static const char *search(const char *text, const char *pattern)
{
    for (; *text; text++) {
        const char *here = text;
        const char *wanted = pattern;
        for (; *wanted && *wanted == *here; wanted++)
            here += *wanted == ' ' ? strspn(here, " ") : 1;
        if (!*wanted)
            return text;
    }
    return NULL;
}

bool screen_shows(Screen *screen, const char *text)
{
    return search(screen_text(screen), text) != NULL;
}

void screen_expect(Screen *screen, const char *text)
{
    for (const time_t start = time(NULL); !screen_shows(screen, text);)
        wait_for_output(screen, start, text);
}

void screen_expect_gone(Screen *screen, const char *text)
{
    const char *awaited = TEXT_JOIN(fixture_arena(), "the end of ", text);
    for (const time_t start = time(NULL); screen_shows(screen, text);)
        wait_for_output(screen, start, awaited);
}

void screen_try(Screen *screen, const char *keys, const char *text)
{
    screen_step(screen, keys);
    screen_expect(screen, text);
}

void screen_step(Screen *screen, const char *keys)
{
    /* A frame that is already on its way, as for a picture, is not the one that the keys bring. */
    struct pollfd ready = {.fd = screen->terminal, .events = POLLIN};
    while (screen->terminal >= 0 && poll(&ready, 1, 0) > 0)
        take_output(screen);
    const int32_t frames = screen->frames;
    screen_send(screen, keys);
    for (const time_t start = time(NULL); screen->frames == frames;)
        wait_for_output(screen, start, "a frame");
}

const char *screen_output(const Screen *screen)
{
    return screen->output ? screen->output : "";
}

const char *screen_expect_output(Screen *screen, const char *bytes)
{
    for (const time_t start = time(NULL); !strstr(screen_output(screen), bytes);)
        wait_for_output(screen, start, "certain output");
    return strstr(screen_output(screen), bytes);
}

static bool some_file_holds(const char *pattern, const char *text)
{
    glob_t found;
    bool holds = false;
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Error gone;
        char *content = file_read_text(found.gl_pathv[i], &gone);
        holds |= content && strstr(content, text);
        free(content);
    }
    globfree(&found);
    return holds;
}

void screen_expect_file(Screen *screen, const char *pattern, const char *text)
{
    const char *full = home_path(pattern);
    for (const time_t start = time(NULL); !some_file_holds(full, text);)
        wait_for_output(screen, start, pattern);
}

ScreenCell screen_cell(const Screen *screen, int32_t x, int32_t y)
{
    return emulator_cell(screen->emulator, x, y);
}

ScreenCell screen_find(Screen *screen, const char *text)
{
    screen_expect(screen, text);
    return emulator_cell_of(screen->emulator, search(screen_text(screen), text));
}

bool cell_is_red(ScreenCell cell)
{
    enum { RED = 1, BRIGHT_RED = 9 };
    return cell.color == RED || cell.color == BRIGHT_RED || cell.background == RED ||
           cell.background == BRIGHT_RED;
}

int32_t screen_count(const Screen *screen, bool (*test)(ScreenCell))
{
    int32_t count = 0;
    for (int32_t y = 0; y < screen->height; y++)
        for (int32_t x = 0; x < screen->width; x++)
            count += test(screen_cell(screen, x, y));
    return count;
}

void screen_mouse(Screen *screen, int32_t button, ScreenCell cell, bool pressed)
{
    screen_send(screen, text_format(fixture_arena(), "\033[<%d;%d;%d%c", button, cell.x + 1,
                                    cell.y + 1, pressed ? 'M' : 'm'));
}

void screen_click(Screen *screen, const char *text)
{
    const ScreenCell cell = screen_find(screen, text);
    screen_mouse(screen, 0, cell, true);
    screen_mouse(screen, 0, cell, false);
}

static void wait_for_end(Screen *screen)
{
    for (const time_t start = time(NULL); screen->terminal >= 0;)
        wait_for_output(screen, start, "the end");
}

int screen_finish(Screen *screen)
{
    wait_for_end(screen);
    int status = 0;
    require(waitpid(screen->process, &status, 0) == screen->process);
    emulator_free(screen->emulator);
    free(screen->output);
    free(screen);
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
}

void screen_close(Screen *screen)
{
    screen_signal(screen, SIGTERM);
    wait_for_end(screen);
    const char *last_words = screen_output(screen) + screen->size;
    while (last_words > screen_output(screen) && !text_starts_with(last_words, FRAME_ENDS))
        last_words--;
    assert_contains(last_words, "\033[?2004l");
    assert_contains(last_words, "\033[?1049l");
    assert_lacks(last_words, "Sanitizer");
    assert_int_equal(screen_finish(screen), SIGNALLED + SIGTERM);
}
