#include "cli/shared/survey.h"

#include "age/odds/judge.h"
#include "base/text/text.h"
#include "cli/frame/console.h"
#include "cli/frame/progress.h"

/* Counts stay exact as JSON numbers, and a run of this many would take years. */
static const int64_t MOST_SEEDS = INT64_C(100000000000000);

Status report_condition_fault(const char *place, const ConditionFault *fault)
{
    Arena arena = {0};
    report("%s: %s", place, fault->error.message);
    if (strlen(fault->text) <= LIMIT_CONDITION_BYTES) {
        say_line(stderr, STYLE_PLAIN, "  %s", fault->text);
        say_line(stderr, STYLE_FATAL, "  %s", condition_caret(fault, &arena));
    }
    arena_free(&arena);
    return STATUS_TROUBLE;
}

bool read_where(const Invocation *call, const Condition **condition)
{
    const StringList *texts = option_values(call, "where");
    ConditionFault fault;
    *condition = texts->count > 0 ? condition_parse_all(call->catalog, strings_view(texts),
                                                        texts->count, call->arena, &fault)
                                  : NULL;
    if (*condition || texts->count == 0)
        return true;
    report_condition_fault("--where", &fault);
    return false;
}

static bool read_options(const Invocation *call, Survey *survey, Error *error)
{
    int64_t threads = 0;
    if (!option_integer(call, "samples", 1, MOST_SEEDS, &survey->count, error) ||
        !option_integer(call, "from", INT64_MIN, INT64_MAX, &survey->first, error) ||
        !option_integer(call, "threads", 1, MOST_THREADS, &threads, error))
        return false;
    survey->threads = (int32_t)threads;
    if (call->overrides.seed)
        report("warning: --seed does nothing here: --from sets the first seed");
    return true;
}

Status with_survey(const Invocation *call, SurveyWork work)
{
    Error error;
    Subject subject;
    Survey survey = {.count = DEFAULT_SAMPLES, .proceed = progress_update};
    if (!read_options(call, &survey, &error))
        return report_error(&error);
    if (!read_where(call, &survey.condition) ||
        !subject_open(&subject, call, call->operands[0], PLAN_AS_WRITING))
        return STATUS_TROUBLE;
    survey.recipe = subject.binding->recipe;
    const Status status = survey.recipe ? work(call, &subject, &survey) : subject_refuse(&subject);
    subject_close(&subject);
    return status;
}

static bool is_excluded(const Condition *condition, const Recipe *recipe)
{
    return condition_prospect(condition, recipe->reading, recipe) == PROSPECT_NEVER;
}

bool survey_is_impossible(const Survey *survey)
{
    return is_excluded(survey->condition, survey->recipe);
}

const char *survey_explain_none(const Survey *survey, int64_t count, Arena *arena)
{
    const Condition *demands = condition_demands(survey->condition, arena);
    for (int32_t i = 0; i < demands->count; i++)
        if (is_excluded(demands->parts[i], survey->recipe))
            return TEXT_JOIN(arena, "impossible: the rules exclude ",
                             demands->count > 1 ? demands->parts[i]->text : "it", " for this book");
    if (survey_is_impossible(survey))
        return "impossible: for this book the rules exclude them together";
    return judgement_text(&(Judgement){ANSWER_NEVER, .samples = count}, arena);
}
