/*
 * The surface planner: where the structures with a surface rule stand, one region of one kind at a
 * time, from the seed, the kind's name and the terrain's columns alone. A planner never changes
 * once it is made, so threads may share it.
 */
#ifndef BINDER_PREVIEW_PLANNER_PLANNER_H
#define BINDER_PREVIEW_PLANNER_PLANNER_H

#include "catalog/catalog.h"
#include "preview/planner/grid.h"
#include "preview/planner/terrain.h"

enum {
    EDGE_STEP = 4, /* blocks between two samples along a footprint's edge */
    LARGEST_FOOTPRINT = 32,
    WIDEST_BLEND = 8,
    MOST_ATTEMPTS = 32,
    MOST_PARTS = 32,
    TURN_COUNT = 4,
};

typedef struct PlotPart {
    const char *name;
    const char *block;
    Area box; /* from the corner of the unturned footprint */
    int32_t height;
    int32_t percent; /* of the copies that have it */
} PlotPart;

/* One of the forms that a structure takes. */
typedef struct Choice {
    const char *name;
    int32_t weight;
    int32_t width, depth; /* of the unturned footprint */
    const PlotPart *parts;
    int32_t part_count;
} Choice;

/* Distances are in blocks. */
typedef struct SurfaceRule {
    int32_t attempts;
    int32_t max_slope; /* between the highest and the lowest sample */
    int32_t blend;     /* the ground that is levelled around the walls */
    int32_t margin;    /* kept from what already stands */
    const char *foundation;
    int32_t water_depth; /* that a sample may lie under */
    bool prefer_water;
    bool first; /* planned before the other kinds, as villages are */
    const Choice *choices;
    int32_t choice_count; /* at least one */
} SurfaceRule;

typedef struct Kind {
    const char *name;
    const SurfaceRule *rule;
    Grid grid;          /* the planner widens one that is too small for the footprint */
    const bool *biomes; /* whether it may stand in each of the terrain's; NULL for all */
    bool middle_only;   /* the biome is not tested along the edges */
    uint64_t seed;      /* set by the planner */
} Kind;

typedef struct Planner {
    Terrain terrain;
    Kind *kinds; /* sorted by name */
    int32_t kind_count;
    StringList warnings;
} Planner;

/* One copy of a kind. */
typedef struct Plot {
    Point centre;
    int32_t turn;   /* quarters, clockwise */
    int32_t floor;  /* the lowest of the samples */
    int32_t biome;  /* at the centre */
    uint32_t parts; /* a bit for each of the choice's parts that it has */
    const Choice *choice;
} Plot;

/* What became of a candidate, in the order of the tests. */
typedef enum Fate {
    FATE_NO_CANDIDATE,
    FATE_NO_GROUND,
    FATE_WRONG_BIOME,
    FATE_UNDER_WATER,
    FATE_TOO_STEEP,
    FATE_OCCUPIED,
    FATE_PLACED,
} Fate;
enum { FATE_COUNT = FATE_PLACED + 1 };

/* Whether something already stands within `margin` of a footprint. */
typedef struct Occupied {
    bool (*test)(void *context, Area footprint, int32_t margin);
    void *context;
} Occupied;

/*
 * Copies the kinds into the arena and borrows what they point to. One with a block or foundation
 * that the catalog lacks is left out, with a warning.
 */
Planner planner_make(Terrain terrain, const Catalog *catalog, const Kind *kinds, int32_t count,
                     uint64_t seed, Arena *arena);

/* NULL if it has no such kind. */
const Kind *planner_find(const Planner *planner, const char *name);

/*
 * Plans one region of the grid of one of its kinds; `occupied` may be NULL. If every attempt fails,
 * the fate is that of the one that got furthest, and only the plot's centre is set: the first
 * attempt's.
 */
Fate planner_plan(const Planner *planner, const Kind *kind, Point region, const Occupied *occupied,
                  Plot *plot);

Area plot_footprint(const Plot *plot);

/* Where a part of the plot's choice stands. */
Area plot_part_area(const Plot *plot, const PlotPart *part);

/* A column's height once the plot is built: the floor up to the walls' outside, then a ramp. */
float plot_level(const Plot *plot, int32_t blend, Point point, float natural);

#endif
