/* How often a book meets each of its goals: a job for the worker. */
#ifndef BINDER_TUI_GOAL_SHARES_H
#define BINDER_TUI_GOAL_SHARES_H

#include "age/goals/expectations.h"
#include "tui/document/snapshot.h"
#include "tui/state/worker.h"

typedef struct GoalShares {
    BookSnapshot snapshot;
    ExpectationMemory *memory; /* which only the worker touches */
    bool is_trial;             /* it needs no causes */
    Expectations goals;
    Judgement *judgements; /* of the goals that could be read, like the next */
    const char **causes;
    int32_t judged;
} GoalShares;

/* For the book as it is, and with the picked page. */
extern const JobKind JUDGING_BOOK, JUDGING_TRIAL;

/* Takes the snapshot. */
GoalShares *goal_shares_new(BookSnapshot snapshot, ExpectationMemory *memory) NEVER_NULL;

/* Takes NULL too. */
void goal_shares_free(void *shares);

#endif
