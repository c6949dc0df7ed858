/* The panes of the screen on which a visitor writes. */
#ifndef BINDER_TUI_KIOSK_DESK_VIEW_H
#define BINDER_TUI_KIOSK_DESK_VIEW_H

#include "tui/state/app.h"

/* The tabs, the picker, the book and the Link Panel, on which a click steps through. */
void draw_desk_panes(App *app, Rect room);

#endif
