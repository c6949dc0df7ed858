/* The parts of an Age that the seed can fill in, and the roles of which an Age has one value. */
#ifndef BINDER_GRAMMAR_BRANCH_H
#define BINDER_GRAMMAR_BRANCH_H

#include "catalog/role.h"

/* Each keys a random stream: never renumber. */
typedef enum Branch {
    BRANCH_TERRAIN,
    BRANCH_CONTROLLER,
    BRANCH_BIOMES,
    BRANCH_WEATHER,
    BRANCH_SEASON,
    BRANCH_LIGHTING,
    BRANCH_CELESTIAL,
    BRANCH_PERIOD,
    BRANCH_PHASE,
    BRANCH_FEATURES,
    BRANCH_MATERIALS,
    BRANCH_STRUCTURES,
} Branch;
enum { BRANCH_COUNT = BRANCH_STRUCTURES + 1 };
extern const char *const BRANCH_NAMES[BRANCH_COUNT];

/* A bit for each Branch. */
typedef uint32_t BranchSet;

typedef struct ChoiceInfo {
    Role role;
    Branch branch;     /* that decides it where no page does */
    const char *key;   /* in a plan's "age"; NULL for the sun, which is an object there */
    const char *title; /* of the trait, wherever people see it */
    const char *noun;  /* as in "No sun is written"; NULL if a book is complete without it */
    bool optional;     /* an Age may have none */
    bool terse;        /* its pages' names repeat the title: "Standard" will do under "Terrain" */
} ChoiceInfo;

/* A row for each single-choice role, in grammar order, up to one without a title. */
extern const ChoiceInfo CHOICES[];

/* Each is NULL if there is no such row. */
const ChoiceInfo *choice_of(Role role);
const ChoiceInfo *choice_drawn_by(Branch branch);

#endif
