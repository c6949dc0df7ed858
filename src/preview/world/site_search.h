/* Finding the sites of a world. No answer depends on what was asked before, or on which thread. */
#ifndef BINDER_PREVIEW_WORLD_SITE_SEARCH_H
#define BINDER_PREVIEW_WORLD_SITE_SEARCH_H

#include "preview/world/world.h"

typedef struct Site {
    int32_t layer;
    Plot plot;      /* off the planner it has no choice, and its floor is just the site's height */
    Area footprint; /* of a feature: a square that holds it */
    Random random;  /* of a feature: for its shape */
} Site;

/* A zeroed one is empty and ready. Its holder frees `items`. */
typedef LIST_OF(Site) SiteList;

/* How many candidates met each fate. */
typedef struct Fates {
    int32_t counts[FATE_COUNT];
} Fates;

static inline int32_t fates_total(const Fates *fates)
{
    int32_t total = 0;
    for (Fate fate = FATE_NO_GROUND; fate <= FATE_PLACED; fate++)
        total += fates->counts[fate];
    return total;
}

/* One thread's access to a world. It remembers the regions that it planned last. */
typedef struct Surveyor {
    const World *world;
    struct RegionMemo *memos;
} Surveyor;

static inline Surveyor surveyor_for(const World *world)
{
    return (Surveyor){.world = world};
}

void surveyor_free(Surveyor *surveyor);

/*
 * Appends the layer's sites whose centres lie in the area, row of regions by row, unless `sites` is
 * NULL. Returns the fates of the candidates there. Plants are not tested against the ground.
 */
Fates survey_layer(Surveyor *surveyor, int32_t layer, Area area, SiteList *sites);

/* About how long that takes, counted in candidates. */
double survey_effort(const Layer *layer, Area area);

typedef struct SiteQuery {
    Point from;
    const Site *previous; /* only what comes after it in the order of distance; or NULL */
    bool surface_only;
} SiteQuery;

/*
 * The nearest structure or Star Fissure; in an Age with neither, the nearest listed feature. False,
 * leaving `*nearest` alone, if none is found within a keystroke's time.
 */
bool survey_nearest(Surveyor *surveyor, const SiteQuery *query, Site *nearest);

/* Improves on `*nearest`, whose layer is NONE at first, with the sites of one layer. */
void survey_nearest_of(Surveyor *surveyor, int32_t layer, const SiteQuery *query, Site *nearest);

/* Is told the part done, from 0 to 1, on the calling thread. Returning false cancels the work. */
typedef bool Progress(double done);

typedef struct CensusOrder {
    Area area;
    double effort; /* the layers that would take the total past it are skipped, costliest first */
    bool with_sites;
    int32_t threads;
    Progress *progress; /* or NULL */
} CensusOrder;

typedef struct LayerCensus {
    bool counted; /* false if it is not listed, or was skipped */
    Fates fates;
} LayerCensus;

/* All the listed sites of an area. */
typedef struct Census {
    LayerCensus *layers; /* as the world's */
    SiteList sites;      /* layer by layer */
} Census;

/* A cancelled census is incomplete. */
Census census_take(const World *world, const CensusOrder *order);
void census_free(Census *census);

#endif
