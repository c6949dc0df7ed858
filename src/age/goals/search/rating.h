/* How near a candidate comes to a condition, from the real parser and a few real draws. */
#ifndef BINDER_AGE_GOALS_SEARCH_RATING_H
#define BINDER_AGE_GOALS_SEARCH_RATING_H

#include "age/conditions/condition.h"

/* A bit for each of the seeds from 0. All books get the same, so that luck favours none. */
typedef uint64_t SeedMask;
enum { RATING_SEEDS = 64 };

/* A condition laid out for rating. */
typedef struct Yardstick {
    const Condition *demands;        /* as from condition_demands */
    const Condition *const *clauses; /* all of them, from left to right */
    int32_t clause_count;
} Yardstick;

Yardstick yardstick_of(const Condition *condition, Arena *arena);

typedef struct Rating {
    bool certain;
    double promise; /* about the share that holds; where that is 0, it still tells near from far */
    int32_t instability; /* the highest that came up */
    int32_t settled;     /* demands that every seed met */
    uint64_t outcome;    /* a hash of all that the seeds showed */
    SeedMask all_met;
    SeedMask *met; /* for each demand */
    bool *wanting; /* for each clause: whether the condition is waiting for it */
} Rating;

/* Its arrays are in `lasting`. */
Rating rate_reading(const Yardstick *yardstick, const Reading *reading, Arena *scratch,
                    Arena *lasting);

/* False if one of the first few seeds fails, which costs far less than a rating. */
bool may_be_certain(const Yardstick *yardstick, const Reading *reading, Arena *scratch);

#endif
