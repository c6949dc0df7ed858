/* The search for the best book: it rates candidates, and steps on from the most promising. */
#ifndef BINDER_AGE_GOALS_SEARCH_SEARCH_H
#define BINDER_AGE_GOALS_SEARCH_SEARCH_H

#include "age/goals/search/candidate.h"
#include "age/goals/search/rating.h"

typedef struct Attempt {
    Candidate candidate; /* settled, and in the search's arena */
    Rating rating;
    int32_t lasting_cost; /* the instability that no added page could cure */
    int32_t steps;        /* that it lies from the start */
    bool stale;           /* a cheaper one had the same outcome */
    bool expanded;
} Attempt;

typedef struct Solver {
    const Problem *problem;
    Yardstick yardstick;
    Attempt **attempts;
    int32_t count, capacity;
    const Attempt *certain; /* the best of those that are, or NULL */
    bool hopeful;           /* some attempt has met the condition for some seed */
    bool cut_short;         /* it was still finding better books when it had to stop */
    Arena arena;
} Solver;

typedef enum SolverAim {
    AIM_BEST,
    AIM_ANY,    /* the first book that has a chance will do */
    AIM_SURVEY, /* the same, but it soon gives up: the attempts are what is wanted */
} SolverAim;

void solver_run(Solver *search, const Problem *problem, SolverAim aim);

void solver_free(Solver *search);

/* Negative if the first is better, their chances aside. */
int attempts_compare_costs(const Problem *problem, const Attempt *a, const Attempt *b);

/* The best attempt of all, for which close ones get more seeds. NULL if none has a chance. */
const Attempt *solver_winner(const Solver *search);

#endif
