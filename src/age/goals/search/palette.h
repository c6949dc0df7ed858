/*
 * The pages that a search needs to try. Of 20,000 blocks it needs the few that the condition names,
 * one other solid and one other fluid: the rest would do just the same.
 */
#ifndef BINDER_AGE_GOALS_SEARCH_PALETTE_H
#define BINDER_AGE_GOALS_SEARCH_PALETTE_H

#include "age/goals/search/candidate.h"
#include "age/goals/search/rating.h"

/* Pages that neither the rules nor the condition tell apart. The plainest comes first. */
typedef struct PageClass {
    Role role;
    bool usable; /* if not, it gets a book rejected */
    const PageIndex *members;
    int32_t count;
    int64_t oddness; /* of the first; it orders the classes of one role */
} PageClass;

typedef struct PagePalette {
    const PageClass *classes; /* in the order of their roles */
    int32_t count;
} PagePalette;

PagePalette palette_for(const Problem *problem, const Yardstick *yardstick, Arena *arena);

/* The member to add: the first that is in stock and, if `fresh`, not in the book. Else NONE. */
PageIndex page_class_pick(const PageClass *class, const Candidate *candidate,
                          const Problem *problem, bool fresh);

#endif
