/* What the rules settle about a book's Ages, whatever the seed. In doubt the answer is "maybe". */
#ifndef BINDER_AGE_CONDITIONS_CERTAINTY_H
#define BINDER_AGE_CONDITIONS_CERTAINTY_H

#include "age/draw/recipe.h"

typedef enum Prospect { PROSPECT_NEVER, PROSPECT_MAYBE, PROSPECT_ALWAYS } Prospect;

/* Whether an Age has the value. Not for modifiers. */
Prospect prospect_of(const Recipe *recipe, Role role, int32_t value);

Prospect prospect_of_stopped_time(const Recipe *recipe);

/* Bounds on the number of structure pages that get a biome override. */
typedef struct OverrideRange {
    int32_t least, most;
} OverrideRange;

OverrideRange prospect_of_overrides(const Recipe *recipe);

#endif
