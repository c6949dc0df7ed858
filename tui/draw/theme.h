/*
 * Colours, named by role. They keep to the default background and the 16 ANSI colours, so that any
 * theme works, and only the fatal looks are red.
 */
#ifndef BINDER_TUI_DRAW_THEME_H
#define BINDER_TUI_DRAW_THEME_H

#include "grammar/diagnostic.h"

enum { HUE_DEFAULT = -1 };

enum {
    EFFECT_BOLD = 1 << 0,
    EFFECT_DIM = 1 << 1,
    EFFECT_REVERSE = 1 << 2,
    EFFECT_UNDERLINE = 1 << 3,
};

/* Colours are indexes into the terminal's 256, or HUE_DEFAULT. Only the map makes its own inks. */
typedef struct Ink {
    int16_t foreground, background;
    uint32_t effects;
} Ink;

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

Look stage_look(Stage stage);
Look severity_look(Severity severity);

/* "✖", "!", "i" or " ". */
const char *severity_sign(Severity severity);

/* The ASCII character that stands for any other. */
char ascii_stand_in(int32_t character);

#endif
