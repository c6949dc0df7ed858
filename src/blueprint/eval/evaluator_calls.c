/* Calls: their arguments are counted, evaluated and checked here, for every function alike. */
#include "blueprint/eval/evaluator.h"

#include "base/text/text.h"
#include "blueprint/runtime/notation.h"

static const char *const DEMAND_NAMES[] = {
    [DEMAND_ANY] = "a value",
    [DEMAND_NUMBER] = "a number",
    [DEMAND_COUNT] = "a whole number, 0 or more,",
    [DEMAND_TRUTH] = "true or false",
    [DEMAND_LIST] = "a list",
};

static bool is_count(const Value *value)
{
    int64_t whole = 0;
    return value_is_number(value) && value_amount(value) >= 0 &&
           (value_to_whole(value, &whole) || value_amount(value) >= 0x1p63);
}

static bool meets(const Value *value, Demand demand)
{
    switch (demand) {
    case DEMAND_NUMBER:
        return value_is_number(value);
    case DEMAND_COUNT:
        return is_count(value);
    case DEMAND_TRUTH:
        return value->kind == VALUE_TRUTH;
    case DEMAND_LIST:
        return value->kind == VALUE_LIST;
    default:
        return true;
    }
}

bool evaluator_demand(Evaluator *evaluator, const Call *call, int32_t index, Demand demand,
                      const Value *value)
{
    return meets(value, demand) ||
           BLAME(evaluator, call->arguments[index].at, "%s needs %s here, not %s",
                 call->function->name, DEMAND_NAMES[demand],
                 notation_describe(value, evaluator->arena));
}

bool evaluate_argument(Evaluator *evaluator, const Call *call, int32_t index, Value *value)
{
    const Demand demand = index == 0 ? call->function->first : call->function->rest;
    return evaluate(evaluator, &call->arguments[index], value) &&
           evaluator_demand(evaluator, call, index, demand, value);
}

static bool refuse_count(Evaluator *evaluator, const Call *call)
{
    const Function *function = call->function;
    const bool too_few = call->count < function->least;
    const int32_t bound = too_few ? function->least : function->most;
    const char *side = too_few ? "at least " : "at most ";
    return BLAME(evaluator, call->node->at, NAME_FORMAT " takes %s%d argument%s, not %d%s%s",
                 function->name, function->least == function->most ? "" : side, bound,
                 text_plural(bound), call->count, function->usage ? ": " : "",
                 function->usage ? function->usage : "");
}

/* A fault in a function is often its caller's, so the outermost call goes in the note. */
static void note_caller(Evaluator *evaluator, const Call *call)
{
    Fault *place = ARENA_NEW(evaluator->arena, Fault, 1);
    runtime_blame(evaluator->library, place, call->node->at, NAME_FORMAT " was called here",
                  call->function->name);
    evaluator->fault->note = place->error;
}

static bool run_body(Evaluator *evaluator, const Call *call, Value *result)
{
    if (!evaluator_open_call(evaluator, call->node->at, call->function->name))
        return false;
    const Value *callers = evaluator->scope.arguments;
    evaluator->scope.arguments = call->values;
    evaluator->variations++;
    const bool done = evaluate(evaluator, call->function->body, result);
    evaluator->scope.arguments = callers;
    evaluator->calls--;
    if (!done && !callers && evaluator->fault->note.message[0] == '\0')
        note_caller(evaluator, call);
    return done;
}

bool evaluate_call(Evaluator *evaluator, const Function *function, Node *group, Value *result)
{
    Call call = {function, group, group->items + 1, NULL, group->count - 1};
    if (call.count < function->least || call.count > function->most)
        return refuse_count(evaluator, &call);
    if (!function->lazy) {
        Value *values = ARENA_NEW(evaluator->arena, Value, call.count);
        for (int32_t i = 0; i < call.count; i++)
            if (!evaluate_argument(evaluator, &call, i, &values[i]))
                return false;
        call.values = values;
    }
    return function->body ? run_body(evaluator, &call, result)
                          : function->apply(evaluator, &call, result);
}
