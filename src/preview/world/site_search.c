/* The candidate of one region, by each method, and the sites of an area. */
#include "preview/world/site_search.h"

#include <stdlib.h>

enum {
    MEMO_BITS = 13,
    REGIONS_PER_CANDIDATE = 200, /* so many empty ones take as long as one candidate */
};

/* A planned region. Each kind asks about the kinds before it, and they about theirs. */
typedef struct RegionMemo {
    const Kind *kind;
    Point region;
    Fate fate;
    Plot plot;
} RegionMemo;

typedef struct Newcomer {
    Surveyor *surveyor;
    const Kind *kind;
} Newcomer;

static Fate plan_region(Surveyor *surveyor, const Kind *kind, Point region, Plot *plot);

static bool stands_in(Surveyor *surveyor, const Kind *kind, Area area)
{
    const Area regions = grid_regions(&kind->grid, area);
    Plot plot;
    for (int32_t z = regions.z0; z <= regions.z1; z++)
        for (int32_t x = regions.x0; x <= regions.x1; x++)
            if (plan_region(surveyor, kind, (Point){x, z}, &plot) == FATE_PLACED &&
                areas_meet(plot_footprint(&plot), area))
                return true;
    return false;
}

static bool goes_before(const Kind *a, const Kind *b)
{
    return a->rule->first != b->rule->first ? a->rule->first : a < b;
}

static bool is_occupied(void *context, Area footprint, int32_t margin)
{
    const Newcomer *newcomer = context;
    const Planner *planner = &newcomer->surveyor->world->planner;
    for (const Kind *kind = planner->kinds; kind < planner->kinds + planner->kind_count; kind++)
        if (goes_before(kind, newcomer->kind) &&
            stands_in(newcomer->surveyor, kind, area_grown(footprint, margin)))
            return true;
    return false;
}

static Fate plan_region(Surveyor *surveyor, const Kind *kind, Point region, Plot *plot)
{
    const Planner *planner = &surveyor->world->planner;
    if (!surveyor->memos)
        surveyor->memos = NEW(RegionMemo, 1 << MEMO_BITS);
    RegionMemo *memo =
        &surveyor->memos[random_derive(kind->seed, point_key(region)) >> (64 - MEMO_BITS)];
    if (memo->kind != kind || point_key(memo->region) != point_key(region)) {
        RegionMemo fresh = {.kind = kind, .region = region};
        const Occupied occupied = {is_occupied, &(Newcomer){surveyor, kind}};
        fresh.fate = planner_plan(planner, kind, region, &occupied, &fresh.plot);
        *memo = fresh;
    }
    *plot = memo->plot;
    return memo->fate;
}

void surveyor_free(Surveyor *surveyor)
{
    free(surveyor->memos);
    surveyor->memos = NULL;
}

/* The least height at which an island holds all of the footprint; above its top if there is none.
 */
static int32_t island_floor(const Land *land, Point centre, Area footprint)
{
    enum { PLACES = 5 };
    LandBatch batch = {.x = {centre.x, footprint.x0, footprint.x1, footprint.x0, footprint.x1},
                       .z = {centre.z, footprint.z0, footprint.z0, footprint.z1, footprint.z1}};
    land_sample(land, &batch, PLACES);
    float lowest = -INFINITY;
    for (int32_t i = 0; i < PLACES; i++)
        lowest =
            fmaxf(lowest, batch.room[i] > 0 ? batch.level[i] - land_thickness(land, batch.room[i])
                                            : batch.level[0]);
    return (int32_t)lowest + 2;
}

/* The tests of a structure underground, whose centre and stream are set. */
static Fate bury(const World *world, const Layer *layer, Site *site)
{
    const StructureLook *look = layer->structure;
    const Column column = land_column_at(world->land, site->plot.centre);
    if (column.height == NO_GROUND)
        return FATE_NO_GROUND;
    const int32_t wanted =
        look->lowest + random_below(&site->random, look->highest - look->lowest + 1);
    const int32_t deepest = MINIMUM(world->bottom, column.height - 1);
    site->plot.floor = MAXIMUM(MINIMUM(wanted, column.height - look->cover), deepest);
    site->plot.turn = random_below(&site->random, TURN_COUNT);
    site->plot.biome = column.biome;
    site->footprint = area_around(site->plot.centre, look->side, look->side);
    if (world->land->terrain->landform == LANDFORM_ISLANDS)
        site->plot.floor = MAXIMUM(site->plot.floor,
                                   island_floor(world->land, site->plot.centre, site->footprint));
    if (site->plot.floor >= column.height)
        return FATE_NO_GROUND;
    return layer->biomes && !layer->biomes[column.biome] ? FATE_WRONG_BIOME : FATE_PLACED;
}

/* The same for a feature. */
static Fate scatter(const World *world, const Layer *layer, Site *site)
{
    const FeatureLook *look = layer->feature;
    const int32_t radius =
        look->smallest + random_below(&site->random, look->largest - look->smallest + 1);
    site->footprint = area_near(site->plot.centre, radius);
    if (shape_is_plant(look->shape))
        return FATE_PLACED;
    const Column column = land_column_at(world->land, site->plot.centre);
    site->plot.floor = column.height;
    site->plot.biome = column.biome;
    if (!column_is_open(&column))
        return FATE_NO_GROUND;
    return column.water_depth > 0 && look->shape != SHAPE_ISLAND ? FATE_UNDER_WATER : FATE_PLACED;
}

/* One call of survey_layer. */
typedef struct LayerSurvey {
    Surveyor *surveyor;
    const Layer *layer;
    Area area;
    SiteList *sites;
    Fates fates;
} LayerSurvey;

static void record(LayerSurvey *survey, Site *site, Fate fate)
{
    survey->fates.counts[fate]++;
    site->layer = (int32_t)(survey->layer - survey->surveyor->world->layers);
    if (fate == FATE_PLACED && survey->sites)
        APPEND(survey->sites, *site);
}

static void survey_planned(LayerSurvey *survey, Point region)
{
    Site site = {0};
    const Fate fate = plan_region(survey->surveyor, survey->layer->planned, region, &site.plot);
    if (fate == FATE_PLACED)
        site.footprint = plot_footprint(&site.plot);
    if (fate != FATE_NO_CANDIDATE && area_holds(survey->area, site.plot.centre))
        record(survey, &site, fate);
}

static void survey_drawn(LayerSurvey *survey, Point region)
{
    const Layer *layer = survey->layer;
    Random random;
    if (!grid_draw(&layer->grid, layer->seed, region, &random))
        return;
    const Area bounds = grid_region_area(&layer->grid, region);
    const int32_t range = (layer->grid.spacing - layer->grid.separation) * CHUNK;
    Site site = {.plot.centre.x = bounds.x0 + random_below(&random, range)};
    site.plot.centre.z = bounds.z0 + random_below(&random, range);
    site.random = random;
    const World *world = survey->surveyor->world;
    if (area_holds(survey->area, site.plot.centre))
        record(survey, &site, (layer->structure ? bury : scatter)(world, layer, &site));
}

static void survey_grid(LayerSurvey *survey)
{
    const Area regions = grid_regions(&survey->layer->grid, survey->area);
    const bool planned = survey->layer->method == METHOD_PLANNED;
    for (int32_t z = regions.z0; z <= regions.z1; z++)
        for (int32_t x = regions.x0; x <= regions.x1; x++)
            (planned ? survey_planned : survey_drawn)(survey, (Point){x, z});
}

static void survey_rings(LayerSurvey *survey)
{
    const Layer *layer = survey->layer;
    for (int32_t i = 0; i < layer->ring_point_count; i++) {
        const Point centre = layer->ring_points[i];
        if (!area_holds(survey->area, centre))
            continue;
        Site site = {.plot.centre = centre,
                     .random = random_stream(layer->seed, point_key(centre))};
        record(survey, &site, bury(survey->surveyor->world, layer, &site));
    }
}

static void survey_fissure(LayerSurvey *survey)
{
    const World *world = survey->surveyor->world;
    const Point start = world->fissure.start;
    if (!area_holds(survey->area, start))
        return;
    Site site = {.plot = {.centre = start,
                          .floor = world->bottom,
                          .biome = land_column_at(world->land, start).biome},
                 .footprint = world->fissure.bounds};
    record(survey, &site, FATE_PLACED);
}

Fates survey_layer(Surveyor *surveyor, int32_t layer, Area area, SiteList *sites)
{
    LayerSurvey survey = {
        surveyor, &surveyor->world->layers[layer], area_in_world(area), sites, {{0}}};
    const Method method = survey.layer->method;
    if (method == METHOD_RINGS)
        survey_rings(&survey);
    else if (method == METHOD_FISSURE)
        survey_fissure(&survey);
    else if (method != METHOD_UNSEEN && area_size(survey.area) > 0)
        survey_grid(&survey);
    return survey.fates;
}

double survey_effort(const Layer *layer, Area area)
{
    if (layer->method == METHOD_FISSURE || layer->method == METHOD_UNSEEN)
        return 0;
    const double columns = area_size(area_in_world(area));
    const double candidates = columns * grid_rate(&layer->grid);
    if (layer->method == METHOD_RINGS)
        return MINIMUM(candidates, layer->ring_point_count);
    const Grid everywhere = {.spacing = layer->grid.spacing, .chance = 1.0 / REGIONS_PER_CANDIDATE};
    return MAXIMUM(candidates, columns * grid_rate(&everywhere));
}
