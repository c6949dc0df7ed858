/* The inside of a Tally, for its counting and its charts. */
#ifndef BINDER_AGE_ODDS_TALLY_COUNTS_H
#define BINDER_AGE_ODDS_TALLY_COUNTS_H

#include "age/conditions/condition.h"
#include "age/odds/tally.h"

/* Each is as long as its chart has possible shares, and has a place before them for NONE. */
typedef struct Counts {
    int64_t *at;
    int32_t length;
} Counts;

struct Tally {
    const Catalog *catalog;
    const Condition *condition;
    const Recipe *recipe; /* NULL in a mixed tally, like `age` */
    Age *age;
    int64_t samples, matching;
    Counts counts[CHART_COUNT];       /* by value; instability is in the order of `scores` */
    int32_t *scores;                  /* as they came up */
    int64_t natives[DIMENSION_COUNT]; /* Ages with a whole preset, too long to count each time */
    Arena arena;
};

typedef struct ChartInfo {
    const char *key;   /* as in JSON */
    const char *title; /* NULL for a single choice, which has its own */
    Topic topic;
} ChartInfo;

extern const ChartInfo CHARTS[CHART_COUNT];

#endif
