/* A tally's counts with names, in order. */
#include "age/odds/tally_counts.h"

#include "age/plan/describe.h"
#include "base/bitset.h"
#include "base/text/text.h"

#include <math.h>
#include <stdlib.h>

const ChartInfo CHARTS[CHART_COUNT] = {
    [CHART_TERRAIN] = {"terrain", "Terrain", ROLE_TERRAIN},
    [CHART_CONTROLLER] = {"controller", "Layout", ROLE_CONTROLLER},
    [CHART_BIOMES] = {"biomes", "Biomes", ROLE_BIOME},
    [CHART_BIOME_COUNT] = {"biome_count", "Number of biomes", ROLE_UNKNOWN},
    [CHART_WEATHER] = {"weather", "Weather", ROLE_WEATHER},
    [CHART_SEASON] = {"season", "Season", ROLE_SEASON},
    [CHART_LIGHTING] = {"lighting", "Lighting", ROLE_LIGHTING},
    [CHART_SKY] = {"sky", "Sky", ROLE_SKY},
    [CHART_TIME] = {"time", "Time", ROLE_UNKNOWN},
    [CHART_FEATURES] = {"features", "Features", ROLE_FEATURE},
    [CHART_STRUCTURES] = {"structures", "Structures", ROLE_STRUCTURE},
    [CHART_INSTABILITY] = {"instability", "Instability", ROLE_UNKNOWN},
};

static int64_t count_at(const Tally *tally, ChartKind kind, int32_t index)
{
    const Recipe *recipe = tally->recipe;
    int64_t count = tally->counts[kind].at[index];
    if (kind == CHART_SEASON && index == 0)
        return 0;
    /* Where overrides cost nothing, every Age has the same score. */
    if (kind == CHART_INSTABILITY && recipe->override_cost == 0)
        return index == 0 ? tally->samples : 0;
    if (kind != CHART_BIOMES)
        return count;
    for (int32_t dimension = 0; dimension < DIMENSION_COUNT; dimension++)
        if (biome_is(&recipe->catalog->biomes[index], (BiomeTag)dimension))
            count += tally->natives[dimension];
    return bitset_has(recipe->biome_set, index) ? tally->samples : count;
}

static Share share_at(const Tally *tally, ChartKind kind, int32_t index, Arena *arena)
{
    const Recipe *recipe = tally->recipe;
    const Role role = CHARTS[kind].role;
    if (kind == CHART_TIME)
        return index ? (Share){"stopped", "Stopped", 0} : (Share){"running", "Running", 0};
    if (role == ROLE_UNKNOWN) {
        const char *number = text_format(arena, "%d",
                                         kind == CHART_INSTABILITY
                                             ? recipe->instability + index * recipe->override_cost
                                             : index);
        return (Share){number, number, 0};
    }
    const char *id = catalog_value_id(recipe->catalog, role, index - (kind == CHART_SEASON));
    return (Share){id, short_value_name(recipe->catalog, role, id, arena), 0};
}

static int compare_shares(const void *first, const void *second)
{
    const Share *a = first;
    const Share *b = second;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return strcmp(a->id, b->id);
}

Chart tally_chart(const Tally *tally, ChartKind kind, Arena *arena)
{
    Share *shares = ARENA_NEW(arena, Share, tally->counts[kind].length);
    Chart chart = {CHARTS[kind].key, CHARTS[kind].title, shares, 0, true};
    for (int32_t i = 0; i < tally->counts[kind].length; i++) {
        const int64_t count = count_at(tally, kind, i);
        if (count == 0)
            continue;
        shares[chart.count] = share_at(tally, kind, i, arena);
        shares[chart.count++].count = count;
        chart.certain = chart.certain && count == tally->samples;
    }
    if (CHARTS[kind].role != ROLE_UNKNOWN)
        qsort(shares, (size_t)chart.count, sizeof *shares, compare_shares);
    return chart;
}

const char *tally_percent(int64_t count, int64_t samples, Arena *arena)
{
    if (count == 0 || count == samples)
        return count == 0 ? "0%" : "100%";
    const int64_t tenths = llround(1000 * ((double)count / (double)samples));
    if (tenths == 0 || tenths == 1000)
        return tenths == 0 ? "<0.1%" : ">99.9%";
    return text_format(arena, "%d.%d%%", (int)(tenths / 10), (int)(tenths % 10));
}

double tally_margin(double share, int64_t samples)
{
    static const double DEVIATIONS_FOR_95 = 1.96;
    return samples > 0 ? 100 * DEVIATIONS_FOR_95 * sqrt(share * (1 - share) / (double)samples)
                       : 100;
}
