#include "age/odds/tally_counts.h"

#include "age/conditions/condition.h"

#include <stdlib.h>

static int32_t chart_length(const Recipe *recipe, ChartKind kind)
{
    int32_t structure_pages = 0;
    switch (kind) {
    case CHART_BIOME_COUNT:
        return recipe->catalog->biome_count + 1;
    case CHART_TIME:
        return 2;
    case CHART_INSTABILITY:
        for (int32_t i = 0; i < recipe->structure_count; i++)
            structure_pages += recipe->structures[i].pages;
        return structure_pages + 1;
    default:
        return catalog_value_count(recipe->catalog, CHARTS[kind].role) + (kind == CHART_SEASON);
    }
}

Tally *tally_new(const Recipe *recipe, const Filter *filter)
{
    Tally *tally = NEW(Tally, 1);
    tally->recipe = recipe;
    tally->filter = filter;
    tally->age = age_new(recipe, &tally->arena);
    for (int32_t kind = 0; kind < CHART_COUNT; kind++) {
        const int32_t length = chart_length(recipe, (ChartKind)kind);
        tally->counts[kind] = (Counts){ARENA_NEW(&tally->arena, int64_t, length), length};
    }
    return tally;
}

void tally_free(Tally *tally)
{
    if (tally)
        arena_free(&tally->arena);
    free(tally);
}

static void count_set(int64_t *counts, ValueSet values)
{
    for (; values; values &= values - 1)
        counts[__builtin_ctz(values)]++;
}

static void count_age(Tally *tally, const Age *age)
{
    const Counts *counts = tally->counts;
    counts[CHART_TERRAIN].at[age->choice[ROLE_TERRAIN]]++;
    counts[CHART_CONTROLLER].at[age->choice[ROLE_CONTROLLER]]++;
    if (age->native)
        tally->natives[age->native - tally->recipe->catalog->presets]++;
    else
        for (int32_t i = tally->recipe->biome_count; i < age->biome_count; i++)
            counts[CHART_BIOMES].at[age->biomes[i]]++;
    counts[CHART_BIOME_COUNT].at[age->distinct_biomes]++;
    counts[CHART_WEATHER].at[age->choice[ROLE_WEATHER]]++;
    counts[CHART_SEASON].at[age->choice[ROLE_SEASON] + 1]++;
    counts[CHART_LIGHTING].at[age->choice[ROLE_LIGHTING]]++;
    counts[CHART_SKY].at[age->choice[ROLE_SKY]]++;
    counts[CHART_TIME].at[age->day_ticks == 0]++;
    count_set(counts[CHART_FEATURES].at, age->feature_set);
    count_set(counts[CHART_STRUCTURES].at, age->structure_set);
    counts[CHART_INSTABILITY].at[age->overrides]++;
}

void tally_seeds(Tally *tally, int64_t first, int64_t count)
{
    for (int64_t i = 0; i < count; i++) {
        age_draw(tally->recipe, seed_after(first, i), tally->age);
        count_age(tally, tally->age);
        if (tally->filter)
            tally->matching += filter_matches(tally->filter, tally->recipe, tally->age);
    }
    tally->samples += count;
}

void tally_merge(Tally *tally, const Tally *other)
{
    tally->samples += other->samples;
    tally->matching += other->matching;
    for (int32_t kind = 0; kind < CHART_COUNT; kind++)
        for (int32_t i = 0; i < tally->counts[kind].length; i++)
            tally->counts[kind].at[i] += other->counts[kind].at[i];
    for (int32_t dimension = 0; dimension < DIMENSION_COUNT; dimension++)
        tally->natives[dimension] += other->natives[dimension];
}

int64_t tally_samples(const Tally *tally)
{
    return tally->samples;
}

int64_t tally_matching(const Tally *tally)
{
    return tally->matching;
}
