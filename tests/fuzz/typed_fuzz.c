/* Takes the input as any text, both as `import` and as the other commands read it. */
#include "tests/fuzz/import_promise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    require_import(source_read_text, true, data, size);
    require_import(source_read_text, false, data, size);
    return 0;
}
