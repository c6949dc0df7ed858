/* The picker: the tabs, the search, and the keys that put the picked page into the book. */
#ifndef BINDER_TUI_PICKER_PANE_H
#define BINDER_TUI_PICKER_PANE_H

#include "tui/state/app.h"

extern const Pane PICKER_PANE;

/* The page under its cursor, or NONE. */
PageIndex picker_page(const App *app);

bool picker_is_searching(const App *app);
const char *picker_query(const App *app);

/* Ends a search. */
void picker_show_tab(App *app, int32_t tab);

/* Call when the query or what a mode offers has changed. */
void picker_refresh(App *app);

/* Takes its rows off the top of the room. */
void picker_draw_tabs(App *app, Rect *room);

#endif
