/* The one list widget: a cursor among rows, and the window onto them. Its user draws the rows. */
#ifndef BINDER_TUI_WIDGETS_SCROLLER_H
#define BINDER_TUI_WIDGETS_SCROLLER_H

#include "tui/draw/canvas.h"
#include "tui/input/action.h"
#include "tui/input/event.h"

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

/* Obeys an intent that moves up or down; false for any other. */
bool scroller_act(Scroller *list, Intent intent);

/* Moves the window and leaves the cursor. */
void scroller_scroll(Scroller *list, int32_t rows);

/* Scrolls for a turn of the wheel; false for anything else. */
bool scroller_wheel(Scroller *list, Mouse mouse);

/* Call before drawing: brings a cursor that has moved into view. Returns the rows to draw. */
int32_t scroller_fit(Scroller *list, int32_t count, int32_t height);

#endif
