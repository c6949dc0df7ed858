/* Building sites on a sheet's spots: levelled ground, walls, and the shapes of the features. */
#include "preview/map/renderer.h"

#include "preview/world/outline.h"

#include <math.h>

/* The light comes from the north-west; a shadow is this part of the height along each axis. */
static const float SHADOW_LENGTH = 0.3F;

/* Goes over the spots that lie in an area. */
typedef struct SpotSweep {
    Sheet *sheet;
    Area range; /* of indexes */
    Point index;
    Point point;  /* of the current spot */
    int32_t spot; /* its place in the planes */
} SpotSweep;

/* The first index whose block is not before the given one. */
static int32_t axis_find(const Axis *axis, int32_t block)
{
    int32_t low = 0;
    for (int32_t high = axis->count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (axis->blocks[middle] < block)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static SpotSweep sweep_over(Sheet *sheet, Area area)
{
    const Area range = {axis_find(&sheet->across, area.x0), axis_find(&sheet->down, area.z0),
                        axis_find(&sheet->across, area.x1 + 1) - 1,
                        axis_find(&sheet->down, area.z1 + 1) - 1};
    return (SpotSweep){
        sheet, range, {range.x0 - 1, range.x0 <= range.x1 ? range.z0 : range.z1}, .spot = NONE};
}

/* Moves to the next spot; false after the last. */
static inline bool sweep_on(SpotSweep *sweep)
{
    if (++sweep->index.x > sweep->range.x1)
        sweep->index = (Point){sweep->range.x0, sweep->index.z + 1};
    if (sweep->index.z > sweep->range.z1)
        return false;
    const Sheet *sheet = sweep->sheet;
    sweep->point =
        (Point){sheet->across.blocks[sweep->index.x], sheet->down.blocks[sweep->index.z]};
    sweep->spot = sweep->index.z * sheet->across.count + sweep->index.x;
    return true;
}

/* What is being built, and with what. */
typedef struct Brush {
    Sheet *sheet;
    const World *world;
    const Layer *layer;
    Finish finish;
    Rgb color;
    bool grounded; /* only on dry land, in the layer's biomes, where no structure stands */
} Brush;

static bool takes_paint(const Brush *brush, int32_t spot)
{
    const World *world = brush->world;
    const Planes *planes = &brush->sheet->planes;
    if (!brush->grounded)
        return true;
    if (planes->finish[spot] != FINISH_NATURAL &&
        (planes->finish[spot] != FINISH_SOLID || world->layers[planes->layer[spot]].structure))
        return false;
    return planes->room[spot] > 0 &&
           planes->level[spot] >= (float)(world->land->terrain->sea_level - 1) &&
           (!brush->layer->biomes || brush->layer->biomes[planes->biome[spot]]);
}

/* The higher thing shows, but a lake drowns plants, and nothing hides the Star Fissure. */
static bool stays_on_top(const Brush *brush, int32_t spot, float rise)
{
    const Planes *planes = &brush->sheet->planes;
    if (planes->finish[spot] == FINISH_NATURAL || brush->finish == FINISH_STARS)
        return false;
    const Layer *there = &brush->world->layers[planes->layer[spot]];
    const bool drowned = brush->finish == FINISH_FLUID && shape_is_plant(layer_shape(there));
    return planes->finish[spot] == FINISH_STARS || (rise < planes->rise[spot] && !drowned);
}

static void cover(const Brush *brush, int32_t spot, float rise)
{
    const Planes *planes = &brush->sheet->planes;
    if (stays_on_top(brush, spot, rise) || !takes_paint(brush, spot))
        return;
    planes->finish[spot] = (int32_t)brush->finish;
    planes->layer[spot] = (int32_t)(brush->layer - brush->world->layers);
    planes->cover[spot] = brush->color;
    planes->rise[spot] = rise;
    planes->shadow[spot] = false;
}

static void darken(const Planes *planes, int32_t spot, float height)
{
    planes->shadow[spot] |= planes->rise[spot] < height;
}

static void build_box(const Brush *brush, Area box, int32_t height)
{
    const int32_t shadow = (int32_t)((float)height * SHADOW_LENGTH + 0.5F);
    for (int32_t step = 1; step <= shadow; step++) {
        SpotSweep sweep = sweep_over(brush->sheet, area_moved(box, step, step));
        while (sweep_on(&sweep))
            darken(&brush->sheet->planes, sweep.spot, (float)height);
    }
    SpotSweep sweep = sweep_over(brush->sheet, box);
    while (sweep_on(&sweep))
        cover(brush, sweep.spot, (float)height);
}

static void build_plot(Brush *brush, const Plot *plot)
{
    const World *world = brush->world;
    const SurfaceRule *rule = brush->layer->structure->surface;
    const Area footprint = plot_footprint(plot);
    float *level = brush->sheet->planes.level;
    float *room = brush->sheet->planes.room;
    SpotSweep sweep = sweep_over(brush->sheet, area_grown(footprint, rule->blend));
    if (area_size(sweep.range) == 0)
        return;
    brush->color = rgb_mix(atlas_block(world->atlas, rule->foundation).top & COAT_COLOR,
                           world->land->biomes[plot->biome].look.color, 0.45F);
    while (sweep_on(&sweep)) {
        level[sweep.spot] = plot_level(plot, rule->blend, sweep.point, level[sweep.spot]);
        if (area_holds(footprint, sweep.point)) {
            room[sweep.spot] = MAXIMUM(room[sweep.spot], 0.01F);
            cover(brush, sweep.spot, 0);
        }
    }
    for (int32_t i = 0; i < plot->choice->part_count; i++) {
        const PlotPart *part = &plot->choice->parts[i];
        if (plot->parts >> i & 1U) {
            brush->color = atlas_block(world->atlas, part->block).top & COAT_COLOR;
            build_box(brush, plot_part_area(plot, part), part->height);
        }
    }
}

static void build_disc(const Brush *brush, Disc disc)
{
    SpotSweep sweep = sweep_over(brush->sheet, disc_area(&disc));
    while (sweep_on(&sweep)) {
        const float inward = disc_inwardness(&disc, sweep.point);
        if (inward >= 0)
            cover(brush, sweep.spot,
                  disc.base + disc.height * (disc.pointed ? 1 - sqrtf(1 - inward) : sqrtf(inward)));
    }
}

static void build_with_shadow(const Brush *brush, Disc disc)
{
    const float height = disc.base + disc.height * 0.6F;
    const int32_t offset = (int32_t)(height * SHADOW_LENGTH + 0.5F);
    Disc shadow = disc;
    shadow.centre = (Point){disc.centre.x + offset, disc.centre.z + offset};
    shadow.radius *= disc.pointed ? 0.6F : 1;
    SpotSweep sweep = sweep_over(brush->sheet, disc_area(&shadow));
    while (sweep_on(&sweep))
        if (disc_inwardness(&shadow, sweep.point) >= 0 &&
            (!brush->layer->biomes || takes_paint(brush, sweep.spot)))
            darken(&brush->sheet->planes, sweep.spot, height * 0.5F);
    build_disc(brush, disc);
}

static void build_feature(Brush *brush, const Site *site)
{
    const FeatureLook *look = brush->layer->feature;
    brush->grounded = shape_is_plant(look->shape) || look->shape == SHAPE_POOL ||
                      look->shape == SHAPE_RAVINE || look->shape == SHAPE_MOUND;
    brush->finish = look->shape == SHAPE_POOL ? FINISH_FLUID : FINISH_SOLID;
    Outline outline;
    outline_trace(&outline, brush->layer, site);
    for (const Disc *disc = outline.discs; disc < outline.discs + outline.count; disc++) {
        brush->color = disc->color;
        if (look->shape == SHAPE_PILLAR)
            build_box(brush, site->footprint, look->height);
        else if (look->shape == SHAPE_FLOWERS)
            build_box(brush, area_around(disc->centre, 1, 1), 0);
        else if (look->shape == SHAPE_POOL || look->shape == SHAPE_RAVINE)
            build_disc(brush, *disc);
        else
            build_with_shadow(brush, *disc);
    }
}

void sheet_build(Sheet *sheet, const Site *site)
{
    const World *world = sheet->surveyor.world;
    const Layer *layer = &world->layers[site->layer];
    Brush brush = {sheet, world, layer, FINISH_SOLID, layer->mark.color, false};
    if (layer->method == METHOD_PLANNED) {
        build_plot(&brush, &site->plot);
    } else if (layer->method == METHOD_SCATTERED) {
        build_feature(&brush, site);
    } else if (layer->method == METHOD_FISSURE) {
        brush.finish = FINISH_STARS;
        for (int32_t i = 0; i < world->fissure.span_count; i++)
            build_box(&brush, world->fissure.spans[i], 0);
    }
}

int32_t sheet_reach(const Layer *layer)
{
    const FeatureLook *look = layer->feature;
    if (layer->method != METHOD_SCATTERED)
        return MAXIMUM(LARGEST_FOOTPRINT + WIDEST_BLEND, MOST_SPANS * SPAN_DEPTH);
    const int32_t shadow = (int32_t)((float)(look->height + look->largest) * SHADOW_LENGTH) + 2;
    return outline_reach(look) + shadow;
}
