/* Lists as sets. A result holds each item once, in the order of first appearance. */
#ifndef BINDER_BLUEPRINT_EVAL_SETS_H
#define BINDER_BLUEPRINT_EVAL_SETS_H

#include "blueprint/eval/evaluator.h"

/* The different items of a list. `at` is blamed if they are too many to compare. */
bool sets_distinct(Evaluator *evaluator, const char *at, const Value *list, Value *result);

/* The items of the call's first list that are in none of the others. */
bool sets_difference(Evaluator *evaluator, const Call *call, Value *result);

#endif
