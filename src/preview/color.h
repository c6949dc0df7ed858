/* Colours: packed to be stored, and as vectors to be mixed. */
#ifndef BINDER_PREVIEW_COLOR_H
#define BINDER_PREVIEW_COLOR_H

#include <stdint.h>

/* 0xRRGGBB. */
typedef uint32_t Rgb;

/* Red, green and blue from 0 to 255, and a lane to spare. */
typedef float Color __attribute__((vector_size(16)));

static inline Color color_of(Rgb rgb)
{
    return (Color){(float)(rgb >> 16), (float)(rgb >> 8 & 0xff), (float)(rgb & 0xff), 0};
}

static inline Rgb color_pack(Color color)
{
    typedef int32_t Channels __attribute__((vector_size(16)));
    const Channels channels = __builtin_convertvector(color, Channels);
    return (Rgb)(channels[0] << 16 | channels[1] << 8 | channels[2]);
}

/* `part` runs from 0, which gives `from`, to 1. */
static inline Color color_mix(Color from, Color to, float part)
{
    return from + (to - from) * part;
}

static inline Rgb rgb_mix(Rgb from, Rgb to, float part)
{
    return color_pack(color_mix(color_of(from), color_of(to), part));
}

/* The most alike of the fixed colours 16 to 255 of a 256-colour terminal. */
int32_t rgb_to_terminal(Rgb rgb);

#endif
