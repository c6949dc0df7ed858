/* What a command tells the UI. */
#ifndef BINDER_TUI_OPTIONS_H
#define BINDER_TUI_OPTIONS_H

#include "book/overrides.h"
#include "tui/draw/display.h"

/* All is borrowed. What is zero has no effect. */
typedef struct UiOptions {
    const Catalog *catalog;
    Overrides overrides; /* for the first book */
    const char *book;    /* its file, which need not exist */
    const char *plan;    /* where to write the plan without asking */
    const StringList *blueprint_files;
    const char *keys_file;
    const char *state_folder; /* for unsaved work */
    bool mouse, color;
    Graphics graphics;
    const struct DemoOptions *demo; /* for the modes in tui/kiosk */
    bool kiosk;                     /* withholds PERMIT_HOST */
} UiOptions;

#endif
