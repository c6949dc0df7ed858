/* The natural ground of a tract: its heights and colours, seas, roofs and undersides. */
#include "preview/scene/blocks/masonry.h"

enum {
    BLEND_STEP = 8, /* blocks over which one biome's colours turn into the next one's */
    BLEND_SIDE = TRACT_SIDE / BLEND_STEP + 3,
    ROOF_TOP = 256 * STEPS,
    SHALLOWS = 7, /* blocks of water that have the shore's bed */
};

static void sample_columns(Masonry *masonry)
{
    const int32_t scale = masonry->scale;
    LandBatch batch = {0};
    Point at = {masonry->yard.x0, masonry->yard.z0};
    for (int32_t first = 0; first < YARD_COLUMNS; first += MOST_SAMPLES) {
        const int32_t count = MINIMUM(YARD_COLUMNS - first, MOST_SAMPLES);
        for (int32_t i = 0; i < count; i++) {
            batch.x[i] = at.x * scale + scale / 2;
            batch.z[i] = at.z * scale + scale / 2;
            at = at.x < masonry->yard.x1 ? (Point){at.x + 1, at.z}
                                         : (Point){masonry->yard.x0, at.z + 1};
        }
        land_sample(masonry->world->land, &batch, count);
        for (int32_t i = 0; i < count; i++) {
            RunStack *stack = &masonry->stacks[first + i];
            const BiomeColors *colors = &masonry->world->land->biomes[batch.biome[i]].colors;
            stack->count = 0;
            stack->level = batch.level[i];
            stack->room = batch.room[i];
            stack->grain = batch.grain[i];
            stack->biome = batch.biome[i];
            stack->grass = (Rgb)colors->grass;
            stack->foliage = (Rgb)colors->foliage;
            stack->water = (Rgb)colors->water;
        }
    }
}

static Rgb blend(int32_t north_west, int32_t north_east, int32_t south_west, int32_t south_east,
                 Point offset)
{
    const float east = (float)offset.x / BLEND_STEP;
    return rgb_mix(rgb_mix((Rgb)north_west, (Rgb)north_east, east),
                   rgb_mix((Rgb)south_west, (Rgb)south_east, east), (float)offset.z / BLEND_STEP);
}

static void blend_colors(Masonry *masonry)
{
    const Land *land = masonry->world->land;
    LandBatch batch = {0};
    for (int32_t i = 0; i < BLEND_SIDE * BLEND_SIDE; i++) {
        batch.x[i] = masonry->yard.x0 + 1 + (i % BLEND_SIDE - 1) * BLEND_STEP;
        batch.z[i] = masonry->yard.z0 + 1 + (i / BLEND_SIDE - 1) * BLEND_STEP;
    }
    land_sample(land, &batch, BLEND_SIDE * BLEND_SIDE);
    for (int32_t i = 0; i < YARD_COLUMNS; i++) {
        const Point at = {i % YARD_SIDE + BLEND_STEP - 1, i / YARD_SIDE + BLEND_STEP - 1};
        const int32_t *biomes = &batch.biome[at.z / BLEND_STEP * BLEND_SIDE + at.x / BLEND_STEP];
        const BiomeColors *a = &land->biomes[biomes[0]].colors;
        const BiomeColors *b = &land->biomes[biomes[1]].colors;
        const BiomeColors *c = &land->biomes[biomes[BLEND_SIDE]].colors;
        const BiomeColors *d = &land->biomes[biomes[BLEND_SIDE + 1]].colors;
        if (a == b && a == c && a == d)
            continue;
        const Point offset = {at.x % BLEND_STEP, at.z % BLEND_STEP};
        RunStack *stack = &masonry->stacks[i];
        stack->grass = blend(a->grass, b->grass, c->grass, d->grass, offset);
        stack->foliage = blend(a->foliage, b->foliage, c->foliage, d->foliage, offset);
        stack->water = blend(a->water, b->water, c->water, d->water, offset);
    }
}

void masonry_survey_land(Masonry *masonry)
{
    sample_columns(masonry);
    if (masonry->scale == 1)
        blend_colors(masonry);
}

Coat ground_cover(const GroundLook *ground, Rgb grass)
{
    return ground->grassy ? coat_colored(ground->cover.top, grass_color(grass)) : ground->cover.top;
}

static uint32_t slope_bits(float rise)
{
    return (uint32_t)clamp((int32_t)(rise * 8 + (rise < 0 ? -0.5F : 0.5F)), -31, 31) & 63;
}

/* What all of a tract's columns are laid with. */
typedef struct Bedding {
    const TerrainLook *terrain;
    BlockCoats ice, lava;
    int32_t bottom, sea; /* in steps */
} Bedding;

/* Bare rock and snow on the heights, as the map has them, and sand by the water. */
static BlockRun top_run(const Bedding *bedding, const BiomeLook *look, const RunStack *stack,
                        float east, float south)
{
    const GroundLook *ground = look->ground;
    const float height = stack->level - (float)(bedding->terrain->sea_level - 1);
    const float steepness = sqrtf(east * east + south * south + 1) - 1;
    const bool hills = bedding->terrain->landform == LANDFORM_HILLS;
    BlockRun run = run_of(ground->rock, bedding->bottom, stack_ground(stack));
    run.traits = RUN_GROUND | slope_bits(east) << RUN_SLOPE_X | slope_bits(south) << RUN_SLOPE_Z;
    const float snow_line = (float)(SNOW_LINE + look->warmth * SNOW_LINE_STEP) + steepness * 6;
    if (height >= 0 && ((look->warmth == 0 && steepness + stack->grain * 0.3F < 1.1F) ||
                        (hills && height + stack->grain * 8 > snow_line + 8)))
        run.traits |= RUN_SNOWY;
    const float bare = (hills ? MAXIMUM(height - TREE_LINE, 0) * 0.02F : 0) + steepness * 0.8F;
    if (bare + stack->grain * 0.25F > 1 || height < -SHALLOWS * 3)
        return run;
    if (height < (hills && look->relief->lift > 2 ? 1.2F + stack->grain * 0.6F : 0)) {
        run.cap = ground->shore.top;
        run.side = ground->shore.side;
    } else {
        run.cap = ground_cover(ground, stack->grass);
        run.side = ground->soil.side;
    }
    return run;
}

static void flood(const Bedding *bedding, const BiomeLook *look, RunStack *stack)
{
    const int32_t bed = stack_ground(stack);
    const Rgb water = stack->water;
    stack->water = 0;
    if (bed >= bedding->sea || stack->room <= 0)
        return;
    const bool floe = look->relief->zone > ZONE_OCEAN ||
                      level_height(stack->level * 0.9F + stack->grain * 0.2F) % 4 != 0 ||
                      bedding->sea - bed < 3 * STEPS;
    if (bedding->terrain->lava) {
        stack_put(stack, run_of(bedding->lava, bedding->sea - STEPS, bedding->sea - 1));
    } else if (look->warmth == 0 && floe) {
        stack_put(stack, run_of(bedding->ice, bedding->sea - STEPS, bedding->sea));
    } else {
        stack->water = water | 1;
        stack->water_top = bedding->sea - 1;
    }
}

static void lay_column(const Masonry *masonry, const Bedding *bedding, RunStack *stack,
                       BlockRun run)
{
    const Land *land = masonry->world->land;
    const Landform landform = bedding->terrain->landform;
    const BlockCoats rock = land->biomes[stack->biome].look.ground->rock;
    const float crags = MAXIMUM(stack->grain + 0.3F, 0) * MINIMUM(2 + stack->room * 30, 9);
    if (stack->room <= 0) {
        if (landform == LANDFORM_CAVERN)
            stack_put(stack, run_of(rock, bedding->bottom, ROOF_TOP));
        return;
    }
    if (landform == LANDFORM_ISLANDS)
        run.bottom =
            (int16_t)(run.top - (1 + (int32_t)(land_thickness(land, stack->room) + crags)) * STEPS);
    stack->runs[stack->count++] = run;
    if (landform == LANDFORM_CAVERN) {
        const float floor = MAXIMUM(stack->level, (float)bedding->terrain->sea_level);
        const int32_t roof = (int32_t)(floor + land_thickness(land, stack->room) - crags * 0.4F);
        stack_put(stack, run_of(rock, roof * STEPS, ROOF_TOP));
    }
}

void masonry_lay_ground(Masonry *masonry)
{
    const World *world = masonry->world;
    const TerrainLook *terrain = world->land->terrain;
    const Bedding bedding = {
        terrain, atlas_block(world->atlas, "ice"), atlas_block(world->atlas, "lava"),
        (MINIMUM(world->bottom, terrain->base) - 64) * STEPS, terrain->sea_level * STEPS};
    const float per_block = 0.5F / (float)masonry->scale;
    for (int32_t i = 0; i < YARD_COLUMNS; i++) {
        RunStack *stack = &masonry->stacks[i];
        const BiomeLook *look = &world->land->biomes[stack->biome].look;
        /* The border only shades its neighbours, so any slope will do there. */
        const RunStack *inner = &masonry->stacks[clamp(i, YARD_SIDE, YARD_COLUMNS - YARD_SIDE - 1)];
        const float east = (inner[1].level - inner[-1].level) * per_block;
        const float south = (inner[YARD_SIDE].level - inner[-YARD_SIDE].level) * per_block;
        lay_column(masonry, &bedding, stack, top_run(&bedding, look, stack, east, south));
        flood(&bedding, look, stack);
    }
}
