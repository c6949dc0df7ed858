/* The book that a command is about. These functions report their own failures and notes. */
#ifndef BINDER_CLI_SHARED_SUBJECT_H
#define BINDER_CLI_SHARED_SUBJECT_H

#include "age/report/book_summary.h"
#include "cli/frame/command.h"
#include "import/input.h"

typedef enum PlanUse {
    PLAN_AS_WRITING, /* compile a plan's writing afresh; warn if the plan was changed */
    PLAN_AS_FROZEN,  /* use what a plan holds; refuse one that was changed */
} PlanUse;

/* It must not move once it is open. */
typedef struct Subject {
    const char *name; /* of the file, for messages */
    Input input;      /* with the command line's overrides applied */
    Binding *binding; /* NULL for a frozen plan */
    const Plan *plan; /* NULL if the book is rejected */
    bool verbose;
} Subject;

/* False, with nothing to close, if it cannot be read: the status is then STATUS_TROUBLE. */
bool subject_open(Subject *subject, const Invocation *call, const char *path, PlanUse use);
void subject_close(Subject *subject);

Dossier subject_dossier(const Subject *subject, const Catalog *catalog, Arena *arena);

/* One line that counts the files of a save that were not searched, and with --verbose each. */
void report_passed_over(const char *name, const Input *input, bool verbose);

/* Prints the fatal diagnostics of a rejected book to standard error; returns STATUS_NO. */
Status subject_refuse(const Subject *subject);

typedef Status (*SubjectWork)(const Invocation *call, const Subject *subject);

/* Opens the first operand, does the work and closes it. */
Status with_subject(const Invocation *call, PlanUse use, SubjectWork work);

/* The same, but refuses a rejected book, so that the work always has a plan. */
Status with_bindable_subject(const Invocation *call, PlanUse use, SubjectWork work);

#endif
