/* Which key runs which action: the defaults of the tables, and the user's keys file. */
#ifndef BINDER_TUI_KEYMAP_H
#define BINDER_TUI_KEYMAP_H

#include "base/error.h"
#include "tui/input/action.h"
#include "tui/input/key_names.h"

enum {
    MOST_KEYS = 6, /* for one action */
    MOST_ACTIONS = 160,
};

typedef struct Shortcut {
    const Action *action;
    const ActionTable *table;
    Keycode keys[MOST_KEYS + 1]; /* up to a KEYCODE_NONE */
} Shortcut;

/* A zeroed Keymap is empty and ready. */
typedef struct Keymap {
    Shortcut shortcuts[MOST_ACTIONS]; /* in the order of the help */
    int32_t count;
} Keymap;

/* Borrows the table, and gives its actions their default keys. */
void keymap_add(Keymap *keymap, const ActionTable *table);

/* Applies lines such as "undo = u Ctrl-U". On failure names the line and changes nothing. */
bool keymap_apply(Keymap *keymap, const char *text, Error *error);

/* Among the table's CONTEXT_OWN rows, or with NULL among the global ones. NULL for a free key. */
const Action *keymap_action(const Keymap *keymap, const ActionTable *own, Keycode key);

/* The action must exist. */
const Shortcut *keymap_shortcut(const Keymap *keymap, const char *name) NEVER_NULL;

/* The names of all its keys, between spaces. */
const char *shortcut_keys(const Shortcut *shortcut, Arena *arena);

#endif
