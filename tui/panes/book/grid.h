/* Every slot at a glance: a letter for its stage, in the stage's colour, and its marker. */
#ifndef BINDER_TUI_GRID_H
#define BINDER_TUI_GRID_H

#include "tui/panes/book/book_pane.h"

enum { GRID_LEAST_WIDTH = 56 };

/* Returns the columns that it used. */
int32_t draw_grid(App *app, PaneFrame *frame, Scroller *rows, Landing landing);

#endif
