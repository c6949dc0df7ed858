/* An App's life: start-up, events, timers and frames. Times are milliseconds on a steady clock. */
#ifndef BINDER_TUI_SESSION_H
#define BINDER_TUI_SESSION_H

#include "tui/state/dispatch.h"

/* Borrows the options. NULL if the first book cannot be read. */
App *app_new(const UiOptions *options, Error *error);

/* Takes NULL too. */
void app_free(App *app);

void app_handle(App *app, const Event *event, int64_t now);

/* Does what is due. Returns the time until the next thing is, or NONE if nothing waits. */
int64_t app_tick(App *app, int64_t now);

/* Brings the canvas up to date. */
void app_draw(App *app);

#endif
