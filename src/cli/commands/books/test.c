#include "age/conditions/values.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "book/book_text.h"
#include "cli/commands/books/campaign.h"
#include "cli/commands/books/test_table.h"
#include "cli/frame/console.h"
#include "cli/frame/project.h"
#include "cli/shared/survey.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS_TO_SEE_CHANGE = 64 };

#define MOST_SEEDS INT64_C(1000000000)

typedef struct TestColumn {
    const ConditionKey *key; /* or else */
    const Condition *condition;
} TestColumn;

/* Conditions belong to a catalog, and --against makes a second one. */
typedef struct Examiner {
    ExpectationMemory memory;
    TestColumn *columns;
} Examiner;

typedef struct TestRun {
    const Invocation *call;
    int64_t seeds;
    StringList columns;
    Examiner before, after;
    TestTable table;
    int32_t tested, failed, changed, unreadable;
} TestRun;

static bool examiner_open(Examiner *examiner, const Catalog *catalog, const StringList *texts)
{
    Arena *arena = &examiner->memory.arena;
    examiner->memory.catalog = catalog;
    examiner->columns = ARENA_NEW(arena, TestColumn, texts->count);
    for (int32_t i = 0; i < texts->count; i++) {
        TestColumn *column = &examiner->columns[i];
        ConditionFault fault;
        column->key = key_named(unicode_fold(arena, texts->items[i]));
        column->condition =
            column->key ? NULL : condition_parse(catalog, texts->items[i], arena, &fault);
        if (!column->key && !column->condition) {
            report_condition_fault("--column", &fault);
            return false;
        }
    }
    return true;
}

static TestCell trait_cell(const ConditionKey *key, Binding *binding, Arena *arena)
{
    Specimen specimen = {binding->reading, binding->recipe, binding->age};
    TestCell cell = {.trait = text_copy(arena, key_trait(key, &specimen, &binding->arena))};
    if (!binding->age)
        return cell;
    Age *other = age_new(binding->recipe, &binding->arena);
    specimen.age = other;
    for (int64_t seed = 0; seed < SEEDS_TO_SEE_CHANGE && !cell.seeded; seed++) {
        age_draw(binding->recipe, seed, other);
        cell.seeded = !text_equal(cell.trait, key_trait(key, &specimen, &binding->arena));
    }
    return cell;
}

/* Fills in the row's lines and cells. All their conditions share one run of draws. */
static void judge(TestRun *test, const Examiner *examiner, Binding *binding,
                  Expectations expectations, TestRow *row)
{
    ConditionList conditions = expectations.conditions;
    for (int32_t i = 0; i < test->columns.count; i++)
        if (examiner->columns[i].condition)
            ARENA_APPEND(&binding->arena, &conditions, examiner->columns[i].condition);
    Judgement *judgements = ARENA_NEW(&binding->arena, Judgement, conditions.count);
    judge_conditions(conditions.items, conditions.count, binding, test->seeds, judgements);

    for (int32_t i = 0; i < expectations.count; i++) {
        const Expectation *expectation = &expectations.items[i];
        TestLine *line = &row->lines[i];
        *line = (TestLine){.text = expectation->text, .line = expectation->line};
        if (expectation->condition) {
            line->judgement = *judgements++;
            line->passed = expectation_met(expectation, &line->judgement);
        } else {
            line->fault = expectation->fault->error.message;
            row->unreadable = true;
        }
        row->passed = row->passed && line->passed;
    }
    for (int32_t i = 0; i < test->columns.count; i++)
        row->cells[i] = examiner->columns[i].key
                            ? trait_cell(examiner->columns[i].key, binding, test->call->arena)
                            : (TestCell){.judgement = *judgements++};
}

/* Returns the lines that it judged. */
static Expectations examine(TestRun *test, Examiner *examiner, const char *file, Binding *binding,
                            TestRow *row)
{
    const Reading *reading = binding->reading;
    const Expectations expectations =
        expectations_recall(&examiner->memory, reading->book, &binding->arena);
    const Diagnostic *fatal = reading_first_fatal(reading);
    *row = (TestRow){
        .file = text_copy(test->call->arena, file),
        .name = text_copy(test->call->arena, book_title(reading->book)),
        .fatal = fatal ? CODES[fatal->code].name : NULL,
        .instability = reading->instability,
        .pages = reading_page_count(reading),
        .passed = expectations.count > 0 || !fatal,
        .cells = ARENA_NEW(test->call->arena, TestCell, test->columns.count),
        .lines = ARENA_NEW(test->call->arena, TestLine, expectations.count),
        .line_count = expectations.count,
    };
    judge(test, examiner, binding, expectations, row);
    return expectations;
}

/* The book goes to the other catalog as text, so that standard input need not be read twice. */
static bool examine_again(TestRun *test, const Subject *subject, const TestRow *before,
                          TestRow *after)
{
    const Catalog *catalog = test->after.memory.catalog;
    const Book *original = &subject->input.book;
    char *text = book_format(test->call->catalog, original);
    Book book = {0};
    Error error;
    const bool done = book_parse(catalog, text, strlen(text), &book, &error) &&
                      overrides_apply(&test->call->overrides, catalog, &book, &error);
    if (done) {
        for (int32_t i = 0; i < book.directive_count; i++)
            book.directives[i].line = original->directives[i].line;
        Binding *binding = bind_book(catalog, &book);
        const Expectations lines = examine(test, &test->after, subject->name, binding, after);
        if (!before->unreadable)
            campaign_accept(subject->name, lines);
        binding_free(binding);
    } else {
        report("%s: %s", subject->name, error.message);
    }
    book_free(&book);
    free(text);
    return done;
}

/* Marks the lines that differ, and returns whether anything does. */
static bool compare(TestRow *before, TestRow *after)
{
    bool changed = !before->fatal != !after->fatal || before->instability != after->instability;
    for (int32_t i = 0; i < before->line_count; i++) {
        before->lines[i].changed = after->lines[i].changed =
            before->lines[i].judgement.matching != after->lines[i].judgement.matching ||
            !before->lines[i].fault != !after->lines[i].fault;
        changed = changed || after->lines[i].changed;
    }
    return changed;
}

/* False if the book or one of its lines cannot be read. Only the first leaves it without a row. */
static bool test_one(TestRun *test, const char *path)
{
    TestTable *table = &test->table;
    Subject subject;
    if (!subject_open(&subject, test->call, path, PLAN_AS_WRITING))
        return false;
    ARENA_RESERVE(test->call->arena, table->rows, table->capacity, table->count + 2);
    TestRow *first = &table->rows[table->count];
    TestRow *last = first + table->paired;
    campaign_accept(subject.name,
                    examine(test, &test->before, subject.name, subject.binding, first));
    const bool done = !table->paired || examine_again(test, &subject, first, last);
    subject_close(&subject);
    if (!done)
        return false;
    const bool changed = table->paired && compare(first, last);
    const bool readable = !first->unreadable && !last->unreadable;
    if (!table->paired || changed || !readable)
        table->count += 1 + table->paired;
    test->changed += changed;
    test->tested += readable;
    test->failed += readable && !last->passed;
    return readable;
}

static void say_results(const TestRun *test)
{
    if (option_flag(test->call, "json")) {
        test_table_say_json(&test->table);
    } else if (option_flag(test->call, "csv")) {
        test_table_say_csv(&test->table);
    } else if (test->tested > 0 || test->table.count > 0) {
        test_table_say(&test->table);
        say(stdout, STYLE_STRONG, "%d book%s: ", test->tested + test->unreadable,
            text_plural(test->tested + test->unreadable));
        if (test->table.paired)
            say(stdout, STYLE_PLAIN, "%d changed by %s; with it, ", test->changed,
                option_value(test->call, "against"));
        say(stdout, test->failed > 0 ? STYLE_FATAL : STYLE_GOOD, "%d passed, %d failed",
            test->tested - test->failed, test->failed);
        if (test->unreadable > 0)
            say(stdout, STYLE_FATAL, ", %d unreadable", test->unreadable);
        putchar('\n');
    }
}

static Status test_all(TestRun *test)
{
    Campaign campaign = campaign_gather(test->call);
    for (int32_t i = 0; i < campaign.paths.count; i++)
        test->unreadable += !test_one(test, campaign.paths.items[i]);
    strings_free(&campaign.paths);
    say_results(test);
    if (test->unreadable > 0 || campaign.has_gaps)
        return STATUS_TROUBLE;
    return test->failed > 0 ? STATUS_NO : STATUS_DONE;
}

static Status run(const Invocation *call)
{
    const char *against = option_value(call, "against");
    TestRun test = {.call = call,
                    .seeds = EXPECTATION_SEEDS,
                    .columns.arena = call->arena,
                    .table = {&test.columns, .paired = against != NULL}};
    Error error;
    if (option_flag(call, "json") && option_flag(call, "csv")) {
        report("test prints --json or --csv, not both");
        return STATUS_TROUBLE;
    }
    if (!option_integer(call, "samples", 1, MOST_SEEDS, &test.seeds, &error))
        return report_error(&error);
    Catalog *other = against ? project_load_catalog(call, against, &error) : NULL;
    if (against && !other)
        return report_error(&error);
    const StringList *columns = option_values(call, "column");
    for (int32_t i = 0; i < columns->count; i++)
        if (strings_find(&test.columns, columns->items[i]) == NONE)
            strings_add(&test.columns, columns->items[i]);
    const bool ready = examiner_open(&test.before, call->catalog, &test.columns) &&
                       (!other || examiner_open(&test.after, other, &test.columns));
    const Status status = ready ? test_all(&test) : STATUS_TROUBLE;
    expectation_memory_free(&test.before.memory);
    expectation_memory_free(&test.after.memory);
    catalog_free(other);
    return status;
}

const Command TEST_COMMAND = {
    .name = "test",
    .operands = "PATH...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "hold books to their expect: lines, and compare them",
    .description = "Prints a row for each book, and for each *.book file in a folder. A line such "
                   "as \"expect: terrain=island\" must hold for every seed, and one that ends in "
                   "\"in 15%\" for at least that share. A book that expects nothing is expected to "
                   "bind. The status is 1 if any book fails.\n" CONDITIONS_HELP,
    .example = "binder test campaign --column terrain --column feature=star_fissure",
    .options =
        (const Option[]){
            {"column", 0, "KEY", "add a trait to the table, or a COND's share (repeatable)"},
            {"against", 0, "PATH", "list only the books that this pack changes, before and after"},
            {"samples", 'n', "N", "how many seeds decide what no proof does (10000)"},
            {"csv", 0, NULL, "print the table for a spreadsheet"},
            {"json", 0, NULL, "print one JSON object for each book, a line each"},
            {0},
        },
    .run = run,
};
