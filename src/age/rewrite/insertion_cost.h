/* What a page would do to a book, before it is added. */
#ifndef BINDER_AGE_REWRITE_INSERTION_COST_H
#define BINDER_AGE_REWRITE_INSERTION_COST_H

#include "age/plan/binding.h"

typedef struct Forecast {
    bool fatal;         /* it would bring a fatal diagnostic that the book does not have */
    int32_t cost;       /* the change in instability, which may be negative */
    const char *reason; /* a sentence on what it would cure, or else the gravest thing that it
                           brings; or NULL */
} Forecast;

/* Costs one bind_book. Slots in the reason are those of the book as it is now. */
Forecast forecast_insertion(const Binding *binding, PageIndex page, Slot at, Arena *arena);

#endif
