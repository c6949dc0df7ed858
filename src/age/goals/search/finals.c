/* Where no book is certain, the best attempts race over more and more seeds. */
#include "age/goals/search/search.h"

#include "age/conditions/certainty.h"

#include <math.h>
#include <stdlib.h>

typedef struct Heat {
    int32_t seeds;
    int32_t places;     /* for the likeliest, and as many again for the cheapest */
    int32_t most_alike; /* of those that have fared the same on every seed so far */
} Heat;

static const Heat HEATS[] = {{256, 64, 12}, {1024, 16, 4}, {8192, 5, 2}};

enum { MOST_PROOFS = 300 };

/* In standard errors: wide while more seeds are to come, and then the usual 95%. */
static const double HEAT_MARGIN = 3;
static const double FINAL_MARGIN = 1.96;

typedef struct Finalist {
    const Problem *problem;
    const Attempt *attempt;
    int32_t order; /* in which it was found, which settles ties */
    int32_t hits;
    uint64_t record; /* a hash of the seeds that it met */
    bool chosen;
} Finalist;

typedef struct Race {
    const Solver *search;
    Finalist *finalists;
    int32_t count, seeds;
} Race;

static int by_cost(const void *first, const void *second)
{
    const Finalist *a = first;
    const Finalist *b = second;
    const int order = attempts_compare_costs(a->problem, a->attempt, b->attempt);
    return order ? order : a->hits != b->hits ? b->hits - a->hits : a->order - b->order;
}

static int by_chance(const void *first, const void *second)
{
    const Finalist *a = first;
    const Finalist *b = second;
    const double promises[] = {a->attempt->rating.promise, b->attempt->rating.promise};
    if (a->hits != b->hits)
        return b->hits - a->hits;
    if (a->hits == 0 && promises[0] != promises[1])
        return promises[0] > promises[1] ? -1 : 1;
    return by_cost(a, b);
}

/* Drops those that the likeliest beats by more than the sampling error, and sorts by chance. */
static void drop_beaten(Race *race, double margin)
{
    SORT(race->finalists, race->count, by_chance);
    for (; race->count > 1; race->count--) {
        const double best = (double)race->finalists[0].hits / race->seeds;
        const double last = (double)race->finalists[race->count - 1].hits / race->seeds;
        if (best - last <= margin * sqrt((best * (1 - best) + last * (1 - last)) / race->seeds))
            break;
    }
}

static bool is_impossible(const Race *race, const Finalist *finalist)
{
    Arena arena = {0};
    const Reading *reading =
        candidate_parse(&finalist->attempt->candidate, finalist->problem, &arena);
    const bool impossible =
        condition_prospect(race->search->yardstick.demands, reading,
                           reading->rejected ? NULL : recipe_prepare(reading, &arena)) ==
        PROSPECT_NEVER;
    arena_free(&arena);
    return impossible;
}

/* Chooses from the front, in the present order. */
static void choose_some(Race *race, const Heat *heat)
{
    uint64_t *records = NEW(uint64_t, heat->places);
    int32_t taken = 0;
    for (int32_t i = 0; i < race->count && taken < heat->places; i++) {
        Finalist *finalist = &race->finalists[i];
        int32_t alike = 0;
        for (int32_t j = 0; j < taken && finalist->hits > 0; j++)
            alike += records[j] == finalist->record;
        if (alike < heat->most_alike) {
            finalist->chosen = true;
            records[taken++] = finalist->record;
        }
    }
    free(records);
}

static void run_seeds(const Race *race, Finalist *finalist, int32_t seeds)
{
    Arena arena = {0};
    const Reading *reading =
        candidate_parse(&finalist->attempt->candidate, finalist->problem, &arena);
    const Recipe *recipe = recipe_prepare(reading, &arena);
    Age *age = age_new(recipe, &arena);
    for (int32_t seed = race->seeds; seed < seeds; seed++) {
        age_draw(recipe, seed, age);
        if (condition_holds(race->search->yardstick.demands, &(Specimen){reading, recipe, age})) {
            finalist->hits++;
            finalist->record = random_derive(finalist->record, (uint64_t)seed);
        }
    }
    arena_free(&arena);
}

static void run_heat(Race *race, const Heat *heat)
{
    drop_beaten(race, HEAT_MARGIN);
    choose_some(race, heat);
    SORT(race->finalists, race->count, by_cost);
    choose_some(race, heat);
    int32_t count = 0;
    for (int32_t i = 0; i < race->count; i++) {
        if (race->finalists[i].chosen) {
            race->finalists[i].chosen = false;
            race->finalists[count] = race->finalists[i];
            run_seeds(race, &race->finalists[count++], heat->seeds);
        }
    }
    race->count = count;
    race->seeds = heat->seeds;
}

static void enter_attempts(Race *race)
{
    const Solver *search = race->search;
    for (int32_t i = 0; i < search->count; i++) {
        const SeedMask met = search->attempts[i]->rating.all_met;
        race->finalists[i] = (Finalist){
            search->problem, search->attempts[i], i, __builtin_popcountll(met), met, false};
    }
    race->count = search->count;
    drop_beaten(race, HEAT_MARGIN);

    /* Of those that met no seed, only the most promising are worth a proof that they never will. */
    int32_t count = 0;
    for (int32_t i = 0, proofs = 0; i < race->count; i++) {
        const Finalist *finalist = &race->finalists[i];
        if (finalist->hits > 0 ||
            (!finalist->attempt->stale && proofs++ < MOST_PROOFS && !is_impossible(race, finalist)))
            race->finalists[count++] = *finalist;
    }
    race->count = count;
}

const Attempt *solver_winner(const Solver *search)
{
    if (search->certain)
        return search->certain;
    Race race = {search, NEW(Finalist, search->count), 0, RATING_SEEDS};
    enter_attempts(&race);
    for (int32_t i = 0; i < COUNT_OF(HEATS); i++)
        run_heat(&race, &HEATS[i]);
    drop_beaten(&race, FINAL_MARGIN);
    /* However small, a chance beats none. */
    while (race.count > 1 && race.finalists[race.count - 1].hits == 0)
        race.count--;
    SORT(race.finalists, race.count, by_cost);
    const Attempt *winner = race.count > 0 ? race.finalists[0].attempt : NULL;
    free(race.finalists);
    return winner;
}
