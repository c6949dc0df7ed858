/* Takes the input as any text: a ticket, a log or a book file. */
#include "tests/fuzz/import_promise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    require_import(source_read_text, data, size);
    return 0;
}
