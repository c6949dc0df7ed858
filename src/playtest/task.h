/*
 * A task is a book file: its pages are the start, `task:` is the prompt, its `expect:` lines are
 * the checklist, and `have:` lines are the only other pages at hand.
 */
#ifndef BINDER_PLAYTEST_TASK_H
#define BINDER_PLAYTEST_TASK_H

#include "age/goals/expectations.h"

typedef struct Task {
    const Catalog *catalog;
    const char *name;  /* in records: its file's, without the ending */
    const char *title; /* the book's name, or else that */
    const char *prompt;
    Book start;
    Expectations checklist;
    const char *const *labels; /* of those: the comment beside the line, or else its text */
    Book stock;                /* the start's pages and those at hand; empty if there is no limit */
    Arena arena;
} Task;

/* Copies the book. Fails, naming the line, if it is no task or has a line that cannot be read. */
bool task_read(const Catalog *catalog, const char *name, const Book *book, Task *task,
               Error *error);

/* Takes a zeroed one too, and leaves it zeroed. */
void task_free(Task *task);

/* How many more of the page the book may take; INT32_MAX without a limit. */
int32_t task_spare(const Task *task, const Book *book, PageIndex page);

typedef struct TaskProgress {
    const bool *met; /* for each line of the checklist */
    PageIndex extra; /* a page that the book has more often than it may, or NONE */
    bool solved;
} TaskProgress;

TaskProgress task_judge(const Task *task, const Binding *binding, Arena *arena);

/* Fails if its start names an unknown page, or solves it. */
bool task_is_open(const Task *task, Error *error);

/* The same, and fails if `solve` finds no answer with the pages at hand. */
bool task_vet(const Task *task, Error *error);

/* What to tell a visitor, one at a time: why the book fails, and then each step. Runs `solve`. */
StringList task_hints(const Task *task, const Binding *binding);

#endif
