/* A region file (.mca): up to 32 by 32 chunks, each an NBT document of its own. */
#ifndef BINDER_IMPORT_NBT_REGION_H
#define BINDER_IMPORT_NBT_REGION_H

#include "base/error.h"
#include "base/text/span.h"

#include <stdint.h>

enum { REGION_SIDE = 32, REGION_CHUNKS = REGION_SIDE * REGION_SIDE };

typedef struct Region {
    Span file;
    size_t bytes_given; /* chunks do not overlap, so together they fit into the file */
} Region;

typedef enum ChunkForm {
    CHUNK_ABSENT,
    CHUNK_RAW,
    CHUNK_PACKED,
    CHUNK_ELSEWHERE, /* too large, and so in a c.X.Z.mcc file beside the region */
} ChunkForm;

typedef struct Chunk {
    ChunkForm form;
    Span bytes;
} Chunk;

/* Whether the bytes begin with a table of chunks. */
bool region_recognise(Span file);

/* Fails unless the file has its whole table, or is empty or all zeros, as the game leaves many. */
bool region_open(Region *region, Span file, Error *error);

/* Call once for each index. Fails on a damaged chunk; the others can still be read. */
bool region_chunk(Region *region, int32_t index, Chunk *chunk, Error *error);

#endif
