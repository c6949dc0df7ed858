/* Colours, one at a time. */
#ifndef BINDER_PREVIEW_RASTER_COLOR_H
#define BINDER_PREVIEW_RASTER_COLOR_H

#include <stdint.h>

/* 0xRRGGBB. */
typedef uint32_t Rgb;

/* `part` runs from 0, which gives `from`, to 1. */
Rgb rgb_mix(Rgb from, Rgb to, float part);

/* A dark grey that follows its brightness. */
Rgb rgb_dimmed(Rgb rgb);

/* The most alike of the fixed colours 16 to 255 of a 256-colour terminal. */
int32_t rgb_to_terminal(Rgb rgb);

#endif
