#include "age/goals/solve.h"
#include "age/goals/expectations.h"
#include "age/goals/why.h"
#include "age/odds/tally.h"
#include "base/text/text.h"
#include "cli/frame/console.h"
#include "cli/shared/survey.h"

#include <math.h>

static void report_helpful_page(const Problem *problem, const Judgement *rival, Arena *arena)
{
    PageIndex page = NONE;
    Solution better = solve_with_one_more(problem, rival, &page);
    if (better.found)
        report("The missing page that would help most is %s: with it, %s%s.",
               problem->catalog->pages[page].name, judgement_text(&better.judgement, arena),
               better.judgement.answer == ANSWER_CERTAIN ? "" : " of seeds");
    else
        report("No one more page would help.");
    book_free(&better.book);
}

static void report_cause(const Problem *problem, const Condition *condition, Arena *arena)
{
    Binding *binding = bind_book(problem->catalog, problem->book);
    report("%s", condition_cause(binding, condition, arena));
    binding_free(binding);
}

static void say_clash_as_json(const Condition *clash)
{
    cJSON *json = json_new_object();
    json_add_string(json, "pages", NULL);
    json_add_number(json, "share", 0);
    json_add_bool(json, "certain", false);
    json_add_string(json, "instability", NULL);
    cJSON *names = json_add_array(json, "clash");
    for (int32_t i = 0; i < clash->count; i++)
        json_add_string(names, NULL, clash->parts[i]->text);
    say_json(json, true);
}

static Status report_clash(const Invocation *call, const Problem *problem, bool cut_short)
{
    const Condition *clash = solve_clash(problem, call->arena);
    StringList texts = {.arena = call->arena};
    for (int32_t i = 0; i < clash->count; i++)
        strings_addf(&texts, "`%s`", clash->parts[i]->text);
    report(clash->count == 1 ? "%s was found that meets %s"
                             : "%s was found that meets them: %s clash",
           problem->have ? "no book of these pages" : "no book",
           strings_join(call->arena, &texts, " and "));
    const char *mod = problem->catalog->rules.completion.season_mod;
    if (clash->levers == ROLE_BIT(ROLE_SEASON) && !book_has_mod(problem->book, mod))
        report("Seasons take --mod %s.", mod);
    else if (problem->have)
        report_helpful_page(problem, &(Judgement){0}, call->arena);
    else if (clash->count == 1)
        report_cause(problem, clash, call->arena);
    if (cut_short)
        report("The search was cut short, so there may be one.");
    if (option_flag(call, "json"))
        say_clash_as_json(clash);
    return STATUS_NO;
}

/* Short of every seed, the line asks for a little less than `test` will find. */
static void add_expectation(const Problem *problem, Solution *solution, Arena *arena)
{
    Binding *binding = bind_book(problem->catalog, &solution->book);
    const double share =
        fmin(solution->judgement.share,
             judge_condition(problem->condition, binding, EXPECTATION_SEEDS).share);
    binding_free(binding);
    const double least = 100 * share - tally_margin(share, EXPECTATION_SEEDS);
    const char *line = problem->condition->text;
    if (share < 1 && (strstr(line, " and ") || strstr(line, " or ")))
        line = TEXT_JOIN(arena, "(", line, ")");
    if (share < 1)
        line = least >= 1 ? text_format(arena, "%s in %.0f%%", line, floor(least))
                          : text_format(arena, "%s in %.3f%%", line, 100 * share / 2);
    for (int32_t i = 0; i < solution->book.directive_count; i++)
        if (solution->book.directives[i].kind == DIRECTIVE_EXPECT &&
            text_equal(solution->book.directives[i].text, line))
            return;
    book_add_directive(&solution->book, DIRECTIVE_EXPECT, line);
}

static void say_as_json(const Catalog *catalog, const Solution *solution)
{
    cJSON *json = json_new_object();
    cJSON *pages = json_add_array(json, "pages");
    for (Slot slot = 0; slot < solution->book.count; slot++)
        json_add_string(pages, NULL, book_page_id(catalog, &solution->book, slot));
    json_add_number(json, "share", solution->judgement.share);
    json_add_bool(json, "certain", solution->judgement.answer == ANSWER_CERTAIN);
    json_add_number(json, "instability", solution->instability);
    json_add_bool(json, "cut_short", solution->cut_short);
    say_json(json, true);
}

static void report_open_demands(const Problem *problem, const Binding *binding, Arena *arena)
{
    const Condition *demands = condition_demands(problem->condition, arena);
    StringList open = {.arena = arena};
    for (int32_t i = 0; i < demands->count; i++)
        if (condition_prospect(demands->parts[i], binding->reading, binding->recipe) !=
            PROSPECT_ALWAYS)
            strings_addf(&open, "`%s`", demands->parts[i]->text);
    report("Not certain: %s. %s", list_in_words(&open, " and ", arena),
           condition_cause(binding, problem->condition, arena));
}

static void report_solution(const Problem *problem, const Solution *solution, Arena *arena)
{
    Binding *before = bind_book(problem->catalog, problem->book);
    Binding *after = bind_book(problem->catalog, &solution->book);
    const bool certain = solution->judgement.answer == ANSWER_CERTAIN;
    const int32_t pages = reading_page_count(after->reading);
    report("%s, with %d page%s and instability %d.%s",
           certain ? "Certain"
                   : TEXT_JOIN(arena, "A chance of ", judgement_text(&solution->judgement, arena)),
           pages, text_plural(pages), solution->instability,
           after->plan ? "" : " The book is rejected.");
    if (problem->book->count > 0) {
        const BookChange change =
            change_between(problem->catalog, problem->book, &solution->book, arena);
        report("The change: %s.", change.step_count > 0 ? change.text : "none");
    }
    if (!certain)
        report_open_demands(problem, after, arena);
    if (solution->judgement.share < 1 && problem->have)
        report_helpful_page(problem, &solution->judgement, arena);
    else if (solution->judgement.share < 1)
        report("No page would raise that chance.");
    if (solution->cut_short)
        report("The search was cut short, so there may be a better book.");
    StringList effects = {.arena = arena};
    list_side_effects(before, after, &effects);
    for (int32_t i = 0; i < effects.count; i++)
        report("warning: %s", effects.items[i]);
    binding_free(before);
    binding_free(after);
}

/* Takes instead the best book that also keeps BOOK's every-seed lines, if it is as likely. */
static void keep_old_lines(const Problem *problem, Solution *solution, Arena *arena)
{
    const Expectations lines = expectations_read(problem->catalog, problem->book, arena);
    ConditionList parts = {0};
    ARENA_APPEND(arena, &parts, problem->condition);
    for (int32_t i = 0; i < lines.count; i++)
        if (lines.items[i].condition && lines.items[i].least == 1)
            ARENA_APPEND(arena, &parts, lines.items[i].condition);
    Problem both = *problem;
    both.condition = condition_all(parts.items, parts.count, arena);
    if (parts.count > 1 && !solve_instead(&both, solution))
        report("warning: --where clashes with the book's own expect: lines, so `binder test` will "
               "fail it until one of them goes");
}

static Status work_out(const Invocation *call, const Problem *problem)
{
    Solution solution = solve(problem);
    if (!solution.found)
        return report_clash(call, problem, solution.cut_short);
    if (option_flag(call, "where")) {
        keep_old_lines(problem, &solution, call->arena);
        add_expectation(problem, &solution, call->arena);
    }
    const bool json = option_flag(call, "json");
    const Status status =
        json && !option_flag(call, "output") ? STATUS_DONE : deliver_book(call, &solution.book);
    if (status == STATUS_DONE && json)
        say_as_json(problem->catalog, &solution);
    if (status == STATUS_DONE)
        report_solution(problem, &solution, call->arena);
    if (status == STATUS_DONE && option_flag(call, "where") && solution.judgement.share < 1)
        report("The expect: line asks for a little less than the chance, to allow for sampling "
               "error.");
    book_free(&solution.book);
    return status;
}

static bool read_pages_at_hand(const Invocation *call, const char *path, Input *input)
{
    Error error;
    if (!input_load(call->catalog, path, NULL, input, &error)) {
        report_error(&error);
        return false;
    }
    /* A chest of pages is no book, and needs no word about a panel. */
    for (int32_t i = 0; i < input->notes.count; i++)
        if (!strstr(input->notes.items[i], "Link Panel"))
            report("%s: %s", input_name(path), input->notes.items[i]);
    for (Slot slot = 0; slot < input->book.count; slot++)
        if (input->book.leaves[slot].page == NONE)
            report("warning: %s: %s is no page, and is left out", input_name(path),
                   page_in_words(call->catalog, &input->book, slot, call->arena));
    return true;
}

/* NULL once the reason has been reported. */
static const Condition *expected_by(const Catalog *catalog, const Subject *subject, Arena *arena)
{
    const Expectations lines = expectations_read(catalog, &subject->input.book, arena);
    if (lines.unreadable)
        report_condition_fault(text_format(arena, "%s:%d", subject->name, lines.unreadable->line),
                               lines.unreadable->fault);
    else if (lines.count == 0)
        report("solve needs --where COND, or a BOOK with expect: lines. %s", CONDITIONS_HELP);
    else
        return condition_all(lines.conditions.items, lines.count, arena);
    return NULL;
}

static bool open_start(const Invocation *call, Subject *subject)
{
    Error error;
    if (call->operand_count > 0)
        return subject_open(subject, call, call->operands[0], PLAN_AS_WRITING);
    if (overrides_apply(&call->overrides, call->catalog, &subject->input.book, &error))
        return true;
    report_error(&error);
    subject_close(subject);
    return false;
}

static Status run(const Invocation *call)
{
    Subject subject = {0};
    Problem problem = {call->catalog, .book = &subject.input.book};
    if (!read_where(call, &problem.condition) || !open_start(call, &subject))
        return STATUS_TROUBLE;
    if (!problem.condition)
        problem.condition = expected_by(call->catalog, &subject, call->arena);
    const char *path = option_value(call, "have");
    Input have = {0};
    problem.have = path ? &have.book : NULL;
    const bool ready = problem.condition && (!path || read_pages_at_hand(call, path, &have)) &&
                       can_deliver(call, FILE_BOOK);
    const Status status = ready ? work_out(call, &problem) : STATUS_TROUBLE;
    input_free(&have);
    subject_close(&subject);
    return status;
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "[BOOK]",
    .most_operands = 1,
    .summary = "write the best book for conditions",
    .description =
        "Starts from BOOK, or from a lone Link Panel, and adds the conditions as an expect: line. "
        "Without --where it solves BOOK's own expect: lines. Best is the highest chance, then the "
        "fewest of BOOK's pages removed, the lowest instability and the fewest pages. If no book "
        "has a chance, the status is 1 and it names the fewest conditions that "
        "clash.\n" CONDITIONS_HELP,
    .example = "binder solve --where 'time=eternal_night and feature!=star_fissure' -o finale.book",
    .options =
        (const Option[]){
            {WHERE_OPTION},
            {"have", 0, "FILE",
             "add only the pages of this list or book, each as often as it is there"},
            {"output", 'o', "BOOK", "write to this file instead of standard output"},
            {"json", 0, NULL, "print the pages, the chance and the cost as JSON"},
            {0},
        },
    .run = run,
};
