/* The strips above and below a visitor's panes. Each takes its rows off the room. */
#ifndef BINDER_TUI_KIOSK_BANNERS_H
#define BINDER_TUI_KIOSK_BANNERS_H

#include "tui/state/app.h"

/* At the top: the Age's name and seed if `named`, and whether the kiosk records. */
void draw_kiosk_header(App *app, Rect *room, bool named);

/* At the top, if the book is a task: its prompt, checklist and hint. */
void draw_task_banner(App *app, Rect *room);

/* At the bottom: the gauge of instability, beside any message or else what that is. */
void draw_gauge(App *app, Rect *room);

#endif
