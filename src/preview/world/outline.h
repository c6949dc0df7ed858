/* The shape of one scattered feature, as discs: the map paints them, and the scene builds on them.
 */
#ifndef BINDER_PREVIEW_WORLD_OUTLINE_H
#define BINDER_PREVIEW_WORLD_OUTLINE_H

#include "preview/world/site_search.h"

/* Something round: its rim stands `base` above the ground, and its middle `height` more. */
typedef struct Disc {
    Point centre;
    float radius, base, height;
    float along; /* in a chain, from about -1 at one end to 1 at the other */
    bool pointed;
    Rgb color;
} Disc;

typedef struct Outline {
    Disc discs[2 * LARGEST_FEATURE];
    int32_t count;
} Outline;

void outline_trace(Outline *outline, const Layer *layer, const Site *site);

/* The blocks that a feature rises above its base, and the height of that. */
int32_t feature_height(const FeatureLook *look, const Site *site);
int32_t feature_base(const World *world, const FeatureLook *look, const Site *site);

/* How far a floating island reaches above and below its base. Beside it, both are 0. */
typedef struct IslandColumn {
    float rise, depth;
} IslandColumn;

IslandColumn outline_island(const Outline *outline, Point point);

/* How far from its centre an outline can reach. */
static inline int32_t outline_reach(const FeatureLook *look)
{
    return look->largest + (shape_is_plant(look->shape) ? CHUNK / 2 : 0);
}

static inline Area disc_area(const Disc *disc)
{
    return area_near(disc->centre, (int32_t)(disc->radius + 0.4F));
}

/* From 1 at the centre to 0 at the rim, falling with the square of the distance. */
static inline float disc_inwardness(const Disc *disc, Point point)
{
    const float rim = disc->radius + 0.4F;
    return 1 - (float)point_distance_squared(point, disc->centre) / (rim * rim);
}

#endif
