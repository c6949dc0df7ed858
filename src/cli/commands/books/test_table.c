#include "cli/commands/books/test_table.h"

#include "age/odds/tally.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "cli/frame/console.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_CELL = 48, GAP = 2 };

/* Before the columns that were asked for. */
static const char *const HEADINGS[] = {"file",    "name",        "rules", "result",
                                       "verdict", "instability", "pages"};
enum { AT_RULES = 2, AT_RESULT, FIXED_COLUMNS = COUNT_OF(HEADINGS) };

static const char *verdict_of(const TestRow *row)
{
    return row->fatal ? "rejected" : "bindable";
}

static const char *result_of(const TestRow *row)
{
    if (row->unreadable)
        return "ERROR";
    return row->passed ? "pass" : "FAIL";
}

static const char *cell_text(const TestCell *cell, bool for_people, Arena *arena)
{
    if (cell->trait)
        return for_people ? TEXT_JOIN(arena, text_abridge(arena, cell->trait, LONGEST_CELL),
                                      cell->seeded ? "*" : "")
                          : cell->trait;
    return for_people ? tally_percent(cell->judgement.matching, cell->judgement.samples, arena)
                      : text_format(arena, "%.6f", cell->judgement.share);
}

/* Of one row, or with NONE of the headings. That of the rules is NULL in a table without pairs. */
static const char **texts_of(const TestTable *table, int32_t index, bool for_people, Arena *arena)
{
    const char **texts = ARENA_NEW(arena, const char *, FIXED_COLUMNS + table->columns->count);
    const TestRow *row = index == NONE ? NULL : &table->rows[index];
    if (row) {
        const char *const fixed[FIXED_COLUMNS] = {
            row->file,
            for_people ? text_abridge(arena, row->name, LONGEST_CELL) : row->name,
            index % 2 ? "after" : "before",
            result_of(row),
            verdict_of(row),
            text_decimal(arena, row->instability),
            text_decimal(arena, row->pages)};
        memcpy(texts, fixed, sizeof fixed);
    } else {
        memcpy(texts, HEADINGS, sizeof HEADINGS);
    }
    for (int32_t i = 0; i < table->columns->count; i++)
        texts[FIXED_COLUMNS + i] =
            row ? cell_text(&row->cells[i], for_people, arena) : table->columns->items[i];
    texts[AT_RULES] = table->paired ? texts[AT_RULES] : NULL;
    return texts;
}

/* A phrase for each line that fails or has changed, or for a book that should have bound. */
static StringList remarks_on(const TestRow *row, Arena *arena)
{
    StringList remarks = {.arena = arena};
    if (!row->passed && row->line_count == 0)
        strings_addf(&remarks, "it does not bind: %s", row->fatal);
    for (const TestLine *line = row->lines; line < row->lines + row->line_count; line++) {
        if (line->fault) {
            strings_addf(&remarks, "line %d: %s: cannot be read: %s", line->line, line->text,
                         line->fault);
            continue;
        }
        const Judgement *judgement = &line->judgement;
        const char *outcome = "";
        if (!line->passed)
            outcome = row->fatal ? TEXT_JOIN(arena, "; the book is rejected: ", row->fatal)
                                 : text_format(arena, "; fails with --seed %" PRId64,
                                               judgement->failing_seed);
        if (!line->passed || line->changed)
            strings_addf(&remarks, "line %d: %s: holds for %s of seeds%s", line->line, line->text,
                         tally_percent(judgement->matching, judgement->samples, arena), outcome);
    }
    return remarks;
}

static void say_row(const TestTable *table, int32_t index, const int32_t *widths)
{
    Arena arena = {0};
    const char **texts = texts_of(table, index, true, &arena);
    const TestRow *row = index == NONE ? NULL : &table->rows[index];
    const int32_t last = FIXED_COLUMNS + table->columns->count - 1;
    for (int32_t i = 0; i <= last; i++) {
        Style style = row ? STYLE_PLAIN : STYLE_STRONG;
        if (row && i == AT_RESULT)
            style = row->passed ? STYLE_GOOD : STYLE_FATAL;
        if (texts[i])
            say_padded(stdout, style, i < last ? widths[i] + GAP : 0, texts[i]);
    }
    putchar('\n');
    const StringList remarks = row ? remarks_on(row, &arena) : (StringList){0};
    for (int32_t i = 0; i < remarks.count; i++)
        say_line(stdout, STYLE_WARNING, "  %s", remarks.items[i]);
    arena_free(&arena);
}

void test_table_say(const TestTable *table)
{
    Arena arena = {0};
    const int32_t columns = FIXED_COLUMNS + table->columns->count;
    int32_t *widths = ARENA_NEW(&arena, int32_t, columns);
    bool seeded = false;
    for (int32_t index = NONE; index < table->count; index++) {
        const char **texts = texts_of(table, index, true, &arena);
        for (int32_t i = 0; i < columns; i++)
            widths[i] = MAXIMUM(widths[i], texts[i] ? unicode_width(texts[i]) : 0);
        for (int32_t i = 0; index != NONE && i < table->columns->count; i++)
            seeded = seeded || table->rows[index].cells[i].seeded;
    }
    for (int32_t index = NONE; table->count > 0 && index < table->count; index++)
        say_row(table, index, widths);
    if (seeded)
        say_line(stdout, STYLE_SEEDED, "* is seeded: the game may choose otherwise.");
    arena_free(&arena);
}

/* A spreadsheet would run a field that starts like a formula, even between quotes. */
static void say_field(const char *text, char end, Arena *arena)
{
    const char *safe = unicode_printable(arena, text);
    const char *start = safe + strspn(safe, " ");
    const bool formula = *start && strchr("=+-@", *start);
    const bool quoted = formula || strpbrk(safe, ",;\"");
    fputs(formula ? "\"'" : quoted ? "\"" : "", stdout);
    for (const char *byte = safe; *byte; byte++) {
        if (*byte == '"')
            putchar('"');
        putchar(*byte);
    }
    printf("%s%c", quoted ? "\"" : "", end);
}

/* Seeded traits are named here, because a mark in their cells would turn numbers into text. */
static const char *csv_remarks(const TestTable *table, const TestRow *row, Arena *arena)
{
    StringList remarks = remarks_on(row, arena);
    StringList seeded = {.arena = arena};
    for (int32_t i = 0; i < table->columns->count; i++)
        if (row->cells[i].seeded)
            strings_add(&seeded, table->columns->items[i]);
    if (seeded.count > 0)
        strings_addf(&remarks, "seeded: %s", strings_join(arena, &seeded, ", "));
    return strings_join(arena, &remarks, " | ");
}

void test_table_say_csv(const TestTable *table)
{
    for (int32_t index = NONE; index < table->count; index++) {
        Arena arena = {0};
        const char **texts = texts_of(table, index, false, &arena);
        for (int32_t i = 0; i < FIXED_COLUMNS + table->columns->count; i++)
            if (texts[i])
                say_field(texts[i], ',', &arena);
        say_field(index == NONE ? "remarks" : csv_remarks(table, &table->rows[index], &arena), '\n',
                  &arena);
        arena_free(&arena);
    }
}

static void add_result(cJSON *object, const TestTable *table, const TestRow *row)
{
    json_add_bool(object, "passed", row->passed);
    json_add_string(object, "verdict", verdict_of(row));
    json_add_number(object, "instability", row->instability);
    json_add_number(object, "pages", row->pages);
    cJSON *list = json_add_array(object, "expectations");
    for (const TestLine *line = row->lines; line < row->lines + row->line_count; line++) {
        cJSON *item = json_add_object(list, NULL);
        json_add_string(item, "text", line->text);
        json_add_number(item, "line", line->line);
        json_add_bool(item, "passed", line->passed);
        if (line->fault) {
            json_add_string(item, "answer", NULL);
            json_add_string(item, "share", NULL);
            json_add_string(item, "error", line->fault);
            continue;
        }
        json_add_string(item, "answer", ANSWER_NAMES[line->judgement.answer]);
        json_add_number(item, "share", line->judgement.share);
        if (line->judgement.matching < line->judgement.samples)
            json_add_seed(item, "failing_seed", line->judgement.failing_seed);
    }
    cJSON *columns = json_add_object(object, "columns");
    for (int32_t i = 0; i < table->columns->count; i++) {
        if (row->cells[i].trait)
            json_add_string(columns, table->columns->items[i], row->cells[i].trait);
        else
            json_add_number(columns, table->columns->items[i], row->cells[i].judgement.share);
    }
    cJSON *seeded = json_add_array(object, "seeded");
    for (int32_t i = 0; i < table->columns->count; i++)
        if (row->cells[i].seeded)
            json_add_string(seeded, NULL, table->columns->items[i]);
}

void test_table_say_json(const TestTable *table)
{
    for (int32_t index = table->paired; index < table->count; index += 1 + table->paired) {
        const TestRow *row = &table->rows[index];
        cJSON *object = json_new_object();
        json_add_string(object, "file", row->file);
        json_add_string(object, "name", row->name);
        add_result(object, table, row);
        if (table->paired) {
            add_result(json_add_object(object, "before"), table, row - 1);
            add_result(json_add_object(object, "after"), table, row);
        }
        say_json(object, false);
    }
}
