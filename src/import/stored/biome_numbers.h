/* Which mod's biome each number meant in one Legacy save. Only the level.dat of 1.12 says so. */
#ifndef BINDER_IMPORT_STORED_BIOME_NUMBERS_H
#define BINDER_IMPORT_STORED_BIOME_NUMBERS_H

#include "import/nbt/nbt.h"
#include "spellings/legacy.h"

enum { BIOME_NUMBERS = 256 };

/* Empty and ready once `arena` is set. */
typedef struct BiomeNumbers {
    Arena *arena;
    const char *ids[BIOME_NUMBERS];
    bool disputed; /* the input holds saves that disagree */
} BiomeNumbers;

/* Takes the table from an unpacked NBT document, if it has one. */
void biome_numbers_read(BiomeNumbers *numbers, Span document);

/* Names the unknown "BiomeN" pages, also in `notes` if given. A pack's page replaces one. */
void biome_numbers_apply(const BiomeNumbers *numbers, const Catalog *catalog, Book *book,
                         StringList *notes);

#endif
