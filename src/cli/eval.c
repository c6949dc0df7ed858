#include "cli/commands.h"
#include "cli/console.h"

static Status run(const Invocation *call)
{
    report("%s is not built yet", call->command->name);
    return STATUS_TROUBLE;
}

const Command EVAL_COMMAND = {
    .name = "eval",
    .operands = "",
    .most_operands = ANY_NUMBER,
    .summary = "not built yet",
    .description = "Not built yet.",
    .example = "binder eval",
    .run = run,
};
