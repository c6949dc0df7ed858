#include "preview/world/world.h"

#include "base/text/text.h"

#include <stdlib.h>

static void warn_of_unloaded_biomes(World *world)
{
    for (int32_t i = 0; i < world->land->biome_count; i++)
        if (!world->land->biomes[i].loaded)
            strings_addf(&world->warnings,
                         "the biome %s is not loaded, so its look and its structures are a guess",
                         world->land->biomes[i].look.id);
}

World *world_make(const Catalog *catalog, const Plan *plan, Error *error)
{
    const char *missing = catalog_missing_entry(catalog, &plan->profile);
    if (missing) {
        error_set(error,
                  "the profile %s needs %s, which is not registered: load its pack with --pack",
                  plan->profile.id, missing);
        return NULL;
    }
    const Atlas *atlas = atlas_open(error);
    if (!atlas)
        return NULL;

    World *world = NEW(World, 1);
    Arena *arena = &world->arena;
    world->warnings.arena = arena;
    world->name = text_copy(arena, plan->name);
    world->description = TEXT_JOIN(
        arena, catalog_value_name(catalog, ROLE_TERRAIN, plan->profile.id, arena), ", ",
        catalog_value_name(catalog, ROLE_CONTROLLER, plan->choice[ROLE_CONTROLLER], arena));
    world->seed = plan->seed;
    world->atlas = atlas;
    world->heavens = atlas_heavens(atlas, plan->choice);
    world->land = land_make(atlas, catalog, plan, arena);
    world->spawn = land_spawn(world->land, fissure_lies_in_ground, (uint64_t)plan->seed);
    world->fissure = fissure_beside(world->spawn, (uint64_t)plan->seed);
    world->bottom = atlas_dimension_bottom(atlas, plan->profile.dimension_type);
    warn_of_unloaded_biomes(world);
    world_add_layers(world, catalog, plan);
    return world;
}

void world_free(World *world)
{
    if (!world)
        return;
    arena_free(&world->arena);
    free(world);
}
