/* Curses switches the terminal's modes and screens. The painter fills the screen. */
#include "tui/terminal/terminal.h"

#include "tui/terminal/pace.h"
#include "tui/terminal/painter.h"
#include "tui/terminal/probe.h"
#include "tui/terminal/terminal_input.h"
#include "tui/terminal/terminfo.h"

#include <curses.h>
#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

static const char PASTE_ON[] = "\033[?2004h";
static const char MOUSE_ON[] = "\033[?1000h\033[?1002h\033[?1003h\033[?1006h";
static const char PASTE_OFF[] = "\033[?2004l";
static const char MOUSE_OFF[] = "\033[?1006l\033[?1003l\033[?1002l\033[?1000l";

/* Terminals that know these show a frame only once it is whole. */
static const char FRAME_BEGINS[] = "\033[?2026h";
static const char FRAME_ENDS[] = "\033[?2026l";

enum {
    /* Milliseconds for which a first answer may be expected, and on leaving any other. */
    FIRST_ANSWER_PATIENCE = 250,
    LAST_ANSWER_PATIENCE = 3000,
};

static struct {
    SCREEN *screen;
    Canvas *canvas;
    bool mouse;
    bool ansi; /* it takes private modes and questions, or at least passes over them */
    DisplayProbe probe;
    Painter painter;
    Pace pace;
} terminal;

static void send_modes(const char *modes, const char *mouse)
{
    if (terminal.ansi)
        printf("%s%s", modes, terminal.mouse ? mouse : "");
    fflush(stdout);
}

static void send_painted(void)
{
    Buffer *out = &terminal.painter.out;
    if (out->length > 0)
        fwrite(out->text, 1, (size_t)out->length, stdout);
    out->length = 0;
}

static void ask(const char *question, int32_t after_picture_bytes, int64_t now)
{
    if (!terminal.ansi)
        return;
    send_modes(question, "");
    pace_asked(&terminal.pace, after_picture_bytes, now);
}

/* An answer that came after the end would be typed into the shell. */
static void await_answers(void)
{
    Pace *pace = &terminal.pace;
    const int64_t deadline = pace->answers ? terminal_clock() + LAST_ANSWER_PATIENCE
                                           : pace->asked_at + FIRST_ANSWER_PATIENCE;
    for (ControlSequence answer; pace->unanswered > 0 && input_next_answer(deadline, &answer);)
        if (probe_is_last_answer(&answer))
            pace_answered(pace, terminal_clock());
}

/* Curses neither knows of the private modes and the pixels nor undoes them. */
static void leave(void)
{
    send_modes(PASTE_OFF, MOUSE_OFF);
    if (terminal.painter.tile_count > 0)
        painter_reset(&terminal.painter, 1, 1);
    terminfo_move(&terminal.painter.out, 0, LINES - 1);
    terminfo_add(&terminal.painter.out, "cnorm");
    send_painted();
    fflush(stdout);
    await_answers();
    endwin();
}

static void enter(void)
{
    refresh();
    send_modes(PASTE_ON, MOUSE_ON);
    terminal_reset();
}

bool terminal_open(Canvas *canvas, bool mouse, bool color, Error *error)
{
    const char *name = getenv("TERM");
    name = name && *name ? name : "dumb";
    if (!signals_catch())
        return FAIL(error, "cannot watch for signals: %s", strerror(errno));
    SCREEN *screen = newterm(name, stdout, stdin);
    screen = screen ? screen : newterm(USUAL_TERMINAL, stdout, stdin);
    if (!screen || !terminfo_string("cup")) {
        if (screen) {
            endwin();
            delscreen(screen);
        }
        signals_release();
        return FAIL(error,
                    "the terminal \"%s\" cannot show a full screen: set TERM, for instance "
                    "to " USUAL_TERMINAL,
                    name);
    }
    raw();
    noecho();
    nonl();
    input_begin();
    terminal.screen = screen;
    terminal.canvas = canvas;
    terminal.mouse = mouse && terminfo_has_mouse();
    terminal.ansi = terminfo_is_ansi();
    terminal.probe = probe_begin(canvas->display.graphics, color);
    enter();
    return true;
}

void terminal_close(void)
{
    if (terminal.screen) {
        leave();
        delscreen(terminal.screen);
    }
    painter_free(&terminal.painter);
    memset(&terminal, 0, sizeof terminal);
    signals_release();
}

void terminal_reset(void)
{
    const Rect window = window_cells((Rect){0, 0, COLS, LINES});
    resize_term(window.height, window.width);
    canvas_resize(terminal.canvas, window.width, window.height);
    painter_reset(&terminal.painter, window.width, window.height);
    probe_measure(&terminal.probe); /* the font may have changed */
    terminal.canvas->display = terminal.probe.display;
    if (terminal.pace.answers || terminal.pace.unanswered == 0)
        ask(QUESTION_DISPLAY, 0, terminal_clock());
}

void terminal_suspend(void)
{
    leave();
    signals_stop_process();
    enter();
}

void terminal_present(void)
{
    Painter *painter = &terminal.painter;
    const int64_t start = terminal_clock();
    painter_paint(painter, terminal.canvas, pace_allowance(&terminal.pace, start));
    terminal.canvas->behind = painter->behind;
    terminal.canvas->slow = pace_is_slow(&terminal.pace);
    fputs(terminal.ansi ? FRAME_BEGINS : "", stdout);
    send_painted();
    send_modes(FRAME_ENDS, "");
    if (!terminal.pace.answers)
        pace_measure(&terminal.pace, painter->picture_bytes, terminal_clock() - start);
    else if (painter->picture_bytes > 0)
        ask(QUESTION_ATTRIBUTES, painter->picture_bytes, start);
}

/* Returns whether it changes what the terminal is known to show. */
static bool hear(const ControlSequence *sequence)
{
    if (probe_is_last_answer(sequence))
        pace_answered(&terminal.pace, terminal_clock());
    const char *question = probe_learn(&terminal.probe, sequence);
    if (question)
        ask(question, 0, terminal_clock());
    const bool changed = !display_equal(&terminal.canvas->display, &terminal.probe.display);
    terminal.canvas->display = terminal.probe.display;
    return changed;
}

Wakeup terminal_wait(int64_t timeout, Event *event)
{
    const int64_t delay = pace_delay(&terminal.pace, terminal_clock());
    const bool goes_on = terminal.painter.behind && (timeout == NONE || delay < timeout);
    ControlSequence sequence;
    const Wakeup wakeup = input_wait(goes_on ? delay : timeout, delay > 0, event, &sequence);
    if (wakeup == WAKEUP_EVENT && event->kind == EVENT_NONE && hear(&sequence))
        return WAKEUP_FRAME;
    return wakeup == WAKEUP_TIMEOUT && goes_on ? WAKEUP_FRAME : wakeup;
}

bool terminal_copy(const char *text)
{
    enum { PIECE = 76 };
    if (!terminfo_has_mouse()) /* it is no window, and might print the request */
        return false;
    char *digits = g_base64_encode((const guchar *)text, strlen(text));
    char *request = g_strconcat("\033]52;c;", digits, "\a", NULL);
    /* GNU screen prints what passes its limit on a string, but hands short DCS strings on. */
    if (terminfo_is_gnu_screen())
        for (size_t at = 0, size = strlen(request); at < size; at += PIECE)
            printf("\033P%.*s\033\\", PIECE, request + at);
    else
        fputs(request, stdout);
    fflush(stdout);
    g_free(request);
    g_free(digits);
    return true;
}
