/* What the shading kernel works on. */
#ifndef BINDER_PREVIEW_SCENE_SHADE_SHADING_H
#define BINDER_PREVIEW_SCENE_SHADE_SHADING_H

#include "preview/scene/render/caster.h"
#include "preview/scene/render/light_maps.h"
#include "preview/scene/sky/precipitation.h"

/* Where each noise starts among a frame's octaves. */
enum {
    OCTAVE_CLOUDS = 0,
    OCTAVE_MEADOW = OCTAVE_CLOUDS + 5,
    OCTAVE_RIPPLES,
    SHADING_OCTAVES = OCTAVE_RIPPLES + 2,
    NOISE_UNIT = 8, /* noise is sampled at so many places along a block */
};

/* The same for a whole frame. */
typedef struct Shading {
    Lens lens;
    Atmosphere air;
    const int32_t *textures;
    const ShadowMap *shadows; /* a near one and a far one */
    const LampMap *lamps;
    Octave octaves[SHADING_OCTAVES];
    float star_detail; /* cells along a unit vector */
    float lowland;     /* the height that mist gathers at */
    float sharpness;   /* the finished picture's focal length */
} Shading;

/* One thread's arrays by row, with room as in the hits. */
typedef struct ShadedColumn {
    RayHits hits;
    float *red, *green, *blue; /* light, before the water's */
    float *depth;
    int32_t *mirrored; /* the row that the water shows, or NONE for the sky */
    Rgb *color;
} ShadedColumn;

/* Turns the hits into colours. */
void shade_column_portable(const Shading *shading, RayPlane plane, const ShadedColumn *column);
void shade_column_wide(const Shading *shading, RayPlane plane, const ShadedColumn *column);

#endif
