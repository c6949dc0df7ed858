/* What `binder demo` tells the UI, besides UiOptions. */
#ifndef BINDER_TUI_KIOSK_DEMO_OPTIONS_H
#define BINDER_TUI_KIOSK_DEMO_OPTIONS_H

#include "playtest/task_set.h"

/* All is borrowed. */
typedef struct DemoOptions {
    int32_t speed;        /* of the tour, as a multiple of the usual */
    const TaskSet *tasks; /* NULL for the bundled ones */

    /* For a kiosk. */
    int64_t idle;       /* milliseconds without a visitor before the countdown */
    const char *record; /* the folder, or NULL */
    bool as_in_game;
} DemoOptions;

#endif
