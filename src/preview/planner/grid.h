/* Square regions of chunks, each of which may have one candidate. */
#ifndef BINDER_PREVIEW_PLANNER_GRID_H
#define BINDER_PREVIEW_PLANNER_GRID_H

#include "base/random.h"
#include "preview/area.h"

typedef struct Grid {
    int32_t spacing;    /* a region's side, in chunks */
    int32_t separation; /* the chunks at its far edges that centres keep off */
    double chance;      /* that a region has a candidate */
} Grid;

/* The numbers of the regions that meet an area. */
static inline Area grid_regions(const Grid *grid, Area area)
{
    const int32_t side = grid->spacing * CHUNK;
    return (Area){floor_divide(area.x0, side), floor_divide(area.z0, side),
                  floor_divide(area.x1, side), floor_divide(area.z1, side)};
}

static inline Area grid_region_area(const Grid *grid, Point region)
{
    const int32_t side = grid->spacing * CHUNK;
    return area_from((Point){region.x * side, region.z * side}, side, side);
}

/* Candidates for each column. */
static inline double grid_rate(const Grid *grid)
{
    return grid->chance / ((double)grid->spacing * grid->spacing * CHUNK * CHUNK);
}

/* Starts the region's own stream. Its first draw says whether the region has a candidate. */
static inline bool grid_draw(const Grid *grid, uint64_t seed, Point region, Random *random)
{
    *random = random_stream(seed, point_key(region));
    return random_fraction(random) < grid->chance;
}

#endif
