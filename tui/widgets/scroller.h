/* The one list widget: a cursor among rows, and the window onto them. Its user draws the rows. */
#ifndef BINDER_TUI_WIDGETS_SCROLLER_H
#define BINDER_TUI_WIDGETS_SCROLLER_H

#include "tui/draw/canvas.h"
#include "tui/input/actions.h"

/* A zeroed Scroller is empty and ready. */
typedef struct Scroller {
    int32_t count;
    int32_t cursor; /* 0 in an empty list */
    int32_t top, height;
    int32_t followed; /* the cursor that was last brought into view, or NONE */
    bool viewer;      /* it has no cursor, so that keys move the window */
} Scroller;

/* Starts afresh with other rows. */
void scroller_reset(Scroller *list, int32_t count, int32_t cursor);

/* Obeys an action that moves up or down; false for any other. */
bool scroller_act(Scroller *list, Action action);

/* Moves the window and leaves the cursor. */
void scroller_scroll(Scroller *list, int32_t rows);

/* Call before drawing: brings a cursor that has moved into view. Returns the rows to draw. */
int32_t scroller_fit(Scroller *list, int32_t count, int32_t height);

/* If there are more rows than fit, draws a thumb in column `x`, beside the window from row `y`. */
void scroller_draw_bar(const Scroller *list, Canvas *canvas, int32_t x, int32_t y, Look look);

#endif
