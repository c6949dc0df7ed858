#include "age/report/diff.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "cli/frame/console.h"
#include "cli/shared/subject.h"

enum { LABEL_WIDTH = 15, SIGN_WIDTH = 2 };

static const char *const SIGNS[] = {"-", "+"};
static const Style SIDE_STYLES[] = {STYLE_WARNING, STYLE_GOOD};

static void say_heading(const char *heading)
{
    putchar('\n');
    say_line(stdout, STYLE_STRONG, "%s", heading);
}

static void say_change(const char *label, int32_t side, const char *text)
{
    fputs("  ", stdout);
    say_padded(stdout, STYLE_FAINT, LABEL_WIDTH - 2, label);
    say_padded(stdout, SIDE_STYLES[side], SIGN_WIDTH, SIGNS[side]);
    say_wrapped(stdout, STYLE_PLAIN, LABEL_WIDTH + SIGN_WIDTH, text);
}

static void say_fields(const char *heading, FieldChanges changes, Arena *arena)
{
    if (changes.count > 0)
        say_heading(heading);
    for (const FieldChange *change = changes.items; change < changes.items + changes.count;
         change++)
        for (int32_t side = 0; side < 2; side++)
            say_change(
                side == 0 ? change->label : "", side,
                TEXT_JOIN(arena, change->values[side], change->seeded[side] ? " (seeded)" : ""));
}

static void say_as_text(const Diff *diff, const Subject subjects[2], Arena *arena)
{
    if (diff_is_empty(diff)) {
        say_line(stdout, STYLE_PLAIN, "%s and %s are the same book.", subjects[0].name,
                 subjects[1].name);
        return;
    }
    for (int32_t side = 0; side < 2; side++)
        say_line(stdout, SIDE_STYLES[side], "%s %s", SIGNS[side], subjects[side].name);
    say_fields("Book", diff->book, arena);
    if (diff->page_count > 0)
        say_heading("Pages");
    for (const PageChange *change = diff->pages; change < diff->pages + diff->page_count;
         change++) {
        const int32_t side = change->slots[0] == NONE;
        say_change(text_format(arena, "slot %d", change->slots[side]), side, change->page->name);
    }
    say_fields("Age", diff->age, arena);
    if (diff->age.count == 0)
        printf("\n%s\n", subjects[0].plan && subjects[1].plan
                             ? "The Ages are the same."
                             : "A rejected book has no Age to compare.");
}

static void add_fields(cJSON *root, const char *key, FieldChanges changes, Arena *arena)
{
    cJSON *list = json_add_array(root, key);
    for (const FieldChange *change = changes.items; change < changes.items + changes.count;
         change++) {
        cJSON *item = json_add_object(list, NULL);
        json_add_string(item, "field", unicode_fold(arena, change->label));
        json_add_string(item, "a", change->values[0]);
        json_add_string(item, "b", change->values[1]);
        json_add_bool(item, "seeded", change->seeded[0] || change->seeded[1]);
    }
}

static void add_side(cJSON *root, const char *key, const Subject *subject, const Dossier *dossier)
{
    cJSON *side = json_add_object(root, key);
    json_add_string(side, "file", subject->name);
    json_add_bool(side, "bindable", !dossier->rejected);
    json_add_number(side, "instability", dossier->instability);
    json_add_seed(side, "seed", dossier->seed);
    if (dossier->plan)
        plan_add_age(side, dossier->plan);
    else
        json_add_string(side, "age", NULL);
}

static void say_as_json(const Diff *diff, const Subject subjects[2], const Dossier dossiers[2],
                        Arena *arena)
{
    cJSON *root = json_new_object();
    json_add_bool(root, "same", diff_is_empty(diff));
    json_add_bool(root, "same_age", subjects[0].plan && subjects[1].plan && diff->age.count == 0);
    add_fields(root, "book", diff->book, arena);
    cJSON *pages = json_add_array(root, "pages");
    for (const PageChange *change = diff->pages; change < diff->pages + diff->page_count;
         change++) {
        cJSON *item = json_add_object(pages, NULL);
        json_add_string(item, "page", change->page->id);
        json_add_index(item, "a", change->slots[0]);
        json_add_index(item, "b", change->slots[1]);
    }
    add_fields(root, "age", diff->age, arena);
    add_side(root, "a", &subjects[0], &dossiers[0]);
    add_side(root, "b", &subjects[1], &dossiers[1]);
    say_json(root, true);
}

static Status compare(const Invocation *call, const Subject subjects[2])
{
    const Dossier dossiers[] = {subject_dossier(&subjects[0], call->catalog, call->arena),
                                subject_dossier(&subjects[1], call->catalog, call->arena)};
    const Diff diff = diff_dossiers(call->catalog, &dossiers[0], &dossiers[1], call->arena);
    if (option_flag(call, "json"))
        say_as_json(&diff, subjects, dossiers, call->arena);
    else
        say_as_text(&diff, subjects, call->arena);
    return diff_is_empty(&diff) ? STATUS_DONE : STATUS_NO;
}

static Status run(const Invocation *call)
{
    if (text_equal(call->operands[0], "-") && text_equal(call->operands[1], "-")) {
        report("only one of the books can be standard input");
        return STATUS_TROUBLE;
    }
    Subject subjects[2];
    int32_t opened = 0;
    while (opened < 2 &&
           subject_open(&subjects[opened], call, call->operands[opened], PLAN_AS_FROZEN))
        opened++;
    const Status status = opened == 2 ? compare(call, subjects) : STATUS_TROUBLE;
    while (opened > 0)
        subject_close(&subjects[--opened]);
    return status;
}

const Command DIFF_COMMAND = {
    .name = "diff",
    .operands = "BOOK BOOK",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "show how two books and their Ages differ",
    .description =
        "Compares headers, verdicts, pages and Ages; comments and spelling make no difference. A "
        "plan is compared as it was compiled. The status is 1 if they differ.",
    .example = "binder diff ticket.book fixed.book",
    .options =
        (const Option[]){
            {"json", 0, NULL, "print the differences as JSON"},
            {0},
        },
    .run = run,
};
