/* Measuring for `make bench`. Commands are shell lines, run as by run_shell. */
#ifndef BINDER_TESTS_BENCH_H
#define BINDER_TESTS_BENCH_H

#include "base/error.h"

/* The instructions that a command executes from start to exit, as callgrind counts them. */
double bench_instructions(const char *command);

/* The shortest wall time of several runs, in seconds. */
double bench_seconds(const char *command);

/* Seconds on a steady clock, for timing within the process. */
double bench_now(void);

/* Prints one row of a table like that of docs/performance.md. */
void bench_row(const char *work, const char *goal, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
