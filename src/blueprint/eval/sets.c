#include "blueprint/eval/sets.h"

#include <stdlib.h>

typedef struct SetMark {
    const Value *value; /* NULL where the entry is free */
    Stamp stamp;
} SetMark;

/* A stamp for each different value. A blueprint carries its own; the rest are in the table. */
typedef struct Marks {
    SetMark *table;
    uint32_t mask;
} Marks;

/* Pays for the lists, and makes room for all their items. */
static bool marks_open(Evaluator *evaluator, const char *at, const Value *lists, int32_t count,
                       Marks *marks)
{
    uint32_t others = 0;
    for (const Value *list = lists; list < lists + count; list++) {
        if (!evaluator_spend_on(evaluator, at, list, HANDLING_COMPARED))
            return false;
        others += list->references ? 0 : (uint32_t)list->count;
    }
    *marks = (Marks){0};
    while (marks->mask < others + others / 2)
        marks->mask = 2 * marks->mask + 1;
    marks->table = NEW(SetMark, marks->mask + 1);
    return true;
}

static Stamp *stamp_in_table(const Marks *marks, const Value *value)
{
    for (uint32_t at = (uint32_t)value_hash(value);; at++) {
        SetMark *mark = &marks->table[at & marks->mask];
        if (!mark->value)
            mark->value = value;
        if (mark->value == value || value_equal(mark->value, value))
            return &mark->stamp;
    }
}

static Stamp *stamp_of(const Marks *marks, const Value *value)
{
    return value->kind == VALUE_REFERENCE ? &value->blueprint->visit : stamp_in_table(marks, value);
}

/* The items that have the stamp, or that lack it. Each is restamped, so its repeats are passed. */
static Value take_items(Arena *arena, const Marks *marks, const Value *lists, int32_t count,
                        Stamp stamp, bool stamped)
{
    int32_t room = 0;
    for (int32_t i = 0; i < count; i++)
        room += lists[i].count;
    Value *items = ARENA_NEW(arena, Value, room);
    int32_t taken = 0;
    for (const Value *list = lists; list < lists + count; list++) {
        for (int32_t i = 0; i < list->count; i++) {
            Stamp *mark = stamp_of(marks, &list->items[i]);
            if ((*mark == stamp) == stamped) {
                *mark = stamped ? 0 : stamp;
                items[taken++] = list->items[i];
            }
        }
    }
    return value_set(items, taken);
}

/* The items of the first `kept` lists that are in none of the others. */
static bool subtract(Evaluator *evaluator, const char *at, const Value *lists, int32_t count,
                     int32_t kept, Value *result)
{
    Marks marks;
    if (!marks_open(evaluator, at, lists, count, &marks))
        return false;
    const Stamp excluded = runtime_stamp(evaluator->library);
    for (const Value *list = lists + kept; list < lists + count; list++)
        for (int32_t i = 0; i < list->count; i++)
            *stamp_of(&marks, &list->items[i]) = excluded;
    *result = take_items(evaluator->arena, &marks, lists, kept, excluded, false);
    free(marks.table);
    return true;
}

bool sets_distinct(Evaluator *evaluator, const char *at, const Value *list, Value *result)
{
    *result = *list;
    return list->distinct || list->count == 0 || subtract(evaluator, at, list, 1, 1, result);
}

bool sets_difference(Evaluator *evaluator, const Call *call, Value *result)
{
    for (int32_t i = 0; i < call->count; i++)
        if (!evaluator_demand(evaluator, call, i, DEMAND_LIST, &call->values[i]))
            return false;
    return subtract(evaluator, call->node->at, call->values, call->count, 1, result);
}

static bool apply_union(Evaluator *evaluator, const Call *call, Value *result)
{
    return subtract(evaluator, call->node->at, call->values, call->count, call->count, result);
}

/* Each list passes a new stamp to those of its items that have the stamp of the list before. */
static bool apply_intersection(Evaluator *evaluator, const Call *call, Value *result)
{
    Marks marks;
    if (!marks_open(evaluator, call->node->at, call->values, call->count, &marks))
        return false;
    Stamp common = 0;
    for (const Value *list = call->values; list < call->values + call->count; list++) {
        const Stamp before = common;
        common = runtime_stamp(evaluator->library);
        for (int32_t i = 0; i < list->count; i++) {
            Stamp *mark = stamp_of(&marks, &list->items[i]);
            if (before == 0 || *mark == before)
                *mark = common;
        }
    }
    *result = take_items(evaluator->arena, &marks, call->values, 1, common, true);
    free(marks.table);
    return true;
}

const Function SET_FUNCTIONS[] = {
    {"&", "(& list ...)", 1, UNLIMITED, DEMAND_LIST, DEMAND_LIST, .remembered = true,
     .apply = apply_intersection},
    {"|", "(| list ...)", 0, UNLIMITED, DEMAND_LIST, DEMAND_LIST, .remembered = true,
     .apply = apply_union},
    {0},
};
