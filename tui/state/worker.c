#include "tui/state/worker.h"

#include "base/memory.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_KINDS = 16,
    STACK_BYTES = 8 << 20, /* as a main thread has; musl and macOS give others far less */
};

typedef struct JobLane {
    const JobKind *kind;
    void *job;
    bool finished;
} JobLane;

struct Worker {
    pthread_t thread;
    int wakeup[2]; /* a pipe */

    pthread_mutex_t mutex; /* guards the rest */
    pthread_cond_t changed;
    JobLane lanes[MOST_KINDS];
    int32_t turn;        /* the lane that had the last step */
    const void *running; /* the job in whose step the thread is; if dropped, it frees it */
    bool stopping;
};

/* The next lane that has steps to take, or NONE. */
static int32_t next_turn(const Worker *worker)
{
    for (int32_t i = 1; i <= MOST_KINDS; i++) {
        const int32_t turn = (worker->turn + i) % MOST_KINDS;
        if (worker->lanes[turn].job && !worker->lanes[turn].finished)
            return turn;
    }
    return NONE;
}

/* Called and left with the mutex held. */
static void take_step(Worker *worker, JobLane *lane)
{
    const JobKind *kind = lane->kind;
    void *job = lane->job;
    worker->running = job;
    pthread_mutex_unlock(&worker->mutex);
    const bool more = kind->step(job);
    pthread_mutex_lock(&worker->mutex);
    if (lane->job != job) {
        kind->free(job);
    } else if (!more) {
        lane->finished = true;
        const ssize_t written = write(worker->wakeup[1], "", 1);
        (void)written; /* a full pipe is readable already */
    }
    worker->running = NULL;
    pthread_cond_broadcast(&worker->changed);
}

static void *serve(void *argument)
{
    Worker *worker = argument;
    pthread_mutex_lock(&worker->mutex);
    while (!worker->stopping) {
        const int32_t turn = next_turn(worker);
        if (turn == NONE) {
            pthread_cond_wait(&worker->changed, &worker->mutex);
        } else {
            worker->turn = turn;
            take_step(worker, &worker->lanes[turn]);
        }
    }
    pthread_mutex_unlock(&worker->mutex);
    return NULL;
}

/* Returns an errno, or 0. */
static int start_thread(Worker *worker)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const int failure = pthread_create(&worker->thread, &attributes, serve, worker);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return failure;
}

static void release(Worker *worker)
{
    for (int32_t i = 0; i < COUNT_OF(worker->wakeup); i++)
        close(worker->wakeup[i]);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}

Worker *worker_start(Error *error)
{
    Worker *worker = NEW(Worker, 1);
    worker->wakeup[0] = worker->wakeup[1] = -1;
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
    const int failure = pipe(worker->wakeup) == 0 ? start_thread(worker) : errno;
    if (failure) {
        error_set(error, "cannot start the background thread: %s", strerror(failure));
        release(worker);
        return NULL;
    }
    for (int32_t i = 0; i < COUNT_OF(worker->wakeup); i++)
        fcntl(worker->wakeup[i], F_SETFL, O_NONBLOCK);
    return worker;
}

/* Takes the mutex, and finds the kind's lane or gives it one. */
static JobLane *lock_lane(Worker *worker, const JobKind *kind)
{
    pthread_mutex_lock(&worker->mutex);
    int32_t i = 0;
    while (i < MOST_KINDS && worker->lanes[i].kind && worker->lanes[i].kind != kind)
        i++;
    assert(i < MOST_KINDS);
    worker->lanes[i].kind = kind;
    return &worker->lanes[i];
}

static void replace_job(Worker *worker, JobLane *lane, void *job)
{
    if (lane->job && lane->job != worker->running)
        lane->kind->free(lane->job);
    lane->job = job;
    lane->finished = false;
    pthread_cond_broadcast(&worker->changed);
}

void worker_submit(Worker *worker, const JobKind *kind, void *job)
{
    replace_job(worker, lock_lane(worker, kind), job);
    pthread_mutex_unlock(&worker->mutex);
}

void *worker_take(Worker *worker, const JobKind *kind)
{
    JobLane *lane = lock_lane(worker, kind);
    void *job = lane->finished ? lane->job : NULL;
    if (job)
        *lane = (JobLane){.kind = kind};
    pthread_mutex_unlock(&worker->mutex);
    return job;
}

bool worker_holds(Worker *worker, const JobKind *kind)
{
    const bool holds = lock_lane(worker, kind)->job != NULL;
    pthread_mutex_unlock(&worker->mutex);
    return holds;
}

int worker_descriptor(const Worker *worker)
{
    return worker->wakeup[0];
}

void worker_acknowledge(Worker *worker)
{
    char bytes[MOST_KINDS];
    while (read(worker->wakeup[0], bytes, sizeof bytes) > 0)
        continue;
}

void worker_finish(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    while (worker->running || next_turn(worker) != NONE)
        pthread_cond_wait(&worker->changed, &worker->mutex);
    pthread_mutex_unlock(&worker->mutex);
}

void worker_clear(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    for (int32_t i = 0; i < MOST_KINDS; i++)
        replace_job(worker, &worker->lanes[i], NULL);
    pthread_mutex_unlock(&worker->mutex);
    worker_finish(worker);
}

void worker_stop(Worker *worker)
{
    if (!worker)
        return;
    worker_clear(worker);
    pthread_mutex_lock(&worker->mutex);
    worker->stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    release(worker);
}
