#include "tui/kiosk/visit/tutor.h"

#include "base/text/text.h"
#include "tui/kiosk/visit/visitor.h"
#include "tui/panes/picker/picker_pane.h"

#include <stdlib.h>
#include <string.h>

typedef struct Tutor {
    Lesson lesson;
    Arena arena;    /* of its progress */
    char *headers;  /* of the book whose task it is, or NULL */
    bool done;      /* it has been solved once */
    bool explained; /* a hint has told why its book fails, and the same lines still do */
    Task own;       /* that of a book which is none of the set's */

    TaskSet bundled; /* empty until it is wanted */
    bool solved[MOST_TASKS];
} Tutor;

static Tutor *self(const App *app)
{
    return mode_state(app, &TUTOR_MODE);
}

const Lesson *tutor_lesson(const App *app)
{
    return &self(app)->lesson;
}

const TaskSet *tutor_tasks(App *app)
{
    const DemoOptions *demo = app->options->demo;
    if (demo && demo->tasks)
        return demo->tasks;
    if (self(app)->bundled.count == 0)
        self(app)->bundled = task_set_bundled(app->catalog, &app->options->overrides);
    return &self(app)->bundled;
}

/* All that makes a book the task that it is, on the heap; NULL if it is none. */
static char *headers_of(const Book *book)
{
    Arena arena = {0};
    const char *prompt = book_join_directives(book, DIRECTIVE_TASK, "\n", &arena);
    const char *checklist = book_join_directives(book, DIRECTIVE_EXPECT, "\n", &arena);
    const char *stock = book_join_directives(book, DIRECTIVE_HAVE, "\n", &arena);
    char *headers =
        prompt ? TEXT_JOIN(NULL, prompt, "\f", checklist ? checklist : "", "\f", stock) : NULL;
    arena_free(&arena);
    return headers;
}

static int32_t first_unmet(const Lesson *lesson)
{
    int32_t line = 0;
    while (lesson->task && lesson->progress.met && line < lesson->task->checklist.count &&
           lesson->progress.met[line])
        line++;
    return line;
}

static void assess(App *app)
{
    Tutor *tutor = self(app);
    Lesson *lesson = &tutor->lesson;
    const int32_t unmet = first_unmet(lesson);
    arena_free(&tutor->arena);
    strings_free(&lesson->hints);
    lesson->hint = NONE;
    lesson->judged = false;
    if (lesson->task)
        lesson->progress = task_judge(lesson->task, app->document.binding, &tutor->arena);
    tutor->explained &= unmet == first_unmet(lesson) && !app->document.binding->reading->rejected;
}

static void take_up(App *app, const Task *task, int32_t number, const Book *book)
{
    Tutor *tutor = self(app);
    strings_free(&tutor->lesson.hints);
    tutor->lesson = (Lesson){.task = task, .number = number, .hint = NONE};
    tutor->done = tutor->explained = false;
    free(tutor->headers);
    tutor->headers = headers_of(book);
}

void tutor_begin(App *app, int32_t number)
{
    const Task *task = &tutor_tasks(app)->items[number];
    take_up(app, task, number, &task->start);
    visitor_open(app, &task->start, "task", task->name);
    assess(app);
    for (Slot slot = 0; slot < task->stock.count; slot++) {
        const PageIndex page = task->stock.leaves[slot].page;
        if (task_spare(task, &task->start, page) > 0 && app->catalog->pages[page].tab != NONE) {
            picker_show_tab(app, app->catalog->pages[page].tab);
            break;
        }
    }
}

/* The book has become another task, or none. */
static void adopt_book(App *app, bool is_task)
{
    Tutor *tutor = self(app);
    const Book *book = &app->document.book;
    const char *file = app->document.origin ? text_last_part(app->document.origin) : "Your task";
    Error error;
    task_free(&tutor->own);
    const bool read =
        is_task && app_check(app,
                             task_read(app->catalog, file, book, &tutor->own, &error) ||
                                 FAIL_AT(&error, "This task cannot be played"),
                             &error);
    take_up(app, read ? &tutor->own : NULL, NONE, book);
    assess(app);
    tutor->done = tutor->lesson.progress.solved;
    picker_refresh(app);
}

static void follow_book(App *app)
{
    char *headers = headers_of(&app->document.book);
    if (text_equal(headers, self(app)->headers))
        assess(app);
    else
        adopt_book(app, headers != NULL);
    free(headers);
}

bool tutor_judge(App *app)
{
    Tutor *tutor = self(app);
    tutor->lesson.judged = true;
    if (!tutor->lesson.progress.solved || tutor->done)
        return false;
    tutor->done = true;
    if (tutor->lesson.number != NONE)
        tutor->solved[tutor->lesson.number] = true;
    record_note(visitor_recorder(app), HAPPENING_SOLVED, NULL);
    return true;
}

bool tutor_was_solved(const App *app, int32_t number)
{
    return self(app)->solved[number];
}

void tutor_forget(App *app)
{
    memset(self(app)->solved, 0, sizeof self(app)->solved);
}

int32_t tutor_next(App *app)
{
    const int32_t number = self(app)->lesson.number;
    const int32_t count = number == NONE ? 0 : tutor_tasks(app)->count;
    for (int32_t step = 1; step < count; step++)
        if (!tutor_was_solved(app, (number + step) % count))
            return (number + step) % count;
    return NONE;
}

/* After the last hint the first comes again. One who has heard the cause gets the next step. */
static void give_hint(App *app)
{
    Tutor *tutor = self(app);
    Lesson *lesson = &tutor->lesson;
    if (!lesson->task) {
        app_say(app, LOOK_NOTE, "Hints are for tasks, and %s leads to those.",
                app->options->kiosk ? "[Start over]" : app_key(app, "tutorial"));
        return;
    }
    if (lesson->hint == NONE) {
        lesson->hints = task_hints(lesson->task, app->document.binding);
        lesson->hint = tutor->explained ? 0 : NONE;
    }
    lesson->hint = (lesson->hint + 1) % lesson->hints.count;
    tutor->explained = true;
    if (!lesson->progress.solved)
        record_note(visitor_recorder(app), HAPPENING_HINT, lesson->hints.items[lesson->hint]);
}

static bool offers(const App *app, PageIndex page)
{
    const Task *task = self(app)->lesson.task;
    return !task || task_spare(task, &(Book){0}, page) > 0;
}

static bool takes(App *app, PageIndex page)
{
    const Task *task = self(app)->lesson.task;
    const bool used_up = task && task_spare(task, &app->document.book, page) <= 0;
    if (used_up)
        app_say(app, LOOK_NOTE, "You have no more %s pages: they are all in the book.",
                app->catalog->pages[page].name);
    return used_up;
}

static void release(App *app)
{
    Tutor *tutor = self(app);
    strings_free(&tutor->lesson.hints);
    tutor->lesson = (Lesson){0};
    arena_free(&tutor->arena);
    free(tutor->headers);
    task_free(&tutor->own);
    task_set_free(&tutor->bundled);
}

static const Action ROWS[] = {
    {"hint", "H", "hint", "Give the next hint for the task", .run = give_hint,
     .needs = PERMIT_HELP},
    {0},
};

const UiMode TUTOR_MODE = {
    .keys = {"Learning", ROWS},
    .state_size = sizeof(Tutor),
    .init = follow_book,
    .release = release,
    .edited = follow_book,
    .offers = offers,
    .takes = takes,
};
