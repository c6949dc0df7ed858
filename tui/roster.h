/* Every pane, mode and table of keys that the UI has. */
#ifndef BINDER_TUI_ROSTER_H
#define BINDER_TUI_ROSTER_H

#include "tui/input/keymap.h"
#include "tui/state/parts.h"

/* One of the three is set. */
typedef struct UiPart {
    const Pane *pane;
    const UiMode *mode;
    const ActionTable *keys;
} UiPart;

/* In the order of the help, of Tab, of their work, and in which modes see an event. */
extern const UiPart ROSTER[];
extern const int32_t ROSTER_COUNT;

/* Adds their actions, with the default keys. */
void roster_add_keys(Keymap *keymap);

#endif
