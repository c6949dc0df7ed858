/* A tract's sites, which the map has too: making room for them, the structures and the fissure. */
#include "preview/scene/blocks/masonry.h"

static void add_clearing(Masonry *masonry, Area area)
{
    if (areas_meet(area, area_grown(masonry->yard, WIDEST_PLANT)))
        APPEND(&masonry->clearings, area);
}

static void prepare_site(Masonry *masonry, const Layer *layer, const Site *site)
{
    const FeatureShape shape = layer_shape(layer);
    if (layer->method == METHOD_PLANNED) {
        const int32_t blend = layer->structure->surface->blend;
        const Area levelled = area_grown(site->footprint, blend);
        add_clearing(masonry, area_grown(levelled, 2));
        EACH_COLUMN(masonry, levelled, at)
        {
            RunStack *stack = masonry_stack(masonry, at);
            stack->level = plot_level(&site->plot, blend, at, stack->level);
            if (area_holds(site->footprint, at))
                stack->room = MAXIMUM(stack->room, 0.01F);
        }
    } else if (layer->method == METHOD_FISSURE) {
        add_clearing(masonry, area_grown(site->footprint, 6));
    } else if (shape == SHAPE_RAVINE) {
        Outline outline;
        outline_trace(&outline, layer, site);
        for (int32_t i = 0; i < outline.count; i += 3)
            add_clearing(masonry, area_grown(disc_area(&outline.discs[i]), 2));
    } else if (shape != SHAPE_ISLAND && shape != SHAPE_TENDRIL && !shape_is_plant(shape)) {
        add_clearing(masonry, site->footprint);
    }
}

void masonry_find_sites(Masonry *masonry)
{
    const World *world = masonry->world;
    for (int32_t i = 0; i < world->layer_count; i++) {
        const Layer *layer = &world->layers[i];
        if (layer_is_underground(layer))
            continue;
        const int32_t reach = layer->method == METHOD_SCATTERED ? outline_reach(layer->feature)
                                                                : LARGEST_FOOTPRINT + WIDEST_BLEND;
        survey_layer(&masonry->surveyor, i, area_grown(masonry->yard, reach + WIDEST_PLANT),
                     &masonry->sites);
    }
    for (int32_t i = 0; i < masonry->sites.count; i++)
        prepare_site(masonry, &world->layers[masonry->sites.items[i].layer],
                     &masonry->sites.items[i]);
}

static void raise_structure(Masonry *masonry, const Layer *layer, const Site *site)
{
    const Atlas *atlas = masonry->world->atlas;
    const Plot *plot = &site->plot;
    if (!areas_meet(area_grown(site->footprint, OVERHANG), masonry->yard))
        return;
    const BlockCoats foundation = atlas_block(atlas, layer->structure->surface->foundation);
    EACH_COLUMN(masonry, site->footprint, at)
    {
        /* The ground shows through it, more so towards the edge. */
        const int32_t inward = -area_distance(site->footprint, at);
        RunStack *stack = masonry_stack(masonry, at);
        if (stack->grain + (float)MINIMUM(inward, 3) * 0.16F > 0.45F)
            stack->runs[0].cap = foundation.top;
    }
    for (int32_t i = 0; i < plot->choice->part_count; i++) {
        const PlotPart *part = &plot->choice->parts[i];
        if (plot->parts >> i & 1U)
            masonry_stand(masonry,
                          &(ModelStand){atlas_part(atlas, layer->kind, part->name),
                                        plot_part_area(plot, part), plot->turn, plot->floor + 1,
                                        MAXIMUM(part->height, 1), atlas_block(atlas, part->block),
                                        .salt = column_hash(plot->centre, (uint32_t)i)});
    }
}

/* In blocks, a little more than the ground beside a column rises above it. */
static int32_t steepness_at(const Land *land, Point at)
{
    LandBatch batch = {.x = {at.x, at.x - 1, at.x + 1, at.x, at.x},
                       .z = {at.z, at.z, at.z, at.z - 1, at.z + 1}};
    land_sample(land, &batch, 5);
    const float highest =
        fmaxf(fmaxf(batch.level[1], batch.level[2]), fmaxf(batch.level[3], batch.level[4]));
    return batch.room[0] > 0 ? (int32_t)fmaxf((highest - batch.level[0]) * 1.5F, 0) : 0;
}

/* The starfield lies at the rim, and on a slope stands out of it, to be seen. Sparks rise from it.
 */
static void open_fissure(Masonry *masonry, const Layer *layer)
{
    const World *world = masonry->world;
    for (int32_t i = 0; i < world->fissure.span_count; i++) {
        EACH_COLUMN(masonry, world->fissure.spans[i], at)
        {
            RunStack *stack = masonry_stack(masonry, at);
            const int32_t sea = world->land->terrain->sea_level * STEPS;
            const int32_t rim = stack->count == 0 ? (world->bottom + 1) * STEPS
                                                  : MAXIMUM(stack_ground(stack), sea) +
                                                        steepness_at(world->land, at) * STEPS;
            stack->water = 0;
            stack_carve(stack, rim - STEPS, rim + 2 * STEPS);
            stack_put(stack,
                      run_of(layer->block, MINIMUM(stack_ground(stack), rim) - 2 * STEPS, rim - 1));
            const uint32_t hash = column_hash(at, 0);
            const int32_t rise = (int32_t)(hash >> 8 & 7) * (int32_t)(hash >> 12 & 7) + STEPS;
            BlockRun spark =
                run_of(atlas_block(world->atlas, "nether_portal"), rim + rise, rim + rise + 1);
            spark.slim = 2;
            if (hash % 3 == 0)
                stack_put(stack, spark);
        }
    }
}

void masonry_raise_sites(Masonry *masonry)
{
    /* What comes later wins, and nothing hides the Star Fissure. */
    static const Method ORDER[] = {METHOD_SCATTERED, METHOD_PLANNED, METHOD_FISSURE};
    for (int32_t pass = 0; pass < COUNT_OF(ORDER); pass++) {
        for (int32_t i = 0; i < masonry->sites.count; i++) {
            const Site *site = &masonry->sites.items[i];
            const Layer *layer = &masonry->world->layers[site->layer];
            if (layer->method != ORDER[pass])
                continue;
            if (layer->method == METHOD_SCATTERED)
                masonry_raise_feature(masonry, layer, site);
            else if (layer->method == METHOD_PLANNED)
                raise_structure(masonry, layer, site);
            else
                open_fissure(masonry, layer);
        }
    }
}
