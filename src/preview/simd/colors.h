/* Colours, for vectors of any width: see preview/simd/lanes.h. */
#ifndef BINDER_PREVIEW_SIMD_COLORS_H
#define BINDER_PREVIEW_SIMD_COLORS_H

#include "preview/simd/lanes.h"

typedef struct Colors {
    Floats red, green, blue;
} Colors;

LANEWISE Colors unpack(Ints rgb)
{
    return (Colors){byte_of(rgb, 2), byte_of(rgb, 1), byte_of(rgb, 0)};
}

LANEWISE Colors plain(int32_t rgb)
{
    return (Colors){all((float)(rgb >> 16)), all((float)(rgb >> 8 & 0xff)),
                    all((float)(rgb & 0xff))};
}

LANEWISE Colors mix(Colors from, Colors to, Floats part)
{
    return (Colors){between(from.red, to.red, part), between(from.green, to.green, part),
                    between(from.blue, to.blue, part)};
}

LANEWISE Colors overlay(Colors under, Ints condition, Colors over)
{
    return (Colors){pick(condition, over.red, under.red), pick(condition, over.green, under.green),
                    pick(condition, over.blue, under.blue)};
}

#endif
