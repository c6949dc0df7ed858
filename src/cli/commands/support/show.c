#include "age/plan/describe.h"
#include "age/report/record.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "cli/shared/findings.h"
#include "cli/shared/replies.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SLOT_WIDTH = 7, LONGEST_NAME = 30, LABEL_WIDTH = 14, GAP = 3 };

/* A run of equal pages. */
typedef struct WrittenRow {
    const char *slots;
    const char *name;
    const char *mark;
    const DossierPage *page;
} WrittenRow;

typedef struct Columns {
    WrittenRow *written;
    int32_t written_count;
    Traits traits;
    int32_t name_width, mark_width, value_width;
    Arena *arena;
} Columns;

static const char *mark_of(const DossierPage *page, Arena *arena)
{
    if (page->worst == SEVERITY_FATAL)
        return "fatal";
    const char *cost = page->cost > 0 ? text_format(arena, "+%d", page->cost) : "";
    return TEXT_JOIN(arena, cost, *cost && page->idle ? " " : "", page->idle ? "unused" : "");
}

static void list_written(Columns *columns, const Dossier *dossier)
{
    Arena *arena = columns->arena;
    columns->written = ARENA_NEW(arena, WrittenRow, dossier->page_count);
    for (Slot slot = 0, run = 1; slot < dossier->page_count; slot += run) {
        const DossierPage *page = &dossier->pages[slot];
        const char *mark = mark_of(page, arena);
        for (run = 1; slot + run < dossier->page_count && page->cost == 0 &&
                      text_equal(page[run].id, page->id) &&
                      text_equal(mark_of(&page[run], arena), mark);)
            run++;
        const char *name = text_abridge(arena, page->name, LONGEST_NAME);
        WrittenRow *row = &columns->written[columns->written_count++];
        *row = run == 1 ? (WrittenRow){text_decimal(arena, slot), name, mark, page}
                        : (WrittenRow){text_format(arena, "%d-%d", slot, slot + run - 1),
                                       text_format(arena, "%s x%d", name, run), mark, page};
        columns->name_width = MAXIMUM(columns->name_width, unicode_width(row->name));
        columns->mark_width = MAXIMUM(columns->mark_width, unicode_width(mark));
    }
}

static int32_t written_width(const Columns *columns)
{
    return SLOT_WIDTH + 1 + columns->name_width + 1 + columns->mark_width + GAP;
}

static void say_written(const Columns *columns, int32_t index, bool padded)
{
    if (index >= columns->written_count) {
        printf("%*s", padded ? written_width(columns) : 0, "");
        return;
    }
    const WrittenRow *row = &columns->written[index];
    const Style style = row->page->worst == SEVERITY_FATAL ? STYLE_FATAL
                        : row->page->idle                  ? STYLE_FAINT
                                                           : STYLE_PLAIN;
    say(stdout, STYLE_FAINT, "%*s ", SLOT_WIDTH, row->slots);
    say_padded(stdout, style, padded || *row->mark ? columns->name_width + 1 : 0, row->name);
    say_padded(stdout, row->page->cost > 0 && style != STYLE_FATAL ? STYLE_WARNING : style,
               padded ? columns->mark_width + GAP : 0, row->mark);
}

static void say_trait(const Columns *columns, int32_t index)
{
    const Trait *trait = &columns->traits.items[index];
    const bool first = index == 0 || !text_equal(trait->label, trait[-1].label);
    say_padded(stdout, STYLE_FAINT, LABEL_WIDTH, first ? trait->label : "");
    say_padded(stdout, STYLE_PLAIN, columns->value_width + GAP - 1, trait->value);
    say_text(stdout, trait->origin == ORIGIN_SEEDED || trait->seeded ? STYLE_SEEDED : STYLE_FAINT,
             describe_origin(trait, columns->arena));
}

static void say_columns(const Columns *columns, bool left, bool right)
{
    const int32_t rows =
        MAXIMUM(left ? columns->written_count : 0, right ? columns->traits.count : 0);
    if (rows == 0)
        return;
    putchar('\n');
    if (left)
        say_padded(stdout, STYLE_STRONG, right ? written_width(columns) : 0, "Written");
    say_line(stdout, STYLE_STRONG, "%s", right ? "Became" : "");
    for (int32_t row = 0; row < rows; row++) {
        const bool has_trait = right && row < columns->traits.count;
        if (left)
            say_written(columns, row, has_trait);
        if (has_trait)
            say_trait(columns, row);
        putchar('\n');
    }
}

static void say_remark(const char *label, Style style, const char *text, bool *first)
{
    fputs(*first ? "\n" : "", stdout);
    *first = false;
    say_padded(stdout, style, LABEL_WIDTH, label);
    say_wrapped(stdout, STYLE_PLAIN, LABEL_WIDTH, text);
}

static void say_remarks(const Dossier *dossier, const Columns *columns)
{
    Arena *arena = columns->arena;
    bool first = true;
    for (const Finding *finding = dossier->findings.items;
         finding < dossier->findings.items + dossier->findings.count; finding++) {
        if (finding->branch)
            continue;
        const char *cost = finding->cost > 0 ? text_format(arena, ", +%d", finding->cost) : "";
        say_remark(finding->slot == NONE ? "book" : text_format(arena, "slot %d", finding->slot),
                   severity_style(finding->severity),
                   TEXT_JOIN(arena, finding->message, " [", finding->code, cost, "]"), &first);
    }
    first = true;
    for (const Trait *trait = columns->traits.items;
         trait && trait < columns->traits.items + columns->traits.count; trait++)
        if (trait->detail)
            say_remark(first ? "Details" : "", STYLE_FAINT,
                       TEXT_JOIN(arena, trait->value, ": ", trait->detail), &first);
    first = true;
    if (columns->traits.count > 0 && dossier->plan->seeded)
        say_remark("seeded", STYLE_SEEDED,
                   "has the mod's odds but not its draws: the game may choose otherwise.", &first);
}

static void say_as_text(const Catalog *catalog, const Dossier *dossier, const Book *recorded,
                        Arena *arena)
{
    say_text(stdout, STYLE_STRONG, dossier->name);
    say(stdout, STYLE_PLAIN, ", seed %" PRId64 ": ", dossier->seed);
    say_verdict(stdout, dossier->rejected, dossier->kind, dossier->instability);

    Columns columns = {.arena = arena};
    list_written(&columns, dossier);
    /* Where the real Age is on record, a draw would pass for it. */
    if (dossier->plan && recorded->count == 0)
        columns.traits = describe_plan(catalog, dossier->plan, arena);
    for (int32_t i = 0; i < columns.traits.count; i++)
        columns.value_width =
            MAXIMUM(columns.value_width, unicode_width(columns.traits.items[i].value));
    const int32_t width = written_width(&columns) + LABEL_WIDTH + columns.value_width + GAP +
                          (int32_t)strlen("slot 252");
    const bool side_by_side =
        columns.traits.count > 0 && columns.written_count > 0 && width <= console_width();
    say_columns(&columns, true, side_by_side);
    say_columns(&columns, false, !side_by_side);
    say_remarks(dossier, &columns);
    const Traits record = record_summarise(catalog, recorded, arena);
    bool first = false;
    if (record.count > 0) {
        putchar('\n');
        say_line(stdout, STYLE_STRONG, "What Legacy made");
    }
    for (int32_t i = 0; i < record.count; i++)
        say_remark(record.items[i].label, STYLE_FAINT, record.items[i].value, &first);
}

static Status say_plan(const Invocation *call, const Subject *subject)
{
    (void)call;
    char *text = subject->binding ? binding_format_plan(subject->binding)
                                  : json_print(subject->input.frozen->json, true);
    fputs(text, stdout);
    free(text);
    return STATUS_DONE;
}

static Status describe(const Invocation *call, const Subject *subject)
{
    const Dossier dossier = subject_dossier(subject, call->catalog, call->arena);
    say_as_text(call->catalog, &dossier, &subject->input.recorded, call->arena);
    return subject->plan ? STATUS_DONE : STATUS_NO;
}

static Status run(const Invocation *call)
{
    if (!option_flag(call, "json"))
        return with_subject(call, PLAN_AS_FROZEN,
                            reply_is_wanted(call) ? say_asked_reply : describe);
    if (!reply_is_wanted(call))
        return with_bindable_subject(call, PLAN_AS_FROZEN, say_plan);
    report("--json prints the plan, so it goes with none of --markdown, --short and --where");
    return STATUS_TROUBLE;
}

const Command SHOW_COMMAND = {
    .name = "show",
    .operands = "BOOK",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "show what was written beside what the Age became",
    .description =
        "Marks each trait of the Age as written, seeded or a default. A plan is shown as it was "
        "compiled, and never rolled again. For a rejected book the status is 1.",
    .example = "binder show ticket.book --markdown",
    .options =
        (const Option[]){
            {"json", 0, NULL, "print the plan"},
            {"markdown", 0, NULL,
             "print a reply for a ticket: facts, and odds for what the seed decides"},
            {SHORT_OPTION},
            {ASK_OPTION},
            {0},
        },
    .run = run,
};
