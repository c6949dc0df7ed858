/* The tasks that a playtest or the tutorial offers, in the order of their files' names. */
#ifndef BINDER_PLAYTEST_TASK_SET_H
#define BINDER_PLAYTEST_TASK_SET_H

#include "book/overrides.h"
#include "playtest/task.h"

enum { MOST_TASKS = 100 };

/* A zeroed TaskSet is empty and ready. Each task's start has the overrides' mods and version. */
typedef struct TaskSet {
    Task *items;
    int32_t count, capacity;
} TaskSet;

/* Those of docs/tasks, but for any that a pack's rules have spoilt or solved. */
TaskSet task_set_bundled(const Catalog *catalog, const Overrides *overrides);

/*
 * The book files of a folder, each vetted. Adds a line to `faults` for each one that is refused, or
 * for a folder that cannot be read or has none.
 */
TaskSet task_set_load(const Catalog *catalog, const Overrides *overrides, const char *folder,
                      StringList *faults);

void task_set_free(TaskSet *set);

#endif
