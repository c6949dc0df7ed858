/* The book, as a list of its slots or as a grid. */
#ifndef BINDER_TUI_BOOK_PANE_H
#define BINDER_TUI_BOOK_PANE_H

#include "age/goals/hints.h"
#include "tui/panes/book/tooltip.h"

extern const Pane BOOK_PANE;

enum { SPOT_SLOT = 1 };

/* Moves the book's cursor, and makes sure that it can be seen. */
void go_to_slot(App *app, Slot slot);

/* Where a dragged page would land, as the insertion line shows it. */
typedef struct Landing {
    bool shown;
    Slot after;
} Landing;

/* For each step of a drag that would insert after the row under the pointer. Not shown outside. */
Landing book_aim(App *app, const Gesture *gesture);

/* Those of the book; none for a task, or where help is withheld. */
Hints book_hints(const App *app);
bool book_has_hint(const App *app, Slot slot);

/* Of the page under the cursor, or under the pointer. Without a title there is none. */
const Tooltip *book_tooltip(const App *app, bool hovered);

#endif
