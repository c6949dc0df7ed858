#include "age/rewrite/fix.h"
#include "cli/shared/findings.h"
#include "cli/shared/subject.h"

static void report_scores(const Subject *subject, const Book *fixed)
{
    const Reading *before = subject->binding->reading;
    Binding *after = bind_book(before->catalog, fixed);
    report("%s: instability %d%s -> %d", subject->name, before->instability,
           before->rejected ? " (rejected)" : "", after->reading->instability);
    binding_free(after);
}

static FixMode mode_of(const Invocation *call)
{
    if (option_flag(call, "keep-features"))
        return FIX_KEEP_FEATURES;
    return option_flag(call, "drop-rejected") ? FIX_DROP_REJECTED : FIX_ORDER;
}

static void offer_features(const Invocation *call, const Subject *subject)
{
    if (mode_of(call) != FIX_KEEP_FEATURES && fix_has_clash(subject->binding->reading))
        report("--keep-features changes the terrain instead of dropping what does not suit it");
}

static Status refuse(const Invocation *call, const Subject *subject, const Error *error)
{
    say_diagnostics(stderr, subject->name, subject->binding->reading, SEVERITY_FATAL);
    report("%s: %s", subject->name, error->message);
    if (mode_of(call) == FIX_ORDER)
        report("--drop-rejected turns fatal pages into comments");
    offer_features(call, subject);
    return STATUS_NO;
}

static Status fix(const Invocation *call, const Subject *subject)
{
    Book fixed = {0};
    StringList changes = {.arena = call->arena};
    Error error;
    if (!fix_book(call->catalog, &subject->input.book, mode_of(call), &fixed, &changes, &error))
        return refuse(call, subject, &error);
    const Status status = deliver_book(call, &fixed);
    if (status == STATUS_DONE) {
        report_each(&changes);
        offer_features(call, subject);
        report_scores(subject, &fixed);
    }
    book_free(&fixed);
    return status;
}

static Status run(const Invocation *call)
{
    return with_subject(call, PLAN_AS_WRITING, fix);
}

const Command FIX_COMMAND = {
    .name = "fix",
    .operands = "BOOK",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "rewrite a book without its avoidable instability",
    .description =
        "Writes a Link Panel and then the pages that count, in grammar order, and says the score "
        "before and after. The comments stay. So does the Age, with one exception: modifiers "
        "without a sun get one, which settles whichever of the day and the phase they left to the "
        "seed. A book with fatal pages that no order would cure is refused with status 1.",
    .example = "binder fix ticket.book -o fixed.book",
    .options =
        (const Option[]){
            {"output", 'o', "BOOK", "write to this file instead of standard output"},
            {"drop-rejected", 0, NULL, "turn fatal pages into comments"},
            {"keep-features", 0, NULL, "the same, but change a terrain that features do not suit"},
            {0},
        },
    .run = run,
};
