#include "age/goals/search/rating.h"

#include "age/conditions/certainty.h"

#include <math.h>

enum { GLANCE_SEEDS = 8 };

/* What a clause that no seed meets is worth at most, in seeds. */
static const double GLIMMER = 0.1;
/* What one that all of them meet is worth without a proof. */
static const double UNPROVED = 0.999;

static const SeedMask EVERY_SEED = UINT64_MAX;

typedef struct Rater {
    Specimen specimen;
    const SeedMask *masks; /* by clause */
    bool *wanting;
    bool proving; /* the seeds have nothing more to tell */
    int32_t next;
} Rater;

typedef struct Estimate {
    SeedMask met;
    double share;
} Estimate;

Yardstick yardstick_of(const Condition *condition, Arena *arena)
{
    const ConditionList clauses = condition_clauses(condition, arena);
    return (Yardstick){condition_demands(condition, arena), clauses.items, clauses.count};
}

/* From 1 down, as a clause that fails is further from holding. */
static double closeness(const Condition *leaf, const Specimen *specimen)
{
    const Clause *clause = &leaf->clause;
    if (!specimen->age && !clause->key->of_book)
        return GLIMMER * GLIMMER;
    if (!key_is_number(clause->key))
        return 1;
    const double found = key_outcome(clause->key, specimen);
    const double distance =
        fmin(fabs(found - clause->interval.low), fabs(found - clause->interval.high));
    return 1 / (1 + log1p(distance));
}

static Estimate estimate_clause(Rater *rater, const Condition *leaf)
{
    const SeedMask met = rater->masks[rater->next++];
    if (met == 0)
        return (Estimate){met, GLIMMER * closeness(leaf, &rater->specimen) / RATING_SEEDS};
    if (met != EVERY_SEED || !rater->proving)
        return (Estimate){met, (double)__builtin_popcountll(met) / RATING_SEEDS};
    const Prospect prospect =
        condition_prospect(leaf, rater->specimen.reading, rater->specimen.recipe);
    return (Estimate){met, prospect == PROSPECT_ALWAYS ? 1 : UNPROVED};
}

/* What the seeds show, and one more seed's worth of what independent parts would give. */
static Estimate estimate(Rater *rater, const Condition *condition, SeedMask *parts_met)
{
    const int32_t first = rater->next;
    const bool all = condition->kind == CONDITION_ALL;
    Estimate whole = {all ? EVERY_SEED : 0, all};
    for (int32_t i = 0; i < condition->count; i++) {
        const Estimate part = estimate(rater, condition->parts[i], NULL);
        whole.met = all ? whole.met & part.met : whole.met | part.met;
        whole.share = all ? whole.share * part.share : whole.share + part.share * (1 - whole.share);
        if (parts_met)
            parts_met[i] = part.met;
    }
    if (condition->kind == CONDITION_CLAUSE)
        whole = estimate_clause(rater, condition);
    else
        whole.share = (__builtin_popcountll(whole.met) + whole.share) / (RATING_SEEDS + 1);
    for (int32_t i = first; i < rater->next; i++)
        rater->wanting[i] = whole.share < 1 && (rater->wanting[i] || condition->count == 0);
    return whole;
}

Rating rate_reading(const Yardstick *yardstick, const Reading *reading, Arena *scratch,
                    Arena *lasting)
{
    const Recipe *recipe = reading->rejected ? NULL : recipe_prepare(reading, scratch);
    Age *age = recipe ? age_new(recipe, scratch) : NULL;
    SeedMask *masks = ARENA_NEW(scratch, SeedMask, yardstick->clause_count);
    Rating rating = {.instability = reading->instability,
                     .met = ARENA_NEW(lasting, SeedMask, yardstick->demands->count),
                     .wanting = ARENA_NEW(lasting, bool, yardstick->clause_count)};
    Rater rater = {{reading, recipe, age}, masks, rating.wanting, false, 0};
    for (int32_t seed = 0; seed < (age ? RATING_SEEDS : 1); seed++) {
        if (age) {
            age_draw(recipe, seed, age);
            rating.instability = MAXIMUM(rating.instability, age_instability(recipe, age));
        }
        for (int32_t i = 0; i < yardstick->clause_count; i++)
            if (condition_holds(yardstick->clauses[i], &rater.specimen))
                masks[i] |= age ? (SeedMask)1 << seed : EVERY_SEED;
    }
    const Estimate whole = estimate(&rater, yardstick->demands, rating.met);
    rating.promise = whole.share;
    rating.all_met = whole.met;
    rating.certain = whole.met == EVERY_SEED &&
                     condition_prospect(yardstick->demands, reading, recipe) == PROSPECT_ALWAYS;
    if (whole.met == EVERY_SEED && !rating.certain) {
        rater.proving = true;
        rater.next = 0;
        rating.promise = estimate(&rater, yardstick->demands, NULL).share;
    }
    for (int32_t i = 0; i < yardstick->demands->count; i++)
        rating.settled += rating.met[i] == EVERY_SEED;
    rating.outcome = XXH3_64bits_withSeed(masks, (size_t)yardstick->clause_count * sizeof *masks,
                                          XXH3_64bits(&rating.promise, sizeof rating.promise));
    return rating;
}

bool may_be_certain(const Yardstick *yardstick, const Reading *reading, Arena *scratch)
{
    if (reading->rejected)
        return condition_holds(yardstick->demands, &(Specimen){.reading = reading});
    const Recipe *recipe = recipe_prepare(reading, scratch);
    Age *age = age_new(recipe, scratch);
    for (int32_t seed = 0; seed < GLANCE_SEEDS; seed++) {
        age_draw(recipe, seed, age);
        if (!condition_holds(yardstick->demands, &(Specimen){reading, recipe, age}))
            return false;
    }
    return true;
}
