/* Works backwards, from what an Age should be to the book that gives it. It shares no state. */
#ifndef BINDER_AGE_GOALS_SOLVE_H
#define BINDER_AGE_GOALS_SOLVE_H

#include "age/goals/search/problem.h"
#include "age/odds/judge.h"

typedef struct Solution {
    bool found; /* if not, no book that was tried has a chance, and only `cut_short` is set */
    Book book;  /* with the starting book's headers and comments; the caller frees it */
    Judgement judgement;
    int32_t instability; /* the highest, where that depends on the seed */
    bool cut_short;      /* by the limit on work: a better book may exist */
} Solution;

/*
 * The best book: by the highest chance, the fewest pages removed, the fewest moved, the lowest
 * instability and the fewest pages, in that order. It takes a tenth of a second or so.
 */
Solution solve(const Problem *problem);

/* Takes a narrower problem's book instead, if that is no less likely. False if it has none. */
bool solve_instead(const Problem *narrower, Solution *solution);

/* The problem with one more demand, such as "instability<=" and 100. */
Problem problem_with_number(const Problem *problem, const char *comparison, int32_t number,
                            Arena *arena);

/* For a problem with `have`: the solution with the one more page that helps most, which is `*page`.
 * Not found if no page would beat the rival. */
Solution solve_with_one_more(const Problem *problem, const Judgement *rival, PageIndex *page);

/* For a problem without a solution: the fewest of its demands that have none together, as parts. */
const Condition *solve_clash(const Problem *problem, Arena *arena) NEVER_NULL;

#endif
