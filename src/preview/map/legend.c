#include "preview/map/legend.h"

#include "base/text/text.h"

const Mark SPAWN_MARK = {'@', "spawn", 0xffffff};

static const char *const REASONS[FATE_COUNT] = {
    [FATE_NO_GROUND] = "no ground",     [FATE_WRONG_BIOME] = "wrong biome",
    [FATE_UNDER_WATER] = "under water", [FATE_TOO_STEEP] = "too steep",
    [FATE_OCCUPIED] = "occupied",
};

enum { SAMPLED_SIDE = MOST_SAMPLES };

static int compare_shares(const void *a, const void *b)
{
    const BiomeShare *first = a;
    const BiomeShare *second = b;
    if (first->share != second->share)
        return first->share > second->share ? -1 : 1;
    return first->biome - second->biome;
}

/* Anywhere in one of the equal parts of a range: even steps would fall in with tiles. */
static int32_t draw_within(Random *random, int32_t low, int32_t high, int32_t part)
{
    return low + (int32_t)((part + random_fraction(random)) * (high - low + 1) / SAMPLED_SIDE);
}

static void measure_shares(Legend *legend, const Land *land, Area area, Arena *arena)
{
    const double one = 1.0 / (SAMPLED_SIDE * SAMPLED_SIDE);
    BiomeShare *shares = ARENA_NEW(arena, BiomeShare, land->biome_count);
    Random random = random_stream(0, 0);
    for (int32_t row = 0; row < SAMPLED_SIDE; row++) {
        Point points[SAMPLED_SIDE];
        Column columns[SAMPLED_SIDE];
        for (int32_t i = 0; i < SAMPLED_SIDE; i++) {
            points[i].x = draw_within(&random, area.x0, area.x1, i);
            points[i].z = draw_within(&random, area.z0, area.z1, row);
        }
        land_columns(land, points, SAMPLED_SIDE, columns);
        for (const Column *column = columns; column < columns + SAMPLED_SIDE; column++) {
            if (column->height == NO_GROUND)
                legend->no_ground += one;
            else
                shares[column->biome].share += one;
        }
    }
    for (int32_t i = 0; i < land->biome_count; i++)
        if (shares[i].share > 0)
            shares[legend->biome_count++] = (BiomeShare){i, shares[i].share};
    SORT(shares, legend->biome_count, compare_shares);
    legend->biomes = shares;
}

static const char *describe_fates(const Fates *fates, Arena *arena)
{
    const int32_t placed = fates->counts[FATE_PLACED];
    const int32_t candidates = fates_total(fates);
    Fate commonest = FATE_NO_GROUND;
    for (Fate fate = FATE_NO_GROUND; fate < FATE_PLACED; fate++)
        commonest = fates->counts[fate] > fates->counts[commonest] ? fate : commonest;
    if (candidates == 0)
        return "no candidate in view";
    const char *counts = TEXT_JOIN(arena, text_thousands(arena, (uint64_t)placed), " of ",
                                   text_thousands(arena, (uint64_t)candidates), " placed");
    if (placed == candidates)
        return counts;
    return text_format(arena, "%s (%s %s)", counts,
                       text_thousands(arena, (uint64_t)fates->counts[commonest]),
                       REASONS[commonest]);
}

static const char *describe_layer(const World *world, const MapView *view, const Layer *layer,
                                  const LayerCensus *census, Arena *arena)
{
    if (layer->note)
        return layer->note;
    if (layer->method == METHOD_FISSURE)
        return text_format(arena, "at %d, %d", world->fissure.start.x, world->fissure.start.z);
    if (view->surface_only && layer_is_underground(layer))
        return "hidden";
    const bool shown = view_shows(view, layer);
    if (!layer->listed)
        return shown ? "" : "zoom in to see";
    if (!census->counted)
        return shown ? "too many to count" : "too many to mark";
    return TEXT_JOIN(arena, describe_fates(&census->fates, arena), shown ? "" : ", not marked");
}

/* The census of a layer and of the later ones of its name, which are marked as `merged`. */
static LayerCensus merge_namesakes(const World *world, const Census *census, int32_t first,
                                   bool *merged)
{
    LayerCensus sum = {.counted = true};
    for (int32_t i = first; i < world->layer_count; i++) {
        if (!text_equal(world->layers[i].name, world->layers[first].name))
            continue;
        merged[i] = true;
        sum.counted &= census->layers[i].counted;
        for (int32_t fate = 0; fate < FATE_COUNT; fate++)
            sum.fates.counts[fate] += census->layers[i].fates.counts[fate];
    }
    return sum;
}

Legend legend_make(const World *world, const MapView *view, const Census *census, Arena *arena)
{
    const Area area = view_area(view);
    const int32_t width = area.x1 - area.x0 + 1;
    LegendEntry *entries = ARENA_NEW(arena, LegendEntry, world->layer_count);
    Legend legend = {
        .entries = entries,
        .place = text_format(arena, "%s block%s around %d, %d",
                             text_thousands(arena, (uint64_t)width), text_plural(width),
                             area.x0 + width / 2, area.z0 + (area.z1 - area.z0 + 1) / 2),
    };
    measure_shares(&legend, world->land, area_in_world(area), arena);
    MapView everything = *view;
    everything.surface_only = false;
    bool *merged = ARENA_NEW(arena, bool, world->layer_count);
    for (int32_t i = 0; i < world->layer_count; i++) {
        const Layer *layer = &world->layers[i];
        if (merged[i])
            continue;
        const LayerCensus sum = merge_namesakes(world, census, i, merged);
        entries[legend.entry_count++] =
            (LegendEntry){layer, describe_layer(world, view, layer, &sum, arena)};
        legend.too_wide |= layer->listed && !view_shows(&everything, layer);
    }
    return legend;
}

int32_t legend_position(const Legend *legend, int32_t biome)
{
    for (int32_t i = 0; i < legend->biome_count; i++)
        if (legend->biomes[i].biome == biome)
            return i;
    return NONE;
}

const char *legend_percent(double share, Arena *arena)
{
    return share < 0.005 ? "<1%" : text_format(arena, "%d%%", (int32_t)(share * 100 + 0.5));
}
