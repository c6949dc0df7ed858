/* The letters and icons of pictures, from symbols/preview/font.json. Sizes are in dots. */
#ifndef BINDER_PREVIEW_RASTER_FONT_H
#define BINDER_PREVIEW_RASTER_FONT_H

#include "base/memory.h"

#include <stdbool.h>

enum { FONT_HEIGHT = 9 /* with the descenders */ };

/*
 * The picture of a character or an icon, or "": rows of '#' and '.' from the top, of one length,
 * with a space between them.
 */
const char *font_bitmap(const char *name) NEVER_NULL;
int32_t font_width(const char *bitmap);

/* What a text takes once it is spelled, with the gap after it. */
int32_t font_measure(const char *text);

/* The text in characters that the font has: without accents, and with ? for the rest. */
char *font_spell(Arena *arena, const char *text) NEVER_NULL;

/* Cuts a line of so many dots off spelled text, at a word if it can. The last may end in "...". */
const char *font_next_line(const char **rest, int32_t dots, bool last, Arena *arena) NEVER_NULL;

#endif
