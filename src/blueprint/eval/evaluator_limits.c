/* All the ways in which an evaluation is stopped before it runs away. */
#include "blueprint/eval/evaluator.h"

#include "base/limits.h"
#include "base/text/text.h"

enum {
    /* 256 calls of 256 brackets each would overflow the C stack. */
    MOST_BRACKETS = 8 * LIMIT_BLUEPRINT_DEPTH,
    MOST_NAMED = 12 /* of the members of a cycle */
};

bool evaluator_spend(Evaluator *evaluator, const char *at, int64_t steps)
{
    evaluator->steps_left -= steps;
    return evaluator->steps_left >= 0 ||
           BLAME(evaluator, at, "this takes the evaluation past the limit of %d million steps",
                 LIMIT_BLUEPRINT_STEPS / 1000000);
}

bool evaluator_spend_on(Evaluator *evaluator, const char *at, const Value *value, Handling handling)
{
    return evaluator_spend(evaluator, at, value_steps(value, handling, evaluator->steps_left));
}

bool evaluator_open_call(Evaluator *evaluator, const char *at, const char *name)
{
    return ++evaluator->calls <= LIMIT_BLUEPRINT_DEPTH ||
           BLAME(evaluator, at,
                 "recursion or nesting reaches the depth limit of %d at " NAME_FORMAT,
                 LIMIT_BLUEPRINT_DEPTH, name);
}

bool evaluator_open_bracket(Evaluator *evaluator, const char *at)
{
    return ++evaluator->brackets <= MOST_BRACKETS ||
           BLAME(evaluator, at,
                 "recursion or nesting reaches the depth limit of %d calls with %d brackets in all",
                 LIMIT_BLUEPRINT_DEPTH, MOST_BRACKETS);
}

void evaluator_blame_cycle(Evaluator *evaluator, const char *at, const char *what,
                           const Trail *trail, const Symbol *name)
{
    Arena *arena = evaluator->arena;
    const char *rest = text_format(arena, " -> " NAME_FORMAT, name->text);
    for (int32_t named = 1; trail->name != name; trail = trail->before, named++) {
        if (named < MOST_NAMED)
            rest = text_format(arena, " -> " NAME_FORMAT "%s", trail->name->text, rest);
        else if (named == MOST_NAMED)
            rest = TEXT_JOIN(arena, " -> ...", rest);
    }
    runtime_blame(evaluator->library, evaluator->fault, at, "a cycle of %s: " NAME_FORMAT "%s",
                  what, name->text, rest);
}
