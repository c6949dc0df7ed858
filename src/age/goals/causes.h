/* What it is in a book that decides a clause, in sentences that a player can be quoted. */
#ifndef BINDER_AGE_GOALS_CAUSES_H
#define BINDER_AGE_GOALS_CAUSES_H

#include "age/conditions/certainty.h"
#include "age/plan/binding.h"

typedef struct Causes {
    const Binding *binding;
    const Catalog *catalog; /* these three are the binding's */
    const Reading *reading;
    const Recipe *recipe;
    Arena *arena;
    bool subject_is_named; /* the values that are asked about have just been named */
    StringList sentences;  /* none twice */
    bool *named;           /* by slot: whether they name it */
} Causes;

/* None so far. They live in the arena. */
Causes causes_begin(const Binding *binding, Arena *arena);

/* Adds what decides the clause, whichever way that is. */
void causes_add(Causes *causes, const Clause *clause);

/* "Villages", "Rain or Storm"; or NULL for a number and for more values than can be read. */
const char *clause_values_in_words(const Catalog *catalog, const Clause *clause, Arena *arena);

/* The rest is for the other files of this module. */

#define LANDMARKS (ROLE_BIT(ROLE_FEATURE) | ROLE_BIT(ROLE_MATERIAL))

void cause_say(Causes *causes, const char *format, ...) PRINTF_LIKE(2, 3);

/* "Jungle (slot 2)". It notes the slot as named, as cause_pages does. */
const char *cause_page(Causes *causes, Slot slot) NEVER_NULL;

/* A choice of the book's pages. A zeroed part lets all through. */
typedef struct PageQuery {
    RoleSet roles;
    const uint64_t *values;
    bool idle;     /* those that are overridden or ignored, and not the active ones */
    bool unpaired; /* only those without a material or feature beside them */
    bool (*test)(const Reading *reading, Slot slot, const void *context);
    const void *context;
} PageQuery;

/* The first only counts them; the second names them: "Plains (slot 2) and Taiga (slot 3)". */
int32_t cause_count(const Causes *causes, PageQuery query);
const char *cause_pages(Causes *causes, PageQuery query) NEVER_NULL;

/* Names the book's active pages of a clause's values, and returns whether it has any. */
bool cause_of_written(Causes *causes, const Clause *clause);

/* A clause's values in words, or `otherwise` if they are many. */
const char *cause_values(const Causes *causes, const Clause *clause, const char *otherwise);
bool cause_asks_for_any(const Causes *causes, const Clause *clause);

Prospect cause_prospect(const Causes *causes, const Clause *clause);

void cause_of_terrain(Causes *causes, const Clause *clause);
void cause_of_controller(Causes *causes, const Clause *clause);
void cause_of_biome(Causes *causes, const Clause *clause);
void cause_of_biomes(Causes *causes, const Clause *clause);
void cause_of_feature(Causes *causes, const Clause *clause);
void cause_of_material(Causes *causes, const Clause *clause);
void cause_of_structure(Causes *causes, const Clause *clause);
void cause_of_instability(Causes *causes, const Clause *clause);
void cause_of_pages(Causes *causes, const Clause *clause);
void cause_of_verdict(Causes *causes, const Clause *clause);
void cause_of_diagnostic(Causes *causes, const Clause *clause);

/* For any single choice. Returns whether the book writes it. */
bool cause_of_choice(Causes *causes, const Clause *clause);

#endif
