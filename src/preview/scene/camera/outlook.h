/*
 * A rough model of the land around a place, to choose cameras by without building a block. It knows
 * nothing of materials, sky, weather or season, so they move no camera.
 */
#ifndef BINDER_PREVIEW_SCENE_CAMERA_OUTLOOK_H
#define BINDER_PREVIEW_SCENE_CAMERA_OUTLOOK_H

#include "preview/world/outline.h"

enum {
    OUTLOOK_STEP = 4,   /* blocks between two spots */
    OUTLOOK_SIDE = 160, /* spots */
    FAN = 24,           /* directions all round */
    RANGE_RINGS = 4,
    RANGE_STEP = 110, /* blocks between them */
    FIRST_RANGE = 310,
    MOST_SIGHTS = 160,
    NO_HEIGHT = -30000,
};

/* Heights are those of upper faces. */
typedef struct OutlookSpot {
    int16_t ground;              /* or NO_HEIGHT */
    int16_t surface;             /* with water, and most of what grows */
    int16_t clear;               /* above all that could stand there */
    int16_t underside;           /* of an island, or NO_HEIGHT */
    int16_t lid_bottom, lid_top; /* a roof, or something that floats */
    uint8_t biome;               /* some bits of it */
    bool wet;
} OutlookSpot;

/* Something worth seeing. */
typedef struct Sight {
    Point centre;
    float bottom, top, radius;
    int32_t kind; /* the first layer of its name */
    float worth;
    bool built; /* square to the grid, so that it is best seen from a corner */
} Sight;

typedef struct Outlook {
    const World *world;
    const TerrainLook *terrain; /* the world's */
    Point corner;
    Point middle;                   /* from the corner */
    Direction fan[FAN];             /* from the north, clockwise */
    float ranges[FAN][RANGE_RINGS]; /* the highest land in each direction, beyond the spots */
    OutlookSpot spots[OUTLOOK_SIDE * OUTLOOK_SIDE];
    Sight sights[MOST_SIGHTS];
    int32_t sight_count;
} Outlook;

/* The caller frees it. */
Outlook *outlook_make(const World *world, Point centre) NEVER_NULL;

Sight outlook_sight(const World *world, const Site *site);

/* From the corner, in blocks. NULL outside. */
static inline const OutlookSpot *outlook_spot(const Outlook *outlook, float x, float z)
{
    const uint32_t column = (uint32_t)(int32_t)(x * (1.0F / OUTLOOK_STEP));
    const uint32_t row = (uint32_t)(int32_t)(z * (1.0F / OUTLOOK_STEP));
    return column < OUTLOOK_SIDE && row < OUTLOOK_SIDE
               ? &outlook->spots[row * OUTLOOK_SIDE + column]
               : NULL;
}

#endif
