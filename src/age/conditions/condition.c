#include "age/conditions/condition.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>

const char *condition_caret(const ConditionFault *fault, Arena *arena)
{
    const int32_t before = unicode_width(text_slice(arena, fault->text, (size_t)fault->at));
    const int32_t width =
        unicode_width(text_slice(arena, fault->text + fault->at, (size_t)fault->length));
    char *line = ARENA_NEW(arena, char, before + width + 2);
    memset(line, ' ', (size_t)before);
    memset(line + before, '~', (size_t)width);
    line[before] = '^';
    return line;
}

const Condition *condition_all(const Condition *const *parts, int32_t count, Arena *arena)
{
    const Condition **copies = ARENA_NEW(arena, const Condition *, count);
    Condition *all = ARENA_NEW(arena, Condition, 1);
    *all = (Condition){.kind = CONDITION_ALL, .parts = copies, .count = count};
    StringList texts = {0};
    for (int32_t i = 0; i < count; i++) {
        copies[i] = parts[i];
        all->levers |= parts[i]->levers;
        const bool loose = count > 1 && parts[i]->kind != CONDITION_CLAUSE &&
                           !parts[i]->comparison &&
                           (parts[i]->kind == CONDITION_ANY || parts[i]->count == 1);
        strings_addf(&texts, loose ? "(%s)" : "%s", parts[i]->text);
    }
    all->text = strings_join(arena, &texts, " and ");
    strings_free(&texts);
    return all;
}

typedef struct DemandList {
    const Condition **items;
    int32_t count, capacity;
} DemandList;

static void gather_demands(const Condition *condition, DemandList *list)
{
    if (condition->kind == CONDITION_ALL && !condition->comparison) {
        for (int32_t i = 0; i < condition->count; i++)
            gather_demands(condition->parts[i], list);
        return;
    }
    RESERVE(list->items, list->capacity, list->count + 1);
    list->items[list->count++] = condition;
}

const Condition *condition_demands(const Condition *condition, Arena *arena)
{
    DemandList list = {0};
    gather_demands(condition, &list);
    const Condition *demands = condition_all(list.items, list.count, arena);
    free(list.items);
    return demands;
}

bool condition_holds(const Condition *condition, const Specimen *specimen)
{
    if (condition->kind == CONDITION_CLAUSE)
        return (specimen->age || condition->clause.key->of_book) &&
               clause_holds(&condition->clause, specimen) != condition->negated;
    const bool decisive = condition->kind == CONDITION_ANY;
    for (int32_t i = 0; i < condition->count; i++)
        if (condition_holds(condition->parts[i], specimen) == decisive)
            return decisive;
    return !decisive;
}
