/* Unsaved work: the question before it is dropped, and the copy that outlives a crash. */
#ifndef BINDER_TUI_UNSAVED_H
#define BINDER_TUI_UNSAVED_H

#include "tui/state/app.h"

/* Takes the step at once if nothing would be lost, and otherwise asks first. `doing` is a verb. */
void guard_unsaved_work(App *app, const char *doing, Step step, const char *argument);

/* Takes the step that waited for a save, if one did. */
void go_on_after_saving(App *app);

/* Brings the recovery file up to date: at once, or when that is due. The second is a timer. */
void keep_unsaved_work(App *app);
int64_t tick_unsaved_work(App *app);

/* Of work that an earlier run left. The first does not hold up one who came for another book. */
void mention_unsaved_work(App *app);
void offer_unsaved_work(App *app);

#endif
