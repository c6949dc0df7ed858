/*
 * What the picker's files share: choosing a page from a tab, or from the matches of a search. A
 * mode may leave pages out.
 */
#ifndef BINDER_TUI_PICK_LIST_H
#define BINDER_TUI_PICK_LIST_H

#include "tui/draw/prose.h"
#include "tui/panes/picker/picker_pane.h"

enum { SPOT_PICK = 1, SPOT_TAB };

/* All that the advice depends on. */
typedef struct PickSetting {
    uint64_t revision;
    PageIndex page;
    Slot cursor;
    bool searching;
} PickSetting;

typedef struct Picker {
    int32_t tab;
    PageIndex *left_on; /* for each tab, the page where it was left, or NONE */
    PageIndex *pages;   /* one for each row, with room for the catalog */
    Scroller rows;

    bool searching;
    bool reported; /* the modes know of the search */
    TextBox query;
    int32_t copies; /* that the query asks for, as in "villages x3"; otherwise 1 */
    Error problem;  /* with the query, or "" */

    PickSetting advised;
    Prose advice;
    Arena arena; /* of the advice */
} Picker;

static inline Picker *picker_of(const App *app)
{
    return pane_state(app, &PICKER_PANE);
}

/* Starts on the terrain, where a book begins. */
void picker_init(App *app);

/* Whether the tab has any page to offer. */
bool picker_has_tab(const App *app, int32_t tab);

/* Goes round to the next tab (1) or the previous (-1), and ends a search. */
void picker_turn_tab(App *app, int32_t direction);

/* Starts a search, or its next round, with an empty box. */
void picker_begin_search(App *app);

/* Leaves the cursor on the match that it was on, in that page's tab. */
void picker_end_search(App *app);

/* picker_view.c */
void picker_draw(App *app, PaneFrame *frame);

#endif
