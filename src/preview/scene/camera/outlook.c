#include "preview/scene/camera/outlook.h"

#include "base/text/text.h"

#include <stdlib.h>

enum {
    SIGHT_REACH = 250, /* blocks from the middle */
    SIGHTS_OF_A_LAYER = 20,
    MOST_SIGHTS = 160,
    PILLAR_HEIGHT = 2000,
};

/* How tall a biome's plants can be, and how much of that hides the ground. */
typedef struct Canopy {
    int32_t tallest, hiding;
} Canopy;

static void add_plant(Canopy *canopy, const Model *model, float per_chunk)
{
    const float covered =
        MINIMUM(per_chunk * (float)(model->width * model->width) / (CHUNK * CHUNK) * 2.2F, 1);
    canopy->tallest = MAXIMUM(canopy->tallest, model->height + model->taller + 1);
    canopy->hiding = MAXIMUM(
        canopy->hiding, (int32_t)(((float)model->height + (float)model->taller * 0.7F) * covered));
}

static Canopy canopy_of(const World *world, int32_t biome)
{
    const BiomeLook *look = &world->land->biomes[biome].look;
    Canopy canopy = {0, 0};
    for (int32_t i = 0; i < look->plant_count; i++)
        add_plant(&canopy, look->plants[i].model, look->plants[i].per_chunk);
    for (const Layer *layer = world->layers; layer < world->layers + world->layer_count; layer++)
        if (layer->feature && layer->feature->shape == SHAPE_TREE && layer->biomes[biome])
            add_plant(&canopy, layer->feature->model,
                      (float)layer->feature->copies / (float)layer->feature->one_in);
    return canopy;
}

static OutlookSpot spot_of(const Land *land, float level, float room, int32_t biome, Canopy canopy)
{
    const Column column = land_column(land, level, room, biome);
    OutlookSpot spot = {NO_HEIGHT,     NO_HEIGHT, NO_HEIGHT,      NO_HEIGHT,
                        PILLAR_HEIGHT, NO_HEIGHT, (uint8_t)biome, false};
    if (column.height == NO_GROUND)
        return spot;
    const int32_t top = column.pillar ? PILLAR_HEIGHT : column.height + 1 + column.water_depth;
    spot.wet = column.water_depth > 0;
    spot.ground = (int16_t)(top - column.water_depth);
    spot.surface = (int16_t)(top + (spot.wet ? 0 : canopy.hiding));
    spot.clear = (int16_t)(top + (spot.wet ? 0 : canopy.tallest));
    if (land->terrain->landform == LANDFORM_ISLANDS)
        spot.underside = (int16_t)(level - land_thickness(land, room));
    if (land->terrain->landform == LANDFORM_CAVERN) {
        /* Things hang from the roof for a third of the way. */
        spot.lid_bottom = (int16_t)((float)top + land_thickness(land, room) * 0.68F);
        spot.lid_top = PILLAR_HEIGHT;
    }
    return spot;
}

static void sample_spots(Outlook *outlook)
{
    const Land *land = outlook->world->land;
    Canopy *canopies = NEW(Canopy, land->biome_count);
    for (int32_t i = 0; i < land->biome_count; i++)
        canopies[i] = canopy_of(outlook->world, i);
    LandBatch batch;
    _Static_assert(OUTLOOK_SIDE * OUTLOOK_SIDE % MOST_SAMPLES == 0, "whole batches");
    for (int32_t first = 0; first < COUNT_OF(outlook->spots); first += MOST_SAMPLES) {
        for (int32_t i = 0; i < MOST_SAMPLES; i++) {
            batch.x[i] =
                outlook->corner.x + (first + i) % OUTLOOK_SIDE * OUTLOOK_STEP + OUTLOOK_STEP / 2;
            batch.z[i] =
                outlook->corner.z + (first + i) / OUTLOOK_SIDE * OUTLOOK_STEP + OUTLOOK_STEP / 2;
        }
        land_sample(land, &batch, MOST_SAMPLES);
        for (int32_t i = 0; i < MOST_SAMPLES; i++)
            outlook->spots[first + i] = spot_of(land, batch.level[i], batch.room[i], batch.biome[i],
                                                canopies[batch.biome[i]]);
    }
    free(canopies);
}

Sight outlook_sight(const World *world, const Site *site)
{
    const Layer *layer = &world->layers[site->layer];
    const Area box = site->footprint;
    Sight sight = {{(box.x0 + box.x1) / 2, (box.z0 + box.z1) / 2},
                   .radius = (float)MAXIMUM(box.x1 - box.x0, box.z1 - box.z0) / 2 + 1,
                   .worth = 1};
    while (!text_equal(world->layers[sight.kind].kind, layer->kind))
        sight.kind++;
    int32_t base = site->plot.floor;
    int32_t height = 0;
    if (layer->method == METHOD_PLANNED) {
        for (int32_t i = 0; i < site->plot.choice->part_count; i++)
            height = MAXIMUM(height, site->plot.choice->parts[i].height + 4);
        sight.worth = 1.6F;
    } else if (layer->method == METHOD_SCATTERED && !shape_is_plant(layer->feature->shape)) {
        const FeatureShape shape = layer->feature->shape;
        base = feature_base(world, layer->feature, site);
        height = shape == SHAPE_RAVINE ? 0 : feature_height(layer->feature, site);
    } else {
        const Column column = land_column_at(world->land, sight.centre);
        base = column.height == NO_GROUND ? world->bottom : column.height + column.water_depth;
        height = layer->feature && layer->feature->model ? layer->feature->model->height : 0;
        sight.radius += layer->method == METHOD_SCATTERED ? 5 : 0;
    }
    const bool floating = layer->feature && layer->feature->shape == SHAPE_ISLAND;
    sight.bottom = (float)(base + 1) - (floating ? sight.radius : 0);
    sight.top = (float)(base + 1 + height);
    return sight;
}

/* What stands on a site is in the way, and what grew there is gone. */
static void stamp(Outlook *outlook, const Layer *layer, const Sight *sight, Area box)
{
    const bool floating = layer->feature && layer->feature->shape == SHAPE_ISLAND;
    const bool airy = layer->feature && (layer->feature->shape == SHAPE_TENDRIL ||
                                         layer->feature->shape == SHAPE_RAVINE);
    const int16_t top = (int16_t)sight->top;
    for (int32_t z = MAXIMUM((box.z0 - outlook->corner.z) / OUTLOOK_STEP, 0);
         z <= MINIMUM((box.z1 - outlook->corner.z) / OUTLOOK_STEP, OUTLOOK_SIDE - 1); z++) {
        for (int32_t x = MAXIMUM((box.x0 - outlook->corner.x) / OUTLOOK_STEP, 0);
             x <= MINIMUM((box.x1 - outlook->corner.x) / OUTLOOK_STEP, OUTLOOK_SIDE - 1); x++) {
            OutlookSpot *spot = &outlook->spots[z * OUTLOOK_SIDE + x];
            if (floating) {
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
        if (layer_is_underground(layer) ||
            (layer->feature && shape_is_plant(layer->feature->shape)))
            continue;
        sites.count = 0;
        survey_layer(&surveyor, i, area_grown(area_around(centre, 1, 1), SIGHT_REACH), &sites);
        /* Of a common kind only those near the middle are worth looking for. */
        const double reach =
            (double)SIGHT_REACH * SIGHT_REACH * SIGHTS_OF_A_LAYER / MAXIMUM(sites.count, 1) * 1.3;
        for (int32_t k = 0; k < sites.count; k++) {
            const Sight sight = outlook_sight(world, &sites.items[k]);
            stamp(outlook, layer, &sight, sites.items[k].footprint);
            if ((double)point_distance_squared(sight.centre, centre) > reach ||
                outlook->sight_count == MOST_SIGHTS)
                continue;
            RESERVE(outlook->sights, outlook->sight_capacity, outlook->sight_count + 1);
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
    outlook->corner = (Point){centre.x - OUTLOOK_SIDE * OUTLOOK_STEP / 2,
                              centre.z - OUTLOOK_SIDE * OUTLOOK_STEP / 2};
    for (int32_t i = 0; i < FAN; i++)
        outlook->fan[i] = direction_at((double)i / FAN - 0.25);
    sample_spots(outlook);
    add_sights(outlook, centre);
    return outlook;
}

void outlook_free(Outlook *outlook)
{
    if (outlook)
        free(outlook->sights);
    free(outlook);
}
