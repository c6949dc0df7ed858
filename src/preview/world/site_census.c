/* Surveys of every layer at once: the census of an area, and the search for the nearest site. */
#include "preview/world/site_search.h"

#include "preview/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    STRIP_COUNT = 64,
    FIRST_REACH = 64,      /* blocks, doubled until a site is found */
    NEAREST_EFFORT = 1500, /* for each layer and reach: a key's worth of time */
};

/* Whether the layer and all that cost no more fit the order together. */
static bool is_affordable(const World *world, const CensusOrder *order, const Layer *layer)
{
    const double own = survey_effort(layer, order->area);
    double total = 0;
    for (const Layer *other = world->layers; other < world->layers + world->layer_count; other++) {
        const double effort = other->listed ? survey_effort(other, order->area) : 0;
        total += effort <= own ? effort : 0;
    }
    return total <= order->effort;
}

/* Strips part between rows of regions, so that no region is planned twice. */
static Area strip_of(const Layer *layer, Area area, int32_t strip)
{
    const Area regions = grid_regions(&layer->grid, area);
    const int64_t rows = regions.z1 - regions.z0 + 1;
    const int32_t side = layer->grid.spacing * CHUNK;
    const int32_t first = regions.z0 + (int32_t)(rows * strip / STRIP_COUNT);
    const int32_t end = regions.z0 + (int32_t)(rows * (strip + 1) / STRIP_COUNT);
    return (Area){area.x0, MAXIMUM(area.z0, first * side), area.x1,
                  MINIMUM(area.z1, end * side - 1)};
}

static void add_strip(Census *census, int32_t layer, const Fates *fates, const SiteList *sites)
{
    for (int32_t fate = 0; fate < FATE_COUNT; fate++)
        census->layers[layer].fates.counts[fate] += fates->counts[fate];
    for (int32_t i = 0; i < sites->count; i++)
        APPEND(&census->sites, sites->items[i]);
}

Census census_take(const World *world, const CensusOrder *order)
{
    Census census = {.layers = NEW(LayerCensus, world->layer_count)};
    for (int32_t i = 0; i < world->layer_count; i++)
        census.layers[i].counted =
            world->layers[i].listed && is_affordable(world, order, &world->layers[i]);
    const int32_t job_count = world->layer_count * STRIP_COUNT;
    atomic_bool cancelled = false;
#pragma omp parallel num_threads(MINIMUM(order->threads, STRIP_COUNT))
    {
        Surveyor surveyor = surveyor_for(world);
        SiteList sites = {0};
#pragma omp for ordered schedule(dynamic)
        for (int32_t job = 0; job < job_count; job++) {
            const int32_t layer = job / STRIP_COUNT;
            const Area strip = strip_of(&world->layers[layer], order->area, job % STRIP_COUNT);
            if (!census.layers[layer].counted || strip.z0 > strip.z1 || cancelled)
                continue;
            sites.count = 0;
            const Fates fates =
                survey_layer(&surveyor, layer, strip, order->with_sites ? &sites : NULL);
#pragma omp ordered
            add_strip(&census, layer, &fates, &sites);
            if (order->progress && threads_is_first() && !order->progress((double)job / job_count))
                cancelled = true;
        }
        free(sites.items);
        surveyor_free(&surveyor);
    }
    return census;
}

void census_free(Census *census)
{
    free(census->layers);
    free(census->sites.items);
    *census = (Census){0};
}

static bool is_nearer(const Site *a, const Site *b, Point from)
{
    const int64_t first = point_distance_squared(a->plot.centre, from);
    const int64_t second = point_distance_squared(b->plot.centre, from);
    if (first != second)
        return first < second;
    return point_key(a->plot.centre) < point_key(b->plot.centre);
}

void survey_nearest_of(Surveyor *surveyor, int32_t layer, const SiteQuery *query, Site *nearest)
{
    const Point from = query->from;
    const Site *previous = query->previous;
    SiteList sites = {0};
    for (int32_t reach = FIRST_REACH; reach <= 4 * WORLD_EDGE; reach *= 2) {
        const Area area = area_near(from, reach);
        if (survey_effort(&surveyor->world->layers[layer], area) > NEAREST_EFFORT)
            break;
        sites.count = 0;
        survey_layer(surveyor, layer, area, &sites);
        for (int32_t i = 0; i < sites.count; i++)
            if ((!previous || is_nearer(previous, &sites.items[i], from)) &&
                (nearest->layer == NONE || is_nearer(&sites.items[i], nearest, from)))
                *nearest = sites.items[i];
        if (nearest->layer != NONE &&
            point_distance_squared(nearest->plot.centre, from) <= (int64_t)reach * reach)
            break;
    }
    free(sites.items);
}

static bool is_landmark(const Layer *layer, const SiteQuery *query)
{
    return layer->listed && layer->method != METHOD_SCATTERED &&
           !(query->surface_only && layer_is_underground(layer));
}

bool survey_nearest(Surveyor *surveyor, const SiteQuery *query, Site *nearest)
{
    const World *world = surveyor->world;
    bool has_landmarks = false;
    for (int32_t i = 0; i < world->layer_count; i++)
        has_landmarks |= is_landmark(&world->layers[i], query);
    Site best = {.layer = NONE};
    for (int32_t i = 0; i < world->layer_count; i++)
        if (has_landmarks ? is_landmark(&world->layers[i], query)
                          : world->layers[i].listed && world->layers[i].feature)
            survey_nearest_of(surveyor, i, query, &best);
    if (best.layer != NONE)
        *nearest = best;
    return best.layer != NONE;
}
