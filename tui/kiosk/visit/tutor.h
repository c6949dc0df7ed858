/* The task in hand, with its checklist and hints. Any book that has a `task:` line is one. */
#ifndef BINDER_TUI_KIOSK_TUTOR_H
#define BINDER_TUI_KIOSK_TUTOR_H

#include "playtest/task_set.h"
#include "tui/state/app.h"

/* It is never in charge of the screen. */
extern const UiMode TUTOR_MODE;

typedef struct Lesson {
    const Task *task; /* NULL if the book is none */
    int32_t number;   /* in tutor_tasks, or NONE */
    TaskProgress progress;
    bool judged;      /* the visitor may see the progress: without help, only from inside the Age */
    StringList hints; /* for the book as it is, once one was asked for */
    int32_t hint;     /* the one on the screen, or NONE */
} Lesson;

const Lesson *tutor_lesson(const App *app) NEVER_NULL;

/* The host's, or else the bundled ones. */
const TaskSet *tutor_tasks(App *app) NEVER_NULL;

/* Replaces the book, unasked. */
void tutor_begin(App *app, int32_t number);

/* Shows the progress, and records a solution. True if the task was not solved before. */
bool tutor_judge(App *app);

/* Of this visitor, until tutor_forget. */
bool tutor_was_solved(const App *app, int32_t number);
void tutor_forget(App *app);

/* The first unsolved task after the one in hand, or NONE. */
int32_t tutor_next(App *app);

#endif
