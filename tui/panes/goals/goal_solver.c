#include "tui/panes/goals/goal_solver.h"

#include "age/goals/change.h"
#include "age/goals/expectations.h"
#include "age/goals/solve.h"
#include "base/text/text.h"
#include "import/input.h"
#include "tui/document/snapshot.h"

#include <stdlib.h>

typedef struct GoalSearch {
    BookSnapshot snapshot;
    Input have;
    Problem problem; /* without a condition until the first step */
    Solution solution;
    const char *refusal; /* why there is no solution */
} GoalSearch;

/* NULL, with a refusal, if a goal cannot be read or none is left to meet. */
static const Condition *read_goals(GoalSearch *search, Binding *binding)
{
    Arena *arena = &binding->arena;
    const Expectations goals =
        expectations_read(search->snapshot.catalog, &search->snapshot.book, arena);
    if (goals.unreadable) {
        search->refusal =
            text_format(arena, "The goal \"%s\" cannot be read: %s.", goals.unreadable->text,
                        goals.unreadable->fault->error.message);
        return NULL;
    }
    for (int32_t i = 0; i < goals.count; i++)
        if (!expectation_holds(&goals.items[i], binding))
            return condition_all(goals.conditions.items, goals.count, arena);
    search->refusal = "The book meets its goals already.";
    return NULL;
}

/* A task's `have:` lines limit the search as they limit the picker. */
static const Book *read_have(GoalSearch *search, Arena *arena)
{
    const char *text = book_join_directives(&search->snapshot.book, DIRECTIVE_HAVE, "\n", arena);
    Error unused;
    if (text)
        input_paste(search->snapshot.catalog, span_of(text), &search->have, &unused);
    return text ? &search->have.book : NULL;
}

static const char *word_clash(const Problem *problem, Arena *arena)
{
    const Condition *clash = solve_clash(problem, arena);
    StringList parts = {.arena = arena};
    for (int32_t i = 0; i < clash->count; i++)
        strings_add(&parts, clash->parts[i]->text);
    return TEXT_JOIN(arena, "No book meets ", list_in_words(&parts, " and ", arena),
                     clash->count > 1 ? " together." : ".");
}

/*
 * The best book keeps the writer's pages even at a price, and so would add a storm after their
 * rain. With undo at hand, an equally good one that costs nothing more is the better answer.
 */
static void prefer_no_cost(GoalSearch *search, Binding *binding)
{
    const Problem capped = problem_with_number(
        &search->problem, "instability<=", binding->reading->instability, &binding->arena);
    solve_instead(&capped, &search->solution);
}

static bool search_step(void *job)
{
    GoalSearch *search = job;
    Binding *binding = snapshot_binding(&search->snapshot);
    if (search->solution.found) {
        prefer_no_cost(search, binding);
        return false;
    }
    search->problem =
        (Problem){search->snapshot.catalog, &search->snapshot.book, read_goals(search, binding),
                  .have = read_have(search, &binding->arena)};
    if (!search->problem.condition)
        return false;
    search->solution = solve(&search->problem);
    if (!search->solution.found)
        search->refusal = word_clash(&search->problem, &binding->arena);
    return search->solution.found && search->solution.instability > binding->reading->instability;
}

static void free_search(void *job)
{
    GoalSearch *search = job;
    book_free(&search->solution.book);
    input_free(&search->have);
    snapshot_free(&search->snapshot);
    free(search);
}

static const JobKind SOLVING = {search_step, free_search};

void solver_start(App *app)
{
    GoalSearch *search = NEW(GoalSearch, 1);
    search->snapshot = snapshot_of(&app->document);
    worker_submit(app->worker, &SOLVING, search);
}

bool solver_is_running(const App *app)
{
    return worker_holds(app->worker, &SOLVING);
}

static void adopt(App *app, const Solution *solution)
{
    Arena *arena = &app->scratch;
    const BookChange change =
        change_between(app->catalog, &app->document.book, &solution->book, arena);
    const bool certain = solution->judgement.answer == ANSWER_CERTAIN;
    const char *outcome =
        text_format(arena, "%s, instability %d%s",
                    certain ? "certain"
                            : TEXT_JOIN(arena, judgement_text(&solution->judgement, arena),
                                        " of seeds at best"),
                    solution->instability, solution->cut_short ? "; the search was cut short" : "");
    if (change.step_count == 0) {
        app_say(app, LOOK_NOTE, "No change does better (%s).", outcome);
        return;
    }
    app_say(app, LOOK_PLAIN, "Solved (%s): %s. %s takes it back.", outcome, change.text,
            app_key(app, "undo"));
    app->cause = "solve";
    document_change(&app->document, book_copy(&solution->book), solution->book.count - 1);
}

void solver_collect(App *app)
{
    GoalSearch *search = worker_take(app->worker, &SOLVING);
    if (!search)
        return;
    app_clear_message(app);
    if (search->snapshot.revision != app->document.revision)
        app_say(app, LOOK_NOTE, "The book changed during the search, and was left as it is.");
    else if (search->solution.found)
        adopt(app, &search->solution);
    else
        app_say(app, search->problem.condition ? LOOK_WARNING : LOOK_NOTE, "%s%s", search->refusal,
                search->solution.cut_short ? " The search was cut short." : "");
    free_search(search);
}
