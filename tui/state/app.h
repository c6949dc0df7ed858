/* The whole state of the UI. It knows no terminal: events go in, and a canvas comes out. */
#ifndef BINDER_TUI_STATE_APP_H
#define BINDER_TUI_STATE_APP_H

#include "age/plan/describe.h"
#include "base/random.h"
#include "tui/document/recovery.h"
#include "tui/input/keymap.h"
#include "tui/kiosk/tour.h"
#include "tui/panes/map/map_pane.h"
#include "tui/panes/odds_pane.h"
#include "tui/state/blueprints.h"
#include "tui/state/dialog.h"
#include "tui/state/mouse.h"
#include "tui/state/picker.h"
#include "tui/ui.h"

typedef enum Pane { PANE_PICKER, PANE_BOOK, PANE_SIDE } Pane;
enum {
    PANE_COUNT = PANE_SIDE + 1,
    THREE_PANE_WIDTH = 80, /* the least screen that shows them all */
    THREE_PANE_HEIGHT = 16,
};

/* What the side pane shows. */
typedef enum View { VIEW_AGE, VIEW_ODDS, VIEW_MAP } View;
enum { VIEW_COUNT = VIEW_MAP + 1 };

/* What only the terminal can do. */
typedef struct Requests {
    bool quit, suspend, redraw;
    char *copy; /* text for the system's clipboard, or NULL */
} Requests;

struct App {
    const UiOptions *options;
    const Catalog *catalog;
    Random random; /* for rerolls */
    Requests requests;

    Document document;
    Book clipboard;
    Stamp plan_stamp; /* of the plan that was written last */
    StringList notes; /* on the last thing that was read, for the list of diagnostics */
    Recovery recovery;
    int64_t keep_at; /* when to write the recovery file, or 0 */
    Blueprints blueprints;
    Tour tour;

    Picker picker;
    Traits traits; /* in the binding's arena; none until they are drawn */
    OddsPane odds;
    MapPane *map;
    Scroller book_rows, grid_rows, age_rows;
    Pane focus;
    View view;
    bool grid, full_screen, map_has_plan;

    Keymap keymap;
    Look message_look;
    char *message;     /* shown until the next key, or NULL */
    Dialog *dialog;    /* NULL if none is open */
    Step after_saving; /* what waits for a save to succeed, or NULL */
    char *after_saving_argument;
    Arena scratch; /* emptied before each frame and each event */

    /* The last frame, and what it showed. */
    Canvas canvas;
    Pointer pointer;
    int32_t grid_columns;
    int32_t dock_height;
    bool shows[VIEW_COUNT];
    bool stale; /* it lags behind the state */
};

/* Borrows the options. NULL if the first book cannot be read. */
App *app_new(const UiOptions *options, Error *error);

/* Takes NULL too. */
void app_free(App *app);

/* Times are milliseconds on a steady clock. */
void app_handle(App *app, const Event *event, int64_t now);

/* Hands a key or a paste, with the action that it stands for, to what is listening. */
void app_deliver(App *app, const Event *event, Action action);

/* Runs an action as if no dialog or search were open. */
void app_act(App *app, Action action);

/* Does what is due. Returns the time until the next thing is, or NONE if nothing waits. */
int64_t app_tick(App *app, int64_t now);

/* Does a slice of background work for the last frame; false if there was none. */
bool app_work(App *app);

/* Brings the recovery file up to date at once. */
void app_keep_work(App *app);

void app_say(App *app, Look look, const char *format, ...) PRINTF_LIKE(3, 4);

/* Shows the first few, and keeps all in place of the last ones. */
void app_say_notes(App *app, const StringList *notes);

/* Shows the error unless `done`, and passes that on. */
bool app_check(App *app, bool done, const Error *error);

/* Messages add up, a line each, until they are cleared. */
void app_clear_message(App *app);

/* The name of the action's key, in the scratch arena. */
const char *app_key(App *app, Action action);

/* Whether only the pane in focus is on the screen. */
bool app_shows_one_pane(const App *app);

/* The Map pane with the current plan; NULL while the book is rejected. */
MapPane *app_map(App *app);

/* A seed that is short enough to read out, and not the book's. */
int64_t app_roll_seed(App *app);

#endif
