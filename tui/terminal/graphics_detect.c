/* The part of graphics.h that looks at a command's terminal. The UI asks without waiting. */
#include "tui/terminal/graphics.h"

#include "tui/terminal/decoder.h"
#include "tui/terminal/probe.h"
#include "tui/terminal/terminal.h"
#include "tui/terminal/terminfo.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum {
    PATIENCE = 1000, /* milliseconds for an answer */
    USUAL_COLUMNS = 100,
    USUAL_ROWS = 36,
};

/* Returns the next question, or NULL. */
static const char *ask(int terminal, const char *question, DisplayProbe *probe)
{
    if (write(terminal, question, strlen(question)) < 0)
        return NULL;
    Decoder decoder = {0};
    bool answered = false;
    const char *next = NULL;
    for (const int64_t start = terminal_clock();
         !answered && terminal_clock() - start < PATIENCE;) {
        char byte = 0; /* one at a time, to leave what is typed after the answer to the shell */
        const ssize_t size = read(terminal, &byte, 1);
        if (size < 0)
            break;
        decoder_feed(&decoder, &byte, (int32_t)size);
        for (Event event; decoder_next(&decoder, false, &event);) {
            next = probe_learn(probe, &decoder.sequence);
            answered = probe_is_last_answer(&decoder.sequence);
        }
    }
    decoder_free(&decoder);
    return next;
}

static void question_terminal(int terminal, DisplayProbe *probe)
{
    struct termios usual;
    if (tcgetpgrp(terminal) != getpgrp() || tcgetattr(terminal, &usual) != 0)
        return; /* a job in the background would be stopped for it */
    struct termios quiet = usual;
    quiet.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    quiet.c_cc[VMIN] = 0;
    quiet.c_cc[VTIME] = 1; /* tenths of a second */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before); /* Ctrl-C must not leave the echo off */
    tcsetattr(terminal, TCSANOW, &quiet);
    for (const char *question = QUESTION_DISPLAY; question;)
        question = ask(terminal, question, probe);
    tcsetattr(terminal, TCSANOW, &usual);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

Display graphics_detect(Graphics choice, bool color)
{
    const bool loaded = terminfo_load();
    DisplayProbe probe = probe_begin(choice, color && loaded);
    if (color && probe.display.colors == 0 && !isatty(STDOUT_FILENO))
        probe.display.colors =
            PALETTE_COLORS; /* colour was asked for, and TERM is not where it goes */
    const Graphics graphics = probe.display.graphics;
    const char *name = isatty(STDOUT_FILENO) ? ttyname(STDOUT_FILENO) : NULL;
    const bool worth_asking = graphics == GRAPHICS_AUTO || graphics == GRAPHICS_SIXEL;
    const int terminal =
        name && loaded && worth_asking && terminfo_is_ansi() ? open(name, O_RDWR | O_NOCTTY) : NONE;
    if (terminal >= 0) {
        question_terminal(terminal, &probe);
        close(terminal);
    }
    terminfo_unload();
    return probe.display;
}

Rect graphics_fit(const Display *display, PixelSize shape, int32_t spare_rows)
{
    const Rect window = window_cells((Rect){0, 0, USUAL_COLUMNS, USUAL_ROWS});
    const PixelSize cell = display_cell(display);
    int64_t width = (int64_t)window.width * cell.width;
    int64_t height = (int64_t)(window.height - spare_rows) * cell.height;
    if (display->graphics == GRAPHICS_SIXEL && display->largest.width > 0) {
        width = MINIMUM(width, display->largest.width);
        height = MINIMUM(height, display->largest.height);
    }
    width = MINIMUM(width, height * shape.width / shape.height);
    height = width * shape.height / shape.width;
    return (Rect){0, 0, (int32_t)MAXIMUM(width / cell.width, 1),
                  (int32_t)MAXIMUM((height + cell.height / 4) / cell.height, 1)};
}
