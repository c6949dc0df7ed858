/* Selections and the two clipboards: the program's own, and the terminal's. */
#ifndef BINDER_TUI_RANGES_H
#define BINDER_TUI_RANGES_H

#include "tui/state/app.h"

/* Takes what an EVENT_PASTE holds. */
void paste_text(App *app, const char *text, size_t size);

#endif
