#include "cli/frame/progress.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const double QUIET_SECONDS = 1;
static const double SECONDS_BETWEEN_LINES = 0.1;

static volatile sig_atomic_t interrupted;
static struct sigaction earlier_action;
static const char *work;
static double next_line_at;
static bool shown;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static void note_interrupt(int signal)
{
    (void)signal;
    interrupted = true;
}

void progress_begin(const char *label)
{
    work = isatty(STDERR_FILENO) ? label : NULL;
    next_line_at = now() + QUIET_SECONDS;
    interrupted = shown = false;
    /* A second Ctrl-C ends work that has stopped asking. */
    const struct sigaction action = {.sa_handler = note_interrupt,
                                     .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    sigaction(SIGINT, &action, &earlier_action);
}

bool progress_update(double done)
{
    if (work && now() >= next_line_at) {
        fprintf(stderr, "\r%s: %.0f%% (Ctrl-C stops)\033[K", work, 100 * done);
        fflush(stderr);
        next_line_at = now() + SECONDS_BETWEEN_LINES;
        shown = true;
    }
    return !interrupted;
}

void progress_wipe(void)
{
    if (shown) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    shown = false;
}

bool progress_end(void)
{
    progress_wipe();
    sigaction(SIGINT, &earlier_action, NULL);
    return !interrupted;
}
