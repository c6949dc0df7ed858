/* The guided tour: a script that drives the real UI by its actions, under captions. */
#ifndef BINDER_TUI_KIOSK_TOUR_H
#define BINDER_TUI_KIOSK_TOUR_H

#include "tui/input/actions.h"
#include "tui/input/event.h"

typedef struct App App;

typedef struct Tour {
    bool running;
    int32_t beat;       /* the next one of the script */
    const char *typing; /* what is left to type of the last one, or NULL */
    int64_t due;        /* when to go on, or in a kiosk to start again; 0 for at once */

    /* For the caption. */
    int32_t scene, scene_count;
    const char *title, *caption;
    Action shown_action; /* what was last pressed, or ACTION_NONE */
} Tour;

/* Drops the book, unasked. */
void tour_start(App *app);

/* Notes that someone is there. True if the event was used up, as the one that ends the tour is. */
bool tour_intercept(App *app, const Event *event, Action action, int64_t now);

/* As app_tick. */
int64_t tour_tick(App *app, int64_t now);

#endif
