/* Colours, one at a time. */
#ifndef BINDER_PREVIEW_RASTER_COLOR_H
#define BINDER_PREVIEW_RASTER_COLOR_H

#include <stdint.h>

/* 0xRRGGBB. */
typedef uint32_t Rgb;

/* `part` runs from 0, which gives `from`, to 1. */
static inline Rgb rgb_mix(Rgb from, Rgb to, float part)
{
    const uint32_t weight = (uint32_t)(part * 256);
    const uint32_t red_and_blue = (from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight;
    const uint32_t green = (from & 0x00ff00) * (256 - weight) + (to & 0x00ff00) * weight;
    return (red_and_blue >> 8 & 0xff00ff) | (green >> 8 & 0x00ff00);
}

/* A dark grey that follows its brightness. */
Rgb rgb_dimmed(Rgb rgb);

/* The most alike of the fixed colours 16 to 255 of a 256-colour terminal. */
int32_t rgb_to_terminal(Rgb rgb);

#endif
