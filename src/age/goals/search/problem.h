/* What a search for a book is given. */
#ifndef BINDER_AGE_GOALS_SEARCH_PROBLEM_H
#define BINDER_AGE_GOALS_SEARCH_PROBLEM_H

#include "age/conditions/condition.h"

/* All of it is borrowed. Only the first three are required. */
typedef struct Problem {
    const Catalog *catalog;
    const Book *book; /* to start from; it may be empty or rejected */
    const Condition *condition;
    const Book *have; /* the only new pages that may be used, each once; NULL for any */

    int32_t borrowed;  /* how many pages that `have` lacks may be used all the same */
    int32_t tolerated; /* an instability that is not worth a page to lower */
    RoleSet only;      /* if not 0, pages of these roles are added, and nothing else is changed */
} Problem;

#endif
