#include "tests/fuzz/fuzz.h"

#include "base/text/text.h"
#include "catalog/load/load.h"

#include <stdlib.h>

const Catalog *fuzz_catalog(void)
{
    static const Catalog *catalog;
    if (!catalog) {
        StringList none = {0};
        Error error;
        catalog = catalog_load_request(&(CatalogRequest){0}, &none, &error);
        fuzz_require(catalog != NULL);
    }
    return catalog;
}

char *fuzz_text(const uint8_t *data, size_t size)
{
    return text_slice(NULL, size ? (const char *)data : "", size);
}

void fuzz_require(bool promise)
{
    if (!promise)
        abort();
}
