/* One book taken through the whole compiler: parse, prepare, draw, plan. */
#ifndef BINDER_AGE_PLAN_BINDING_H
#define BINDER_AGE_PLAN_BINDING_H

#include "age/plan/plan.h"

typedef struct Recipe Recipe;
typedef struct Age Age;

typedef struct Binding {
    const Reading *reading; /* with the biome overrides, unless the book is rejected */
    int64_t seed;

    /* NULL if the book is rejected. */
    const Recipe *recipe;
    const Age *age;
    const Plan *plan;

    Arena arena; /* holds the above; callers may put in it what should go with them */
} Binding;

/* Borrows the catalog and the book: after an edit, the binding may only be freed. */
Binding *bind_book(const Catalog *catalog, const Book *book) NEVER_NULL;

/* The text of the plan file of a book that is not rejected. The caller frees it. */
char *binding_format_plan(const Binding *binding) NEVER_NULL;

/* Takes NULL too. */
void binding_free(Binding *binding);

#endif
