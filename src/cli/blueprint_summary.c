#include "cli/blueprint_summary.h"

#include "age/tally.h"
#include "base/text.h"
#include "cli/console.h"

#include <inttypes.h>

enum {
    LABEL_WIDTH = 24,
    MOST_SCORE_ROWS = 12
};

static void print_row(const char *label, Incidence incidence, int64_t books, Arena *arena)
{
    say(stdout, STYLE_PLAIN, "  %-*s%7s %11s", LABEL_WIDTH, label,
        tally_percent(incidence.books, books, arena),
        text_thousands(arena, (uint64_t)incidence.books));
    say_line(stdout, STYLE_FAINT, "   such as seed %" PRId64, incidence.first_seed);
}

/* Many different scores share rows, as ranges. */
static void print_scores(const Survey *survey, int64_t bound, Arena *arena)
{
    const int32_t each = (survey->score_count + MOST_SCORE_ROWS - 1) / MOST_SCORE_ROWS;
    say_line(stdout, STYLE_STRONG, "Instability of those that bind");
    for (int32_t first = 0; first < survey->score_count; first += each) {
        const ScoreCount *low = &survey->scores[first];
        const ScoreCount *high = &survey->scores[MINIMUM(first + each, survey->score_count) - 1];
        Incidence sum = low->incidence;
        for (const ScoreCount *score = low + 1; score <= high; score++)
            sum.books += score->incidence.books;
        print_row(low == high ? text_format(arena, "%d", low->instability)
                              : text_format(arena, "%d to %d", low->instability, high->instability),
                  sum, bound, arena);
    }
}

static void print_codes(const Survey *survey, Arena *arena)
{
    Code codes[CODE_COUNT];
    const int32_t count = survey_commonest(survey, codes);
    say_line(stdout, STYLE_STRONG, "%s", count > 0 ? "Diagnostics" : "No diagnostics");
    for (int32_t i = 0; i < count; i++)
        print_row(CODES[codes[i]].name, survey->codes[codes[i]], survey->books, arena);
}

void print_survey(const Survey *survey, const char *name, int64_t first_seed)
{
    Arena arena = {0};
    const int64_t bound = survey->books - survey->rejected.books;
    say(stdout, STYLE_STRONG, "%s", name);
    say(stdout, STYLE_PLAIN, ", from seed %" PRId64 ": ", first_seed);
    say_line(stdout, bound == survey->books ? STYLE_GOOD : STYLE_FATAL, "%s of %s bind (%s)",
             text_thousands(&arena, (uint64_t)bound),
             text_thousands(&arena, (uint64_t)survey->books),
             tally_percent(bound, survey->books, &arena));
    if (survey->rejected.books > 0)
        print_row("rejected", survey->rejected, survey->books, &arena);
    if (bound > 0)
        print_scores(survey, bound, &arena);
    print_codes(survey, &arena);
    arena_free(&arena);
}

void print_survey_json(const Survey *survey, const char *name, int64_t first_seed)
{
    Arena arena = {0};
    cJSON *json = json_new_object();
    json_add_string(json, "blueprint", name);
    json_add_seed(json, "seed", first_seed);
    json_add_number(json, "samples", (double)survey->books);
    json_add_number(json, "bindable", (double)(survey->books - survey->rejected.books));
    cJSON *scores = json_add_object(json, "instability");
    for (int32_t i = 0; i < survey->score_count; i++)
        json_add_number(scores, text_format(&arena, "%d", survey->scores[i].instability),
                        (double)survey->scores[i].incidence.books);

    Code codes[CODE_COUNT];
    const int32_t count = survey_commonest(survey, codes);
    cJSON *diagnostics = json_add_object(json, "diagnostics");
    cJSON *examples = json_add_object(json, "first_seeds");
    for (int32_t i = 0; i < count; i++) {
        json_add_number(diagnostics, CODES[codes[i]].name, (double)survey->codes[codes[i]].books);
        json_add_seed(examples, CODES[codes[i]].name, survey->codes[codes[i]].first_seed);
    }
    say_json(json, false);
    arena_free(&arena);
}
