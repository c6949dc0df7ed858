/* Records for tests and benchmarks, written by the real recorder. */
#ifndef BINDER_TESTS_PLAYTEST_SAMPLE_VISITS_H
#define BINDER_TESTS_PLAYTEST_SAMPLE_VISITS_H

#include "playtest/record/recorder.h"

/* The milliseconds that the recorders below read. */
extern int64_t sample_clock;

/* Into a scratch folder, which it makes. */
Recorder *sample_recorder(const char *folder, VisitMode mode);

/* After so many seconds, the book becomes a Link Panel and these pages, as in fixture_book. */
void sample_change(Recorder *recorder, int32_t seconds, Happening how, const char *pages);

/* The path of the one record in a scratch folder. */
const char *sample_path(const char *folder);

#endif
