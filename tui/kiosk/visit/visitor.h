/* Whoever sits at the screen: the name and seed that their books get, and the record of their
 * visit. */
#ifndef BINDER_TUI_KIOSK_VISITOR_H
#define BINDER_TUI_KIOSK_VISITOR_H

#include "playtest/record/recorder.h"
#include "tui/kiosk/visit/demo_options.h"
#include "tui/state/app.h"

/* It is never in charge of the screen. */
extern const UiMode VISITOR_MODE;

/* Ends any visit for that reason, and drops its book unasked. The next has a fresh name and seed.
 */
void visitor_leave(App *app, const char *reason);

/*
 * A copy of the book as this visitor gets it: with their name and, unless it has one, their seed;
 * then with what the command line says.
 */
Book visitor_copy(const App *app, const Book *book);

/* Opens such a copy, with fresh panes. A visit begins with its first book. See record_book. */
void visitor_open(App *app, const Book *book, const char *kind, const char *name);

bool visitor_has_book(const App *app);

/* NULL unless a visit is being recorded. */
Recorder *visitor_recorder(const App *app);

/* Records that they step into the book's Age, and orders its postcard. */
void visitor_finish_age(App *app);

/* Asks before the visit ends, and in a recorded one for a remark. `then` follows visitor_leave. */
void visitor_ask_to_leave(App *app, void (*then)(App *app));

/* Why the last thing could not be recorded, or NULL. */
const char *visitor_trouble(const App *app);

#endif
