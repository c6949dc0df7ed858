/* Drawing on some rows of a picture. Whatever falls outside them is left out. */
#ifndef BINDER_PREVIEW_RASTER_RASTER_H
#define BINDER_PREVIEW_RASTER_RASTER_H

#include "preview/area.h"
#include "preview/raster/color.h"
#include "preview/raster/font.h"

enum {
    MARK_INK = 0x16161f,
    BADGE_RADIUS = 9, /* dots */
};

/* How a site is pointed out. */
typedef struct Mark {
    char glyph;
    const char *icon; /* a name in the font, or NULL for no mark */
    Rgb color;
} Mark;

/* Points and areas are in the whole picture's pixels here. */
typedef struct Raster {
    Rgb *pixels; /* of `clip`'s rows, `stride` apart, from the picture's left edge */
    int32_t stride;
    Area clip;
} Raster;

void raster_fill(const Raster *raster, Area area, Rgb color);

/* Soft-edged; `opacity` runs from 0 to 1. */
void raster_disc(const Raster *raster, Point centre, float radius, Rgb color, float opacity);

/* From its top left corner, with dots of `dot` pixels. The font has ASCII: see font_spell. */
void raster_text(const Raster *raster, Point corner, int32_t dot, Rgb color, const char *text);

/* A mark's icon in a ring. Those of what lies underground are dark, with the icon in colour. */
void raster_badge(const Raster *raster, Point centre, int32_t dot, const Mark *mark, bool buried);

#endif
