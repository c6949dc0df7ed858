/* Choosing a page: from a tab, or from the matches of a search. A mode may leave pages out. */
#ifndef BINDER_TUI_PICK_LIST_H
#define BINDER_TUI_PICK_LIST_H

#include "tui/state/app.h"

typedef struct PickList {
    App *app;
    int32_t tab;
    PageIndex *left_on; /* for each tab, the page where it was left, or NONE */
    PageIndex *pages;   /* one for each row, with room for the catalog */
    Scroller rows;

    bool searching;
    bool reported; /* the modes know of the search */
    TextBox query;
    int32_t copies; /* that the query asks for, as in "villages x3"; otherwise 1 */
    Error problem;  /* with the query, or "" */
} PickList;

/* Starts on the terrain, where a book begins. */
void pick_list_init(PickList *list, App *app);
void pick_list_free(PickList *list);

/* The page under the cursor, or NONE. */
PageIndex pick_list_picked(const PickList *list);

/* Whether the tab has any page to offer. */
bool pick_list_has_tab(const PickList *list, int32_t tab);

/* Each ends a search. The second goes round to the next tab (1) or the previous (-1). */
void pick_list_show_tab(PickList *list, int32_t tab);
void pick_list_turn_tab(PickList *list, int32_t direction);

/* Starts a search, or its next round, with an empty box. */
void pick_list_begin_search(PickList *list);

/* Leaves the cursor on the match that it was on, in that page's tab. */
void pick_list_end_search(PickList *list);

/* Lists the pages again, after a change to the query or to what the mode offers. */
void pick_list_refresh(PickList *list);

#endif
