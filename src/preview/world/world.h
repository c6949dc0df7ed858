/*
 * An Age made ready to be mapped: its land, its spawn, and a layer for each structure and feature.
 * A World never changes once it is made, so threads may share it. It borrows nothing from the plan
 * or the catalog.
 */
#ifndef BINDER_PREVIEW_WORLD_WORLD_H
#define BINDER_PREVIEW_WORLD_WORLD_H

#include "preview/land/land.h"

/* Every picture says this on its face. */
#define WORLD_DISCLAIMER "An impression of the Age, not the blocks that the game will generate."

typedef enum Method {
    METHOD_PLANNED,   /* by the surface planner */
    METHOD_BURIED,    /* by its grid and the middle's biome */
    METHOD_RINGS,     /* likewise, on rings around the origin */
    METHOD_SCATTERED, /* chunk by chunk */
    METHOD_FISSURE,   /* once, beside the spawn */
    METHOD_UNSEEN,    /* only named in the legend */
} Method;

typedef struct Layer {
    const char *kind;     /* the page's value: "spikes" */
    const char *name;     /* "Spikes of Packed Ice" */
    const char *material; /* or NULL */
    const char *note;     /* of a layer that the map does not show: why */
    Method method;
    Mark mark;                      /* a feature's is in its material's colour */
    BlockCoats block;               /* a feature's */
    const StructureLook *structure; /* one of these two is NULL */
    const FeatureLook *feature;
    bool listed;        /* its sites are counted and listed, not just drawn */
    const bool *biomes; /* whether it may stand in each of the land's; NULL for all */
    uint64_t seed;
    Grid grid;           /* under the rings, only for its rate */
    const Kind *planned; /* or NULL */
    const Point *ring_points;
    int32_t ring_point_count;
} Layer;

static inline FeatureShape layer_shape(const Layer *layer)
{
    return layer->feature ? layer->feature->shape : SHAPE_HIDDEN;
}

static inline bool layer_is_underground(const Layer *layer)
{
    return layer->method == METHOD_BURIED || layer->method == METHOD_RINGS;
}

enum {
    FEWEST_SPANS = 10,
    MOST_SPANS = 17,
    SPAN_DEPTH = 2, /* rows */
};

typedef struct Fissure {
    Point start;
    Area spans[MOST_SPANS];
    int32_t span_count;
    Area bounds;
} Fissure;

typedef struct World {
    const char *name;
    const char *description; /* "Standard World, Medium Biome Distribution" */
    int64_t seed;
    const Atlas *atlas;
    Heavens heavens;
    Land *land;
    Planner planner;
    const Layer *layers; /* structures, then features, each in the plan's order */
    int32_t layer_count;
    Point spawn;
    Fissure fissure; /* where it lies if the Age has one */
    int32_t bottom;  /* the least height that can be built at */
    StringList warnings;
    Arena arena;
} World;

/* NULL if the plan's profile names a registry entry that the catalog lacks. */
World *world_make(const Catalog *catalog, const Plan *plan, Error *error);

/* Takes NULL too. */
void world_free(World *world);

/* For the files of the world. */
void world_add_layers(World *world, const Catalog *catalog, const Plan *plan);
Fissure fissure_beside(Point spawn, uint64_t seed);

/* Whether that one keeps off the void and the pillars. */
SpawnTest fissure_lies_in_ground;

/* The placement's `count` positions, from the innermost ring outwards. */
Point *rings_lay_out(const Placement *placement, uint64_t seed, Arena *arena) NEVER_NULL;

#endif
