#include "import/source.h"

#include "base/text/text.h"
#include "import/paste.h"
#include "spellings/leaves.h"

enum { BOOKS_NAMED = 3 };

void source_open(Source *source, const Catalog *catalog, const InputOptions *options, Input *input)
{
    *input = (Input){.kind = INPUT_BOOK_FILE};
    *source = (Source){.legacy.catalog = catalog, .options = options, .input = input};
    source->search = (Search){.finder.legacy = &source->legacy,
                              .options = options,
                              .listing = &input->listing,
                              .share = 1};
}

bool source_close(Source *source, bool read)
{
    Input *input = source->input;
    if (!read)
        input_free(input);
    if (read && input->listing.count == 0 && !input->absence)
        listing_add(&input->listing, &input->book, "");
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

static void describe_several(const Listing *listing, Error *error)
{
    Arena arena = {0};
    const char *names = "";
    for (int32_t i = 0; i < MINIMUM(listing->count, BOOKS_NAMED); i++) {
        const ListedBook *book = &listing->books[i];
        names =
            text_format(&arena, "%s%s%d: %s, %d page%s", names, i ? "; " : "", i + 1,
                        book->name ? book->name : "unnamed", book->pages, text_plural(book->pages));
    }
    error_set(error,
              "there are %d books here (%s%s): see them with `binder import --list`, and take one "
              "with `binder import --pick N`",
              listing->count, names, listing->count > BOOKS_NAMED ? "; ..." : "");
    arena_free(&arena);
}

bool source_require_one(Input *input, Error *error)
{
    for (int32_t i = 0; i < input->faults.count; i++)
        strings_add(&input->notes, input->faults.items[i]);
    if (input->listing.count == 1)
        return true;
    if (input->absence)
        error_set(error, "%s", input->absence);
    else
        describe_several(&input->listing, error);
    input_free(input);
    return false;
}

bool paste_read(const Catalog *catalog, const char *text, size_t size, Book *book,
                StringList *notes, Error *error)
{
    const InputOptions options = {0};
    Input input;
    Source source;
    source_open(&source, catalog, &options, &input);
    source.pasted = true;
    if (!source_close(&source, source_read_text(&source, (Span){text, size}, error)) ||
        !source_require_one(&input, error))
        return false;
    const bool done = input.book.count > 0 || FAIL(error, "there is no page in this text");
    for (int32_t i = 0; done && i < input.notes.count; i++)
        strings_add(notes, input.notes.items[i]);
    if (done) {
        *book = input.book;
        input.book = (Book){0};
    }
    input_free(&input);
    return done;
}
