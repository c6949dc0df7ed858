/* The border of a pane or a box, and the words in its edges. */
#ifndef BINDER_TUI_PANE_FRAME_H
#define BINDER_TUI_PANE_FRAME_H

#include "tui/widgets/scroller.h"

typedef struct PaneFrame {
    Rect inside;
    Pen top, bottom;
    Look border, title;
    bool focused;
} PaneFrame;

PaneFrame draw_box(Canvas *canvas, Rect area, Look border, Look title);

/* From the left of the edge. Returns the cells that it covered. */
Rect draw_edge_label(Pen *edge, Look look, const char *text);

/* At the right of the edge, if all of it fits; likewise. */
Rect draw_edge_note(Pen *edge, const char *text);

/* If the list has more rows than fit, a thumb in the right edge, from row `y` of the screen. */
void draw_scrollbar(const PaneFrame *frame, const Scroller *list, int32_t y);

/* A line across the frame, in row `y` of the screen. */
void draw_divider(const PaneFrame *frame, int32_t y);

#endif
