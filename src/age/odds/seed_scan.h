/* Runs a recipe over a range of seeds, on every core. No result depends on the thread count. */
#ifndef BINDER_AGE_ODDS_SEED_SCAN_H
#define BINDER_AGE_ODDS_SEED_SCAN_H

#include "age/odds/tally.h"

enum { DEFAULT_SAMPLES = 100000, MOST_THREADS = 1024 };

typedef struct Survey {
    const Recipe *recipe;
    const Condition *condition; /* or NULL */
    int64_t first, count;       /* of the seeds, which wrap around */
    int32_t threads;            /* 0 for one a core */
    /* Called many times a second with the part done; false ends the run there. May be NULL. */
    bool (*proceed)(double done);
} Survey;

/* The tally of the seeds; of an unbroken first part of them if the run was ended. */
Tally *survey_tally(const Survey *survey) NEVER_NULL;

/* Hands the seeds that meet the condition to `take`, in order, until that returns false. */
void survey_find(const Survey *survey, bool (*take)(int64_t seed, void *context), void *context);

#endif
