/*
 * What a key can do. An action is one row, beside its handler, and that row feeds dispatch, the
 * footer, the help, the keys file and the manual. Other code refers to it by its name.
 */
#ifndef BINDER_TUI_ACTION_H
#define BINDER_TUI_ACTION_H

#include "tui/draw/theme.h"

typedef struct App App;

/* What an action means to a list, a dialog or a pane, none of which sees key codes. */
typedef int32_t Intent;
enum {
    INTENT_NONE,
    INTENT_UP,
    INTENT_DOWN,
    INTENT_LEFT,
    INTENT_RIGHT,
    INTENT_FIRST,
    INTENT_LAST,
    INTENT_PAGE_UP,
    INTENT_PAGE_DOWN,
    INTENT_NEXT,
    INTENT_PREVIOUS,
    INTENT_CHOOSE,
    INTENT_CANCEL,
    INTENT_QUIT,
    INTENT_SHOW,  /* bring the pane that owns the row into focus */
    INTENT_LEAVE, /* the pane has lost the focus */
    INTENT_OWN,   /* the first number that a pane may use for itself */
};

/* Keys are looked up in the dialog, the pane in focus, the mode, and then globally. */
typedef enum KeyContext {
    CONTEXT_GLOBAL,
    CONTEXT_OWN,    /* only while its pane has the focus, or its mode is in charge */
    CONTEXT_ALWAYS, /* global, and in a dialog too, unless the key types a character */
} KeyContext;

/* What a mode can withhold, as a set of bits. */
enum {
    PERMIT_HOST = 1 << 0, /* the machine: files, its clipboard, the shell */
    PERMIT_HELP = 1 << 1, /* what the game's own Binder lacks: fixes, forecasts, hints, previews */
};

typedef struct Action {
    const char *name;  /* in the keys file: "write-plan" */
    const char *keys;  /* the defaults, between spaces, as the keys file spells them */
    const char *label; /* a word or two for the footer */
    const char *help;  /* one line, without a final stop */
    void (*run)(App *app);
    Intent intent; /* without a handler it goes to the row's pane, or else to the one in focus */
    KeyContext context;
    uint32_t needs; /* permits */

    /* `go` stands in place of `run`, for actions that differ only in which way they go. */
    int32_t way;
    void (*go)(App *app, int32_t way);

    /* For a kiosk's button, which is faint while it is of no use. Zero for the usual one. */
    bool (*is_useful)(const App *app);
    Look look;
} Action;

/* Neighbouring tables of one title are one group of the help. */
typedef struct ActionTable {
    const char *title;
    const Action *rows; /* up to one without a name; NULL for none */
} ActionTable;

#endif
