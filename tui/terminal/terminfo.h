/* What terminfo says of the terminal that curses has loaded. */
#ifndef BINDER_TUI_TERMINFO_H
#define BINDER_TUI_TERMINFO_H

#include "tui/terminal/decoder.h"

/* NULL if the terminal lacks it. */
const char *terminfo_string(const char *name);

/* Whether it speaks ECMA-48, and so passes over the modes and questions that it does not know. */
bool terminfo_is_ansi(void);

bool terminfo_has_mouse(void);

/* GNU screen, rather than a tmux that borrows its name. */
bool terminfo_is_gnu_screen(void);

enum { MOST_LISTED_KEYS = 128 };

/* Returns how many there are. Their bytes last as long as the terminal is loaded. */
int32_t terminfo_list_keys(ListedKey keys[MOST_LISTED_KEYS]);

#endif
