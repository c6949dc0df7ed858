/*
 * From the Age to the screen. A tilt only shears the picture, so each column of pixels is one
 * upright plane. Places are measured from the origin, a block near the eye, to keep floats exact.
 */
#ifndef BINDER_PREVIEW_SCENE_RENDER_LENS_H
#define BINDER_PREVIEW_SCENE_RENDER_LENS_H

#include "preview/area.h"

/* Half the picture's width, for each block of depth. */
#define LENS_HALF_WIDTH 0.78F

/* The part of the picture's height that lies above the horizon, without a tilt. */
#define LENS_SKY_PART 0.42F

typedef struct Lens {
    Point origin;
    float x, y, z;              /* the eye; y is its true height */
    float forward_x, forward_z; /* a unit vector */
    float focal;                /* pixels for a slope of 1 */
    float horizon;              /* its row */
    int32_t width, height;
    float reach[2]; /* blocks, of each tier */
} Lens;

/* A column's plane: the step along X and Z for each block of depth. */
typedef struct RayPlane {
    float x, z;
    float length;
} RayPlane;

#endif
