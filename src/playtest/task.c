#include "playtest/task.h"

#include "age/goals/solve.h"
#include "age/goals/why.h"
#include "base/text/text.h"
#include "import/input.h"
#include "spellings/leaves.h"

#include <string.h>

static bool is_all_pages(const Catalog *catalog, const Book *book, int32_t line, Error *error)
{
    for (Slot slot = 0; slot < book->count; slot++)
        if (book->leaves[slot].page == NONE)
            return FAIL(error, "line %d: \"%s\" is no page", line ? line : book->leaves[slot].line,
                        book_page_name(catalog, book, slot));
    return true;
}

static bool add_to_stock(Task *task, const Directive *have, Error *error)
{
    Input input;
    if (!input_paste(task->catalog, span_of(have->text), &input, error))
        return FAIL(error, "line %d: \"%s\" is no list of pages", have->line, have->text);
    const bool read = is_all_pages(task->catalog, &input.book, have->line, error);
    for (Slot slot = 0; read && slot < input.book.count; slot++)
        book_append(&task->stock, input.book.leaves[slot].page);
    input_free(&input);
    return read;
}

static bool read_stock(Task *task, Error *error)
{
    const Book *start = &task->start;
    for (int32_t i = 0; i < start->directive_count; i++)
        if (start->directives[i].kind == DIRECTIVE_HAVE &&
            !add_to_stock(task, &start->directives[i], error))
            return false;
    if (task->stock.count == 0)
        return true;
    book_insert_leaves(&task->stock, 0, start->leaves, start->count);
    if (task_spare(task, &(Book){0}, task->catalog->link_panel) == 0)
        book_append(&task->stock, task->catalog->link_panel);
    return true;
}

static bool read_checklist(Task *task, Error *error)
{
    task->checklist = expectations_read(task->catalog, &task->start, &task->arena);
    const char **labels = ARENA_NEW(&task->arena, const char *, task->checklist.count);
    task->labels = labels;
    for (int32_t i = 0; i < task->checklist.count; i++) {
        const Expectation *line = &task->checklist.items[i];
        if (!line->condition)
            return FAIL(error, "line %d: %s", line->line, line->fault->error.message);
        const char *comment = task->start.directives[line->directive].beside;
        const char *label = comment ? comment + strspn(comment, "# \t") : "";
        labels[i] = *label ? label : line->text;
    }
    return task->checklist.count > 0 || FAIL(error, "a task needs an `expect:` line");
}

bool task_read(const Catalog *catalog, const char *name, const Book *book, Task *task, Error *error)
{
    *task = (Task){.catalog = catalog, .start = book_copy(book)};
    task->name = text_copy(&task->arena, name);
    task->title = book->name ? task->start.name : task->name;
    task->prompt = book_join_directives(book, DIRECTIVE_TASK, " ", &task->arena);
    const bool read = (task->prompt || FAIL(error, "a task needs a `task:` line")) &&
                      read_checklist(task, error) && read_stock(task, error);
    if (!read)
        task_free(task);
    return read;
}

void task_free(Task *task)
{
    book_free(&task->start);
    book_free(&task->stock);
    arena_free(&task->arena);
    *task = (Task){0};
}

int32_t task_spare(const Task *task, const Book *book, PageIndex page)
{
    return task->stock.count == 0 ? INT32_MAX
                                  : leaves_count(&task->stock, page) - leaves_count(book, page);
}

TaskProgress task_judge(const Task *task, const Binding *binding, Arena *arena)
{
    const int32_t count = task->checklist.count;
    const Book *book = binding->reading->book;
    Judgement *judgements = ARENA_NEW(arena, Judgement, count);
    bool *met = ARENA_NEW(arena, bool, count);
    judge_conditions(task->checklist.conditions.items, count, binding, EXPECTATION_SEEDS,
                     judgements);
    TaskProgress progress = {met, NONE, true};
    for (int32_t i = 0; i < count; i++) {
        met[i] = expectation_met(&task->checklist.items[i], &judgements[i]);
        progress.solved &= met[i];
    }
    for (Slot slot = 0; slot < book->count; slot++) {
        const PageIndex page = book->leaves[slot].page;
        if (page != NONE && task_spare(task, book, page) < 0)
            progress = (TaskProgress){met, page, false};
    }
    return progress;
}

static bool is_solved_by(const Task *task, const Book *book)
{
    Binding *binding = bind_book(task->catalog, book);
    const bool solved = task_judge(task, binding, &binding->arena).solved;
    binding_free(binding);
    return solved;
}

/*
 * `solve` seeks the best chance that all of its conditions hold at once, but a line with "in 15%"
 * need not hold along with another. So each further attempt leaves those out, all but one or none.
 */
static const Condition *attempt_of(const Task *task, int32_t attempt, Arena *arena)
{
    ConditionList parts = {0};
    int32_t chancy = 0;
    for (int32_t i = 0; i < task->checklist.count; i++)
        if (task->checklist.items[i].least >= 1 || ++chancy == attempt - 1 || attempt == 0)
            ARENA_APPEND(arena, &parts, task->checklist.items[i].condition);
    const int32_t last = chancy > 1 ? chancy + 1 : chancy;
    return attempt <= last ? condition_all(parts.items, parts.count, arena) : NULL;
}

/* Fills the zeroed `answer` with a book near this one that solves the task. */
static bool find_answer(const Task *task, const Book *book, Book *answer)
{
    Arena arena = {0};
    Book have = {0};
    for (Slot slot = 0; slot < task->stock.count; slot++) {
        const PageIndex page = task->stock.leaves[slot].page;
        if (leaves_count(&have, page) < task_spare(task, book, page))
            book_append(&have, page);
    }
    Problem problem = {task->catalog, book, .have = task->stock.count > 0 ? &have : NULL};
    bool found = false;
    for (int32_t attempt = 0; !found && (problem.condition = attempt_of(task, attempt, &arena));
         attempt++) {
        Solution solution = solve(&problem);
        found = solution.found && is_solved_by(task, &solution.book);
        if (found)
            *answer = solution.book;
        else
            book_free(&solution.book);
    }
    book_free(&have);
    arena_free(&arena);
    return found;
}

bool task_is_open(const Task *task, Error *error)
{
    return is_all_pages(task->catalog, &task->start, 0, error) &&
           (!is_solved_by(task, &task->start) ||
            FAIL(error, "the task is already solved: its own pages meet every `expect:` line"));
}

bool task_vet(const Task *task, Error *error)
{
    if (!task_is_open(task, error))
        return false;
    Book answer = {0};
    const bool found = find_answer(task, &task->start, &answer);
    book_free(&answer);
    return found || FAIL(error,
                         "the task has no solution: no book was found that meets its "
                         "`expect:` lines%s",
                         task->stock.count > 0 ? " with the pages at hand" : "");
}

/* `why` names every cause, where a visitor can take in one. */
static const char *first_two_sentences(const char *text, Arena *arena)
{
    const char *first = strstr(text, ". ");
    const char *second = first ? strstr(first + 1, ". ") : NULL;
    return second ? text_slice(arena, text, (size_t)(second - text) + 1) : text;
}

/* The answer with only so many of the pages that it has and the book lacks. */
static Book answer_in_part(const Book *book, const Book *answer, int32_t new_pages)
{
    Book part = {0};
    for (Slot slot = 0; slot < answer->count; slot++) {
        const PageIndex page = answer->leaves[slot].page;
        if (leaves_count(&part, page) < leaves_count(book, page) || new_pages-- > 0)
            book_insert_leaves(&part, part.count, &answer->leaves[slot], 1);
    }
    return part;
}

/* No step adds more than one page. */
static void add_steps(const Task *task, const Book *book, const Book *answer, StringList *hints)
{
    Arena arena = {0};
    Book before = book_copy(book);
    int32_t new_pages = 0;
    do {
        Book after = answer_in_part(book, answer, ++new_pages);
        const BookChange change = change_between(task->catalog, &before, &after, &arena);
        for (int32_t i = 0; i < change.step_count; i++)
            strings_addf(hints, "%s, %s.", hints->count == 1 ? "To go on" : "Then",
                         change.steps[i]);
        book_free(&before);
        before = after;
    } while (before.count < answer->count);
    book_free(&before);
    arena_free(&arena);
}

StringList task_hints(const Task *task, const Binding *binding)
{
    Arena arena = {0};
    StringList hints = {0};
    const Book *book = binding->reading->book;
    const TaskProgress progress = task_judge(task, binding, &arena);
    int32_t unmet = 0;
    while (unmet < task->checklist.count && progress.met[unmet])
        unmet++;
    Book answer = {0};
    if (progress.solved) {
        strings_add(&hints, "The task is solved.");
    } else if (progress.extra != NONE) {
        strings_addf(&hints, "Remove %s: the task does not give you that many.",
                     task->catalog->pages[progress.extra].name);
    } else {
        const char *cause =
            condition_cause(binding, task->checklist.items[unmet].condition, &arena);
        strings_add(&hints, first_two_sentences(cause, &arena));
        if (find_answer(task, book, &answer))
            add_steps(task, book, &answer, &hints);
        else
            strings_add(&hints, "No way on from here was found. Undo a few changes.");
    }
    book_free(&answer);
    arena_free(&arena);
    return hints;
}
