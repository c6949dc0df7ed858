#include "age/conditions/condition.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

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
    Condition *all = ARENA_NEW(arena, Condition, 1);
    *all = (Condition){
        .kind = CONDITION_ALL, .parts = ARENA_COPY(arena, parts, count), .count = count};
    StringList texts = {.arena = arena};
    for (int32_t i = 0; i < count; i++) {
        all->levers |= parts[i]->levers;
        const bool loose = count > 1 && parts[i]->kind != CONDITION_CLAUSE &&
                           !parts[i]->comparison &&
                           (parts[i]->kind == CONDITION_ANY || parts[i]->count == 1);
        strings_addf(&texts, loose ? "(%s)" : "%s", parts[i]->text);
    }
    all->text = strings_join(arena, &texts, " and ");
    return all;
}

static bool is_demand(const Condition *condition)
{
    return condition->kind != CONDITION_ALL || condition->comparison;
}

static bool is_clause(const Condition *condition)
{
    return condition->kind == CONDITION_CLAUSE;
}

/* Adds the outermost parts that pass the test, from left to right. */
static void gather(const Condition *condition, bool (*test)(const Condition *), ConditionList *list,
                   Arena *arena)
{
    if (test(condition))
        ARENA_APPEND(arena, list, condition);
    else
        for (int32_t i = 0; i < condition->count; i++)
            gather(condition->parts[i], test, list, arena);
}

const Condition *condition_demands(const Condition *condition, Arena *arena)
{
    ConditionList demands = {0};
    gather(condition, is_demand, &demands, arena);
    return condition_all(demands.items, demands.count, arena);
}

ConditionList condition_clauses(const Condition *condition, Arena *arena)
{
    ConditionList clauses = {0};
    gather(condition, is_clause, &clauses, arena);
    return clauses;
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
