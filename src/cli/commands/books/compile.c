#include "cli/shared/findings.h"
#include "cli/shared/subject.h"

#include <stdlib.h>

static Status compile(const Invocation *call, const Subject *subject)
{
    char *text = binding_format_plan(subject->binding);
    const Status status = deliver_text(call, FILE_PLAN, text);
    free(text);
    if (status == STATUS_DONE && subject->plan->instability > 0)
        report("%s: instability %d; `binder check` says why", subject->name,
               subject->plan->instability);
    return status;
}

static Status run(const Invocation *call)
{
    return with_bindable_subject(call, PLAN_AS_WRITING, compile);
}

const Command COMPILE_COMMAND = {
    .name = "compile",
    .operands = "BOOK",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "write a book's plan",
    .description =
        "Binds the book and writes its plan as JSON. The same book, seed, mods and packs give the "
        "same bytes. A rejected book writes no plan and leaves an existing one as it was.",
    .example = "binder compile frostmere.book -o frostmere.plan.json",
    .options =
        (const Option[]){
            {"output", 'o', "PLAN", "write to this file instead of standard output"},
            {0},
        },
    .run = run,
};
