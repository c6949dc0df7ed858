/*
 * Arithmetic on several columns at once, and gradient noise made of it. The file that includes
 * this one first defines LANE_COUNT and LANE_TARGET, the attribute that picks its instructions.
 *
 * Every operation is an integer one or a single correctly rounded IEEE one, and no lane looks at
 * another. That is why all widths, on all processors, give the same bits.
 */
#ifndef BINDER_PREVIEW_LANES_H
#define BINDER_PREVIEW_LANES_H

#include "preview/land.h"

#define LANEWISE static inline __attribute__((always_inline)) LANE_TARGET

typedef float Floats __attribute__((vector_size(4 * LANE_COUNT)));
typedef uint32_t Bits __attribute__((vector_size(4 * LANE_COUNT)));

/* A comparison gives these too: -1 where it holds, and 0 elsewhere. */
typedef int32_t Ints __attribute__((vector_size(4 * LANE_COUNT)));

LANEWISE Floats all(float value)
{
    return value - (Floats){0};
}

LANEWISE Floats to_floats(Ints values)
{
    return __builtin_convertvector(values, Floats);
}

LANEWISE Ints round_down(Floats values)
{
    const Ints truncated = __builtin_convertvector(values, Ints);
    return truncated + (values < to_floats(truncated));
}

LANEWISE Ints pick_ints(Ints condition, Ints yes, Ints no)
{
    return (condition & yes) | (~condition & no);
}

LANEWISE Floats pick(Ints condition, Floats yes, Floats no)
{
    return (Floats)pick_ints(condition, (Ints)yes, (Ints)no);
}

LANEWISE Floats least(Floats a, Floats b)
{
    return pick(a < b, a, b);
}

LANEWISE Floats most(Floats a, Floats b)
{
    return pick(a > b, a, b);
}

LANEWISE Floats positive(Floats values)
{
    return (Floats)((values > 0) & (Ints)values);
}

LANEWISE Floats magnitude(Floats values)
{
    return (Floats)((Ints)values & INT32_MAX);
}

LANEWISE Floats within_unit(Floats values)
{
    return least(positive(values), all(1));
}

LANEWISE Floats between(Floats from, Floats to, Floats part)
{
    return from + (to - from) * part;
}

/* From 0 to 1 as the value does, but level at both ends. */
LANEWISE Floats ease(Floats values)
{
    const Floats t = within_unit(values);
    return t * t * (3 - 2 * t);
}

/* The same, but level only at the top. */
LANEWISE Floats ease_out(Floats values)
{
    const Floats t = within_unit(values);
    return t * (2 - t);
}

LANEWISE Ints look_up(const int32_t *table, Ints indexes)
{
#ifdef LANE_GATHER
    return (Ints)LANE_GATHER(table, indexes);
#else
    Ints values = {0};
    for (int32_t lane = 0; lane < LANE_COUNT; lane++)
        values[lane] = table[indexes[lane]];
    return values;
#endif
}

static const uint32_t HASH_X = 0x9e3779b1U, HASH_Z = 0x85ebca77U, HASH_MIX = 0x27d4eb2fU;

/* Every bit depends on the whole point. */
LANEWISE Bits hash_point(Ints x, Ints z, uint32_t salt)
{
    Bits hash = ((Bits)x * HASH_X + salt) ^ (Bits)z * HASH_Z;
    hash = (hash ^ hash >> 15) * HASH_MIX;
    hash = (hash ^ hash >> 13) * HASH_X;
    return hash ^ hash >> 16;
}

/* One corner's slope towards a point. The two top bytes of its hash are the gradient. */
LANEWISE Floats corner(Bits key, Floats u, Floats v)
{
    const Bits hash = key * HASH_MIX;
    return to_floats((Ints)hash) * u + to_floats((Ints)(hash << 8)) * v;
}

LANEWISE Floats fade(Floats t)
{
    return t * t * t * (t * (t * 6 - 15) + 10);
}

/* Mostly within -1 and 1. The lattice is in integers, so it is as fine at 30 million as at 0. */
LANEWISE Floats noise(const Octave *octave, Ints x, Ints z)
{
    const Bits u = (Bits)x * octave->cosine + (Bits)z * octave->sine + octave->u;
    const Bits v = (Bits)z * octave->cosine - (Bits)x * octave->sine + octave->v;
    const Bits left = (u >> 16) * HASH_X + octave->salt;
    const Bits right = ((u + 0x10000) >> 16) * HASH_X + octave->salt;
    const Bits near = (v >> 16) * HASH_Z;
    const Bits far = ((v + 0x10000) >> 16) * HASH_Z;
    const Floats du = to_floats((Ints)(u & 0xffff)) * 0x1p-16F;
    const Floats dv = to_floats((Ints)(v & 0xffff)) * 0x1p-16F;
    const Floats across = fade(du);
    const Floats first =
        between(corner(left ^ near, du, dv), corner(right ^ near, du - 1, dv), across);
    const Floats second =
        between(corner(left ^ far, du, dv - 1), corner(right ^ far, du - 1, dv - 1), across);
    return between(first, second, fade(dv)) * 0x1p-30F;
}

#endif
