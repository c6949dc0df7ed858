#include "blueprint/eval/evaluator.h"

#include "base/limits.h"
#include "blueprint/read/domains.h"
#include "blueprint/runtime/undefined.h"

#include <assert.h>

enum {
    MOST_MEMO_STEPS = 2000000 /* keeps a batch's memos to some tens of megabytes */
};

/* The value of a set expression that depends on no seed. */
typedef struct SetMemo {
    Value value;
    int64_t steps; /* that it took */
    Stamp paid;    /* the last evaluation that was charged them */
} SetMemo;

Evaluator evaluator_begin(Library *library, int64_t seed, Fault *fault)
{
    arena_free(&library->values);
    if (library->memo_steps > MOST_MEMO_STEPS) {
        arena_free(&library->memos);
        library->memo_steps = 0;
        library->era++;
    }
    return (Evaluator){
        .library = library,
        .fault = fault,
        .arena = &library->values,
        .stamp = runtime_stamp(library),
        .seed = (uint64_t)seed,
        .steps_left = LIMIT_BLUEPRINT_STEPS,
    };
}

static bool refuse_undefined(Evaluator *evaluator, const char *at, const Symbol *name)
{
    undefined_blame(evaluator->library, evaluator->fault, at, name, evaluator->scope.master);
    return false;
}

/* A global belongs to the whole evaluation: the blueprints in a book's pages share its value. */
static bool fill_cell(Evaluator *evaluator, Symbol *name, const char *at)
{
    VariableCell *cell = &name->cell;
    const Scope outer = evaluator->scope;
    if (cell->busy) {
        evaluator_blame_cycle(evaluator, at, name->meaning.global ? "globals" : "properties",
                              outer.trail, name);
        return false;
    }
    if (!evaluator_open_call(evaluator, at, name->text))
        return false;
    const Trail trail = {name, outer.trail};
    const uint64_t seed = name->meaning.global ? evaluator->seed : outer.seed;
    Random random = random_stream(seed, name->key);
    evaluator->scope =
        (Scope){name->meaning.global ? 0 : outer.master, seed, &random, NULL, &trail};
    cell->busy = true;
    const bool done = evaluate(evaluator, cell->expression, &cell->value);
    cell->expression = NULL;
    evaluator->scope = outer;
    evaluator->calls--;
    return done;
}

bool evaluate_variable(Evaluator *evaluator, Symbol *name, const char *at, Value *value)
{
    const Stamp owner = name->meaning.global ? evaluator->stamp : evaluator->scope.master;
    if (owner == 0 || name->cell.owner != owner) {
        if (!name->meaning.global)
            return refuse_undefined(evaluator, at, name);
        name->cell = (VariableCell){.owner = owner, .expression = name->meaning.global};
    }
    if (name->cell.expression && !fill_cell(evaluator, name, at))
        return false;
    evaluator->variations++;
    *value = name->cell.value;
    return true;
}

static bool evaluate_property(Evaluator *evaluator, const Node *node, Value *value)
{
    if (evaluator->scope.master == 0)
        return BLAME(evaluator, node->at,
                     NAME_FORMAT " is not defined here: only a blueprint has properties",
                     node->symbol->text);
    return evaluate_variable(evaluator, node->symbol, node->at, value);
}

static bool evaluate_name(Evaluator *evaluator, const Node *node, Value *value)
{
    *value = value_reference(runtime_resolve(evaluator->library, node->symbol));
    return value->blueprint || refuse_undefined(evaluator, node->at, node->symbol);
}

/* Only references are kept: text and inner lists go when the evaluation does. */
static void remember(Evaluator *evaluator, Node *node, Value list, int64_t steps)
{
    Library *library = evaluator->library;
    if (!list.references)
        return;
    if (list.count > 0)
        list.items = ARENA_COPY(&library->memos, list.items, list.count);
    node->memo = ARENA_NEW(&library->memos, SetMemo, 1);
    *node->memo = (SetMemo){list, steps, evaluator->stamp};
    node->era = library->era;
    library->memo_steps += steps;
}

/* Each evaluation pays once, so that whether it passes the limit depends on no earlier one. */
static bool recall(Evaluator *evaluator, const Node *node, Value *value)
{
    SetMemo *memo = node->memo;
    const int64_t steps = memo->paid == evaluator->stamp ? 0 : memo->steps;
    memo->paid = evaluator->stamp;
    *value = memo->value;
    return evaluator_spend(evaluator, node->at, steps);
}

static bool evaluate_set(Evaluator *evaluator, Node *node, Value *value)
{
    int64_t steps = 0;
    *value = domain_select(evaluator->library, node->set, evaluator->arena, &steps);
    if (value->count == 0)
        value->origin = node;
    remember(evaluator, node, *value, steps);
    return evaluator_spend(evaluator, node->at, steps);
}

static bool evaluate_list(Evaluator *evaluator, Node *group, Value *list)
{
    Value *items = group->count > 0 ? ARENA_NEW(evaluator->arena, Value, group->count) : NULL;
    for (int32_t i = 0; i < group->count; i++)
        if (!evaluate(evaluator, &group->items[i], &items[i]))
            return false;
    *list = value_list(items, group->count);
    return true;
}

static const Function *function_of(const Node *group)
{
    if (group->count == 0)
        return NULL;
    const Node *head = group->items;
    if (head->kind == NODE_BUILTIN)
        return head->builtin;
    return head->kind == NODE_NAME ? head->symbol->meaning.function : NULL;
}

/* A group pays for all its items, before there is memory for their values. */
static bool evaluate_group(Evaluator *evaluator, Node *group, Value *value)
{
    const Function *function = function_of(group);
    const int64_t steps_before = evaluator->steps_left;
    const int64_t variations_before = evaluator->variations;
    if (!evaluator_spend(evaluator, group->at, group->count) ||
        !evaluator_open_bracket(evaluator, group->at) ||
        !(function ? evaluate_call(evaluator, function, group, value)
                   : evaluate_list(evaluator, group, value)))
        return false;
    evaluator->brackets--;
    if (value->kind != VALUE_LIST)
        return true;
    if (value->count == 0 && !value->origin)
        value->origin = group;
    if (function && function->remembered && evaluator->variations == variations_before)
        remember(evaluator, group, *value, steps_before - evaluator->steps_left);
    return value->depth <= LIMIT_BLUEPRINT_DEPTH ||
           BLAME(evaluator, group->at, "lists are nested deeper than the limit of %d",
                 LIMIT_BLUEPRINT_DEPTH);
}

bool evaluate(Evaluator *evaluator, Node *node, Value *value)
{
    if (node->memo && node->era == evaluator->library->era)
        return recall(evaluator, node, value);
    switch (node->kind) {
    case NODE_GROUP:
        return evaluate_group(evaluator, node, value);
    case NODE_SET:
        return evaluate_set(evaluator, node, value);
    case NODE_NAME:
        return evaluate_name(evaluator, node, value);
    case NODE_PROPERTY:
        return evaluate_property(evaluator, node, value);
    case NODE_GLOBAL:
        return evaluate_variable(evaluator, node->symbol, node->at, value);
    case NODE_PARAMETER:
        assert(evaluator->scope.arguments); /* only the body of a function has such nodes */
        evaluator->variations++;
        *value = evaluator->scope.arguments[node->parameter];
        return true;
    default:
        *value = node->constant;
        return true;
    }
}
