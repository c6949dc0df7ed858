/* What terminfo says of the terminal that curses has loaded. */
#ifndef BINDER_TUI_TERMINFO_H
#define BINDER_TUI_TERMINFO_H

#include "base/text/buffer.h"
#include "tui/terminal/decoder.h"

/* Newer terminals are often missing from terminfo, and they all speak this one's language. */
#define USUAL_TERMINAL "xterm-256color"

/* For a command, which starts no curses. */
bool terminfo_load(void);
void terminfo_unload(void);

/* NULL if the terminal lacks it. */
const char *terminfo_string(const char *name);

/* Each adds the terminal's bytes for it, if it has any. */
void terminfo_add(Buffer *out, const char *name);
void terminfo_move(Buffer *out, int32_t x, int32_t y);

/* Whether a character in the lower right corner would scroll the screen. */
bool terminfo_scrolls_at_last_cell(void);

/* Whether it speaks ECMA-48, and so passes over the modes and questions that it does not know. */
bool terminfo_is_ansi(void);

bool terminfo_has_mouse(void);

/* As a Display counts them. COLORTERM may promise more than terminfo does. */
int32_t terminfo_colors(void);

/* GNU screen, rather than a tmux that borrows its name. */
bool terminfo_is_gnu_screen(void);

enum { MOST_LISTED_KEYS = 128 };

/* Returns how many there are. Their bytes last as long as the terminal is loaded. */
int32_t terminfo_list_keys(ListedKey keys[MOST_LISTED_KEYS]);

#endif
