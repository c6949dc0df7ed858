/* Comparisons and choices. Nothing but `true` and `false` can be tested. */
#include "blueprint/eval/evaluator.h"

static bool apply_equal(Evaluator *evaluator, const Call *call, Value *result)
{
    *result = value_truth(true);
    for (int32_t i = 1; i < call->count && result->truth; i++) {
        if (!evaluator_spend_on(evaluator, call->node->at, &call->values[i], HANDLING_COMPARED))
            return false;
        result->truth = value_equal(&call->values[i - 1], &call->values[i]);
    }
    return true;
}

static bool apply_order(Evaluator *evaluator, const Call *call, Value *result)
{
    (void)evaluator;
    const int32_t direction = call->function->name[0] == '<' ? 1 : -1;
    *result = value_truth(true);
    for (int32_t i = 1; i < call->count && result->truth; i++)
        result->truth = value_compare(&call->values[i], &call->values[i - 1]) * direction > 0;
    return true;
}

static bool apply_not(Evaluator *evaluator, const Call *call, Value *result)
{
    (void)evaluator;
    *result = value_truth(!call->values[0].truth);
    return true;
}

/* Evaluates the arguments until one is the `decisive` value. */
static bool test_until(Evaluator *evaluator, const Call *call, bool decisive, Value *result)
{
    *result = value_truth(!decisive);
    for (int32_t i = 0; i < call->count && result->truth != decisive; i++)
        if (!evaluate_argument(evaluator, call, i, result))
            return false;
    return true;
}

static bool apply_and(Evaluator *evaluator, const Call *call, Value *result)
{
    return test_until(evaluator, call, false, result);
}

static bool apply_or(Evaluator *evaluator, const Call *call, Value *result)
{
    return test_until(evaluator, call, true, result);
}

static bool apply_if(Evaluator *evaluator, const Call *call, Value *result)
{
    if (!evaluate_argument(evaluator, call, 0, result))
        return false;
    const int32_t branch = result->truth ? 1 : 2;
    *result = value_list(NULL, 0);
    return branch >= call->count || evaluate_argument(evaluator, call, branch, result);
}

const Function LOGIC_FUNCTIONS[] = {
    {"=", "(= a b ...)", 2, UNLIMITED, .apply = apply_equal},
    {"<", "(< a b ...)", 2, UNLIMITED, DEMAND_NUMBER, DEMAND_NUMBER, .apply = apply_order},
    {">", "(> a b ...)", 2, UNLIMITED, DEMAND_NUMBER, DEMAND_NUMBER, .apply = apply_order},
    {"not", "(not test)", 1, 1, DEMAND_TRUTH, .apply = apply_not},
    {"and", "(and test ...)", 0, UNLIMITED, DEMAND_TRUTH, DEMAND_TRUTH, .lazy = true,
     .apply = apply_and},
    {"or", "(or test ...)", 0, UNLIMITED, DEMAND_TRUTH, DEMAND_TRUTH, .lazy = true,
     .apply = apply_or},
    {"if", "(if test then else)", 2, 3, DEMAND_TRUTH, .lazy = true, .apply = apply_if},
    {0},
};
