/* Which key runs which action: the defaults of the action table, and the user's keys file. */
#ifndef BINDER_TUI_INPUT_KEYMAP_H
#define BINDER_TUI_INPUT_KEYMAP_H

#include "base/error.h"
#include "base/memory.h"
#include "tui/input/actions.h"
#include "tui/input/event.h"

enum {
    MOST_KEYS = 6 /* for one action */
};

typedef struct Keymap {
    Keycode keys[ACTION_COUNT][MOST_KEYS + 1]; /* each up to a KEYCODE_NONE */
} Keymap;

Keymap keymap_defaults(void);

/* Applies lines such as "undo = u Ctrl-U". On failure names the line and changes nothing. */
bool keymap_apply(Keymap *keymap, const char *text, Error *error);

/* ACTION_NONE if the key is free. */
Action keymap_action(const Keymap *keymap, Keycode key);

/* The name of the action's first key, or of all of them between spaces; "" if it has none. */
const char *keymap_first_key(const Keymap *keymap, Action action, Arena *arena);
const char *keymap_all_keys(const Keymap *keymap, Action action, Arena *arena);

/* Whether the key types a character. */
bool keycode_is_text(Keycode key);

/* The UTF-8 of such a key. */
const char *keycode_text(Keycode key, Arena *arena);

#endif
