/* A book's `expect:` lines: what must hold for every seed or, with "in 15%", for so many. */
#ifndef BINDER_AGE_GOALS_EXPECTATIONS_H
#define BINDER_AGE_GOALS_EXPECTATIONS_H

#include "age/odds/judge.h"

/* Where no proof decides: a share is then right to about one point. */
enum { EXPECTATION_SEEDS = 10000 };

typedef struct Expectation {
    int32_t directive;           /* its index in the book */
    int32_t line;                /* in the file, or 0 */
    const char *text;            /* all of it, "in 15%" included */
    const Condition *condition;  /* NULL if it cannot be read */
    const ConditionFault *fault; /* why not; else NULL */
    double least;                /* share, from 0 to 1 */
} Expectation;

typedef struct Expectations {
    const Expectation *items;
    int32_t count;
    ConditionList conditions;      /* of those that can be read */
    const Expectation *unreadable; /* the first that cannot, or NULL */
} Expectations;

/* All is in the arena: it outlasts the book. */
Expectations expectations_read(const Catalog *catalog, const Book *book, Arena *arena);

/* The lines that were read so far. Zeroed but for its catalog, it is empty and ready. */
typedef struct ExpectationMemory {
    const Catalog *catalog;
    Table by_text;
    Expectation *items;
    int32_t count, capacity;
    Arena arena;
} ExpectationMemory;

/* The same for one of many books, whose lines are often alike. Only the arrays are in the arena. */
Expectations expectations_recall(ExpectationMemory *memory, const Book *book, Arena *arena);
void expectation_memory_free(ExpectationMemory *memory);

bool expectation_met(const Expectation *expectation, const Judgement *judgement);

/* Judges a line that could be read, over EXPECTATION_SEEDS, and tells whether it is met. */
bool expectation_holds(const Expectation *expectation, const Binding *binding);

#endif
