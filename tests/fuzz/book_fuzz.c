/* Book text, and all that is done with a book that was read. */
#include "age/plan/binding.h"
#include "age/rewrite/fix.h"
#include "age/rewrite/pin.h"
#include "book/book_text.h"
#include "grammar/wording.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BOUND_PAGES = 600 };

static void check_round_trip(const Catalog *catalog, const Book *book)
{
    char *text = book_format(catalog, book);
    Book again = {0};
    Error error;
    fuzz_require(book_parse(catalog, text, strlen(text), &again, &error));
    fuzz_require(again.count == book->count && book_seed(&again) == book_seed(book));
    for (Slot slot = 0; slot < book->count; slot++)
        fuzz_require(again.leaves[slot].page == book->leaves[slot].page);
    book_free(&again);
    free(text);
}

static void require_bindable(const Catalog *catalog, Book *book)
{
    Binding *binding = bind_book(catalog, book);
    fuzz_require(binding->plan != NULL);
    binding_free(binding);
    book_free(book);
}

static void check_rewrites(const Catalog *catalog, const Book *book)
{
    Binding *binding = bind_book(catalog, book);
    StringList notes = {0};
    Book rewritten = {0};
    Error error;
    word_diagnostics(binding->reading, &binding->arena);
    if (fix_book(catalog, book, true, &rewritten, &notes, &error))
        require_bindable(catalog, &rewritten);
    if (pin_book(binding, &rewritten, &notes, &error))
        require_bindable(catalog, &rewritten);
    strings_free(&notes);
    binding_free(binding);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    Book book = {0};
    Error error;
    if (book_parse(fuzz_catalog(), text, size, &book, &error)) {
        check_round_trip(fuzz_catalog(), &book);
        if (book.count <= MOST_BOUND_PAGES)
            check_rewrites(fuzz_catalog(), &book);
    }
    book_free(&book);
    free(text);
    return 0;
}
