/* The ground as the planner sees it: columns, from any source. */
#ifndef BINDER_PREVIEW_PLANNER_TERRAIN_H
#define BINDER_PREVIEW_PLANNER_TERRAIN_H

#include "preview/area.h"

enum {
    NO_GROUND = INT32_MIN,
    MOST_SAMPLES = 64, /* in one call */
};

typedef struct Column {
    int32_t height; /* of its top block, or of a cave's floor; NO_GROUND in the void */
    int32_t biome;
    int32_t water_depth;
    bool pillar; /* rock from the floor to the roof */
} Column;

typedef struct Terrain {
    /* Threads may call it at once. */
    void (*sample)(const void *source, const Point *points, int32_t count, Column *columns);
    const void *source;
    int32_t sea_level; /* the lowest height that is above the sea */
} Terrain;

/* Whether something could stand there, under water or not. */
static inline bool column_is_open(const Column *column)
{
    return column->height != NO_GROUND && !column->pillar;
}

static inline bool column_is_dry(const Column *column)
{
    return column_is_open(column) && column->water_depth == 0;
}

#endif
