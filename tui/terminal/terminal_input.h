/* What the output half of terminal.h needs of the input half. */
#ifndef BINDER_TUI_TERMINAL_TERMINAL_INPUT_H
#define BINDER_TUI_TERMINAL_TERMINAL_INPUT_H

#include <stdbool.h>

/* False without a descriptor to spare. Curses leaves alone signals caught before it starts. */
bool signals_catch(void);

/* Learns the keys of the terminal that curses has loaded. */
void input_begin(void);

/* Gives the signals back, and drops what was read but not decoded. */
void signals_release(void);

/* Returns when the process is continued. */
void signals_stop_process(void);

#endif
