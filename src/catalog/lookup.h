/* Finding pages by what people type. Letter case and spacing make no difference. */
#ifndef BINDER_CATALOG_LOOKUP_H
#define BINDER_CATALOG_LOOKUP_H

#include "catalog/catalog.h"

/* For Catalog.names, once the pages are complete. It lives in the catalog's arena. */
struct NameIndex *name_index_new(Catalog *catalog);

/* The page with exactly this full ID, or NONE. */
PageIndex lookup_id(const Catalog *catalog, const char *id);

/*
 * The page that a line of a book names: a full ID; a path in rivencraft, then minecraft, then any
 * namespace; a display name or alias; the last part of a path. NONE if it fits no page, or several
 * at the first step that fits any. The steps are tried on the built-in names, then on the packs'
 * and last on the local ones, so that loading more never changes what a line meant.
 */
PageIndex lookup_page(const Catalog *catalog, const char *text);

/* Writes up to `most` of the pages that fit at that first step, and returns how many it wrote. */
int32_t lookup_candidates(const Catalog *catalog, const char *text, PageIndex *pages, int32_t most);

/* The same for the packs' pages that the text would name, had a built-in page not that name. */
int32_t lookup_shadowed(const Catalog *catalog, const char *text, PageIndex *pages, int32_t most);

/* If the text names a mod's block without a page: why it has none, and the cure. Else NULL. */
const char *lookup_pageless(const Catalog *catalog, const char *text, Arena *arena);

/* The page whose name or ID is spelled most like the text, or NONE if none is near. */
PageIndex lookup_nearest(const Catalog *catalog, const char *text);

/* The shortest ID that names the page whatever packs are loaded: "weather/rain". */
const char *lookup_short_id(const Catalog *catalog, PageIndex page);

/*
 * Writes the pages that match a query, best first: exact, prefix, word start, keywords, then fuzzy.
 * An empty query gives every page in the order of the tabs. `pages` has room for the whole catalog.
 */
int32_t search_pages(const Catalog *catalog, const char *query, PageIndex *pages);

#endif
