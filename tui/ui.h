/* The terminal UI, as the commands see it. */
#ifndef BINDER_TUI_UI_H
#define BINDER_TUI_UI_H

#include "tui/state/options.h"

/*
 * Runs until the user quits or a signal ends it, whose number it then puts in `*ending_signal`.
 * Fails, before it has touched the screen, on an unreadable book or an unfit terminal.
 */
bool ui_run(const UiOptions *options, int *ending_signal, Error *error);

/* Restores the terminal, for an exit that does not return through ui_run. */
void ui_abandon(void);

#endif
