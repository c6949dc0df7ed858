#include "age/odds/tally_counts.h"

#include "base/bitset.h"

#include <stdlib.h>

static int32_t chart_length(const Catalog *catalog, ChartKind kind)
{
    const Role role = CONDITION_KEYS[CHARTS[kind].topic].role;
    if (role != ROLE_UNKNOWN)
        return catalog_value_count(catalog, role);
    return kind == CHART_BIOME_COUNT ? catalog->biome_count + 1 : kind == CHART_TIME ? 2 : 0;
}

Tally *tally_new_mixed(const Catalog *catalog, const Condition *condition)
{
    Tally *tally = NEW(Tally, 1);
    tally->catalog = catalog;
    tally->condition = condition;
    for (int32_t kind = 0; kind < CHART_COUNT; kind++) {
        const int32_t length = chart_length(catalog, (ChartKind)kind);
        tally->counts[kind] = (Counts){ARENA_NEW(&tally->arena, int64_t, length + 1) + 1, length};
    }
    return tally;
}

Tally *tally_new(const Recipe *recipe, const Condition *condition)
{
    Tally *tally = tally_new_mixed(recipe->catalog, condition);
    tally->recipe = recipe;
    tally->age = age_new(recipe, &tally->arena);
    return tally;
}

void tally_free(Tally *tally)
{
    if (tally)
        arena_free(&tally->arena);
    free(tally);
}

/* One book has a score or two, and a family a few dozen. */
static int64_t *new_score(Tally *tally, int32_t score)
{
    Counts *counts = &tally->counts[CHART_INSTABILITY];
    int32_t *scores = ARENA_NEW(&tally->arena, int32_t, counts->length + 1);
    int64_t *at = ARENA_NEW(&tally->arena, int64_t, counts->length + 1);
    for (int32_t i = 0; i < counts->length; i++) {
        scores[i] = tally->scores[i];
        at[i] = counts->at[i];
    }
    scores[counts->length] = score;
    tally->scores = scores;
    counts->at = at;
    return &at[counts->length++];
}

static inline int64_t *count_of_score(Tally *tally, int32_t score)
{
    const Counts *counts = &tally->counts[CHART_INSTABILITY];
    for (int32_t i = 0; i < counts->length; i++)
        if (tally->scores[i] == score)
            return &counts->at[i];
    return new_score(tally, score);
}

static void count_set(int64_t *counts, ValueSet values)
{
    for (; values; values &= values - 1)
        counts[__builtin_ctz(values)]++;
}

/* All but the written biomes, which are the same for every seed. */
static inline void count_age(Tally *tally, const Recipe *recipe, const Age *age)
{
    const Counts *counts = tally->counts;
    counts[CHART_TERRAIN].at[age->choice[ROLE_TERRAIN]]++;
    counts[CHART_CONTROLLER].at[age->choice[ROLE_CONTROLLER]]++;
    if (age->native)
        tally->natives[age->native - tally->catalog->presets]++;
    else
        for (int32_t i = recipe->biome_count; i < age->biome_count; i++)
            counts[CHART_BIOMES].at[age->biomes[i]]++;
    counts[CHART_BIOME_COUNT].at[age->distinct_biomes]++;
    counts[CHART_WEATHER].at[age->choice[ROLE_WEATHER]]++;
    counts[CHART_SEASON].at[age->choice[ROLE_SEASON]]++;
    counts[CHART_LIGHTING].at[age->choice[ROLE_LIGHTING]]++;
    counts[CHART_SKY].at[age->choice[ROLE_SKY]]++;
    counts[CHART_TIME].at[age->day_ticks == 0 ? TIME_STOPPED : TIME_RUNNING]++;
    count_set(counts[CHART_FEATURES].at, age->feature_set);
    count_set(counts[CHART_STRUCTURES].at, age->structure_set);
    ++*count_of_score(tally, age_instability(recipe, age));
    if (tally->condition)
        tally->matching +=
            condition_holds(tally->condition, &(Specimen){recipe->reading, recipe, age});
}

static void count_written(Tally *tally, const Recipe *recipe, int64_t ages)
{
    for (int32_t i = 0; i < recipe->distinct_biomes; i++)
        tally->counts[CHART_BIOMES].at[bitset_select(recipe->biome_set, i)] += ages;
    tally->samples += ages;
}

void tally_age(Tally *tally, const Recipe *recipe, const Age *age)
{
    count_age(tally, recipe, age);
    count_written(tally, recipe, 1);
}

void tally_seeds(Tally *tally, int64_t first, int64_t count)
{
    for (int64_t i = 0; i < count; i++) {
        age_draw(tally->recipe, seed_after(first, i), tally->age);
        count_age(tally, tally->recipe, tally->age);
    }
    count_written(tally, tally->recipe, count);
}

void tally_merge(Tally *tally, const Tally *other)
{
    tally->samples += other->samples;
    tally->matching += other->matching;
    for (int32_t kind = 0; kind < CHART_COUNT; kind++)
        for (int32_t i = 0; i < other->counts[kind].length; i++)
            *(kind == CHART_INSTABILITY ? count_of_score(tally, other->scores[i])
                                        : &tally->counts[kind].at[i]) += other->counts[kind].at[i];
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
