#include "tui/panes/goals/goal_shares.h"

#include "age/goals/why.h"

#include <stdlib.h>

enum {
    GOALS_A_STEP = 8 /* which share their draws */
};

GoalShares *goal_shares_new(BookSnapshot snapshot, ExpectationMemory *memory)
{
    GoalShares *shares = NEW(GoalShares, 1);
    shares->snapshot = snapshot;
    shares->memory = memory;
    return shares;
}

void goal_shares_free(void *shares)
{
    if (shares)
        snapshot_free(&((GoalShares *)shares)->snapshot);
    free(shares);
}

static bool judge_some(void *job)
{
    GoalShares *shares = job;
    Binding *binding = snapshot_binding(&shares->snapshot);
    if (!shares->judgements) {
        shares->goals =
            expectations_recall(shares->memory, &shares->snapshot.book, &binding->arena);
        shares->judgements = ARENA_NEW(&binding->arena, Judgement, shares->goals.count);
        shares->causes = ARENA_NEW(&binding->arena, const char *, shares->goals.count);
    }
    const Condition *conditions[GOALS_A_STEP];
    int32_t places[GOALS_A_STEP];
    int32_t count = 0;
    for (; shares->judged < shares->goals.count && count < GOALS_A_STEP; shares->judged++) {
        conditions[count] = shares->goals.items[shares->judged].condition;
        places[count] = shares->judged;
        count += conditions[count] != NULL;
    }
    Judgement judgements[GOALS_A_STEP];
    if (count > 0)
        judge_conditions(conditions, count, binding, EXPECTATION_SEEDS, judgements);
    for (int32_t i = 0; i < count; i++) {
        shares->judgements[places[i]] = judgements[i];
        if (!shares->is_trial)
            shares->causes[places[i]] = condition_cause(binding, conditions[i], &binding->arena);
    }
    return shares->judged < shares->goals.count;
}

const JobKind JUDGING_BOOK = {judge_some, goal_shares_free};
const JobKind JUDGING_TRIAL = {judge_some, goal_shares_free};
