/* Drawing on some rows of a picture. Whatever falls outside them is left out. */
#ifndef BINDER_PREVIEW_RASTER_RASTER_H
#define BINDER_PREVIEW_RASTER_RASTER_H

#include "preview/land/looks.h"

enum {
    FONT_HEIGHT = 9,  /* dots, with the descenders */
    BADGE_RADIUS = 9, /* dots */
};

/* Points and areas are in the whole picture's pixels here. */
typedef struct Raster {
    Rgb *pixels; /* of `clip`'s rows, `stride` apart, from the picture's left edge */
    int32_t stride;
    Area clip;
    const Atlas *atlas;
} Raster;

void raster_fill(const Raster *raster, Area area, Rgb color);

/* Soft-edged; `opacity` runs from 0 to 1. */
void raster_disc(const Raster *raster, Point centre, float radius, Rgb color, float opacity);

/* From its top left corner, with dots of `dot` pixels. The font has ASCII: see font_spell. */
void raster_text(const Raster *raster, Point corner, int32_t dot, Rgb color, const char *text);

/* A mark's icon in a ring. Those of what lies underground are dark, with the icon in colour. */
void raster_badge(const Raster *raster, Point centre, int32_t dot, const Mark *mark, bool buried);

/* The text in characters that the font has: without accents, and with ? for the rest. */
char *font_spell(Arena *arena, const char *text) NEVER_NULL;

/* The dots that a character takes, with the gap after it. */
int32_t font_advance(const Atlas *atlas, char character);

#endif
