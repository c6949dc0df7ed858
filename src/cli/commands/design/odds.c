#include "age/conditions/condition.h"
#include "age/draw/age.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "cli/frame/console.h"
#include "cli/frame/progress.h"
#include "cli/shared/survey.h"

#include <inttypes.h>
#include <math.h>

enum { LABEL_WIDTH = 26, SHARE_WIDTH = 7, WIDEST_BAR = 40, EIGHTHS = 8, MOST_ROWS = 16 };

static void say_bar(double share)
{
    static const char *const PARTS[EIGHTHS] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const int32_t width =
        MAXIMUM(1, MINIMUM(console_width() - LABEL_WIDTH - SHARE_WIDTH - 4, WIDEST_BAR));
    const int32_t eighths = MAXIMUM(1, (int32_t)lround(share * width * EIGHTHS));
    const bool blocks = console_has_unicode();
    const char *cells[WIDEST_BAR + 2] = {0};
    int32_t count = 0;
    for (; count < eighths / EIGHTHS; count++)
        cells[count] = blocks ? "█" : "#";
    cells[count] = blocks ? PARTS[eighths % EIGHTHS] : eighths % EIGHTHS ? "." : "";
    Arena arena = {0};
    say_line(stdout, STYLE_SEEDED, " %s", text_concatenate(&arena, cells));
    arena_free(&arena);
}

static void say_chart(const Chart *chart, int64_t samples, int32_t most_rows, Arena *arena)
{
    putchar('\n');
    say_line(stdout, STYLE_STRONG, "%s", chart->title);
    const int32_t rows = chart->count > most_rows ? most_rows - 1 : chart->count;
    for (const Share *share = chart->shares; share < chart->shares + rows; share++) {
        fputs("  ", stdout);
        say_padded(stdout, STYLE_PLAIN, LABEL_WIDTH, share->label);
        printf("%*s", SHARE_WIDTH, tally_percent(share->count, samples, arena));
        say_bar((double)share->count / (double)samples);
    }
    if (rows < chart->count)
        say_line(stdout, STYLE_FAINT, "  and %d more, which --all shows", chart->count - rows);
}

/* One line for each branch that came out the same every time. */
static void say_constants(const Tally *tally, Arena *arena)
{
    bool any = false;
    for (int32_t kind = 0; kind < CHART_COUNT; kind++) {
        const Chart chart = tally_chart(tally, (ChartKind)kind, arena);
        if (!chart.certain || chart.count == 0)
            continue;
        if (!any) {
            putchar('\n');
            say_line(stdout, STYLE_STRONG, "The same in all of them");
        }
        any = true;
        StringList labels = {0};
        for (int32_t i = 0; i < chart.count; i++)
            strings_add(&labels, chart.shares[i].label);
        fputs("  ", stdout);
        say_padded(stdout, STYLE_FAINT, LABEL_WIDTH, chart.title);
        say_wrapped(stdout, STYLE_PLAIN, LABEL_WIDTH + 2, strings_join(arena, &labels, ", "));
        strings_free(&labels);
    }
}

static void say_matching(const Invocation *call, const Survey *survey, const Tally *tally,
                         Arena *arena)
{
    const int64_t samples = tally_samples(tally);
    const int64_t matching = tally_matching(tally);
    putchar('\n');
    say(stdout, STYLE_STRONG,
        "Matching %s: ", strings_join(arena, option_values(call, "where"), " and "));
    if (matching == 0) {
        say_line(stdout, STYLE_WARNING, "%s", survey_explain_none(survey, samples, arena));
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
                        const Tally *tally, Arena *arena)
{
    const int64_t samples = tally_samples(tally);
    say_text(stdout, STYLE_STRONG, book_title(&subject->input.book));
    printf(": %s Age%s, seeds %" PRId64 " to %" PRId64 "\n",
           text_thousands(arena, (uint64_t)samples), text_plural(samples), survey->first,
           seed_after(survey->first, samples - 1));
    say_wrapped(stdout, STYLE_FAINT, 0,
                text_format(arena,
                            "Sampling error: at most %.2g points (95%% confidence). These are the "
                            "mod's odds, not its draws.",
                            tally_margin(0.5, samples)));
    say_constants(tally, arena);
    for (int32_t kind = 0; kind < CHART_COUNT; kind++) {
        const Chart chart = tally_chart(tally, (ChartKind)kind, arena);
        if (!chart.certain)
            say_chart(&chart, samples, option_flag(call, "all") ? INT32_MAX : MOST_ROWS, arena);
    }
    if (survey->filter)
        say_matching(call, survey, tally, arena);
}

static void say_as_json(const Survey *survey, const Tally *tally, Arena *arena)
{
    cJSON *root = json_new_object();
    json_add_number(root, "samples", (double)tally_samples(tally));
    for (int32_t kind = 0; kind < CHART_COUNT; kind++) {
        const Chart chart = tally_chart(tally, (ChartKind)kind, arena);
        if (kind == CHART_TIME) {
            const Share *last = &chart.shares[chart.count - 1];
            json_add_number(root, "stopped_time",
                            text_equal(last->id, "stopped") ? (double)last->count : 0);
            continue;
        }
        cJSON *object = json_add_object(root, chart.key);
        for (int32_t i = 0; i < chart.count; i++)
            json_add_number(object, chart.shares[i].id, (double)chart.shares[i].count);
    }
    if (survey->filter) {
        json_add_number(root, "matching", (double)tally_matching(tally));
        json_add_bool(root, "impossible",
                      filter_impossible(survey->filter, survey->recipe) != NULL);
    }
    say_json(root, true);
}

static Status count(const Invocation *call, const Subject *subject, const Survey *survey)
{
    Arena arena = {0};
    progress_begin("Counting Ages");
    Tally *tally = survey_tally(survey);
    const bool finished = progress_end();
    if (tally_samples(tally) > 0 && option_flag(call, "json"))
        say_as_json(survey, tally, &arena);
    else if (tally_samples(tally) > 0)
        say_as_text(call, subject, survey, tally, &arena);
    if (!finished)
        report("interrupted after %s seeds",
               text_thousands(&arena, (uint64_t)tally_samples(tally)));
    tally_free(tally);
    arena_free(&arena);
    return finished ? STATUS_DONE : STATUS_INTERRUPTED;
}

static Status run(const Invocation *call)
{
    return with_survey(call, DEFAULT_SAMPLES, count);
}

const Command ODDS_COMMAND = {
    .name = "odds",
    .operands = "BOOK",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "show what a book becomes over many seeds",
    .description = "Counts the Ages of the seeds SEED to SEED+N-1 and charts each branch. With "
                   "--where it adds how often the conditions hold, and says \"impossible\" only if "
                   "the rules exclude them. Counts of separate ranges add up. Ctrl-C prints what "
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
