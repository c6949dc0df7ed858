/* What terminal.c needs of the input half. */
#ifndef BINDER_TUI_TERMINAL_TERMINAL_INPUT_H
#define BINDER_TUI_TERMINAL_TERMINAL_INPUT_H

#include "tui/terminal/sequence.h"
#include "tui/terminal/terminal.h"

/* False without a descriptor to spare. Curses leaves alone signals caught before it starts. */
bool signals_catch(void);

/* Learns the keys of the terminal that curses has loaded. */
void input_begin(void);

/* As terminal_wait. While an answer is `expected`, an escape byte waits longer for its rest. */
Wakeup input_wait(int64_t timeout, bool expected, Event *event, ControlSequence *sequence);

/* Reads on to the next event, which it drops. False at the deadline, or if the terminal is gone. */
bool input_next_answer(int64_t deadline, ControlSequence *sequence);

/* Gives the signals back, and drops what was read but not decoded. */
void signals_release(void);

/* Returns when the process is continued. */
void signals_stop_process(void);

#endif
