/* The symbols of Mystcraft Legacy, from symbols/legacy/. */
#ifndef BINDER_IMPORT_PAGES_LEGACY_H
#define BINDER_IMPORT_PAGES_LEGACY_H

#include "book/book.h"

/* The lists end with a NULL. */
typedef struct LegacySymbol {
    const char *const *ids;
    const char *const *names;      /* the one that the game shows comes first; may be empty */
    const char *const *expands_to; /* the IDs that replaced a retired one; may be empty */
    PageIndex page;                /* its counterpart, or NONE */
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

void legacy_free(Legacy *legacy);

#endif
