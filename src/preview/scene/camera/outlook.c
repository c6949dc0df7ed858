#include "preview/scene/camera/outlook.h"

#include "base/text/text.h"
#include "preview/scene/blocks/masonry.h"

#include <stdlib.h>

enum {
    SIGHT_REACH = 250, /* blocks from the middle */
    SIGHTS_OF_A_LAYER = 20,
    PILLAR_HEIGHT = 2000,
    RAVINE_MIDDLE = 14, /* blocks to either side: the part that is deep and wide */
};

static OutlookSpot spot_of(const Land *land, float level, float room, int32_t biome)
{
    const Column column = land_column(land, level, room, biome);
    OutlookSpot spot = {NO_HEIGHT,     NO_HEIGHT, NO_HEIGHT,      NO_HEIGHT,
                        PILLAR_HEIGHT, NO_HEIGHT, (uint8_t)biome, false};
    if (column.height == NO_GROUND)
        return spot;
    const int32_t top = column.pillar ? PILLAR_HEIGHT : column.height + 1 + column.water_depth;
    spot.wet = column.water_depth > 0;
    spot.ground = (int16_t)(top - column.water_depth);
    spot.surface = spot.clear = (int16_t)top;
    if (land->terrain->landform == LANDFORM_ISLANDS)
        spot.underside = (int16_t)(level - land_thickness(land, room));
    if (land->terrain->landform == LANDFORM_CAVERN) {
        /* Things hang from the roof for a third of the way. */
        spot.lid_bottom = (int16_t)((float)top + land_thickness(land, room) * 0.68F);
        spot.lid_top = PILLAR_HEIGHT;
    }
    return spot;
}

/* The numbers of the spots that meet an area. */
static Area spots_of(const Outlook *outlook, Area box)
{
    return (Area){MAXIMUM((box.x0 - outlook->corner.x) / OUTLOOK_STEP, 0),
                  MAXIMUM((box.z0 - outlook->corner.z) / OUTLOOK_STEP, 0),
                  MINIMUM((box.x1 - outlook->corner.x) / OUTLOOK_STEP, OUTLOOK_SIDE - 1),
                  MINIMUM((box.z1 - outlook->corner.z) / OUTLOOK_STEP, OUTLOOK_SIDE - 1)};
}

/* A crown hides what is behind its middle, and is in the way out to its edge. */
static void stamp_plant(Outlook *outlook, ModelStand stand)
{
    const Area all = spots_of(outlook, stand.box);
    const Area middle =
        spots_of(outlook, area_grown(stand.box, -MINIMUM(stand.model->width / 2, 2)));
    const int32_t top = stand.floor + stand.height;
    for (int32_t z = all.z0; z <= all.z1 && stand.height > 2; z++) {
        for (int32_t x = all.x0; x <= all.x1; x++) {
            OutlookSpot *spot = &outlook->spots[z * OUTLOOK_SIDE + x];
            spot->clear = (int16_t)MAXIMUM(spot->clear, top + 1);
            if (area_holds(middle, (Point){x, z}))
                spot->surface = (int16_t)MAXIMUM(spot->surface, top - 1);
        }
    }
}

/* Each spot is one of the places where a plant may grow. */
static void sample_spots(Outlook *outlook)
{
    const Land *land = outlook->world->land;
    LandBatch batch;
    _Static_assert(OUTLOOK_SIDE * OUTLOOK_SIDE % MOST_SAMPLES == 0, "whole batches");
    _Static_assert((int)OUTLOOK_STEP == PLANT_SPACING, "a plant to a spot");
    const Model **plants = NEW(const Model *, COUNT_OF(outlook->spots));
    uint32_t *hashes = NEW(uint32_t, COUNT_OF(outlook->spots));
    const Point first_place = {outlook->corner.x / OUTLOOK_STEP, outlook->corner.z / OUTLOOK_STEP};
    for (int32_t first = 0; first < COUNT_OF(outlook->spots); first += MOST_SAMPLES) {
        for (int32_t i = 0, k = first; i < MOST_SAMPLES; i++, k++) {
            const Point place = {first_place.x + k % OUTLOOK_SIDE,
                                 first_place.z + k / OUTLOOK_SIDE};
            hashes[k] = column_hash(place, land->cell_salt);
            const Point column = plant_column(place, hashes[k]);
            batch.x[i] = column.x;
            batch.z[i] = column.z;
        }
        land_sample(land, &batch, MOST_SAMPLES);
        for (int32_t i = 0, k = first; i < MOST_SAMPLES; i++, k++) {
            outlook->spots[k] = spot_of(land, batch.level[i], batch.room[i], batch.biome[i]);
            if (batch.room[i] > 0)
                plants[k] = plant_choose(land, &land->biomes[batch.biome[i]].look, batch.level[i],
                                         batch.grain[i], hashes[k]);
        }
    }
    for (int32_t k = 0; k < COUNT_OF(outlook->spots); k++) {
        const Point place = {first_place.x + k % OUTLOOK_SIDE, first_place.z + k / OUTLOOK_SIDE};
        if (plants[k])
            stamp_plant(outlook, plant_stand(plants[k], plant_column(place, hashes[k]),
                                             outlook->spots[k].ground, hashes[k]));
    }
    free(plants);
    free(hashes);
}

static void sample_ranges(Outlook *outlook, Point centre)
{
    enum { ACROSS = 4, IN_A_RING = MOST_SAMPLES / RANGE_RINGS };
    LandBatch batch;
    for (int32_t i = 0; i < FAN; i++) {
        for (int32_t k = 0; k < MOST_SAMPLES; k++) {
            const Direction away =
                direction_at((i + (k % ACROSS + 0.5) / ACROSS - 0.5) / FAN - 0.25);
            const double distance = FIRST_RANGE + ((double)k / IN_A_RING - 0.5) * RANGE_STEP;
            batch.x[k] = centre.x + (int32_t)(away.x * distance);
            batch.z[k] = centre.z + (int32_t)(away.z * distance);
        }
        land_sample(outlook->world->land, &batch, MOST_SAMPLES);
        for (int32_t k = 0; k < MOST_SAMPLES; k++) {
            float *highest = &outlook->ranges[i][k / IN_A_RING];
            *highest = k % IN_A_RING ? MAXIMUM(*highest, batch.level[k]) : batch.level[k];
        }
    }
}

static void stamp_trees(Outlook *outlook, const Layer *layer, const Site *site)
{
    Outline outline;
    outline_trace(&outline, layer, site);
    for (const Disc *disc = outline.discs; disc < outline.discs + outline.count; disc++) {
        const OutlookSpot *spot = outlook_spot(outlook, (float)(disc->centre.x - outlook->corner.x),
                                               (float)(disc->centre.z - outlook->corner.z));
        if (spot && spot->ground != NO_HEIGHT && !spot->wet)
            stamp_plant(outlook, plant_stand(layer->feature->model, disc->centre, spot->ground,
                                             column_hash(disc->centre, (uint32_t)layer->seed)));
    }
}

static int32_t surface_at(const Land *land, Point point, int32_t in_the_void)
{
    const Column column = land_column_at(land, point);
    return column.height == NO_GROUND ? in_the_void : column.height + column.water_depth;
}

Sight outlook_sight(const World *world, const Site *site)
{
    const Layer *layer = &world->layers[site->layer];
    const FeatureShape shape = layer_shape(layer);
    const Area box = site->footprint;
    Sight sight = {area_middle(box),
                   .radius = (float)MAXIMUM(box.x1 - box.x0, box.z1 - box.z0) / 2 + 1, .worth = 1};
    while (!text_equal(world->layers[sight.kind].kind, layer->kind))
        sight.kind++;
    int32_t base = site->plot.floor;
    int32_t height = 0;
    if (layer->method == METHOD_PLANNED) {
        for (int32_t i = 0; i < site->plot.choice->part_count; i++)
            height = MAXIMUM(height, site->plot.choice->parts[i].height + 4);
        sight.worth = 1.6F;
        sight.built = true;
    } else if (layer->method == METHOD_SCATTERED && !shape_is_plant(shape)) {
        base = feature_base(world, layer->feature, site);
        height = shape == SHAPE_RAVINE ? 0 : feature_height(layer->feature, site);
        sight.radius = shape == SHAPE_RAVINE ? RAVINE_MIDDLE : sight.radius;
    } else {
        base = surface_at(world->land, sight.centre, world->bottom);
        height = layer->feature && layer->feature->model ? layer->feature->model->height : 0;
        sight.radius += layer->method == METHOD_SCATTERED ? 5 : 0;
        sight.worth = 1.6F;
    }
    for (int32_t i = 0; layer->method == METHOD_FISSURE && i < world->fissure.span_count; i++) {
        const Area span = world->fissure.spans[i];
        const int32_t rim = surface_at(world->land, (Point){span.x0, span.z0}, base);
        height = MAXIMUM(base + height, rim) - MINIMUM(base, rim);
        base = MINIMUM(base, rim);
    }
    sight.bottom = (float)(base + 1) - (shape == SHAPE_ISLAND ? sight.radius : 0);
    sight.top = (float)(base + 1 + height);
    return sight;
}

/* What stands on a site is in the way, and what grew there is gone. */
static void stamp(Outlook *outlook, FeatureShape shape, const Sight *sight, Area box)
{
    const bool airy = shape == SHAPE_TENDRIL || shape == SHAPE_RAVINE;
    const int16_t top = (int16_t)sight->top;
    const Area spots = spots_of(outlook, box);
    for (int32_t z = spots.z0; z <= spots.z1; z++) {
        for (int32_t x = spots.x0; x <= spots.x1; x++) {
            OutlookSpot *spot = &outlook->spots[z * OUTLOOK_SIDE + x];
            if (shape == SHAPE_ISLAND) {
                spot->lid_bottom = (int16_t)MINIMUM(spot->lid_bottom, sight->bottom);
                spot->lid_top = (int16_t)MAXIMUM(spot->lid_top, top + 10);
            } else {
                spot->clear = (int16_t)MAXIMUM(spot->clear, top + 3);
                spot->surface =
                    (int16_t)(airy || spot->wet ? spot->surface : MAXIMUM(spot->ground, top));
            }
        }
    }
}

static void add_sights(Outlook *outlook, Point centre)
{
    const World *world = outlook->world;
    Surveyor surveyor = surveyor_for(world);
    SiteList sites = {0};
    for (int32_t i = 0; i < world->layer_count; i++) {
        const Layer *layer = &world->layers[i];
        const FeatureShape shape = layer_shape(layer);
        if (layer_is_underground(layer) || shape == SHAPE_FLOWERS)
            continue;
        sites.count = 0;
        survey_layer(&surveyor, i, area_near(centre, SIGHT_REACH), &sites);
        /* Of a common kind only those near the middle are worth looking for. */
        const double reach =
            (double)SIGHT_REACH * SIGHT_REACH * SIGHTS_OF_A_LAYER / MAXIMUM(sites.count, 1) * 1.3;
        for (int32_t k = 0; k < sites.count; k++) {
            if (shape == SHAPE_TREE) {
                stamp_trees(outlook, layer, &sites.items[k]);
                continue;
            }
            const Sight sight = outlook_sight(world, &sites.items[k]);
            stamp(outlook, shape, &sight, sites.items[k].footprint);
            if ((double)point_distance_squared(sight.centre, centre) <= reach &&
                outlook->sight_count < MOST_SIGHTS)
                outlook->sights[outlook->sight_count++] = sight;
        }
    }
    free(sites.items);
    surveyor_free(&surveyor);
}

Outlook *outlook_make(const World *world, Point centre)
{
    Outlook *outlook = NEW(Outlook, 1);
    outlook->world = world;
    outlook->terrain = world->land->terrain;
    outlook->corner =
        (Point){(floor_divide(centre.x, OUTLOOK_STEP) - OUTLOOK_SIDE / 2) * OUTLOOK_STEP,
                (floor_divide(centre.z, OUTLOOK_STEP) - OUTLOOK_SIDE / 2) * OUTLOOK_STEP};
    outlook->middle = (Point){centre.x - outlook->corner.x, centre.z - outlook->corner.z};
    for (int32_t i = 0; i < FAN; i++)
        outlook->fan[i] = direction_at((double)i / FAN - 0.25);
    sample_spots(outlook);
    sample_ranges(outlook, centre);
    add_sights(outlook, centre);
    return outlook;
}
