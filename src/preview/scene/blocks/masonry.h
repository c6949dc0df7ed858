/* A tract under construction, and the steps that build it. One thread uses it again and again. */
#ifndef BINDER_PREVIEW_SCENE_BLOCKS_MASONRY_H
#define BINDER_PREVIEW_SCENE_BLOCKS_MASONRY_H

#include "preview/scene/blocks/tract.h"
#include "preview/world/outline.h"

enum {
    YARD_SIDE = TRACT_SIDE + 2, /* with the neighbours that shade its edge */
    YARD_COLUMNS = YARD_SIDE * YARD_SIDE,
    OVERHANG = 6,   /* the most that a model reaches past its box */
    MOST_RUNS = 24, /* in a column; what would need more is left out */

    PLANT_SPACING = 4, /* at most one plant grows in a square of so many blocks */
};

typedef struct RunStack {
    int32_t count;
    int32_t water_top;
    Coat water; /* 0 for none */
    float level, room, grain;
    int32_t biome;
    Rgb grass, foliage;
    BlockRun runs[MOST_RUNS]; /* from the bottom */
} RunStack;

typedef struct Masonry {
    const World *world;
    Surveyor surveyor;
    SiteList sites;
    LIST_OF(Area) clearings; /* where nothing grows */
    Area yard;               /* in columns, which are blocks at a scale of 1 */
    int32_t scale;
    RunStack stacks[YARD_COLUMNS];
} Masonry;

/* Replaces the tract, whose memory it uses again. At a scale above 1 there is only land and forest.
 */
void masonry_build(Masonry *masonry, const World *world, Tract *tract, Point place, int32_t scale);

/* A zeroed Masonry on the heap is ready. This takes NULL too. */
void masonry_free(Masonry *masonry);

/* For the files of this folder. */

static inline RunStack *masonry_stack(Masonry *masonry, Point column)
{
    return &masonry
                ->stacks[(column.z - masonry->yard.z0) * YARD_SIDE + column.x - masonry->yard.x0];
}

/* Goes over the columns of the yard that lie in an area. */
#define EACH_COLUMN(masonry, area, at)                                                             \
    for (Point at = {0, MAXIMUM((area).z0, (masonry)->yard.z0)};                                   \
         (at).z <= MINIMUM((area).z1, (masonry)->yard.z1); (at).z++)                               \
        for ((at).x = MAXIMUM((area).x0, (masonry)->yard.x0);                                      \
             (at).x <= MINIMUM((area).x1, (masonry)->yard.x1); (at).x++)

/* In steps. */
static inline int32_t stack_ground(const RunStack *stack)
{
    return (level_height(stack->level) + 1) * STEPS;
}

static inline BlockRun run_of(BlockCoats block, int32_t bottom, int32_t top)
{
    return (BlockRun){.bottom = (int16_t)bottom,
                      .top = (int16_t)top,
                      .cap = block.top,
                      .side = block.side,
                      .deep = block.side};
}

/* Cheaper than a stream, and good enough for looks. */
static inline uint32_t column_hash(Point column, uint32_t salt)
{
    uint32_t hash = ((uint32_t)column.x * 0x9e3779b1U + salt) ^ (uint32_t)column.z * 0x85ebca77U;
    hash = (hash ^ hash >> 15) * 0x27d4eb2fU;
    hash = (hash ^ hash >> 13) * 0x165667b1U;
    return hash ^ hash >> 16;
}

/* Both replace what was there. */
void stack_put(RunStack *stack, BlockRun run);
void stack_carve(RunStack *stack, int32_t bottom, int32_t top);

/* A model in its place. */
typedef struct ModelStand {
    const Model *model;
    Area box;       /* as turned */
    int32_t turn;   /* quarters, clockwise */
    int32_t floor;  /* the height of its first block */
    int32_t height; /* blocks */
    BlockCoats material;
    uint32_t salt;
    uint32_t traits;
} ModelStand;

void masonry_stand(Masonry *masonry, const ModelStand *stand);

BlockCoats piece_block(const ModelStand *stand, const ModelPiece *piece, const RunStack *stack);
void masonry_raise_feature(Masonry *masonry, const Layer *layer, const Site *site);
bool masonry_is_cleared(const Masonry *masonry, Area box);

static inline Point plant_column(Point place, uint32_t hash)
{
    return (Point){place.x * PLANT_SPACING + (int32_t)(hash % PLANT_SPACING),
                   place.z * PLANT_SPACING + (int32_t)(hash / PLANT_SPACING % PLANT_SPACING)};
}

/* The plant of one place, or NULL, by the column_hash of the place with the land's salt. */
const Model *plant_choose(const Land *land, const BiomeLook *look, float level, float grain,
                          uint32_t hash);

/* Of a model that has its own size. */
ModelStand plant_stand(const Model *model, Point centre, int32_t floor, uint32_t salt);

/* The steps, in order. */
void masonry_survey_land(Masonry *masonry);
void masonry_find_sites(Masonry *masonry);
void masonry_lay_ground(Masonry *masonry);
void masonry_grow_plants(Masonry *masonry);
void masonry_raise_sites(Masonry *masonry);
void masonry_finish(const Masonry *masonry, Tract *tract);

/* The game's grass is grey, and tinted by the biome. */
static inline Rgb grass_color(Rgb tint)
{
    return rgb_mix(tint, 0x0c2000, 0.3F);
}

Coat ground_cover(const GroundLook *ground, Rgb grass);

#endif
