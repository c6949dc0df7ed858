/* The UI without a terminal, where the test keeps the time and waits for the worker. */
#ifndef BINDER_TESTS_DRIVER_H
#define BINDER_TESTS_DRIVER_H

#include "tui/session.h"

/* Borrows the options. The display has Unicode and 256 colours. */
App *drive_start(const UiOptions *options, int32_t width, int32_t height);

/* The same, with the mouse, on a book file with the text, in which a semicolon also ends a line. */
App *drive_open(int32_t width, int32_t height, const char *book);

/* Neither lets any time pass. Each byte of the text is a key. */
void drive_key(App *app, Keycode key);
void drive_type(App *app, const char *keys);

void drive_mouse(App *app, MouseKind kind, Rect cell);

/* Draws until neither the worker nor the frame has anything left to do. Returns the frames. */
int32_t drive_settle(App *app);

/* The settled frame's rows, each with a line end, and with single spaces for any run of them. */
const char *drive_text(App *app);

/* The cell where the text first begins in the settled frame. It must be there. */
Rect drive_find(App *app, const char *text);
void drive_click(App *app, const char *text);

#endif
