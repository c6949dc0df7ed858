/* Makes the game's files for tests. All that is returned lives until the test program ends. */
#ifndef BINDER_TESTS_IMPORT_GAME_FILES_H
#define BINDER_TESTS_IMPORT_GAME_FILES_H

#include "base/text/span.h"

#include <stdint.h>

/*
 * Binary NBT from a compound in plain SNBT, without spaces between tags or escapes in strings.
 * This shares no code with the reader that it tests.
 */
Span game_nbt(const char *snbt);

Span game_gzip(Span bytes);
Span game_zlib(Span bytes);

/* The parts one after the other, with the middle one there `times` times. */
Span game_repeat(Span head, Span middle, int32_t times, Span tail);
#define BYTES(literal) ((Span){(literal), sizeof(literal) - 1})

typedef struct GameChunk {
    int32_t index;
    uint8_t packing;
    Span bytes;
} GameChunk;

Span game_region(const GameChunk *chunks, int32_t count);

typedef struct GameFile {
    const char *path;
    Span bytes;
} GameFile;

/* Each writes into the scratch folder and returns the path. */
const char *game_file(const char *name, Span bytes);
const char *game_folder(const char *name, const GameFile *files, int32_t count);
const char *game_zip(const char *name, const GameFile *files, int32_t count);

Span game_read(const char *path);

#endif
