#include "age/conditions/condition.h"
#include "cli/commands/design/pin.h"
#include "cli/frame/console.h"
#include "cli/frame/progress.h"
#include "cli/shared/survey.h"

#include <inttypes.h>

enum { DEFAULT_SEEDS_WANTED = 10 };

static bool say_seed(int64_t seed, void *context)
{
    int64_t *wanted = context;
    progress_wipe();
    printf("%" PRId64 "\n", seed);
    return --*wanted > 0;
}

static bool keep_seed(int64_t seed, void *context)
{
    ((int64_t *)context)[0] = seed;
    ((int64_t *)context)[1] = 1;
    return false;
}

static Status pin_seed(const Invocation *call, const Subject *subject, int64_t seed)
{
    Book book = book_copy(&subject->input.book);
    book.has_seed = true;
    book.seed = seed;
    Binding *binding = bind_book(call->catalog, &book);
    const Status status = deliver_pinned(call, subject, binding);
    binding_free(binding);
    book_free(&book);
    return status;
}

static Status report_none(const Subject *subject, const Survey *survey)
{
    Arena arena = {0};
    report("%s: nothing found: %s", subject->name,
           survey_explain_none(survey, survey->count, &arena));
    arena_free(&arena);
    return STATUS_NO;
}

static Status find(const Invocation *call, const Subject *subject, const Survey *survey)
{
    Error error;
    int64_t wanted = DEFAULT_SEEDS_WANTED;
    if (!option_integer(call, "count", 1, INT64_MAX, &wanted, &error))
        return report_error(&error);
    if (survey_is_impossible(survey))
        return report_none(subject, survey);

    const bool pin = option_flag(call, "pin");
    int64_t seed[2] = {0};
    int64_t left = wanted;
    progress_begin("Searching seeds");
    survey_find(survey, pin ? keep_seed : say_seed, pin ? seed : &left);
    const int64_t found = seed[1] + wanted - left;
    if (!progress_end()) {
        report("interrupted");
        return STATUS_INTERRUPTED;
    }
    if (found == 0)
        return report_none(subject, survey);
    return pin ? pin_seed(call, subject, seed[0]) : STATUS_DONE;
}

static Status run(const Invocation *call)
{
    if (!option_flag(call, "where"))
        report("find needs at least one --where COND. %s", CONDITIONS_HELP);
    else if (option_flag(call, "output") && !option_flag(call, "pin"))
        report("--output is for the book that --pin writes");
    else
        return with_survey(call, DEFAULT_SAMPLES, find);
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
                   "book, which carries over to the game.\n" CONDITIONS_HELP,
    .example = "binder find sketch.book --where terrain=island --where feature=star_fissure --pin",
    .options =
        (const Option[]){
            {WHERE_OPTION},
            {"samples", 'n', "N", "how many seeds to try at most (100000)"},
            {FROM_OPTION},
            {"count", 0, "K", "how many seeds to print (10)"},
            {"pin", 0, NULL, "print the first as a pinned book"},
            {"output", 'o', "BOOK", "write that book to this file"},
            {THREADS_OPTION},
            {0},
        },
    .run = run,
};
