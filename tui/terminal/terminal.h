/* The one terminal of the process: its modes, its signals, frames out and events in. */
#ifndef BINDER_TUI_TERMINAL_TERMINAL_H
#define BINDER_TUI_TERMINAL_TERMINAL_H

#include "tui/draw/canvas.h"
#include "tui/input/event.h"

/*
 * Takes over standard input and output, and keeps the canvas told of the terminal's size and
 * display. The `graphics` that the display has beforehand is the user's choice.
 */
bool terminal_open(Canvas *canvas, bool mouse, bool color, Error *error);

/* Restores the terminal. It does nothing if that is done already. */
void terminal_close(void);

/* Shows the canvas, sending only what changed. Pictures on a slow link take several. */
void terminal_present(void);

/* Makes the next frame start from a blank screen of the present size. */
void terminal_reset(void);

/* Stops the process as Ctrl-Z does, and returns when it is continued. */
void terminal_suspend(void);

/* Asks the terminal to put the text on the system's clipboard. False if it has no such thing. */
bool terminal_copy(const char *text);

typedef enum Wakeup {
    WAKEUP_TIMEOUT,
    WAKEUP_EVENT,
    WAKEUP_WATCHED, /* the watched descriptor can be read, and no input waits */
    WAKEUP_FRAME,   /* draw another: there is room for more of a picture, or the display changed */
    WAKEUP_RESIZE,
    WAKEUP_SUSPEND,
    WAKEUP_END, /* the terminal is gone, or a signal asks the program to end */
} Wakeup;

/* Makes every wait end while the descriptor can be read. Its owner reads it. NONE watches none. */
void terminal_watch(int descriptor);

/* Waits up to that many milliseconds, or with NONE for ever. An event lasts until the next call. */
Wakeup terminal_wait(int64_t timeout, Event *event);

/* The signal behind WAKEUP_END; SIGHUP for a terminal that is gone. */
int terminal_ending_signal(void);

/* Milliseconds on a steady clock. */
int64_t terminal_clock(void);

#endif
