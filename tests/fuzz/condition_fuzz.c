/* The text of a condition: its faults, its completion, its proof and its causes. */
#include "age/conditions/completion.h"
#include "age/goals/why.h"
#include "book/book_text.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

static const Binding *sketch(void)
{
    static const char TEXT[] =
        "link_panel\nbiome/plains\nphase/zenith\nstructure/bastions\nblock/ice\n";
    static Book book;
    static const Binding *binding;
    Error error;
    if (!binding && book_parse(fuzz_catalog(), TEXT, strlen(TEXT), &book, &error))
        binding = bind_book(fuzz_catalog(), &book);
    fuzz_require(binding && binding->age);
    return binding;
}

static void check_condition(const Condition *condition, Arena *arena)
{
    const Binding *binding = sketch();
    const Specimen specimen = {binding->reading, binding->recipe, binding->age};
    const bool holds = condition_holds(condition, &specimen);
    fuzz_require(condition_prospect(condition, binding->reading, binding->recipe) !=
                 (holds ? PROSPECT_NEVER : PROSPECT_ALWAYS));
    fuzz_require(*condition_cause(binding, condition, arena));

    /* Its demands mean the same when read back, unless their brackets take them past a limit. */
    ConditionFault fault;
    const Condition *again =
        condition_parse(fuzz_catalog(), condition_demands(condition, arena)->text, arena, &fault);
    fuzz_require(again ? condition_holds(again, &specimen) == holds
                       : strstr(fault.error.message, "the limit of") != NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    Arena arena = {0};
    ConditionFault fault;
    const Condition *condition = condition_parse(fuzz_catalog(), text, &arena, &fault);
    if (condition)
        check_condition(condition, &arena);
    else
        fuzz_require((size_t)fault.at + (size_t)fault.length <= strlen(text) &&
                     strchr(condition_caret(&fault, &arena), '^'));
    fuzz_require((size_t)condition_complete(fuzz_catalog(), text, &arena).from <= strlen(text));
    arena_free(&arena);
    free(text);
    return 0;
}
