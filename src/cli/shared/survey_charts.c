#include "cli/shared/survey_charts.h"

#include "base/text/text.h"
#include "cli/frame/console.h"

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
static void say_constants(const Tally *tally, int32_t count, Arena *arena)
{
    bool any = false;
    for (int32_t kind = 0; kind < count; kind++) {
        const Chart chart = tally_chart(tally, (ChartKind)kind, arena);
        if (!chart.certain || chart.count == 0)
            continue;
        if (!any) {
            putchar('\n');
            say_line(stdout, STYLE_STRONG, "The same in all of them");
        }
        any = true;
        StringList labels = {.arena = arena};
        for (int32_t i = 0; i < chart.count; i++)
            strings_add(&labels, chart.shares[i].label);
        fputs("  ", stdout);
        say_padded(stdout, STYLE_FAINT, LABEL_WIDTH, chart.title);
        say_wrapped(stdout, STYLE_PLAIN, LABEL_WIDTH + 2, strings_join(arena, &labels, ", "));
    }
}

void say_tally(const Tally *tally, int32_t count, bool whole)
{
    Arena arena = {0};
    say_constants(tally, count, &arena);
    for (int32_t kind = 0; kind < count; kind++) {
        const Chart chart = tally_chart(tally, (ChartKind)kind, &arena);
        if (!chart.certain)
            say_chart(&chart, tally_samples(tally), whole ? INT32_MAX : MOST_ROWS, &arena);
    }
    arena_free(&arena);
}

void add_charts_to_json(cJSON *object, const Tally *tally)
{
    Arena arena = {0};
    for (int32_t kind = 0; kind < CHART_COUNT; kind++) {
        const Chart chart = tally_chart(tally, (ChartKind)kind, &arena);
        if (kind == CHART_TIME) {
            const Share *last = chart.count > 0 ? &chart.shares[chart.count - 1] : NULL;
            json_add_number(object, "stopped_time",
                            last && text_equal(last->id, "stopped") ? (double)last->count : 0);
            continue;
        }
        cJSON *counts = json_add_object(object, chart.key);
        for (int32_t i = 0; i < chart.count; i++)
            json_add_number(counts, chart.shares[i].id, (double)chart.shares[i].count);
    }
    arena_free(&arena);
}
