/* What the rules prove about a book's Ages, whatever the seed. */
#ifndef BINDER_AGE_CONDITIONS_CERTAINTY_H
#define BINDER_AGE_CONDITIONS_CERTAINTY_H

#include "age/conditions/condition.h"

/* The recipe is NULL for a rejected book. It costs about as much as a hundred draws. */
Prospect condition_prospect(const Condition *condition, const Reading *reading,
                            const Recipe *recipe);

/* Bounds on the number of structure pages that get a biome override. */
typedef struct OverrideRange {
    int32_t least, most;
} OverrideRange;

OverrideRange prospect_of_overrides(const Recipe *recipe);

#endif
