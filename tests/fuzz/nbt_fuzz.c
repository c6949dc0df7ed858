/* Takes the input as a level.dat: NBT, raw or packed, or any other file of a save. */
#include "tests/fuzz/import_promise.h"

#include "import/save_files.h"

static bool read_level(Source *source, Span bytes, Error *error)
{
    return save_search_file(&source->search, "level.dat", bytes, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    require_import(read_level, data, size);
    return 0;
}
