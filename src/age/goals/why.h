/* Why a book meets a condition or does not, and what would change that. It shares no state. */
#ifndef BINDER_AGE_GOALS_WHY_H
#define BINDER_AGE_GOALS_WHY_H

#include "age/goals/change.h"
#include "age/odds/judge.h"

/* Plain text, which may quote the writer's or a pack's. Read as: headline, because, advice. */
typedef struct Explanation {
    const char *condition; /* as typed */
    Judgement judgement;
    const char *headline; /* "Villages: impossible." */
    const char *because;  /* sentences */
    const Slot *slots;    /* those that they speak of, in order */
    int32_t slot_count;

    const BookChange *change;  /* the best that `solve` finds; NULL if none is needed or helps */
    const BookChange *cheaper; /* where that one costs instability, one that does not; or NULL */
    const char *advice;        /* sentences with both and their costs; NULL if none is needed */
} Explanation;

/*
 * In the arena. The book may be rejected. Unless the answer is certain it takes a search or two,
 * and so up to a few tenths of a second.
 */
Explanation condition_explain(const Binding *binding, const Condition *condition, Arena *arena);

/* Only the `because` of that, which takes no time. */
const char *condition_cause(const Binding *binding, const Condition *condition,
                            Arena *arena) NEVER_NULL;

/* Adds a sentence for each `expect:` line that only `after` fails, and each structure that only
 * there has no room. */
void list_side_effects(const Binding *before, const Binding *after, StringList *sentences);

#endif
