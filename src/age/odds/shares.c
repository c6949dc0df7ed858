/* A tally's counts with names, in order. */
#include "age/odds/tally_counts.h"

#include "age/conditions/values.h"
#include "age/plan/describe.h"
#include "base/text/text.h"

#include <math.h>

const ChartInfo CHARTS[CHART_COUNT] = {
    [CHART_TERRAIN] = {"terrain", NULL, ABOUT_TERRAIN},
    [CHART_CONTROLLER] = {"controller", NULL, ABOUT_CONTROLLER},
    [CHART_BIOMES] = {"biomes", "Biomes", ABOUT_BIOME},
    [CHART_BIOME_COUNT] = {"biome_count", "Number of biomes", ABOUT_BIOMES},
    [CHART_WEATHER] = {"weather", NULL, ABOUT_WEATHER},
    [CHART_SEASON] = {"season", NULL, ABOUT_SEASON},
    [CHART_LIGHTING] = {"lighting", NULL, ABOUT_LIGHTING},
    [CHART_SKY] = {"sky", NULL, ABOUT_SKY},
    [CHART_TIME] = {"time", "Time", ABOUT_TIME},
    [CHART_FEATURES] = {"features", "Features", ABOUT_FEATURE},
    [CHART_STRUCTURES] = {"structures", "Structures", ABOUT_STRUCTURE},
    [CHART_INSTABILITY] = {"instability", "Instability", ABOUT_INSTABILITY},
};

static int64_t count_at(const Tally *tally, ChartKind kind, int32_t index)
{
    int64_t count = tally->counts[kind].at[index];
    for (int32_t dimension = 0; kind == CHART_BIOMES && dimension < DIMENSION_COUNT; dimension++)
        if (biome_is(&tally->catalog->biomes[index], (BiomeTag)dimension))
            count += tally->natives[dimension];
    return count;
}

static Share share_at(const Tally *tally, ChartKind kind, int32_t index, Arena *arena)
{
    const ConditionKey *key = &CONDITION_KEYS[CHARTS[kind].topic];
    const char *word =
        key_is_number(key)
            ? text_decimal(arena, kind == CHART_INSTABILITY ? tally->scores[index] : index)
            : key_value_word(tally->catalog, key, index);
    Share share = {word, text_title(arena, word), TEXT_JOIN(arena, key->name, "=", word), 0};
    if (key->role != ROLE_UNKNOWN) {
        share.id = catalog_value_id(tally->catalog, key->role, index);
        share.label = short_value_name(tally->catalog, key->role, share.id, arena);
    }
    return share;
}

static int by_count(const void *first, const void *second)
{
    const Share *a = first;
    const Share *b = second;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return strcmp(a->id, b->id);
}

static int by_number(const void *first, const void *second)
{
    const char *a = ((const Share *)first)->id;
    const char *b = ((const Share *)second)->id;
    return strlen(a) != strlen(b) ? (int)strlen(a) - (int)strlen(b) : strcmp(a, b);
}

Chart tally_chart(const Tally *tally, ChartKind kind, Arena *arena)
{
    const ChartInfo *info = &CHARTS[kind];
    const ConditionKey *key = &CONDITION_KEYS[info->topic];
    Share *shares = ARENA_NEW(arena, Share, tally->counts[kind].length);
    Chart chart = {info->key, info->title ? info->title : choice_of(key->role)->title, shares, 0,
                   true};
    for (int32_t i = 0; i < tally->counts[kind].length; i++) {
        const int64_t count = count_at(tally, kind, i);
        if (count == 0)
            continue;
        shares[chart.count] = share_at(tally, kind, i, arena);
        shares[chart.count++].count = count;
        chart.certain = chart.certain && count == tally->samples;
    }
    if (kind != CHART_TIME)
        SORT(shares, chart.count, key_is_number(key) ? by_number : by_count);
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
