#include "cli/shared/survey.h"

#include "age/conditions/condition.h"
#include "base/text/text.h"
#include "cli/frame/console.h"
#include "cli/frame/progress.h"

/* Counts stay exact as JSON numbers, and a run of this many would take years. */
static const int64_t MOST_SEEDS = INT64_C(100000000000000);

static bool read_options(const Invocation *call, Survey *survey, Arena *arena, Error *error)
{
    int64_t threads = 0;
    if (!option_integer(call, "samples", 1, MOST_SEEDS, &survey->count, error) ||
        !option_integer(call, "from", INT64_MIN, INT64_MAX, &survey->first, error) ||
        !option_integer(call, "threads", 1, MOST_THREADS, &threads, error))
        return false;
    survey->threads = (int32_t)threads;
    if (call->overrides.seed)
        report("warning: --seed does nothing here: --from sets the first seed");
    const StringList *conditions = option_values(call, "where");
    if (conditions->count == 0)
        return true;
    survey->filter = filter_parse(call->catalog, conditions, arena, error);
    return survey->filter || FAIL_AT(error, "--where");
}

Status with_survey(const Invocation *call, int64_t default_count, SurveyWork work)
{
    Arena arena = {0};
    Error error;
    Subject subject;
    Survey survey = {.count = default_count, .proceed = progress_update};
    Status status = STATUS_TROUBLE;
    if (!read_options(call, &survey, &arena, &error)) {
        report_error(&error);
    } else if (subject_open(&subject, call, call->operands[0], PLAN_AS_WRITING)) {
        survey.recipe = subject.binding->recipe;
        status = survey.recipe ? work(call, &subject, &survey) : subject_refuse(&subject);
        subject_close(&subject);
    }
    arena_free(&arena);
    return status;
}

const char *survey_explain_none(const Survey *survey, int64_t count, Arena *arena)
{
    const char *excluded = filter_impossible(survey->filter, survey->recipe);
    if (excluded)
        return TEXT_JOIN(arena, "impossible: the rules exclude ", excluded, " for this book");
    return TEXT_JOIN(arena, "never in ", text_thousands(arena, (uint64_t)count), " seed",
                     text_plural(count));
}
