/* Takes the input as a region file. A short one is spread out, so that its chunks are reached. */
#include "tests/fuzz/import_promise.h"

#include "import/save_files.h"

#include <string.h>

enum { TABLE_BYTES = 8192, SHORT_TABLE_BYTES = 16 };

static bool read_region(Source *source, Span bytes, Error *error)
{
    return save_search_file(&source->search, "r.-1.2.mca", bytes, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    require_import(read_region, data, size);
    if (size < SHORT_TABLE_BYTES)
        return 0;
    const size_t rest = size - SHORT_TABLE_BYTES;
    uint8_t *spread = NEW(uint8_t, TABLE_BYTES + rest);
    memcpy(spread, data, SHORT_TABLE_BYTES);
    memcpy(spread + TABLE_BYTES, data + SHORT_TABLE_BYTES, rest);
    require_import(read_region, spread, TABLE_BYTES + rest);
    free(spread);
    return 0;
}
