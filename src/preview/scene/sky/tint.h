/* Colours as amounts of light, which add up: the square of each part of an Rgb, from 0 to 1. */
#ifndef BINDER_PREVIEW_SCENE_SKY_TINT_H
#define BINDER_PREVIEW_SCENE_SKY_TINT_H

#include "preview/raster/color.h"

typedef struct Tint {
    float red, green, blue;
} Tint;

static inline Tint tint_of(Rgb rgb)
{
    const float red = (float)(rgb >> 16 & 0xff) / 255;
    const float green = (float)(rgb >> 8 & 0xff) / 255;
    const float blue = (float)(rgb & 0xff) / 255;
    return (Tint){red * red, green * green, blue * blue};
}

static inline Tint tint_scaled(Tint tint, float by)
{
    return (Tint){tint.red * by, tint.green * by, tint.blue * by};
}

static inline Tint tint_sum(Tint a, Tint b)
{
    return (Tint){a.red + b.red, a.green + b.green, a.blue + b.blue};
}

static inline Tint tint_product(Tint a, Tint b)
{
    return (Tint){a.red * b.red, a.green * b.green, a.blue * b.blue};
}

static inline Tint tint_mix(Tint from, Tint to, float part)
{
    return tint_sum(tint_scaled(from, 1 - part), tint_scaled(to, part));
}

static inline float tint_brightness(Tint tint)
{
    return tint.red * 0.3F + tint.green * 0.55F + tint.blue * 0.15F;
}

#endif
