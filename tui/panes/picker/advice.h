/* What the picked page would do to the book. It is never red: nothing is wrong yet. */
#ifndef BINDER_TUI_ADVICE_H
#define BINDER_TUI_ADVICE_H

#include "tui/draw/prose.h"
#include "tui/state/app.h"

/* Binds a trial book. The keys that it names are those of a search, or else the usual ones. */
Prose advise_on_page(App *app, PageIndex page, bool searching, Arena *arena);

#endif
