/* The symbols of Mystcraft Legacy, from symbols/legacy/. */
#ifndef BINDER_SPELLINGS_LEGACY_H
#define BINDER_SPELLINGS_LEGACY_H

#include "book/book.h"

/* The lists end with a NULL. */
typedef struct LegacySymbol {
    const char *const *ids;
    const char *const *names;      /* the one that the game shows comes first; may be empty */
    const char *const *expands_to; /* the IDs that replaced a retired one, but for the moon's */
    PageIndex page;                /* its counterpart, or NONE */
    PageIndex merged_into;         /* the biome that the game made of this one, or NONE */
    uint32_t takes;                /* a bit for each Role of which it takes all that wait */
    int32_t takes_blocks;          /* how many of the blocks that wait it takes, the latest first */
} LegacySymbol;

/* Ready once `catalog` is set. The table is read at its first use. */
typedef struct Legacy {
    const Catalog *catalog;
    LegacySymbol *symbols;
    int32_t count;
    int32_t capacity;
    Table by_id, by_name;
    Arena arena;
} Legacy;

/* Makes `symbols` and `count` valid. */
void legacy_load(Legacy *legacy);

/* The symbol with this ID, in any version's spelling, or NULL. */
const LegacySymbol *legacy_find_id(Legacy *legacy, const char *id);

/* The same, or else the symbol with this name. */
const LegacySymbol *legacy_find(Legacy *legacy, const char *text);

/* The symbol that a port of Legacy seems to mean by an ID of its own ("terrain_flat"), or NULL. */
const LegacySymbol *legacy_guess_id(Legacy *legacy, const char *id);

/* Whether the ID has Legacy's form, listed or not: mods added biomes and fluids without end. */
bool legacy_is_id(const char *id);

/* The N of "BiomeN", or NONE. */
int32_t legacy_biome_number(const char *id);

/* Its name, or else its ID. */
const char *legacy_name(const LegacySymbol *symbol);

/* Appends its counterpart or its expansion; failing both, an unknown page of this text. */
void legacy_append(Legacy *legacy, const LegacySymbol *symbol, const char *text, Book *book);

/*
 * In Legacy a modifier or block waits for the first later page that takes it. For each slot, this
 * is the slot of the page that took it, or NONE. The caller frees the array.
 */
Slot *legacy_takers(Legacy *legacy, const Book *book) NEVER_NULL;

void legacy_free(Legacy *legacy);

#endif
