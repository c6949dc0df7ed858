/* The parts of a frame. A mode that draws its own screen makes it from these. */
#ifndef BINDER_TUI_SCREEN_H
#define BINDER_TUI_SCREEN_H

#include "tui/state/panes.h"

/* The whole frame, from what the panes' work has made ready. */
void draw_screen(App *app);

/* These take their rows off the room that is left. */
void draw_header(App *app, Rect *room);
void draw_footer(App *app, Rect *room);  /* the keys, and any message above them */
void draw_message(App *app, Rect *room); /* only the message */

/* The tabs, the panes that fit, and the diagnostics that have no slot. */
void draw_workbench(App *app, Rect room);

/* The book with the panes under it and its cursor's tooltip. */
void draw_book_column(App *app, Rect area);

/* One pane with its frame, and the right column's view with its tabs. */
void draw_pane(App *app, const Pane *pane, Rect area);
void draw_view(App *app, Rect area);

/* For draw_screen and draw_workbench. */
void draw_book_notices(App *app, Rect *room);
void draw_dialog(App *app, Rect screen);

#endif
