/* What there is to say about one page: each diagnostic's code, cost, cause and remedy. */
#ifndef BINDER_TUI_TOOLTIP_H
#define BINDER_TUI_TOOLTIP_H

#include "grammar/wording.h"
#include "tui/draw/prose.h"
#include "tui/state/app.h"

typedef struct Tooltip {
    const char *title; /* NULL if there is nothing */
    Look look;
    Prose prose;
    const char *place;  /* "slot 4", or NULL */
    const char *remedy; /* what the fix key would do, or NULL */
} Tooltip;

/* As word_diagnostic, but where that advises typing a header, it names the key. */
Finding word_for_ui(App *app, const Diagnostic *diagnostic, Arena *arena);

/* Under the mouse, even a faultless page has one. Its text is in the arena. */
Tooltip tooltip_for(App *app, Slot slot, bool hovered, Arena *arena);

int32_t tooltip_height(const Tooltip *tooltip, int32_t width);
void draw_tooltip(App *app, const Tooltip *tooltip, Rect area);

#endif
