/* The tracts around a camera. Each place has one slot, so a flight of any length needs no more. */
#ifndef BINDER_PREVIEW_SCENE_BLOCKS_TRACT_STORE_H
#define BINDER_PREVIEW_SCENE_BLOCKS_TRACT_STORE_H

#include "preview/scene/blocks/masonry.h"

enum {
    STORE_SIDE = 32, /* tracts */
    STORE_SLOTS = STORE_SIDE * STORE_SIDE,
    FAR_SCALE = PLANT_SPACING,
};

/* Near land has every block, and far land one column for several. */
typedef enum Tier { TIER_NEAR, TIER_FAR } Tier;
enum { TIER_COUNT = TIER_FAR + 1 };

/* A zeroed one is empty and ready. */
typedef struct TractStore {
    Tract *slots[TIER_COUNT][STORE_SLOTS];
} TractStore;

static inline int32_t tier_scale(Tier tier)
{
    return tier == TIER_NEAR ? 1 : FAR_SCALE;
}

static inline int32_t store_slot(Point place)
{
    return (place.z & (STORE_SIDE - 1)) * STORE_SIDE + (place.x & (STORE_SIDE - 1));
}

/* NULL unless it is built. */
static inline const Tract *store_find(const TractStore *store, Tier tier, Point place)
{
    const Tract *tract = store->slots[tier][store_slot(place)];
    return tract && tract->scale && tract->place.x == place.x && tract->place.z == place.z ? tract
                                                                                           : NULL;
}

/* Threads may build at once, each with its own masonry, at places less than STORE_SIDE apart. */
void store_build(TractStore *store, Masonry *masonry, const World *world, Tier tier, Point place);

/* Forgets the tracts, and keeps their memory for the next world. */
void store_forget(TractStore *store);
void store_free(TractStore *store);

#endif
