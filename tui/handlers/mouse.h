/* Takes each event of the mouse to the button or the pane that it is for. */
#ifndef BINDER_TUI_MOUSE_H
#define BINDER_TUI_MOUSE_H

#include "tui/state/app.h"

/* The spots must be those of the present state. */
void mouse_handle(App *app, Mouse mouse);

#endif
