/* What all parts of the UI share. It knows no terminal: events go in, and a canvas comes out. */
#ifndef BINDER_TUI_APP_H
#define BINDER_TUI_APP_H

#include "base/random.h"
#include "tui/document/recovery.h"
#include "tui/input/keymap.h"
#include "tui/state/blueprints.h"
#include "tui/state/dialog.h"
#include "tui/state/options.h"
#include "tui/state/parts.h"
#include "tui/state/worker.h"

enum {
    THREE_PANE_WIDTH = 80, /* the least screen that shows them all */
    THREE_PANE_HEIGHT = 16,
    WINDOW_WIDTH = 100, /* and the least that always shows PLACE_WINDOW */
    WINDOW_HEIGHT = 30,
};

typedef struct FileTarget FileTarget;

/* What only the terminal can do. */
typedef struct Requests {
    bool quit, suspend, redraw;
    char *copy; /* text for the system's clipboard, or NULL */
} Requests;

typedef struct LivePane {
    const Pane *pane;
    void *state;
    bool shown; /* in the last frame */
} LivePane;

typedef struct LiveMode {
    const UiMode *mode;
    void *state;
} LiveMode;

struct App {
    const UiOptions *options;
    const Catalog *catalog;
    Worker *worker;
    Random random; /* for rerolls */
    Requests requests;
    int64_t now; /* milliseconds on a steady clock, as of this event or tick */

    Document document;
    Book clipboard;
    StringList notes; /* on the last thing that was read, for the list of diagnostics */
    Recovery recovery;
    const FileTarget *target; /* what the open prompt or question is to write */
    Stamp plan_stamp;         /* of the plan that was written last */
    Step after_saving;        /* what waits for a save to succeed, or NULL */
    char *after_saving_argument;
    Blueprints blueprints;
    PageIndex preview; /* the page that the picker's cursor or the pointer rests on, or NONE */

    LivePane *panes; /* each list ends with a zeroed one */
    LiveMode *modes;
    Keymap keymap;
    const UiMode *mode; /* in charge of the screen, or NULL */
    uint32_t withheld;  /* permits */
    const char *cause;  /* of the next edit: an action's name, or "mouse" */
    uint64_t observed;  /* the document's revision when the modes last heard of one */

    const Pane *focus;
    const Pane *view; /* the right column's tab */
    bool grid, full_screen;
    Look message_look;
    char *message;  /* shown until the next key, or NULL */
    Dialog *dialog; /* NULL if none is open */
    Arena scratch;  /* emptied before each frame and each event */

    Canvas canvas; /* the last frame */
    Pointer pointer;
    bool stale; /* the frame lags behind the state */
};

/* The private state of each: its `state_size` bytes, zeroed at first. */
void *pane_state(const App *app, const Pane *pane) NEVER_NULL;
void *mode_state(const App *app, const UiMode *mode) NEVER_NULL;

void app_say(App *app, Look look, const char *format, ...) PRINTF_LIKE(3, 4);

/* Shows the first few, and keeps all in place of the last ones. */
void app_say_notes(App *app, const StringList *notes);

/* Shows the error unless `done`, and passes that on. */
bool app_check(App *app, bool done, const Error *error);

/* Messages add up, a line each, until they are cleared. */
void app_clear_message(App *app);

/* The name of the action's key, in the scratch arena. */
const char *app_key(App *app, const char *action);

/* Whether the user has a way to the action that app_key can name. */
bool app_has_key(App *app, const char *action);

bool app_permits(const App *app, uint32_t needs);

/* A seed that is short enough to read out, and not the book's. */
int64_t app_roll_seed(App *app);

/* The sooner of two waits, of which NONE is the longest. */
int64_t sooner(int64_t a, int64_t b);

#endif
