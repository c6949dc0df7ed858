#include "import/input.h"

#include "base/file.h"
#include "base/limits.h"
#include "base/text.h"
#include "book/book_text.h"

#include <stdlib.h>

static bool read_input(const Catalog *catalog, Bytes bytes, Input *input, Error *error)
{
    if (!plan_recognise(bytes.data))
        return book_parse(catalog, bytes.data, bytes.size, &input->book, error);
    input->kind = INPUT_PLAN;
    input->frozen = plan_parse(bytes.data, bytes.size, error);
    return input->frozen && plan_to_book(catalog, &input->frozen->plan, &input->book, error);
}

bool input_load(const Catalog *catalog, const char *path, Input *input, Error *error)
{
    *input = (Input){.kind = INPUT_BOOK_FILE};
    Bytes bytes = {0};
    if (text_equal(path, "-")) {
        if (!file_read_stream(stdin, LIMIT_TEXT_BYTES, &bytes, error))
            return FAIL_AT(error, "%s", input_name(path));
    } else if (!file_read(path, LIMIT_TEXT_BYTES, &bytes, error)) {
        return false;
    }
    const bool done = read_input(catalog, bytes, input, error);
    free(bytes.data);
    if (!done)
        input_free(input);
    return done || FAIL_AT(error, "%s", input_name(path));
}

const char *input_name(const char *path)
{
    return text_equal(path, "-") ? "<stdin>" : path;
}

void input_free(Input *input)
{
    book_free(&input->book);
    plan_free(input->frozen);
    strings_free(&input->notes);
    *input = (Input){0};
}
