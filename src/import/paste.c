#include "import/paste.h"

#include "base/io/file.h"
#include "base/limits.h"
#include "base/text/unicode.h"
#include "import/source.h"

bool paste_read(const Catalog *catalog, const char *text, size_t size, Book *book,
                StringList *notes, Error *error)
{
    if (!file_fits(size, LIMIT_TEXT_BYTES, error))
        return false;
    if (!unicode_validate(text, size, error))
        return FAIL(error, "this is not UTF-8 text");
    const InputOptions options = {0};
    Input input;
    Source source;
    source_open(&source, catalog, &options, &input);
    source.pasted = true;
    if (!source_close(&source, source_read_text(&source, (Span){text, size}, error)) ||
        !source_require_one(&input, error))
        return false;
    const bool done = input.book.count > 0 || FAIL(error, "there is no page in this text");
    if (done) {
        for (int32_t i = 0; i < input.notes.count; i++)
            strings_add(notes, input.notes.items[i]);
        *book = input.book;
        input.book = (Book){0};
    }
    input_free(&input);
    return done;
}
