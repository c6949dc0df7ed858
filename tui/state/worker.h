/*
 * The one thread behind the UI. It holds at most one job of each kind, the newest, and gives the
 * kinds a step each in turn. A job owns its inputs: it may share only what never changes, such as
 * the catalog, and what no other thread touches until the worker is idle.
 */
#ifndef BINDER_TUI_WORKER_H
#define BINDER_TUI_WORKER_H

#include "base/error.h"

typedef struct Worker Worker;

typedef struct JobKind {
    /* Does a few milliseconds of the job on the worker's thread. False once it is finished. */
    bool (*step)(void *job);

    /* On either thread, for a job that is dropped. */
    void (*free)(void *job);
} JobKind;

/* NULL if the system has no thread or pipe to spare. The thread takes no signals. */
Worker *worker_start(Error *error);

/* Takes the job, and drops any other of its kind, even a finished one. NULL only drops. */
void worker_submit(Worker *worker, const JobKind *kind, void *job);

/* Hands back the kind's job if it is finished, and otherwise NULL. It may be submitted again. */
void *worker_take(Worker *worker, const JobKind *kind);

/* Whether a job of the kind was submitted and not yet taken. */
bool worker_holds(Worker *worker, const JobKind *kind);

/* Readable from when a job finishes until worker_acknowledge. */
int worker_descriptor(const Worker *worker);
void worker_acknowledge(Worker *worker);

/* Each returns once the worker is idle: having finished its jobs, or having dropped them. */
void worker_finish(Worker *worker);
void worker_clear(Worker *worker);

/* Drops all jobs. Takes NULL too. */
void worker_stop(Worker *worker);

#endif
