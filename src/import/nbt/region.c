#include "import/nbt/region.h"

#include "base/memory.h"
#include "import/nbt/nbt.h"

enum {
    SECTOR_BYTES = 4096,
    TABLE_BYTES = 2 * SECTOR_BYTES, /* where each chunk is, and when it was saved */
    ENTRY_BYTES = 4,
    LENGTH_BYTES = 4,
};

typedef enum Packing {
    PACKING_GZIP = 1,
    PACKING_ZLIB,
    PACKING_NONE,
    PACKING_LZ4,
    PACKING_ELSEWHERE = 128, /* added to one of the others */
} Packing;

/* Where a chunk starts, or 0. */
static uint64_t chunk_offset(Span file, int32_t index)
{
    return nbt_unsigned(file.start + (size_t)index * ENTRY_BYTES, ENTRY_BYTES - 1) * SECTOR_BYTES;
}

bool region_recognise(Span file)
{
    /* 1,024 chunks of at most 255 sectors keep the first byte of an entry far below any letter. */
    bool plausible = file.length >= (size_t)REGION_CHUNKS * ENTRY_BYTES;
    for (size_t i = 0; plausible && i < REGION_CHUNKS; i++)
        plausible = (uint8_t)file.start[i * ENTRY_BYTES] <= 4;
    for (int32_t i = 0; plausible && i < REGION_CHUNKS; i++) {
        const uint64_t offset = chunk_offset(file, i);
        if (offset >= TABLE_BYTES && offset + LENGTH_BYTES < file.length &&
            file.start[offset] == '\0')
            return true;
    }
    for (int32_t i = 0; plausible && i < REGION_CHUNKS; i++)
        plausible = chunk_offset(file, i) <= TABLE_BYTES;
    return plausible;
}

bool region_open(Region *region, Span file, Error *error)
{
    size_t zeros = 0;
    while (zeros < MINIMUM(file.length, TABLE_BYTES) && file.start[zeros] == '\0')
        zeros++;
    /* A region that was never saved to has no table, or only part of an empty one. */
    const bool unused = zeros == file.length;
    *region = (Region){.file = {file.start, unused ? 0 : file.length}};
    return unused || file.length >= TABLE_BYTES || FAIL(error, "the region file is cut short");
}

static bool read_form(uint8_t packing, ChunkForm *form, Error *error)
{
    const int method = packing & ~PACKING_ELSEWHERE;
    if (method < PACKING_GZIP || method > PACKING_LZ4)
        return FAIL(error, "it is damaged, or packed by an unknown method (%d)", method);
    *form = packing != method ? CHUNK_ELSEWHERE : method == PACKING_NONE ? CHUNK_RAW : CHUNK_PACKED;
    return true;
}

bool region_chunk(Region *region, int32_t index, Chunk *chunk, Error *error)
{
    const Span file = region->file;
    const uint64_t offset = file.length > 0 ? chunk_offset(file, index) : 0;
    *chunk = (Chunk){.form = CHUNK_ABSENT};
    if (offset == 0)
        return true;
    if (offset + LENGTH_BYTES >= file.length)
        return FAIL(error, "the region file is cut short");
    const char *start = file.start + offset + LENGTH_BYTES;
    const uint64_t length = nbt_unsigned(start - LENGTH_BYTES, LENGTH_BYTES);
    if (offset < TABLE_BYTES || length == 0)
        return FAIL(error, "the region file is damaged");
    if (length > file.length - offset - LENGTH_BYTES)
        return FAIL(error, "the region file is cut short");
    if (length > file.length - region->bytes_given)
        return FAIL(error, "the region file is damaged: its chunks overlap");
    region->bytes_given += length;
    chunk->bytes = (Span){start + 1, length - 1};
    return read_form((uint8_t)*start, &chunk->form, error);
}
