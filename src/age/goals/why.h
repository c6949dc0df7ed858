/* Why a book meets a condition or does not, and what would change that. It shares no state. */
#ifndef BINDER_AGE_GOALS_WHY_H
#define BINDER_AGE_GOALS_WHY_H

#include "age/goals/change.h"
#include "age/odds/judge.h"

/* Plain text, which may quote the writer's or a pack's. Read as: headline, because, advice. */
typedef struct Explanation {
    const char *condition; /* as typed */
    const char *subject;   /* "Villages", "No Star Fissure", or else as typed */
    Judgement judgement;
    const char *headline; /* "Villages: impossible." */
    const char *because;  /* sentences */
    const Slot *slots;    /* those that they speak of, in order */
    int32_t slot_count;

    const BookChange
        *change; /* the best that `solve` finds; NULL if none is needed or none helps */
    const BookChange *cheaper; /* where that one costs instability, one that does not; or NULL */
    const char
        *advice; /* sentences with both and their costs; NULL if there is nothing to advise */
} Explanation;

/*
 * In the arena. The book may be rejected. `have` is as in a Problem, and may be NULL. Unless the
 * answer is certain it takes a search or two, and so up to a few tenths of a second.
 */
Explanation explain_condition(const Binding *binding, const Condition *condition, const Book *have,
                              Arena *arena);

/* Adds a sentence for each `expect:` line that only `after` fails, and each structure that only
 * there has no room. */
void list_side_effects(const Binding *before, const Binding *after, StringList *sentences);

/* Only the `because` of that, which takes no time. */
const char *condition_cause(const Binding *binding, const Condition *condition,
                            Arena *arena) NEVER_NULL;

#endif
