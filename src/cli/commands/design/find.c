#include "age/goals/lasting_pin.h"
#include "cli/frame/console.h"
#include "cli/frame/progress.h"
#include "cli/shared/survey.h"

#include <inttypes.h>

enum { DEFAULT_SEEDS_WANTED = 10 };

static Status report_none(const Invocation *call, const Subject *subject, const Survey *survey)
{
    report("%s: nothing found: %s", subject->name,
           survey_explain_none(survey, survey->count, call->arena));
    return STATUS_NO;
}

/* False, once that is reported, if Ctrl-C ended it. */
static bool search_seeds(const Survey *survey, bool (*take)(int64_t seed, void *context),
                         void *context)
{
    progress_begin("Searching seeds");
    survey_find(survey, take, context);
    const bool finished = progress_end();
    if (!finished)
        report("interrupted");
    return finished;
}

static bool say_seed(int64_t seed, void *context)
{
    int64_t *wanted = context;
    progress_wipe();
    printf("%" PRId64 "\n", seed);
    return --*wanted > 0;
}

static bool try_seed(int64_t seed, void *chooser)
{
    return pin_chooser_try(chooser, seed);
}

static Status deliver_choice(const Invocation *call, const Subject *subject,
                             const PinChooser *chooser)
{
    if (!chooser->best.found) {
        report("%s: %s", subject->name,
               *chooser->error.message
                   ? chooser->error.message
                   : "some seeds meet the conditions, but none of their pinned books does: "
                     "`binder solve` looks for a book that does");
        return STATUS_NO;
    }
    const Status status = deliver_book(call, &chooser->best.book);
    if (status != STATUS_DONE)
        return status;
    report_each(&chooser->notes);
    if (chooser->best.judgement.answer != ANSWER_CERTAIN)
        report("No pinned book is certain to meet the conditions: this one does for %s of seeds.",
               judgement_text(&chooser->best.judgement, call->arena));
    return status;
}

static Status find_and_pin(const Invocation *call, const Subject *subject, const Survey *survey)
{
    if (!can_deliver(call, FILE_BOOK))
        return STATUS_TROUBLE;
    PinChooser chooser = {call->catalog, &subject->input.book, .condition = survey->condition};
    Status status = STATUS_INTERRUPTED;
    if (search_seeds(survey, try_seed, &chooser))
        status = chooser.seeds > 0 ? deliver_choice(call, subject, &chooser)
                                   : report_none(call, subject, survey);
    pin_chooser_free(&chooser);
    return status;
}

static Status find(const Invocation *call, const Subject *subject, const Survey *survey)
{
    Error error;
    int64_t wanted = DEFAULT_SEEDS_WANTED;
    if (!option_integer(call, "count", 1, INT64_MAX, &wanted, &error))
        return report_error(&error);
    if (survey_is_impossible(survey))
        return report_none(call, subject, survey);
    if (option_flag(call, "pin"))
        return find_and_pin(call, subject, survey);
    int64_t left = wanted;
    if (!search_seeds(survey, say_seed, &left))
        return STATUS_INTERRUPTED;
    return left < wanted ? STATUS_DONE : report_none(call, subject, survey);
}

static Status run(const Invocation *call)
{
    if (!option_flag(call, "where"))
        report("find needs at least one --where COND. %s", CONDITIONS_HELP);
    else if (option_flag(call, "output") && !option_flag(call, "pin"))
        report("--output is for the book that --pin writes");
    else
        return with_survey(call, find);
    return STATUS_TROUBLE;
}

const Command FIND_COMMAND = {
    .name = "find",
    .operands = "BOOK",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "search for seeds whose Age meets conditions",
    .description = "Prints the first seeds whose Age meets every condition, one a line; with none "
                   "the status is 1. A seed holds only in Binder: --pin writes its Age into the "
                   "book, which carries over to the game, and adds what it takes to keep the "
                   "conditions for every seed.\n" CONDITIONS_HELP,
    .example = "binder find sketch.book --where terrain=island --where feature=star_fissure --pin",
    .options =
        (const Option[]){
            {WHERE_OPTION},
            {"samples", 'n', "N", "how many seeds to try at most (100000)"},
            {FROM_OPTION},
            {"count", 0, "K", "how many seeds to print (10)"},
            {"pin", 0, NULL, "print the first that pages can hold as a pinned book"},
            {"output", 'o', "BOOK", "write that book to this file"},
            {THREADS_OPTION},
            {0},
        },
    .run = run,
};
