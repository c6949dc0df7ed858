/*
 * Colours, named by role. They keep to the default background, and are of a middle brightness that
 * is legible on white and on black. Only the fatal looks are red.
 */
#ifndef BINDER_TUI_DRAW_THEME_H
#define BINDER_TUI_DRAW_THEME_H

#include "grammar/parser.h"
#include "tui/draw/ink.h"

typedef enum Look {
    LOOK_PLAIN,
    LOOK_STRONG,
    LOOK_FAINT,
    LOOK_ACCENT, /* the frame in focus, bars */
    LOOK_KEY,    /* the name of a key, a title in focus */
    LOOK_CURSOR,
    LOOK_SELECTED,
    LOOK_GOOD,
    LOOK_NOTE,
    LOOK_WARNING,
    LOOK_FATAL,
    LOOK_FATAL_CURSOR,
    LOOK_SEEDED,
    LOOK_STAGES, /* the first of one for each Stage */
} Look;
enum { LOOK_COUNT = LOOK_STAGES + STAGE_COUNT };

extern const Ink INKS[LOOK_COUNT];

/* The ink as a terminal of so many colours can show it. */
Ink ink_within(Ink ink, int32_t colors);

Look stage_look(Stage stage);
Look severity_look(Severity severity);

/* "✖", "!", "i" or " ". */
const char *severity_sign(Severity severity);

/* "✔ bindable", "✖ rejected" or "? provisional". */
const char *verdict_label(const Reading *reading);

/* The ASCII character that stands for any other. */
char ascii_stand_in(int32_t character);

#endif
