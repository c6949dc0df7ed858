#include "tui/state/parts.h"

void hint_as(KeyHints *hints, const char *action, const char *label)
{
    if (hints->count == MOST_KEY_HINTS)
        return;
    hints->items[hints->count].action = action;
    hints->items[hints->count++].label = label;
}

void hint_all(KeyHints *hints, const char *const actions[])
{
    for (; *actions; actions++)
        hint_as(hints, *actions, NULL);
}
