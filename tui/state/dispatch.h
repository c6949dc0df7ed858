/* From a key to its action, and from an action to its handler. */
#ifndef BINDER_TUI_DISPATCH_H
#define BINDER_TUI_DISPATCH_H

#include "tui/state/panes.h"

/* What the key stands for just now, or NULL. */
const Action *app_action_for(const App *app, Keycode key);

/* The action of that name, which must exist. */
const Action *app_action(const App *app, const char *name) NEVER_NULL;

/*
 * Hands a key or a paste, with its action or NULL, to the dialog, the pane's text box, or the
 * action's handler. False if none of them wants it.
 */
bool app_deliver(App *app, const Event *event, const Action *action);

/* Runs an action as if no dialog or search were open. */
void app_act(App *app, const char *name);

/* Each goes to every mode. */
bool app_offers(const App *app, PageIndex page);
bool app_takes(App *app, PageIndex page);
void app_note_search(App *app, const char *query, int32_t matches);

#endif
