#include "tests/bench/bench.h"

#include "base/text/text.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TIMED_RUNS = 7 };

static Outcome run_or_exit(const char *command)
{
    const Outcome outcome = run_shell(command);
    if (outcome.status != 0) {
        fprintf(stderr, "%s\nended with status %d:\n%s", command, outcome.status, outcome.err);
        exit(EXIT_FAILURE);
    }
    return outcome;
}

double bench_instructions(const char *command)
{
    static const char LABEL[] = "Collected : ";
    const Outcome outcome = run_or_exit(TEXT_JOIN(
        fixture_arena(), "valgrind --tool=callgrind --callgrind-out-file=callgrind.out ", command));
    const char *total = strstr(outcome.err, LABEL);
    return total ? strtod(total + strlen(LABEL), NULL) : NAN;
}

double bench_seconds(const char *command)
{
    double shortest = INFINITY;
    for (int32_t i = 0; i < TIMED_RUNS; i++) {
        const double start = bench_now();
        run_or_exit(command);
        shortest = fmin(shortest, bench_now() - start);
    }
    return shortest;
}

double bench_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void bench_row(const char *work, const char *goal, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    printf("| %s | ", work);
    vprintf(format, values);
    printf(" | %s |\n", goal);
    fflush(stdout);
    va_end(values);
}
