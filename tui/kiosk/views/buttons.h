/* Buttons for people who know no key. Their places follow from the screen's size alone. */
#ifndef BINDER_TUI_KIOSK_BUTTONS_H
#define BINDER_TUI_KIOSK_BUTTONS_H

#include "tui/state/app.h"

/* A list of them ends with one without an action. It shows its action's label and first key. */
typedef struct Button {
    const char *action;
    bool (*is_useful)(const App *app); /* else it is faint, but stays; NULL for always */
    Look look;                         /* LOOK_PLAIN for the usual one */
} Button;

/*
 * Takes their rows off the bottom of the room. Those that are withheld are left out, and the one
 * whose action is `pressed` is lit.
 */
void draw_buttons(App *app, Rect *room, const Button *buttons, const char *pressed);

/* In the middle of the area's first row. Returns the cells that it covered. */
Rect write_centred(App *app, Rect area, Look look, const char *text);

#endif
