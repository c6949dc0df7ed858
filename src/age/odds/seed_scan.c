#include "age/odds/seed_scan.h"

#include "age/conditions/condition.h"

#include <stdlib.h>
#ifdef _OPENMP
#include <omp.h>
#endif

enum {
    BATCH = 2048,            /* seeds that a thread takes at a time */
    LONGEST_ROUND = 1 << 20, /* seeds between two looks at `proceed` */
};

#ifdef _OPENMP
/* More threads than cores, or than batches, would only take memory. */
static int32_t team_size(const Survey *survey)
{
    const int64_t wanted = survey->threads > 0 ? survey->threads : omp_get_max_threads();
    return (int32_t)MINIMUM(MINIMUM(wanted, omp_get_num_procs()), survey->count / BATCH + 1);
}
#endif

static bool may_proceed(const Survey *survey, int64_t done)
{
    return done < survey->count &&
           (!survey->proceed || survey->proceed((double)done / (double)survey->count));
}

static void tally_round(const Survey *survey, int64_t first, int64_t count, Tally *total)
{
#pragma omp parallel num_threads(team_size(survey))
    {
        Tally *own = tally_new(survey->recipe, survey->condition);
#pragma omp for schedule(dynamic) nowait
        for (int64_t start = 0; start < count; start += BATCH)
            tally_seeds(own, seed_after(first, start), MINIMUM(BATCH, count - start));
#pragma omp critical
        tally_merge(total, own);
        tally_free(own);
    }
}

Tally *survey_tally(const Survey *survey)
{
    Tally *total = tally_new(survey->recipe, survey->condition);
    for (int64_t done = 0; may_proceed(survey, done); done = tally_samples(total))
        tally_round(survey, seed_after(survey->first, done),
                    MINIMUM(LONGEST_ROUND, survey->count - done), total);
    return total;
}

static void match_round(const Survey *survey, int64_t first, int64_t count, bool *matches)
{
#pragma omp parallel num_threads(team_size(survey)) if (count > BATCH)
    {
        Arena arena = {0};
        Age *age = age_new(survey->recipe, &arena);
        const Specimen specimen = {survey->recipe->reading, survey->recipe, age};
#pragma omp for schedule(dynamic, BATCH) nowait
        for (int64_t i = 0; i < count; i++) {
            age_draw(survey->recipe, seed_after(first, i), age);
            matches[i] = condition_holds(survey->condition, &specimen);
        }
        arena_free(&arena);
    }
}

void survey_find(const Survey *survey, bool (*take)(int64_t seed, void *context), void *context)
{
    bool *matches = NEW(bool, LONGEST_ROUND);
    bool wanted = true;
    /* Rounds start short, because most searches end within the first few hundred seeds. */
    for (int64_t done = 0, count = 0; wanted && may_proceed(survey, done); done += count) {
        count = MINIMUM(MINIMUM(MAXIMUM(done, BATCH), LONGEST_ROUND), survey->count - done);
        const int64_t first = seed_after(survey->first, done);
        match_round(survey, first, count, matches);
        for (int64_t i = 0; i < count && wanted; i++)
            wanted = !matches[i] || take(seed_after(first, i), context);
    }
    free(matches);
}
