/* The scattered features of a tract, built on the outlines that the map paints. */
#include "preview/scene/blocks/masonry.h"

/* One site of a scattered feature. */
typedef struct Scattered {
    Masonry *masonry;
    const Layer *layer;
    const Site *site;
    Outline outline;
} Scattered;

static void raise_plant(const Scattered *scattered, const Disc *disc)
{
    Masonry *masonry = scattered->masonry;
    const Land *land = masonry->world->land;
    ModelStand stand = plant_stand(scattered->layer->feature->model, disc->centre, 0,
                                   column_hash(disc->centre, (uint32_t)scattered->layer->seed));
    if (!areas_meet(stand.box, masonry->yard) || masonry_is_cleared(masonry, stand.box))
        return;
    const Column column = land_column_at(land, disc->centre);
    stand.floor = column.height + 1;
    stand.material = block_colored(atlas_block(masonry->world->atlas, "white_wool"), disc->color);
    stand.traits |= land->biomes[column.biome].look.warmth == 0 && stand.height > 1 ? RUN_SNOWY : 0;
    if (column_is_dry(&column) && scattered->layer->biomes[column.biome])
        masonry_stand(masonry, &stand);
}

static void raise_model(const Scattered *scattered, const Disc *disc)
{
    const FeatureLook *look = scattered->layer->feature;
    const uint32_t salt = column_hash(disc->centre, 0);
    const LandBiome *biome = &scattered->masonry->world->land->biomes[scattered->site->plot.biome];
    const bool natural = look->shape == SHAPE_MOUTH;
    const BlockCoats ground = {ground_cover(biome->look.ground, (Rgb)biome->colors.grass),
                               biome->look.ground->rock.side};
    masonry_stand(scattered->masonry,
                  &(ModelStand){look->model, scattered->site->footprint, (int32_t)(salt & 3),
                                scattered->site->plot.floor + 1,
                                feature_height(look, scattered->site),
                                natural ? ground : scattered->layer->block, salt,
                                natural && biome->look.warmth == 0 ? RUN_SNOWY : 0});
}

/* A lake is level: it is dug into the slope on one side, and has a bank on the other. */
static void dig_pool(const Scattered *scattered, const Disc *disc, bool banks)
{
    const int32_t level = (scattered->site->plot.floor + 1) * STEPS;
    const BlockCoats fluid = scattered->layer->block;
    Disc outer = *disc;
    outer.radius += banks ? 1.4F : 0;
    const Area area = disc_area(&outer);
    EACH_COLUMN(scattered->masonry, area, at)
    {
        RunStack *stack = masonry_stack(scattered->masonry, at);
        const float inward = disc_inwardness(&outer, at);
        if (inward < 0 || stack->count == 0)
            continue;
        BlockRun *ground = stack->runs;
        if (banks) {
            stack_carve(stack, ground->top, level + STEPS);
            ground->top = (int16_t)clamp(ground->top, level, level + STEPS);
            ground->bottom = (int16_t)MINIMUM(ground->bottom, level - 5 * STEPS);
        } else if (fluid.top >> COAT_GLOW_SHIFT) {
            stack_carve(stack, level - STEPS, level + 2 * STEPS);
            stack_put(stack, run_of(fluid, level - STEPS, level - 1));
        } else {
            stack_carve(stack, level - (2 + (int32_t)(inward * 2)) * STEPS, level + 2 * STEPS);
            stack->water = (fluid.top & COAT_COLOR) | 1;
            stack->water_top = level - 1;
        }
    }
}

/* Its lips are a little wider than its outline. */
static void cut_ravine(const Scattered *scattered, const Disc *disc)
{
    const float sea = (float)scattered->masonry->world->land->terrain->sea_level;
    Disc lips = *disc;
    lips.radius *= 1.6F;
    const Area area = disc_area(&lips);
    EACH_COLUMN(scattered->masonry, area, at)
    {
        RunStack *stack = masonry_stack(scattered->masonry, at);
        const float inward = disc_inwardness(&lips, at) + stack->grain * 0.08F;
        const float depth = -disc->base * MINIMUM(inward * (0.4F + inward * 1.6F), 1) *
                            (1 - disc->along * disc->along);
        if (inward >= 0 && stack->room > 0 && stack->level >= sea)
            stack_carve(stack, stack_ground(stack) - (int32_t)depth * STEPS,
                        stack_ground(stack) + 2 * STEPS);
    }
}

/* From -1 at its root to 1 at its tip: a wave that climbs. */
static float tendril_rise(float along)
{
    const float part = (along + 1) / 2;
    return part * (1.5F - part * 0.75F) + (float)direction_at(part * 1.6).z * 0.16F;
}

/* It leaves the ground at one end, and thins as it winds up into the air. */
static void grow_tendril(const Scattered *scattered, const Disc *disc)
{
    const Site *site = scattered->site;
    const float length = (float)(site->footprint.x1 - site->plot.centre.x);
    const float height = (float)feature_height(scattered->layer->feature, site);
    const float before = disc->along - 1.1F / length;
    const float from = before < 3 / length - 1 ? -12 : height * tendril_rise(before) - 4;
    const float to = height * tendril_rise(disc->along) - 4;
    const Disc limb = {disc->centre, .radius = 1.3F - disc->along * 1.2F};
    const Area area = disc_area(&limb);
    EACH_COLUMN(scattered->masonry, area, at)
    {
        const float inward = disc_inwardness(&limb, at);
        const float half = sqrtf(MAXIMUM(inward, 0)) * limb.radius;
        if (inward >= 0)
            stack_put(masonry_stack(scattered->masonry, at),
                      run_of(scattered->layer->block,
                             (site->plot.floor + (int32_t)(MINIMUM(from, to) - half)) * STEPS,
                             (site->plot.floor + 1 + (int32_t)(MAXIMUM(from, to) + half)) * STEPS));
    }
}

/* Without a material it is land like that below it, with the biome's plants. */
static void float_island(const Scattered *scattered)
{
    Masonry *masonry = scattered->masonry;
    const Outline *outline = &scattered->outline;
    const int32_t base = feature_base(masonry->world, scattered->layer->feature, scattered->site);
    const BiomeLook *biome = &masonry->world->land->biomes[scattered->site->plot.biome].look;
    const GroundLook *ground = biome->ground;
    EACH_COLUMN(masonry, scattered->site->footprint, at)
    {
        RunStack *stack = masonry_stack(masonry, at);
        const IslandColumn column = outline_island(outline, at);
        if (column.depth <= 0)
            continue;
        const float crags = 1 + stack->grain * 0.25F + (float)(column_hash(at, 0) & 255) * 0.0006F;
        BlockRun run =
            run_of(scattered->layer->block, (base - 1 - (int32_t)(column.depth * crags)) * STEPS,
                   (base + 1 + (int32_t)column.rise) * STEPS);
        if (!scattered->layer->material) {
            run.cap = ground_cover(ground, stack->grass);
            run.side = ground->soil.side;
            run.deep = ground->rock.side;
            run.traits = RUN_GROUND | (biome->warmth == 0 ? RUN_SNOWY : 0);
        }
        stack_put(stack, run);
    }
    for (int32_t i = 0;
         !scattered->layer->material && biome->plant_count > 0 && i < 4 * outline->count; i++) {
        const Disc *disc = &outline->discs[i / 4];
        const uint32_t hash = column_hash(disc->centre, (uint32_t)i);
        const Direction away = direction_at((hash & 255) / 256.0);
        const double distance = disc->radius * (float)(hash >> 8 & 255) / 330;
        const Point at = {disc->centre.x + (int32_t)(away.x * distance),
                          disc->centre.z + (int32_t)(away.z * distance)};
        const ModelStand stand = plant_stand(
            biome->plants[0].model, at, base + 1 + (int32_t)outline_island(outline, at).rise, hash);
        if (!stand.model->pieces[0].rooted)
            masonry_stand(masonry, &stand);
    }
}

void masonry_raise_feature(Masonry *masonry, const Layer *layer, const Site *site)
{
    const FeatureShape shape = layer->feature->shape;
    if (!areas_meet(area_grown(site->footprint, shape_is_plant(shape) ? WIDEST_PLANT : OVERHANG),
                    masonry->yard))
        return;
    Scattered scattered;
    scattered.masonry = masonry;
    scattered.layer = layer;
    scattered.site = site;
    outline_trace(&scattered.outline, layer, site);
    const Disc *end = scattered.outline.discs + scattered.outline.count;
    if (shape == SHAPE_ISLAND) {
        float_island(&scattered);
        return;
    }
    for (const Disc *disc = scattered.outline.discs; shape == SHAPE_POOL && disc < end; disc++)
        dig_pool(&scattered, disc, true);
    for (const Disc *disc = scattered.outline.discs; disc < end; disc++) {
        if (shape == SHAPE_POOL)
            dig_pool(&scattered, disc, false);
        else if (shape == SHAPE_RAVINE)
            cut_ravine(&scattered, disc);
        else if (shape == SHAPE_TENDRIL)
            grow_tendril(&scattered, disc);
        else if (layer->feature->model)
            (shape_is_plant(shape) ? raise_plant : raise_model)(&scattered, disc);
    }
}
