/* Worlds to test with. */
#ifndef BINDER_TESTS_PREVIEW_AGES_H
#define BINDER_TESTS_PREVIEW_AGES_H

#include "base/text/text.h"
#include "preview/map/renderer.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

/* The pages after the Link Panel, with semicolons between them. */
static inline const Plan *plan_of(int32_t seed, const char *pages)
{
    const Plan *plan =
        fixture_bind(text_format(fixture_arena(), "seed: %d;link_panel;%s", seed, pages))->plan;
    require(plan);
    return plan;
}

/* The caller frees these two. */
static inline World *world_from(const Plan *plan)
{
    Error error;
    World *world = world_make(fixture_catalog(), plan, &error);
    require(world);
    return world;
}

static inline World *world_of(int32_t seed, const char *pages)
{
    return world_from(plan_of(seed, pages));
}

static inline Area square(int32_t size)
{
    return area_around((Point){0, 0}, size, size);
}

static inline Point draw_point(Random *random, int32_t reach)
{
    const int32_t x = random_below(random, 2 * reach) - reach;
    return (Point){x, random_below(random, 2 * reach) - reach};
}

static inline const char *biome_id(const World *world, int32_t biome)
{
    return text_after_namespace(world->land->biomes[biome].look.id);
}

static inline int32_t layer_of(const World *world, const char *kind)
{
    int32_t layer = 0;
    while (layer < world->layer_count && !text_equal(world->layers[layer].kind, kind))
        layer++;
    require(layer < world->layer_count);
    return layer;
}

/* The caller frees it. */
static inline Census census_of(const World *world, Area area, int32_t threads)
{
    return census_take(world, &(CensusOrder){area, 1e6, true, threads, NULL});
}

static inline bool same_site(const Site *a, const Site *b)
{
    return a->layer == b->layer && point_key(a->plot.centre) == point_key(b->plot.centre) &&
           a->plot.turn == b->plot.turn && a->plot.floor == b->plot.floor &&
           a->plot.biome == b->plot.biome && a->plot.choice == b->plot.choice &&
           a->plot.parts == b->plot.parts &&
           memcmp(&a->footprint, &b->footprint, sizeof(Area)) == 0;
}

/* One of each terrain and each layout, with every kind of site among them. */
static const char *const SAMPLE_AGES[] = {
    "terrain/standard;controller/native;feature/star_fissure;villages x9;shipwrecks x9;mineshafts",
    "terrain/amplified;biome/taiga;biome/river;controller/huge;feature/skylands;feature/"
    "ravines;strongholds",
    "terrain/island;biome/plains;biome/jungle;controller/small;feature/trees;feature/"
    "flowers;ruined_portals x40",
    "terrain/cave;biome/soul_sand_valley;biome/ocean;controller/medium;feature/"
    "caves;nether_fossils;bastions x9",
    "terrain/flat;biome/plains;biome/desert;biome/beach;controller/tiled;feature/"
    "crystal_formations;villages x60",
    "terrain/void;biome/plains;controller/single;feature/star_fissure;villages",
    ("terrain/standard;biome/savanna;controller/single;lava_lakes;block/stone;feature/rocks;block/"
     "ice;spikes;"
     "block/gold_block;spheres;block/obsidian;obelisks;block/clay;tendrils;block/"
     "dirt;floating_islands;"
     "huge_trees;pillager_outposts x90"),
};

#endif
