/* Making, joining and measuring lists, and joining text. */
#include "blueprint/eval/evaluator.h"

#include "base/text/text.h"
#include "blueprint/runtime/notation.h"

#include <stdlib.h>

static bool apply_list(Evaluator *evaluator, const Call *call, Value *result)
{
    (void)evaluator;
    *result = value_list(call->values, call->count);
    return true;
}

static bool apply_count(Evaluator *evaluator, const Call *call, Value *result)
{
    (void)evaluator;
    *result = value_whole(call->values[0].count);
    return true;
}

static bool apply_concat(Evaluator *evaluator, const Call *call, Value *result)
{
    int64_t total = 0;
    for (int32_t i = 0; i < call->count; i++)
        total += call->values[i].count;
    if (!evaluator_spend(evaluator, call->node->at, total))
        return false;
    Value *items = ARENA_NEW(evaluator->arena, Value, total);
    int32_t count = 0;
    for (const Value *list = call->values; list < call->values + call->count; list++)
        for (int32_t i = 0; i < list->count; i++)
            items[count++] = list->items[i];
    *result = value_list(items, count);
    return true;
}

static bool apply_repeat(Evaluator *evaluator, const Call *call, Value *result)
{
    if (!evaluate_argument(evaluator, call, 0, result))
        return false;
    const int32_t count = value_to_count(result);
    if (!evaluator_spend(evaluator, call->node->at, count))
        return false;
    Value *items = ARENA_NEW(evaluator->arena, Value, count);
    for (int32_t i = 0; i < count; i++)
        if (!evaluate_argument(evaluator, call, 1, &items[i]))
            return false;
    *result = value_list(items, count);
    return true;
}

static void add_plain(Buffer *text, const Value *values, int32_t count)
{
    char digits[NUMBER_BYTES];
    for (int32_t i = 0; i < count; i++) {
        if (values[i].kind == VALUE_LIST)
            add_plain(text, values[i].items, values[i].count);
        else
            buffer_add_text(text, notation_plain(&values[i], digits));
    }
}

static bool apply_str(Evaluator *evaluator, const Call *call, Value *result)
{
    for (int32_t i = 0; i < call->count; i++)
        if (!evaluator_spend_on(evaluator, call->node->at, &call->values[i], HANDLING_WRITTEN))
            return false;
    Buffer text = {0};
    add_plain(&text, call->values, call->count);
    *result = value_text(text_copy(evaluator->arena, text.text ? text.text : ""));
    free(text.text);
    return true;
}

const Function LIST_FUNCTIONS[] = {
    {"list", "(list item ...)", 0, UNLIMITED, .apply = apply_list},
    {"count", "(count list)", 1, 1, DEMAND_LIST, .apply = apply_count},
    {"concat", "(concat list ...)", 0, UNLIMITED, DEMAND_LIST, DEMAND_LIST, .apply = apply_concat},
    {"repeat", "(repeat n expression)", 2, 2, DEMAND_COUNT, .lazy = true, .apply = apply_repeat},
    {"str", "(str part ...)", 0, UNLIMITED, .apply = apply_str},
    {0},
};
