/*
 * One evaluation: a master with all that it uses, or one expression. Its values last until the
 * library's next evaluation. Whatever takes time or memory is paid for in steps first, so the limit
 * of steps bounds both. After a fault the evaluator is of no further use.
 */
#ifndef BINDER_BLUEPRINT_EVAL_EVALUATOR_H
#define BINDER_BLUEPRINT_EVAL_EVALUATOR_H

#include "base/random.h"
#include "blueprint/runtime/function.h"
#include "blueprint/runtime/runtime.h"

/* The names that led to the present one, for telling a cycle. */
typedef struct Trail {
    const Symbol *name;
    const struct Trail *before;
} Trail;

/* What an expression can see. */
typedef struct Scope {
    Stamp master;           /* whose properties; 0 in a global or a lone expression */
    uint64_t seed;          /* of that master */
    Random *random;         /* the stream of the property or global */
    const Value *arguments; /* of the function */
    const Trail *trail;     /* the properties and globals that wait for it */
} Scope;

struct Evaluator {
    Library *library;
    Fault *fault;
    Arena *arena; /* the library's values */
    Stamp stamp;
    uint64_t seed;
    Scope scope;
    int64_t steps_left;
    int32_t calls;      /* open ones, counting properties, globals and blueprints in pages */
    int32_t brackets;   /* open ones, through all those calls */
    int64_t variations; /* counts draws, and other things that may differ the next time */
};

Evaluator evaluator_begin(Library *library, int64_t seed, Fault *fault);

bool evaluate(Evaluator *evaluator, Node *node, Value *value);

/* The value of a property of the scope's master, or of a global. `at` is where it is asked for. */
bool evaluate_variable(Evaluator *evaluator, Symbol *name, const char *at, Value *value);

/* Calls the function with the items of the group after the first. */
bool evaluate_call(Evaluator *evaluator, const Function *function, Node *group, Value *result);

/* For lazy functions: evaluates an argument, and checks it as the function demands. */
bool evaluate_argument(Evaluator *evaluator, const Call *call, int32_t index, Value *value);

/* Fails, blaming that argument, unless the value is what is demanded. */
bool evaluator_demand(Evaluator *evaluator, const Call *call, int32_t index, Demand demand,
                      const Value *value);

/* Each blames `at` for passing its limit. Whoever opens a call or bracket counts it down again. */
bool evaluator_spend(Evaluator *evaluator, const char *at, int64_t steps);
bool evaluator_open_call(Evaluator *evaluator, const char *at, const char *name);
bool evaluator_open_bracket(Evaluator *evaluator, const char *at);

/* Pays for going through all of a value. */
bool evaluator_spend_on(Evaluator *evaluator, const char *at, const Value *value,
                        Handling handling);

/* Names the cycle that closes where `name`, which is on the trail, comes up again. */
void evaluator_blame_cycle(Evaluator *evaluator, const char *at, const char *what,
                           const Trail *trail, const Symbol *name);

static inline Random *evaluator_random(Evaluator *evaluator)
{
    evaluator->variations++;
    return evaluator->scope.random;
}

#endif
