/* What the picker says of a page, and what that would do to the book. It is never red: nothing is
 * wrong yet. */
#ifndef BINDER_TUI_ADVICE_H
#define BINDER_TUI_ADVICE_H

#include "tui/draw/prose.h"
#include "tui/state/app.h"

/* Where it comes from and, of a biome, its climate: "snowy · Minecraft". NULL if that is plain. */
const char *describe_page_origin(const Catalog *catalog, PageIndex page, Arena *arena);

/* Binds a trial book. The keys that it names are those of a search, or else the usual ones. */
Prose advise_on_page(App *app, PageIndex page, bool searching, Arena *arena);

#endif
