#include "import/source.h"

#include "base/text/text.h"
#include "import/paste.h"
#include "spellings/leaves.h"

enum { BOOKS_NAMED = 3 };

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

static const char *describe_several(const Listing *listing, Arena *arena)
{
    const char *names = "";
    for (int32_t i = 0; i < MINIMUM(listing->count, BOOKS_NAMED); i++) {
        const ListedBook *book = &listing->books[i];
        names =
            text_format(arena, "%s%s%d: %s, %d page%s", names, i ? "; " : "", i + 1,
                        book->name ? book->name : "unnamed", book->pages, text_plural(book->pages));
    }
    return text_format(
        arena,
        "there are %d books here (%s%s): see them with `binder import --list`, and take one "
        "with `binder import --pick N`",
        listing->count, names, listing->count > BOOKS_NAMED ? "; ..." : "");
}

bool source_require_one(Input *input, Error *error)
{
    for (int32_t i = 0; i < input->faults.count; i++)
        strings_add(&input->notes, input->faults.items[i]);
    if (input->listing.count == 1)
        return true;
    error_set(error, "%s",
              input->absence ? input->absence : describe_several(&input->listing, &input->arena));
    input_free(input);
    return false;
}

bool paste_read(const Catalog *catalog, const char *text, size_t size, Book *book,
                StringList *notes, Error *error)
{
    Input input;
    if (!input_paste(catalog, (Span){text, size}, &input, error))
        return false;
    for (int32_t i = 0; i < input.notes.count; i++)
        strings_add(notes, input.notes.items[i]);
    *book = book_copy(&input.book);
    input_free(&input);
    return true;
}
