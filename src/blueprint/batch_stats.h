/* How the books of a batch fare with the grammar. A zeroed Harvest is empty and ready. */
#ifndef BINDER_BLUEPRINT_BATCH_STATS_H
#define BINDER_BLUEPRINT_BATCH_STATS_H

#include "grammar/diagnostic.h"

/* How many books had something, and the seed of the first, with which to see one. */
typedef struct Incidence {
    int64_t books;
    int64_t first_seed;
} Incidence;

typedef struct ScoreCount {
    int32_t instability;
    Incidence incidence;
} ScoreCount;

typedef struct Harvest {
    int64_t books;
    Incidence rejected;
    Incidence codes[CODE_COUNT]; /* a book counts once for each code that it has */
    ScoreCount *scores;          /* of the books that bind, from the lowest */
    int32_t score_count, score_capacity;
} Harvest;

/* Binds the book, and counts what came of it. */
void harvest_add(Harvest *harvest, const Catalog *catalog, const Book *book);

/* Writes the codes that some book had, the commonest first, and returns how many there are. */
int32_t harvest_commonest(const Harvest *harvest, Code codes[CODE_COUNT]);

void harvest_free(Harvest *harvest);

#endif
