/* What a libFuzzer target defines, and what they all need. */
#ifndef BINDER_TESTS_FUZZ_H
#define BINDER_TESTS_FUZZ_H

#include "catalog/catalog.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The bundled catalog, loaded once. */
const Catalog *fuzz_catalog(void);

/* The input with a NUL after it. The caller frees it. */
char *fuzz_text(const uint8_t *data, size_t size);

/* Reports a broken promise as a crash. */
void fuzz_require(bool promise);

#endif
