/* Choosing a page: from a tab, or from the matches of a search. */
#ifndef BINDER_TUI_STATE_PICKER_H
#define BINDER_TUI_STATE_PICKER_H

#include "catalog/catalog.h"
#include "tui/widgets/scroller.h"
#include "tui/widgets/text_box.h"

typedef struct Picker {
    const Catalog *catalog;
    int32_t tab;
    int32_t *tab_cursors; /* where each tab was left */
    Scroller list;

    bool searching;
    TextBox query;
    PageIndex *matches; /* with room for the catalog */
    Error problem;      /* with the query, or "" */
} Picker;

/* Starts on the terrain, where a book begins. */
void picker_init(Picker *picker, const Catalog *catalog);
void picker_free(Picker *picker);

/* As many as the list has rows. */
const PageIndex *picker_pages(const Picker *picker);

/* The page under the cursor, or NONE. */
PageIndex picker_page(const Picker *picker);

/* Ends a search. The tabs wrap around. */
void picker_show_tab(Picker *picker, int32_t tab);

/* Starts a search, or its next round, with an empty box. */
void picker_begin_search(Picker *picker);

/* Leaves the cursor on the match that it was on, in that page's tab. */
void picker_end_search(Picker *picker);

#endif
