/* What the output half of terminal.h needs of the input half. */
#ifndef BINDER_TUI_TERMINAL_TERMINAL_INPUT_H
#define BINDER_TUI_TERMINAL_TERMINAL_INPUT_H

/* Catches the signals. Curses leaves alone those that are caught before it starts. */
void signals_catch(void);

/* Gives them back, and drops what was read but not decoded. */
void signals_release(void);

/* Returns when the process is continued. */
void signals_stop_process(void);

#endif
