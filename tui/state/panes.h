/* The panes as a whole: which are on the screen, which has the focus, and their common life. */
#ifndef BINDER_TUI_PANES_H
#define BINDER_TUI_PANES_H

#include "tui/state/app.h"

/* The first pane of that place, or NULL. */
const Pane *pane_at(const App *app, PanePlace place);

/* Whether only the pane in focus is on the screen. */
bool app_shows_one_pane(const App *app);

/* Whether the screen has room for PLACE_WINDOW beside the rest. */
bool app_has_window(const App *app);

/* Whether the pane belongs among the right column's tabs. */
bool pane_is_tab(const App *app, const Pane *pane);

/* Whether the last frame showed it. */
bool pane_is_shown(const App *app, const Pane *pane);

/* False while it lacks the Age that it needs. */
bool pane_is_live(const App *app, const Pane *pane);

/* Gives it the focus, and brings it onto the screen. */
void pane_focus(App *app, const Pane *pane);

/* False if the intent means nothing to it. */
bool pane_act(App *app, const Pane *pane, Intent intent);

/* Runs each pane's `work`, and returns the shortest wait. */
int64_t panes_work(App *app);

/* Gives each pane a fresh state and the picker the focus, as at the start. */
void panes_reset(App *app);

/* Idles the worker first. */
void panes_release(App *app);

#endif
