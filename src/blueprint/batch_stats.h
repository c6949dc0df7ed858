/* How the books of a batch fare, and what Ages they give. A zeroed Harvest is empty and ready. */
#ifndef BINDER_BLUEPRINT_BATCH_STATS_H
#define BINDER_BLUEPRINT_BATCH_STATS_H

#include "age/odds/tally.h"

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
    Code first_fatal;            /* of the first of those */
    Incidence codes[CODE_COUNT]; /* a book counts once for each code that it has */
    ScoreCount *scores;          /* of the books that bind, from the lowest */
    int32_t score_count, score_capacity;
    Tally *ages;        /* of those that bind, each for its own seed; NULL until a book is added */
    Incidence matching; /* the books that met the condition */
    Incidence repeats;  /* the books that have the name of an earlier one */
    Table names;        /* by their hashes, since a name may be long */
    Arena arena;
} Harvest;

/* The condition may be NULL. */
void harvest_add(Harvest *harvest, const Binding *binding, const Condition *condition);

/* Whether a book that was added has this book's name. */
bool harvest_has_name(const Harvest *harvest, const Book *book);

/* Writes the codes that some book had, the commonest first, and returns how many there are. */
int32_t harvest_commonest(const Harvest *harvest, Code codes[CODE_COUNT]);

void harvest_free(Harvest *harvest);

#endif
