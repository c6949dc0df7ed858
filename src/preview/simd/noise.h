/* Seeded gradient noise, for vectors of any width: see preview/simd/lanes.h. */
#ifndef BINDER_PREVIEW_SIMD_NOISE_H
#define BINDER_PREVIEW_SIMD_NOISE_H

#include "preview/simd/lanes.h"
#include "preview/simd/octave.h"

LANEWISE Halves pair(uint32_t both)
{
    return (Halves)(both + (Bits){0});
}

/* The whole part of a 16.16 coordinate, in both halves. */
LANEWISE Halves cell_of(Bits coordinate)
{
    return (Halves)((coordinate & 0xffff0000U) | coordinate >> 16);
}

/* One corner's slope towards a point. The two halves of its hash are the gradient. */
LANEWISE Floats corner(Halves key, Halves offset)
{
    return to_floats(dot_halves(key * pair(0x6d2b9e37U), offset));
}

LANEWISE Floats fade(Bits coordinate)
{
    const Floats t = to_floats((Ints)(coordinate & 0xffff));
    return t * t * (0x3p-32F - t * 0x2p-48F);
}

/* Mostly within -1 and 1. The lattice is in integers, so it is as fine at 30 million as at 0. */
LANEWISE Floats noise(const Octave *octave, Ints x, Ints z)
{
    const Bits u = (Bits)x * octave->cosine + (Bits)z * octave->sine + octave->u;
    const Bits v = (Bits)z * octave->cosine - (Bits)x * octave->sine + octave->v;
    const Halves step_u = pair(0x79b1a54dU);
    const Halves step_v = pair(0xca775bd1U);
    const Halves left = cell_of(u) * step_u + pair(octave->salt);
    const Halves near = cell_of(v) * step_v;
    const Halves right = left + step_u;
    const Halves far = near + step_v;

    /* From the near left corner, in 2.14 fixed point. */
    const Halves offset = (Halves)((u & 0xffff) | v << 16) >> 2;
    const Floats across = fade(u);
    const Floats first = between(corner(left ^ near, offset),
                                 corner(right ^ near, offset - pair(0x00004000)), across);
    const Floats second = between(corner(left ^ far, offset - pair(0x40000000)),
                                  corner(right ^ far, offset - pair(0x40004000)), across);
    return between(first, second, fade(v)) * 0x1.1p-28F;
}

#endif
