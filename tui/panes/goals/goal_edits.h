/* Changes to the book's `expect:` lines, each one step to undo. Goals count from 0. */
#ifndef BINDER_TUI_GOAL_EDITS_H
#define BINDER_TUI_GOAL_EDITS_H

#include "tui/state/app.h"

int32_t goal_count(const Book *book);

/* The goal must exist. */
const char *goal_text(const Book *book, int32_t goal);

/* Says so, or that the book has it already. */
void goal_add(App *app, const char *text);
void goal_remove(App *app, int32_t goal);

/* Opens a prompt that completes conditions: for that goal, or with NONE for a new one. */
void goal_prompt(App *app, int32_t goal);

#endif
