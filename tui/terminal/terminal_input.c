/* The input half of terminal.h. A signal wakes the wait through a pipe, whichever thread gets it.
 */
#include "tui/terminal/terminal_input.h"

#include "base/text/text.h"
#include "tui/terminal/terminfo.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

enum {
    ESCAPE_DELAY = 25, /* milliseconds, unless $ESCDELAY says otherwise */
    ANSWER_DELAY = 300,
    LONGEST_ESCAPE_DELAY = 2000,
    READ_SIZE = 64 * 1024,
};

static const int CAUGHT[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

static atomic_bool resized, stopped;
static atomic_int ending;
static int bell[2] = {NONE, NONE}; /* the pipe, which stays open for a handler that runs late */
static struct sigaction old_actions[COUNT_OF(CAUGHT)];
static bool catching;
static bool stopped_alone; /* by a signal rather than by the key */
static int watched = NONE;
static Decoder decoder;
static int64_t escape_delay, last_read;

static void on_signal(int number)
{
    const int saved = errno;
    if (number == SIGWINCH || number == SIGCONT)
        resized = true;
    else if (number == SIGTSTP)
        stopped = true;
    else
        ending = number;
    if (write(bell[1], "", 1) < 0) /* a full pipe wakes the wait just as well */
        errno = saved;
}

bool signals_catch(void)
{
    if (bell[0] == NONE && pipe(bell) != 0)
        return false;
    fcntl(bell[1], F_SETFL, O_NONBLOCK);
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    for (int32_t i = 0; i < COUNT_OF(CAUGHT); i++)
        sigaction(CAUGHT[i], &action, &old_actions[i]);
    catching = true;
    return true;
}

void input_begin(void)
{
    static ListedKey keys[MOST_LISTED_KEYS];
    decoder = (Decoder){.listed = keys, .listed_count = terminfo_list_keys(keys)};
    const char *delay = getenv("ESCDELAY");
    if (!delay || !text_to_int64(delay, &escape_delay))
        escape_delay = ESCAPE_DELAY;
    escape_delay = CLAMPED(escape_delay, 0, LONGEST_ESCAPE_DELAY);
}

void signals_release(void)
{
    for (int32_t i = 0; i < COUNT_OF(CAUGHT) && catching; i++)
        sigaction(CAUGHT[i], &old_actions[i], NULL);
    catching = false;
    decoder_free(&decoder);
}

void signals_stop_process(void)
{
    struct sigaction caught;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &caught);
    /* The key stops the whole job, since a script or make may have started this program. */
    kill(stopped_alone ? getpid() : 0, SIGTSTP);
    sigaction(SIGTSTP, &caught, NULL);
    resized = stopped_alone = false;
}

void terminal_watch(int descriptor)
{
    watched = descriptor;
}

int terminal_ending_signal(void)
{
    return ending;
}

int64_t terminal_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void read_input(void)
{
    static char bytes[READ_SIZE];
    const ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    if (size > 0)
        decoder_feed(&decoder, bytes, (int32_t)size);
    else if (size == 0 || errno != EAGAIN)
        ending = SIGHUP;
    last_read = terminal_clock();
}

/* WAKEUP_EVENT for bytes or a signal. It selects, since macOS cannot poll a terminal. */
static Wakeup sleep_for(int64_t timeout, int also)
{
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(STDIN_FILENO, &ready);
    FD_SET(bell[0], &ready);
    if (also != NONE)
        FD_SET(also, &ready);
    struct timeval span = {(time_t)(timeout / 1000), (suseconds_t)(timeout % 1000 * 1000)};
    const int count =
        select(MAXIMUM(bell[0], also) + 1, &ready, NULL, NULL, timeout == NONE ? NULL : &span);
    if (count < 0 && errno != EINTR)
        ending = SIGHUP;
    if (count <= 0)
        return count == 0 ? WAKEUP_TIMEOUT : WAKEUP_EVENT;
    char rings[BUFSIZ];
    if (FD_ISSET(bell[0], &ready) && read(bell[0], rings, sizeof rings) > 0)
        return WAKEUP_EVENT;
    if (!FD_ISSET(STDIN_FILENO, &ready))
        return WAKEUP_WATCHED;
    read_input();
    return WAKEUP_EVENT;
}

static Wakeup take_signal(void)
{
    if (ending)
        return WAKEUP_END;
    stopped_alone = atomic_exchange(&stopped, false);
    resized = false;
    return stopped_alone ? WAKEUP_SUSPEND : WAKEUP_RESIZE;
}

static int64_t time_until(int64_t start, int64_t span)
{
    return span == NONE ? NONE : MAXIMUM(start + span - terminal_clock(), 0);
}

Wakeup input_wait(int64_t timeout, bool expected, Event *event, ControlSequence *sequence)
{
    const int64_t delay = MAXIMUM(escape_delay, expected ? ANSWER_DELAY : 0);
    const int64_t start = terminal_clock();
    while (!decoder_next(&decoder, false, event)) {
        if (ending || stopped || resized)
            return take_signal();
        const int64_t left = time_until(start, timeout);
        const int64_t patience = time_until(last_read, decoder_patience(&decoder, delay));
        const bool unfinished = patience != NONE && (left == NONE || patience <= left);
        const Wakeup wakeup = sleep_for(unfinished ? patience : left, watched);
        if (wakeup == WAKEUP_EVENT)
            continue;
        if (unfinished && (wakeup == WAKEUP_TIMEOUT || patience == 0) &&
            decoder_next(&decoder, true, event))
            break;
        return wakeup;
    }
    *sequence = decoder.sequence;
    return WAKEUP_EVENT;
}

bool input_next_answer(int64_t deadline, ControlSequence *sequence)
{
    for (Event event; !decoder_next(&decoder, false, &event);)
        if (ending == SIGHUP || terminal_clock() >= deadline ||
            sleep_for(time_until(deadline, 0), NONE) == WAKEUP_TIMEOUT)
            return false;
    *sequence = decoder.sequence;
    return true;
}
