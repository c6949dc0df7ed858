#include "blueprint/master_json.h"
#include "cli/frame/console.h"
#include "cli/shared/blueprint_library.h"

static Status run(const Invocation *call)
{
    Library *library = open_library(call);
    if (!library)
        return STATUS_TROUBLE;
    Fault fault;
    cJSON *json = library_evaluate_json(library, call->operands[0], given_seed(call), &fault);
    library_free(library);
    if (!json)
        return report_fault(&fault);
    say_json(json, false);
    return STATUS_DONE;
}

static const Option OPTIONS[] = {
    BLUEPRINTS_OPTION,
    {"json", 0, NULL, "changes nothing: the value is always JSON"},
    {0},
};

const Command EVAL_COMMAND = {
    .name = "eval",
    .operands = "EXPR",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "print the value of a blueprint expression",
    .description = "Evaluates one expression of the blueprint language and prints its value as "
                   "JSON. A page or a blueprint is written as its name. Whatever the expression "
                   "leaves to chance follows --seed, which is 0 unless it is given.",
    .example = "binder eval '(sample (& [role:biome] [climate:snowy]) 3)' --seed 7",
    .options = OPTIONS,
    .run = run,
};
