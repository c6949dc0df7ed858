/* Weighted draws. Weights follow from ranks, as in Mystcraft Legacy's grammar. */
#ifndef BINDER_AGE_DRAW_TICKETS_H
#define BINDER_AGE_DRAW_TICKETS_H

#include "base/random.h"
#include "catalog/catalog.h"

/* A value once for each of its tickets, so that a draw is one look-up. */
typedef struct Tickets {
    const int32_t *holders;
    int32_t count;
} Tickets;

/*
 * The weight of each of a role's values, 0 for one without a rank. The rarest rank weighs 1, and
 * each commoner one weighs more than the one before, both apiece and in total.
 */
int32_t *rank_weights(const Catalog *catalog, Role role, Arena *arena) NEVER_NULL;

/* Leave a value out by setting its weight to 0. */
Tickets tickets_by_weight(const int32_t *weights, int32_t count, Arena *arena);

/* A draw with one outcome. */
Tickets tickets_certain(int32_t value, Arena *arena);

bool tickets_include(Tickets tickets, int32_t value);

static inline int32_t tickets_draw(Tickets tickets, Random *random)
{
    return tickets.holders[random_below(random, tickets.count)];
}

#endif
