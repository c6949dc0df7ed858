/* What the importer promises of any input, for the targets that fuzz it. */
#ifndef BINDER_TESTS_FUZZ_IMPORT_PROMISE_H
#define BINDER_TESTS_FUZZ_IMPORT_PROMISE_H

#include "base/limits.h"
#include "import/source.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

typedef bool (*SourceReader)(Source *source, Span bytes, Error *error);

static inline bool read_with(SourceReader read, Span bytes, Input *input)
{
    const InputOptions options = {0};
    Source source;
    Error error = {""};
    source_open(&source, fuzz_catalog(), &options, input);
    const bool done = source_close(&source, read(&source, bytes, &error));
    fuzz_require(done ? (input->listing.count == 0) == (input->absence != NULL) : *error.message);
    fuzz_require(input->book.count <= LIMIT_BOOK_PAGES);
    return done;
}

/* It is refused with a reason, or has no book, or its book reads back with the same slots. */
static inline void require_import(SourceReader read, const uint8_t *data, size_t size)
{
    char *bytes = fuzz_text(data, size);
    Input input;
    if (read_with(read, (Span){bytes, size}, &input) && !input.absence) {
        char *text = input_format(fuzz_catalog(), &input);
        Input again;
        fuzz_require(read_with(source_read_text, span_of(text), &again));
        fuzz_require(again.book.count == input.book.count);
        for (Slot slot = 0; slot < input.book.count; slot++)
            fuzz_require(again.book.leaves[slot].page == input.book.leaves[slot].page);
        input_free(&again);
        free(text);
    }
    input_free(&input);
    free(bytes);
}

#endif
