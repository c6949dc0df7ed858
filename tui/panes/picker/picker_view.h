/* Draws the picker: its tabs, the search box, the pages, and the words below them. */
#ifndef BINDER_TUI_PICKER_VIEW_H
#define BINDER_TUI_PICKER_VIEW_H

#include "tui/draw/prose.h"
#include "tui/panes/picker/pick_list.h"

/* `advice` is for the picked page. */
void draw_pick_list(App *app, PaneFrame *frame, PickList *picker, const Prose *advice);

void draw_page_tabs(App *app, Rect *room, const PickList *list);

#endif
