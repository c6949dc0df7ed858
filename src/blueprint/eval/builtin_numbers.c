/* Arithmetic. Whole numbers stay exact while they can, and then go on as fractions. */
#include "blueprint/eval/sets.h"

#include <math.h>

/* False if the result is no whole number of 64 bits. */
static bool combine_wholes(char operation, int64_t a, int64_t b, int64_t *result)
{
    switch (operation) {
    case '+':
        return !__builtin_add_overflow(a, b, result);
    case '-':
        return !__builtin_sub_overflow(a, b, result);
    case '*':
        return !__builtin_mul_overflow(a, b, result);
    default:
        if (b == 0 || (a == INT64_MIN && b == -1))
            return false;
        *result = a / b;
        return a % b == 0;
    }
}

static double combine_fractions(char operation, double a, double b)
{
    switch (operation) {
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    default:
        return a / b;
    }
}

/* Combines the arguments as the function's name says. */
static bool apply_fold(Evaluator *evaluator, const Call *call, Value *total)
{
    const char operation = call->function->name[0];
    const bool from_first = operation == '/' || (operation == '-' && call->count > 1);
    *total = from_first ? call->values[0] : value_whole(operation == '*' ? 1 : 0);
    for (int32_t i = from_first ? 1 : 0; i < call->count; i++) {
        const Value *next = &call->values[i];
        int64_t whole = 0;
        if (operation == '/' && value_amount(next) == 0)
            return BLAME(evaluator, call->arguments[i].at, "division by zero");
        if (total->kind == VALUE_WHOLE && next->kind == VALUE_WHOLE &&
            combine_wholes(operation, total->whole, next->whole, &whole))
            *total = value_whole(whole);
        else
            *total = value_fraction(
                combine_fractions(operation, value_amount(total), value_amount(next)));
        if (!isfinite(value_amount(total)))
            return BLAME(evaluator, call->node->at, "the result is too large for a number");
    }
    return true;
}

static bool apply_minus(Evaluator *evaluator, const Call *call, Value *result)
{
    if (call->values[0].kind == VALUE_LIST)
        return sets_difference(evaluator, call, result);
    for (int32_t i = 0; i < call->count; i++)
        if (!evaluator_demand(evaluator, call, i, DEMAND_NUMBER, &call->values[i]))
            return false;
    return apply_fold(evaluator, call, result);
}

const Function NUMBER_FUNCTIONS[] = {
    {"+", "(+ number ...)", 0, UNLIMITED, DEMAND_NUMBER, DEMAND_NUMBER, .apply = apply_fold},
    {"*", "(* number ...)", 0, UNLIMITED, DEMAND_NUMBER, DEMAND_NUMBER, .apply = apply_fold},
    {"/", "(/ number divisor ...)", 2, UNLIMITED, DEMAND_NUMBER, DEMAND_NUMBER,
     .apply = apply_fold},
    {"-", "(- number ...) or (- list ...)", 1, UNLIMITED, .remembered = true, .apply = apply_minus},
    {0},
};
