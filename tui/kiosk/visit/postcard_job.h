/* The postcard of a finished Age, which the worker draws and writes. */
#ifndef BINDER_TUI_KIOSK_POSTCARD_JOB_H
#define BINDER_TUI_KIOSK_POSTCARD_JOB_H

#include "tui/state/app.h"

/* Of the document's book, which must bind. It is written even if the job is dropped. */
void postcard_order(App *app, const char *path);

/* False if one has come back unwritten since the last call. The message names no file. */
bool postcard_collect(App *app, Error *error);

#endif
