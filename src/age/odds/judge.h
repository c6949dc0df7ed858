/* Whether a book meets a condition: by proof where there is one, and else over many seeds. */
#ifndef BINDER_AGE_ODDS_JUDGE_H
#define BINDER_AGE_ODDS_JUDGE_H

#include "age/conditions/certainty.h"
#include "age/plan/binding.h"

typedef enum Answer {
    ANSWER_IMPOSSIBLE, /* proved */
    ANSWER_NEVER,      /* for none of the seeds that were tried */
    ANSWER_CHANCE,     /* for some of them, or for all without a proof */
    ANSWER_CERTAIN,    /* proved */
} Answer;
enum { ANSWER_COUNT = ANSWER_CERTAIN + 1 };
extern const char *const ANSWER_NAMES[ANSWER_COUNT];

/* From the proof, and the number of seeds that were found to match. */
Answer answer_from(Prospect prospect, int64_t matching);

typedef struct Judgement {
    Answer answer;
    double share;              /* from 0 to 1 */
    int64_t matching, samples; /* a proof speaks for all the seeds that were asked for */
    int64_t failing_seed;      /* the first for which it does not hold, unless all match */
} Judgement;

/* Over the seeds from 0, at some five thousand a millisecond. The book may be rejected. */
Judgement judge_condition(const Condition *condition, const Binding *binding, int64_t seeds);

/* The same for several conditions, which share their draws. */
void judge_conditions(const Condition *const *conditions, int32_t count, const Binding *binding,
                      int64_t seeds, Judgement *judgements);

/* Whether the first is certain and the second is not, or is likelier beyond the sampling error. */
bool judgement_beats(const Judgement *first, const Judgement *second);

/* "certain", "impossible", "19.0%" or "never in 100,000 seeds". */
const char *judgement_text(const Judgement *judgement, Arena *arena) NEVER_NULL;

#endif
