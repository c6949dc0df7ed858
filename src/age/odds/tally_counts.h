/* The inside of a Tally, for its counting and its charts. */
#ifndef BINDER_AGE_ODDS_TALLY_COUNTS_H
#define BINDER_AGE_ODDS_TALLY_COUNTS_H

#include "age/draw/age.h"
#include "age/odds/tally.h"

/* Each is as long as its chart has possible shares. */
typedef struct Counts {
    int64_t *at;
    int32_t length;
} Counts;

struct Tally {
    const Recipe *recipe;
    const Filter *filter;
    Age *age;
    int64_t samples, matching;
    /*
     * By value, but: biomes count filler alone; seasons are one further on, after "none"; time is
     * running, then stopped; instability is by the number of overrides.
     */
    Counts counts[CHART_COUNT];
    int64_t natives[DIMENSION_COUNT]; /* Ages with a whole preset, which is too long to count each
                                         time */
    Arena arena;
};

/* What a chart counts: the values of a role, or with ROLE_UNKNOWN something of its own. */
typedef struct ChartInfo {
    const char *key;
    const char *title;
    Role role;
} ChartInfo;

extern const ChartInfo CHARTS[CHART_COUNT];

#endif
