/* The values of a key that is no number: finding them by what people type, and naming them. */
#ifndef BINDER_AGE_CONDITIONS_VALUES_H
#define BINDER_AGE_CONDITIONS_VALUES_H

#include "age/conditions/keys.h"
#include "spellings/vocabulary.h"

/* Ready once `legacy.catalog` and `arena` are set. Players' spellings are loaded when first needed.
 */
typedef struct ValueFinder {
    Legacy legacy;
    Arena *arena;
    Vocabulary vocabulary;
} ValueFinder;

void value_finder_close(ValueFinder *finder);

/* The value with this ID, with or without its namespace, or with this page name; or NONE. */
int32_t value_find_exactly(const ValueFinder *finder, const ConditionKey *key, const char *text);

/* Also by any spelling that a typed list may have. NONE comes with what is valid. */
int32_t value_find(ValueFinder *finder, const ConditionKey *key, const char *text, Error *error);

/* Adds the members of a set such as "climate:!snowy" to a bitset of the key's values. */
bool value_add_set(const ValueFinder *finder, const ConditionKey *key, const char *text,
                   uint64_t *values, Error *error);

/* Adds the name of each set that holds one of the key's values: "[climate:snowy]". */
void key_list_sets(const Catalog *catalog, const ConditionKey *key, StringList *names);

int32_t key_value_count(const Catalog *catalog, const ConditionKey *key);

/* As a condition would have it: "snowy_plains", "dark", "example:frost_heath". */
const char *key_value_word(const Catalog *catalog, const ConditionKey *key, int32_t value);

/* For people: "Snowy Plains", "Dark Sun", "Eternal day". */
const char *key_value_name(const Catalog *catalog, const ConditionKey *key, int32_t value,
                           Arena *arena);

/* What one Age has under any key, for a table: "Island", "Plains, Taiga", "1.25", "none". */
const char *key_trait(const ConditionKey *key, const Specimen *specimen, Arena *arena);

#endif
