/* The colours and effects of a cell. */
#ifndef BINDER_TUI_INK_H
#define BINDER_TUI_INK_H

#include "preview/raster/color.h"

#include <stddef.h>

/* HUE_DEFAULT, an index into the terminal's 256 colours, or HUE_RGB with 0xRRGGBB. */
typedef int32_t Hue;
enum { HUE_DEFAULT = -1, HUE_RGB = 1 << 24 };

enum {
    EFFECT_BOLD = 1 << 0,
    EFFECT_DIM = 1 << 1,
    EFFECT_REVERSE = 1 << 2,
    EFFECT_UNDERLINE = 1 << 3,
    EFFECT_PICTURE = 1 << 4, /* part of one, which a slow terminal may get later than the text */
};

typedef struct Ink {
    Hue foreground, background;
    uint32_t effects;
} Ink;

/* The most alike that a terminal of so many colours has. */
Hue hue_of_rgb(Rgb rgb, int32_t colors);

/* The same for a picture, where a dull colour had better be too strong than grey. */
Hue hue_of_scenery(Rgb rgb, int32_t colors);

/* From 0 to 255. */
int32_t brightness_of(Rgb rgb);

/* For 8 or 16 colours: two of them, and the shade character that mixes them most alike. */
int32_t ink_mix(Rgb rgb, int32_t colors, Ink *ink);

enum { LONGEST_HUE_CHANGE = 48 };

/* Writes the ECMA-48 sequence that gives `current` the hues of `wanted`, and returns its length. */
size_t ink_change_hues(Ink *current, Ink wanted, char bytes[LONGEST_HUE_CHANGE]);

#endif
