#include "cli/commands/blueprints/summary.h"

#include "age/conditions/condition.h"
#include "base/text/text.h"
#include "cli/frame/console.h"
#include "cli/shared/survey_charts.h"

#include <inttypes.h>

enum { LABEL_WIDTH = 24, MOST_SCORE_ROWS = 12 };

static void print_row(const char *label, Incidence incidence, int64_t books, Arena *arena)
{
    say(stdout, STYLE_PLAIN, "  %-*s%7s %11s", LABEL_WIDTH, label,
        tally_percent(incidence.books, books, arena),
        text_thousands(arena, (uint64_t)incidence.books));
    say_line(stdout, STYLE_FAINT, "   such as seed %" PRId64, incidence.first_seed);
}

/* Many different scores share rows, as ranges. */
static void print_scores(const Harvest *harvest, int64_t bound, Arena *arena)
{
    const int32_t each = (harvest->score_count + MOST_SCORE_ROWS - 1) / MOST_SCORE_ROWS;
    say_line(stdout, STYLE_STRONG, "Instability of those that bind");
    for (int32_t first = 0; first < harvest->score_count; first += each) {
        const ScoreCount *low = &harvest->scores[first];
        const ScoreCount *high = &harvest->scores[MINIMUM(first + each, harvest->score_count) - 1];
        Incidence sum = low->incidence;
        for (const ScoreCount *score = low + 1; score <= high; score++)
            sum.books += score->incidence.books;
        print_row(low == high ? text_format(arena, "%d", low->instability)
                              : text_format(arena, "%d to %d", low->instability, high->instability),
                  sum, bound, arena);
    }
}

static void print_codes(const Harvest *harvest, Arena *arena)
{
    Code codes[CODE_COUNT];
    const int32_t count = harvest_commonest(harvest, codes);
    say_line(stdout, STYLE_STRONG, "%s", count > 0 ? "Diagnostics" : "No diagnostics");
    for (int32_t i = 0; i < count; i++)
        print_row(CODES[codes[i]].name, harvest->codes[codes[i]], harvest->books, arena);
}

static void print_matching(const FamilySummary *family, Arena *arena)
{
    const Harvest *harvest = family->harvest;
    say_line(stdout, STYLE_STRONG, "Matching %s", family->where->text);
    if (harvest->matching.books > 0)
        print_row("for their own seeds", harvest->matching, harvest->books, arena);
    else
        say_line(stdout, STYLE_WARNING, "  none of them");
}

static void print_names(const Harvest *harvest, Arena *arena)
{
    const int64_t names = harvest->books - harvest->repeats.books;
    say_line(stdout, STYLE_STRONG, "%s different name%s", text_thousands(arena, (uint64_t)names),
             text_plural(names));
    if (harvest->repeats.books > 0)
        print_row("repeated", harvest->repeats, harvest->books, arena);
}

void say_family(const FamilySummary *family, bool whole_charts)
{
    const Harvest *harvest = family->harvest;
    Arena arena = {0};
    const int64_t bound = harvest->books - harvest->rejected.books;
    say(stdout, STYLE_STRONG, "%s", family->blueprint);
    say(stdout, STYLE_PLAIN, ", from seed %" PRId64 ": ", family->first_seed);
    say_line(stdout, bound == harvest->books ? STYLE_GOOD : STYLE_FATAL, "%s of %s bind (%s)",
             text_thousands(&arena, (uint64_t)bound),
             text_thousands(&arena, (uint64_t)harvest->books),
             tally_percent(bound, harvest->books, &arena));
    if (harvest->rejected.books > 0)
        print_row("rejected", harvest->rejected, harvest->books, &arena);
    if (family->where)
        print_matching(family, &arena);
    if (bound > 0)
        print_scores(harvest, bound, &arena);
    print_codes(harvest, &arena);
    print_names(harvest, &arena);
    if (bound > 0)
        say_tally(harvest->ages, CHART_INSTABILITY, whole_charts);
    arena_free(&arena);
}

void say_family_json(const FamilySummary *family)
{
    const Harvest *harvest = family->harvest;
    cJSON *json = json_new_object();
    json_add_string(json, "blueprint", family->blueprint);
    json_add_seed(json, "seed", family->first_seed);
    json_add_number(json, "samples", (double)harvest->books);
    json_add_number(json, "bindable", (double)(harvest->books - harvest->rejected.books));
    if (family->where)
        json_add_number(json, "matching", (double)harvest->matching.books);
    json_add_number(json, "repeated_names", (double)harvest->repeats.books);
    add_charts_to_json(json, harvest->ages);

    Code codes[CODE_COUNT];
    const int32_t count = harvest_commonest(harvest, codes);
    cJSON *diagnostics = json_add_object(json, "diagnostics");
    cJSON *examples = json_add_object(json, "first_seeds");
    for (int32_t i = 0; i < count; i++) {
        json_add_number(diagnostics, CODES[codes[i]].name, (double)harvest->codes[codes[i]].books);
        json_add_seed(examples, CODES[codes[i]].name, harvest->codes[codes[i]].first_seed);
    }
    say_json(json, false);
}
