#include "blueprint/sets.h"

/* Different values in the order in which they came, with a hash table over them. */
typedef struct Collection {
    Value *items;
    int32_t count;
    int32_t *slots; /* an item's position plus one, or 0 */
    uint32_t mask;
} Collection;

static Collection collection_new(Arena *arena, int32_t room)
{
    uint32_t size = 2;
    while (size < 2 * (uint32_t)room)
        size *= 2;
    return (Collection){ARENA_NEW(arena, Value, room), 0, ARENA_NEW(arena, int32_t, size),
                        size - 1};
}

static int32_t *collection_slot(const Collection *collection, const Value *value)
{
    for (uint32_t at = (uint32_t)value_hash(value);; at++) {
        int32_t *slot = &collection->slots[at & collection->mask];
        if (*slot == 0 || value_equal(&collection->items[*slot - 1], value))
            return slot;
    }
}

static Collection collect(Arena *arena, const Value *lists, int32_t count)
{
    int32_t room = 0;
    for (int32_t i = 0; i < count; i++)
        room += lists[i].count;
    Collection collection = collection_new(arena, room);
    for (const Value *list = lists; list < lists + count; list++) {
        for (int32_t i = 0; i < list->count; i++) {
            int32_t *slot = collection_slot(&collection, &list->items[i]);
            if (*slot == 0) {
                collection.items[collection.count++] = list->items[i];
                *slot = collection.count;
            }
        }
    }
    return collection;
}

static bool pay_for_lists(Evaluator *evaluator, const Call *call)
{
    for (int32_t i = 0; i < call->count; i++)
        if (!evaluator_spend_on(evaluator, call->node->at, &call->values[i], HANDLING_COMPARED))
            return false;
    return true;
}

/* The items of the first list that are in exactly `wanted` of the others. */
static bool filter(Evaluator *evaluator, const Call *call, int32_t wanted, Value *result)
{
    if (!pay_for_lists(evaluator, call))
        return false;
    const Collection first = collect(evaluator->arena, call->values, 1);
    /* By slot value, so that whatever the first list lacks is counted out of the way, at 0. */
    struct Sighting {
        int32_t lists, last_list;
    } *seen = ARENA_NEW(evaluator->arena, struct Sighting, first.count + 1);
    for (int32_t list = 1; list < call->count; list++) {
        for (int32_t i = 0; i < call->values[list].count; i++) {
            struct Sighting *item = &seen[*collection_slot(&first, &call->values[list].items[i])];
            item->lists += item->last_list != list;
            item->last_list = list;
        }
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < first.count; i++)
        if (seen[i + 1].lists == wanted)
            first.items[kept++] = first.items[i];
    *result = value_set(first.items, kept);
    return true;
}

bool sets_distinct(Evaluator *evaluator, const char *at, const Value *list, Value *result)
{
    *result = *list;
    if (list->distinct || list->count == 0)
        return true;
    if (!evaluator_spend_on(evaluator, at, list, HANDLING_COMPARED))
        return false;
    const Collection all = collect(evaluator->arena, list, 1);
    *result = value_set(all.items, all.count);
    return true;
}

bool sets_difference(Evaluator *evaluator, const Call *call, Value *result)
{
    for (int32_t i = 0; i < call->count; i++)
        if (!evaluator_demand(evaluator, call, i, DEMAND_LIST, &call->values[i]))
            return false;
    return filter(evaluator, call, 0, result);
}

static bool apply_intersection(Evaluator *evaluator, const Call *call, Value *result)
{
    return filter(evaluator, call, call->count - 1, result);
}

static bool apply_union(Evaluator *evaluator, const Call *call, Value *result)
{
    if (!pay_for_lists(evaluator, call))
        return false;
    const Collection all = collect(evaluator->arena, call->values, call->count);
    *result = value_set(all.items, all.count);
    return true;
}

const Function SET_FUNCTIONS[] = {
    {"&", "(& list ...)", 1, UNLIMITED, DEMAND_LIST, DEMAND_LIST, .remembered = true,
     .apply = apply_intersection},
    {"|", "(| list ...)", 0, UNLIMITED, DEMAND_LIST, DEMAND_LIST, .remembered = true,
     .apply = apply_union},
    {0},
};
