/* The Link Panel: a window on the book's Age, and small pictures of other books. */
#ifndef BINDER_TUI_LINK_PANEL_H
#define BINDER_TUI_LINK_PANEL_H

#include "tui/state/app.h"

extern const Pane LINK_PANEL_PANE;

/* Puts the camera in free air over that column. */
void link_panel_stand_at(App *app, int32_t x, int32_t z);

/* Puts it before the nearest site of a kind, such as "villages". The text must be constant. */
void link_panel_visit(App *app, const char *kind);

/* A slow flight while the day runs, until it is turned off or the user takes the camera. */
void link_panel_fly(App *app, bool on);

/*
 * Draws the book's Age, or darkness if it has none or the worker has yet to draw it. Call it in
 * every frame: the last few dozen pictures are kept, by the book's content and the area's size.
 */
void draw_thumbnail(App *app, Rect area, const Book *book);

#endif
