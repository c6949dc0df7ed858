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

/* It has no pixels, so that drawing on it only measures. */
extern const Raster NO_RASTER;

void raster_fill(const Raster *raster, Area area, Rgb color);

/* Soft-edged; `opacity` runs from 0 to 1. */
void raster_disc(const Raster *raster, Point centre, float radius, Rgb color, float opacity);

typedef struct Lettering {
    int32_t dot;   /* pixels */
    int32_t width; /* in dots, like the next */
    int32_t pitch; /* from one line to the next */
    int32_t most_lines;
    Rgb color;
} Lettering;

/* Wraps any text, from its top left corner. Returns the lines that it took. */
int32_t raster_write(const Raster *raster, Point corner, Lettering lettering, const char *text);

/* A mark's icon in a ring. Those of what lies underground are dark, with the icon in colour. */
void raster_badge(const Raster *raster, Point centre, int32_t dot, const Mark *mark, bool buried);

#endif
