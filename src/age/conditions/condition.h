/* Conditions on an Age, such as "terrain=flat" or "instability<=100". */
#ifndef BINDER_AGE_CONDITIONS_CONDITION_H
#define BINDER_AGE_CONDITIONS_CONDITION_H

#include "age/draw/age.h"

typedef struct Filter Filter;

/* All the conditions together, in the arena. NULL, listing what is valid, if one is malformed. */
const Filter *filter_parse(const Catalog *catalog, const StringList *conditions, Arena *arena,
                           Error *error);

bool filter_matches(const Filter *filter, const Recipe *recipe, const Age *age);

/*
 * A condition, as typed, that the rules keep every Age of the recipe from meeting. NULL proves
 * nothing: the conditions are only examined one by one.
 */
const char *filter_impossible(const Filter *filter, const Recipe *recipe);

#endif
