/* How the books of a batch fare with the grammar. A zeroed Survey is empty and ready. */
#ifndef BINDER_BLUEPRINT_SURVEY_H
#define BINDER_BLUEPRINT_SURVEY_H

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

typedef struct Survey {
    int64_t books;
    Incidence rejected;
    Incidence codes[CODE_COUNT]; /* a book counts once for each code that it has */
    ScoreCount *scores;          /* of the books that bind, from the lowest */
    int32_t score_count, score_capacity;
} Survey;

/* Binds the book, and counts what came of it. */
void survey_add(Survey *survey, const Catalog *catalog, const Book *book);

/* Writes the codes that some book had, the commonest first, and returns how many there are. */
int32_t survey_commonest(const Survey *survey, Code codes[CODE_COUNT]);

void survey_free(Survey *survey);

#endif
