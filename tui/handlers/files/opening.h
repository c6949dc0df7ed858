/* Where a book comes from: a file, the gallery, or nothing. */
#ifndef BINDER_TUI_OPENING_H
#define BINDER_TUI_OPENING_H

#include "tui/state/app.h"

/* Those of the options that describe the server, and so apply to every book that is opened. */
Overrides later_overrides(const App *app);

/* The one that the options name, or a new one. */
bool open_first_book(App *app, Error *error);

#endif
