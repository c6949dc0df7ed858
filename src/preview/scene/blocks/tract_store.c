#include "preview/scene/blocks/tract_store.h"

#include <stdlib.h>

void store_build(TractStore *store, Masonry *masonry, const World *world, Tier tier, Point place)
{
    Tract **slot = &store->slots[tier][store_slot(place)];
    if (!*slot)
        *slot = NEW(Tract, 1);
    masonry_build(masonry, world, *slot, place, tier_scale(tier));
}

void store_forget(TractStore *store)
{
    for (int32_t tier = 0; tier < TIER_COUNT; tier++)
        for (int32_t i = 0; i < STORE_SLOTS; i++)
            if (store->slots[tier][i])
                store->slots[tier][i]->scale = 0;
}

void store_free(TractStore *store)
{
    for (int32_t tier = 0; tier < TIER_COUNT; tier++) {
        for (int32_t i = 0; i < STORE_SLOTS; i++) {
            Tract *tract = store->slots[tier][i];
            if (tract) {
                free(tract->runs);
                free(tract->cards);
                free(tract->lamps.items);
            }
            free(tract);
        }
    }
}
