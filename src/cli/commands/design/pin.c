#include "age/rewrite/pin.h"
#include "cli/frame/console.h"
#include "cli/shared/subject.h"

static Status pin(const Invocation *call, const Subject *subject)
{
    Book pinned = {0};
    StringList notes = {.arena = call->arena};
    Error error;
    if (!pin_book(subject->binding, &pinned, &notes, &error)) {
        report("%s: %s", subject->name, error.message);
        return STATUS_NO;
    }
    const Status status = deliver_book(call, &pinned);
    if (status == STATUS_DONE)
        report_each(&notes);
    book_free(&pinned);
    return status;
}

static Status run(const Invocation *call)
{
    return with_bindable_subject(call, PLAN_AS_WRITING, pin);
}

const Command PIN_COMMAND = {
    .name = "pin",
    .operands = "BOOK",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "write what the seed chose into the book",
    .description =
        "A seed gives another Age in the game than here, but pages give the same one. This adds a "
        "page for each choice of the seed, and says what the pages cost and what no page can hold.",
    .example = "binder pin frostmere.book --seed 7 -o pinned.book",
    .options =
        (const Option[]){
            {"output", 'o', "BOOK", "write to this file instead of standard output"},
            {0},
        },
    .run = run,
};
