#include "import/source.h"

#include "spellings/leaves.h"

void source_open(Source *source, const Catalog *catalog, const InputOptions *options, Input *input)
{
    *input = (Input){.kind = INPUT_BOOK_FILE};
    *source = (Source){.legacy.catalog = catalog, .input = input};
    search_open(&source->search, &source->legacy, options, input);
}

bool source_close(Source *source, bool read)
{
    Input *input = source->input;
    if (!read)
        input_free(input);
    else if (input->listing.count == 0 && !input->absence)
        search_list(&source->search, &input->book, "");
    if (input->from_legacy)
        strings_add(&input->notes, "this is a Mystcraft Legacy book: its pages were replaced by "
                                   "their counterparts, but Legacy's rules differ");
    /* An ordinary book file pays nothing for Legacy's table. */
    if (input->kind != INPUT_BOOK_FILE || source->typed || leaves_count(&input->book, NONE) > 0)
        leaves_explain(&source->legacy, &input->book, &input->account, source->typed);
    search_free(&source->search);
    legacy_free(&source->legacy);
    return read;
}
