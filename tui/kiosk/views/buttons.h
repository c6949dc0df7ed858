/* Buttons for people who know no key. Their places follow from the screen's size alone. */
#ifndef BINDER_TUI_KIOSK_BUTTONS_H
#define BINDER_TUI_KIOSK_BUTTONS_H

#include "tui/state/app.h"

/*
 * One for each action that is not withheld, with its label and first key, in rows taken off the
 * bottom of the room. The one whose name is `pressed` is lit.
 */
void draw_buttons(App *app, Rect *room, const ActionTable *table, const char *pressed);

#endif
