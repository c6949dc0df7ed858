/* The Goals: each `expect:` line with its live share, and what the picked page would do to it. */
#ifndef BINDER_TUI_GOALS_PANE_H
#define BINDER_TUI_GOALS_PANE_H

#include "tui/draw/prose.h"
#include "tui/state/app.h"

extern const Pane GOALS_PANE;

/* Names the page to try the goals with, and its slot; NONE for no page. Call it in `work`. */
void goals_try_page(App *app, PageIndex page, Slot slot);

/* Once that is counted, adds a row so wide, such as "+33% terrain=island", for each goal that it
 * moves. */
void goals_add_effects(App *app, Prose *prose, int32_t width);

#endif
