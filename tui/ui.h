/* The terminal UI, as the commands see it. */
#ifndef BINDER_TUI_UI_H
#define BINDER_TUI_UI_H

#include "book/overrides.h"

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
    bool tour;          /* start with the guided tour */
    int32_t tour_speed; /* as a multiple of the usual */
    bool kiosk;
    int64_t kiosk_idle; /* milliseconds without a visitor before the tour starts again */
} UiOptions;

/*
 * Runs until the user quits or a signal ends it, whose number it then puts in `*ending_signal`.
 * Fails, before it has touched the screen, on an unreadable book or an unfit terminal.
 */
bool ui_run(const UiOptions *options, int *ending_signal, Error *error);

/* Restores the terminal, for an exit that does not return through ui_run. */
void ui_abandon(void);

#endif
