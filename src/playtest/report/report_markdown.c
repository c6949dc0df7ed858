/* All that comes from a record is set as a code span, in which no site finds a link or a mention.
 */
#include "playtest/report/report.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/lookup.h"

#include <math.h>
#include <string.h>

typedef struct Manuscript {
    FILE *out;
    const Catalog *catalog;
    Arena arena;
} Manuscript;

/* A bar ends a table's cell even inside a code span. */
static const char *cell(Manuscript *page, const char *text)
{
    const char *span = text ? unicode_code_span(&page->arena, text) : "";
    char *escaped = ARENA_NEW(&page->arena, char, 2 * strlen(span) + 1);
    for (char *end = escaped; *span; *end++ = *span++)
        if (*span == '|')
            *end++ = '\\';
    return escaped;
}

static const char *duration(Manuscript *page, double seconds)
{
    const long whole = lround(seconds);
    if (seconds < 0)
        return "-";
    return whole < 60 ? text_format(&page->arena, "%ld s", whole)
                      : text_format(&page->arena, "%ld min %ld s", whole / 60, whole % 60);
}

static void write_diagnostic(Manuscript *page, const SummaryRow *row)
{
    fprintf(page->out, "| %s | %d | %d | %d | %d | %s | %s |\n", cell(page, row->name), row->count,
            row->fates[FATE_BY_HAND], row->fates[FATE_BY_KEY], row->fates[FATE_LEFT],
            duration(page, row->median), cell(page, row->example));
}

static void write_task(Manuscript *page, const SummaryRow *row)
{
    fprintf(page->out, "| %s | %d | %d | %s | %d |\n", cell(page, row->name), row->count,
            row->fates[FATE_BY_HAND], duration(page, row->median), row->hints);
}

static void write_text(Manuscript *page, const SummaryRow *row)
{
    fprintf(page->out, "- %s (%d)\n", unicode_code_span(&page->arena, row->name), row->count);
}

static void write_page(Manuscript *page, const SummaryRow *row)
{
    const PageIndex known = lookup_id(page->catalog, row->name);
    fprintf(page->out, "| %s | %d | %d |\n",
            known == NONE ? cell(page, row->name)
                          : unicode_markdown(&page->arena, page->catalog->pages[known].name),
            row->count, row->fates[FATE_BY_HAND]);
}

static const struct {
    const char *title, *head;
    void (*write)(Manuscript *page, const SummaryRow *row);
} TABLES[TOPIC_COUNT] = {
    {"Rules, the most troublesome first",
     "| Diagnostic | Met it | Mended by hand | By the fix key | Never | Median time | Example |\n"
     "|---|--:|--:|--:|--:|--:|---|\n",
     write_diagnostic},
    {"Tasks", "| Task | Tried | Solved | Median time | Hints |\n|---|--:|--:|--:|--:|\n",
     write_task},
    {"Searches that found nothing, and how often", "", write_text},
    {"What confused them, and how often", "", write_text},
    {"Pages", "| Page | Last books with it | Added by the visitor |\n|---|--:|--:|\n", write_page},
};

static const char *const MODE_HEADINGS[VISIT_MODE_COUNT] = {
    "## With Binder's help\n\nThese visitors had a fix key, forecasts, hints and a preview, which "
    "the game lacks.",
    "## As in the game\n\nThese visitors had only tooltips, red marks and a refused output.",
};

static void write_rules(Manuscript *page, const SummaryTable *table)
{
    for (const SummaryRow *row = table->rows; row < table->rows + table->count; row++)
        if (row->code)
            fprintf(page->out, "\n`%s`: %s\n", row->code->name, row->code->rule);
}

static void write_summary(Manuscript *page, const Summary *summary)
{
    fprintf(page->out, "Visits: %d. Their median length: %s. Finished Ages: %d.", summary->visits,
            duration(page, summary->median), summary->finished_ages);
    if (summary->cut_off > 0)
        fprintf(page->out, " Records that were cut off, and count as far as they go: %d.",
                summary->cut_off);
    fputs("\n", page->out);
    for (int32_t topic = 0; topic < TOPIC_COUNT; topic++) {
        const SummaryTable *table = &summary->tables[topic];
        fprintf(page->out, "\n### %s\n\n%s", TABLES[topic].title,
                table->count > 0 ? TABLES[topic].head : "None.\n");
        for (int32_t row = 0; row < table->count; row++)
            TABLES[topic].write(page, &table->rows[row]);
        write_rules(page, table);
    }
}

char *report_markdown(const VisitPile *pile, const Catalog *catalog)
{
    TextBuilder text;
    Manuscript page = {.out = text_begin(&text), .catalog = catalog};
    fprintf(page.out, "# Playtest report: %d visit%s\n", pile->count, text_plural(pile->count));
    for (int32_t mode = 0; mode < VISIT_MODE_COUNT; mode++) {
        const Summary summary = summarize(pile, mode, &page.arena);
        if (summary.visits == 0)
            continue;
        fprintf(page.out, "\n%s\n\n", MODE_HEADINGS[mode]);
        write_summary(&page, &summary);
    }
    arena_free(&page.arena);
    return text_finish(&text);
}
