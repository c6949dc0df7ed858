/*
 * What the UI is made of: panes, modes and tables of keys. Each is a constant in a file of its own
 * with one row in tui/roster.c. Operations may be NULL, but for a pane's `draw`.
 */
#ifndef BINDER_TUI_PARTS_H
#define BINDER_TUI_PARTS_H

#include "catalog/catalog.h"
#include "tui/state/spots.h"
#include "tui/widgets/pane_frame.h"

enum { MOST_KEY_HINTS = 24 };

/* The buttons of the bottom row. The most useful come first: the row ends where the screen does. */
typedef struct KeyHints {
    struct {
        const char *action, *label; /* without a label it has the action's */
    } items[MOST_KEY_HINTS];
    int32_t count;
    bool typing; /* letters go into a box, so that the usual buttons would not work */
} KeyHints;

void hint_as(KeyHints *hints, const char *action, const char *label);
void hint_all(KeyHints *hints, const char *const actions[]);
#define HINT(hints, ...) hint_all((hints), (const char *const[]){__VA_ARGS__, NULL})

typedef enum PanePlace {
    PLACE_PICKER,
    PLACE_BOOK,
    PLACE_UNDER_BOOK,
    PLACE_VIEW,   /* a tab of the right column */
    PLACE_WINDOW, /* above the tabs on a large screen, and one of them on a small one */
} PanePlace;

struct Pane {
    const char *title; /* NULL if it writes its own */
    PanePlace place;
    bool needs_age;   /* for a rejected book it shows the reason, and gets no draw, act or mouse */
    ActionTable keys; /* of a pane with a title, the first row is the one that shows it */

    size_t state_size; /* see pane_state */
    void (*init)(App *app);
    void (*release)(App *app); /* the worker is idle by then */

    /*
     * Before each frame and after it, shown or not: brings caches up to the document's revision,
     * gives the worker its jobs and takes them back. It must be quick, and sets app->stale if the
     * pane has changed. Returns the milliseconds until it wants to run again unasked, or NONE.
     */
    int64_t (*work)(App *app);

    /* Draws what is ready into a blank frame of any size, even an empty one. */
    void (*draw)(App *app, PaneFrame *frame);

    /* For PLACE_UNDER_BOOK: the rows that it wants inside a frame so wide. 0 hides it. */
    int32_t (*height)(App *app, int32_t width);

    /* In focus it sees each key and paste before any action runs, as a text box must. */
    bool (*type)(App *app, const Event *event, Intent intent);

    /* False, here and above, for what means nothing to it. */
    bool (*act)(App *app, Intent intent);

    /* A press has given it the focus already. Only a hover needs to set app->stale. */
    void (*mouse)(App *app, const Gesture *gesture);

    void (*hints)(App *app, KeyHints *hints);
};

/* A way of running the whole screen, such as the tour or a kiosk. */
typedef struct UiMode {
    ActionTable keys;

    /*
     * These run whether it is in charge or not. `init` follows the opening of the first book, and
     * if that fails `release` comes without it.
     */
    size_t state_size;
    void (*init)(App *app);
    void (*release)(App *app);
    int64_t (*tick)(App *app); /* returns the milliseconds until the next is due, or NONE */
    void (*edited)(App *app);  /* the book has changed or been replaced, by app->cause */

    /* The query has changed, to "" if it was taken or left. */
    void (*searched)(App *app, const char *query, int32_t matches);

    /* Sees each event first, with its key's action or NULL. True if it used the event up. */
    bool (*intercept)(App *app, const Event *event, const Action *action);

    bool (*offers)(const App *app, PageIndex page); /* whether the picker may list it */
    bool (*takes)(App *app, PageIndex page); /* true if it dealt with adding the picked page */

    /* These run only while it is app->mode. `draw` makes all but the dialog and the hover. */
    void (*draw)(App *app);
    const char *(*key_name)(App *app, const char *action); /* for a kiosk's app_key, or NULL */
} UiMode;

#endif
