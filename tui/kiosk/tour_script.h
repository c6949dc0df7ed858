/* What the tour shows and says. */
#ifndef BINDER_TUI_KIOSK_TOUR_SCRIPT_H
#define BINDER_TUI_KIOSK_TOUR_SCRIPT_H

#include <stdbool.h>
#include <stdint.h>

enum { TOUR_GLANCE = 500 /* milliseconds */ };

/* A page to search for and add, or an action, or neither; and then a pause. */
typedef struct TourBeat {
    const char *page;
    const char *action;
    int32_t pause; /* in milliseconds */
} TourBeat;

typedef struct TourScene {
    const char *title, *caption;
    const TourBeat *beats; /* up to one without a pause */
    const char *book;      /* the text of the one that it opens, or NULL to keep the last */
    const char *site;      /* in the Age, the kind to stand before; NULL to fly round */
    bool in_age;           /* the view fills the screen */
    uint32_t needs, lacks; /* it is shown only with these permits, and without those */
} TourScene;

/* Up to one without a title. */
extern const TourScene TOUR_SCRIPT[];

#endif
