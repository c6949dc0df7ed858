#include "age/odds/judge.h"
#include "base/text/text.h"
#include "cli/frame/console.h"
#include "cli/frame/progress.h"
#include "cli/shared/survey.h"
#include "cli/shared/survey_charts.h"

#include <inttypes.h>
#include <math.h>

static Answer answer_of(const Survey *survey, const Tally *tally)
{
    return answer_from(
        condition_prospect(survey->condition, survey->recipe->reading, survey->recipe),
        tally_matching(tally));
}

static void say_matching(const Survey *survey, const Tally *tally, Arena *arena)
{
    const int64_t samples = tally_samples(tally);
    const int64_t matching = tally_matching(tally);
    say(stdout, STYLE_STRONG, "Matching %s: ", survey->condition->text);
    if (matching == 0) {
        say_line(stdout, STYLE_WARNING, "%s", survey_explain_none(survey, samples, arena));
        return;
    }
    if (answer_of(survey, tally) == ANSWER_CERTAIN) {
        say_line(stdout, STYLE_GOOD, "certain: the rules give it for every seed");
        return;
    }
    const double share = (double)matching / (double)samples;
    say(stdout, STYLE_GOOD, "%s", tally_percent(matching, samples, arena));
    printf(" (%s of %s", text_thousands(arena, (uint64_t)matching),
           text_thousands(arena, (uint64_t)samples));
    if (matching < samples)
        printf(", +/-%.2g points", tally_margin(share, samples));
    if (share < 0.25)
        printf("; about 1 Age in %s", text_thousands(arena, (uint64_t)llround(1 / share)));
    puts(")");
}

static void say_as_text(const Invocation *call, const Subject *subject, const Survey *survey,
                        const Tally *tally)
{
    const int64_t samples = tally_samples(tally);
    if (survey->condition) {
        say_matching(survey, tally, call->arena);
        putchar('\n');
    }
    say_text(stdout, STYLE_STRONG, book_title(&subject->input.book));
    printf(": %s Age%s, seeds %" PRId64 " to %" PRId64 "\n",
           text_thousands(call->arena, (uint64_t)samples), text_plural(samples), survey->first,
           seed_after(survey->first, samples - 1));
    say_wrapped(stdout, STYLE_FAINT, 0,
                text_format(call->arena,
                            "Sampling error: at most %.2g points (95%% confidence). These are the "
                            "mod's odds, not its draws.",
                            tally_margin(0.5, samples)));
    say_tally(tally, CHART_COUNT, option_flag(call, "all"));
}

static void say_as_json(const Survey *survey, const Tally *tally)
{
    cJSON *root = json_new_object();
    json_add_number(root, "samples", (double)tally_samples(tally));
    add_charts_to_json(root, tally);
    if (survey->condition) {
        json_add_number(root, "matching", (double)tally_matching(tally));
        const Answer answer = answer_of(survey, tally);
        json_add_string(root, "answer", ANSWER_NAMES[answer]);
        json_add_bool(root, "impossible", answer == ANSWER_IMPOSSIBLE);
    }
    say_json(root, true);
}

static Status count(const Invocation *call, const Subject *subject, const Survey *survey)
{
    progress_begin("Counting Ages");
    Tally *tally = survey_tally(survey);
    const bool finished = progress_end();
    if (tally_samples(tally) > 0 && option_flag(call, "json"))
        say_as_json(survey, tally);
    else if (tally_samples(tally) > 0)
        say_as_text(call, subject, survey, tally);
    if (!finished)
        report("interrupted after %s seeds",
               text_thousands(call->arena, (uint64_t)tally_samples(tally)));
    tally_free(tally);
    return finished ? STATUS_DONE : STATUS_INTERRUPTED;
}

static Status run(const Invocation *call)
{
    return with_survey(call, count);
}

const Command ODDS_COMMAND = {
    .name = "odds",
    .operands = "BOOK",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "show what a book becomes over many seeds",
    .description =
        "Counts the Ages of the seeds SEED to SEED+N-1 and charts each branch. With "
        "--where it first says how often the conditions hold: \"certain\" or \"impossible\" only "
        "if the rules prove it. Counts of separate ranges add up. Ctrl-C prints what "
        "has been counted.\n" CONDITIONS_HELP,
    .example = "binder odds ticket.book --where weather=storm --where time=stopped",
    .options =
        (const Option[]){
            {"samples", 'n', "N", "how many seeds (100000)"},
            {FROM_OPTION},
            {WHERE_OPTION},
            {THREADS_OPTION},
            {"all", 0, NULL, "do not shorten long charts"},
            {"json", 0, NULL, "print the counts as JSON"},
            {0},
        },
    .run = run,
};
