/* Searches the input for SNBT, as a log is searched. */
#include "tests/fuzz/import_promise.h"

#include "base/text/unicode.h"

static bool read_log(Source *source, Span bytes, Error *error)
{
    if (!unicode_validate(bytes.start, bytes.length, error))
        return false;
    search_text(&source->search, "", bytes.start);
    return search_finish(&source->search, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    require_import(read_log, data, size);
    return 0;
}
