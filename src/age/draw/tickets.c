#include "age/draw/tickets.h"

static int32_t rank_of(const Catalog *catalog, Role role, int32_t value)
{
    return role == ROLE_TERRAIN ? catalog->profiles[value].rank
                                : catalog_rule(catalog, role, value)->rank;
}

int32_t *rank_weights(const Catalog *catalog, Role role, Arena *arena)
{
    const int32_t count = catalog_value_count(catalog, role);
    int32_t entries[RAREST_RANK + 1] = {0};
    for (int32_t value = 0; value < count; value++)
        entries[rank_of(catalog, role, value)]++;

    int32_t weight_of[RAREST_RANK + 1] = {0};
    int32_t weight = 0;
    int32_t total = 0;
    for (int32_t rank = RAREST_RANK; rank > NO_RANK; rank--) {
        if (entries[rank] > 0)
            weight = MAXIMUM(weight, total / entries[rank]) + 1;
        else if (weight > 0)
            weight++;
        weight_of[rank] = weight;
        total = weight * entries[rank];
    }

    int32_t *weights = ARENA_NEW(arena, int32_t, count);
    for (int32_t value = 0; value < count; value++)
        weights[value] = weight_of[rank_of(catalog, role, value)];
    return weights;
}

Tickets tickets_by_weight(const int32_t *weights, int32_t count, Arena *arena)
{
    int32_t total = 0;
    for (int32_t value = 0; value < count; value++)
        total += weights[value];
    int32_t *holders = ARENA_NEW(arena, int32_t, total);
    int32_t *next = holders;
    for (int32_t value = 0; value < count; value++)
        for (int32_t i = 0; i < weights[value]; i++)
            *next++ = value;
    return (Tickets){holders, total};
}

Tickets tickets_certain(int32_t value, Arena *arena)
{
    int32_t *holder = ARENA_NEW(arena, int32_t, 1);
    *holder = value;
    return (Tickets){holder, 1};
}

bool tickets_include(Tickets tickets, int32_t value)
{
    for (int32_t i = 0; i < tickets.count; i++)
        if (tickets.holders[i] == value)
            return true;
    return false;
}
