/* The guided tour: a script that drives the real UI by its actions, under captions. */
#ifndef BINDER_TUI_TOUR_H
#define BINDER_TUI_TOUR_H

#include "tui/state/app.h"

extern const UiMode TOUR_MODE;

/* This folder's rows of the roster. */
#define KIOSK_PARTS                                                                                \
    {                                                                                              \
        .mode = &TOUR_MODE                                                                         \
    }

/* Drops the book, unasked, and takes charge of the screen. */
void tour_start(App *app);

/* The title of the scene that it is playing. */
const char *tour_scene(const App *app);

#endif
