/* Keys as people spell them: "x", "Ctrl-R", "Shift-Up", "Alt-x". */
#ifndef BINDER_TUI_KEY_NAMES_H
#define BINDER_TUI_KEY_NAMES_H

#include "base/memory.h"
#include "tui/input/event.h"

/* Whether the key types a character. */
bool keycode_is_text(Keycode key);

/* The UTF-8 of such a key. */
const char *keycode_text(Keycode key, Arena *arena);

const char *keycode_name(Keycode key, Arena *arena);

/* KEYCODE_NONE if no key has that name. */
Keycode keycode_named(const char *name);

#endif
