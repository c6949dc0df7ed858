/* Counts what one book becomes over many seeds. A tally belongs to one thread at a time. */
#ifndef BINDER_AGE_ODDS_TALLY_H
#define BINDER_AGE_ODDS_TALLY_H

#include "age/plan/binding.h"

typedef struct Tally Tally;
typedef struct Condition Condition;

/* Borrows the recipe, and the condition, which may be NULL. */
Tally *tally_new(const Recipe *recipe, const Condition *condition) NEVER_NULL;

/* A tally for the Ages of different books, which takes them one by one, with tally_age. */
Tally *tally_new_mixed(const Catalog *catalog, const Condition *condition) NEVER_NULL;
void tally_age(Tally *tally, const Recipe *recipe, const Age *age);

/* Takes NULL too. It does not touch the recipe, so it may follow binding_free. */
void tally_free(Tally *tally);

/* Adds the Ages of `count` seeds, at some ten thousand a millisecond. Seeds wrap around. */
void tally_seeds(Tally *tally, int64_t first, int64_t count);

/* Adds another tally of the same catalog. */
void tally_merge(Tally *tally, const Tally *other);

int64_t tally_samples(const Tally *tally);

/* How many Ages met the condition. */
int64_t tally_matching(const Tally *tally);

typedef enum ChartKind {
    CHART_TERRAIN,
    CHART_CONTROLLER,
    CHART_BIOMES,
    CHART_BIOME_COUNT,
    CHART_WEATHER,
    CHART_SEASON,
    CHART_LIGHTING,
    CHART_SKY,
    CHART_TIME,
    CHART_FEATURES,
    CHART_STRUCTURES,
    CHART_INSTABILITY,
} ChartKind;
enum { CHART_COUNT = CHART_INSTABILITY + 1 };

typedef struct Share {
    const char *id;        /* as in JSON */
    const char *label;     /* for people */
    const char *condition; /* that holds for just these Ages: "terrain=island" */
    int64_t count;         /* of Ages; never 0 */
} Share;

typedef struct Chart {
    const char *key;     /* as in JSON */
    const char *title;   /* for people */
    const Share *shares; /* the commonest first; numbers in their own order */
    int32_t count;
    bool certain; /* every Age so far had every share */
} Chart;

Chart tally_chart(const Tally *tally, ChartKind kind, Arena *arena);

/* "40.1%". Rounding never makes a share look like none or all: "<0.1%", ">99.9%". */
const char *tally_percent(int64_t count, int64_t samples, Arena *arena);

/* Half the width of a 95% interval around a share, in percentage points; widest at 0.5. */
double tally_margin(double share, int64_t samples);

#endif
