#include "cli/commands.h"
#include "cli/console.h"

static Status run(const Invocation *call)
{
    report("%s is not built yet", call->command->name);
    return STATUS_TROUBLE;
}

const Command MASTER_COMMAND = {
    .name = "master",
    .operands = "",
    .most_operands = ANY_NUMBER,
    .summary = "not built yet",
    .description = "Not built yet.",
    .example = "binder master",
    .run = run,
};
