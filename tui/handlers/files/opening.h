/* Where a book comes from: a file, the gallery, or nothing. */
#ifndef BINDER_TUI_OPENING_H
#define BINDER_TUI_OPENING_H

#include "tui/state/app.h"

/* The one that the options name, or a new one. */
bool open_first_book(App *app, Error *error);

#endif
