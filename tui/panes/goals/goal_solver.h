/* Rewrites the book to meet its goals: the search on the worker, then one step to undo. */
#ifndef BINDER_TUI_GOAL_SOLVER_H
#define BINDER_TUI_GOAL_SOLVER_H

#include "tui/state/app.h"

void solver_start(App *app);

/* Takes a finished search into the book, unless that has changed since, and says what it found. */
void solver_collect(App *app);

bool solver_is_running(const App *app);

#endif
