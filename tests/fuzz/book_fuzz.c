/* Book text, and all that is done with a book that was read. */
#include "age/goals/expectations.h"
#include "age/goals/hints.h"
#include "age/rewrite/fix.h"
#include "age/rewrite/pin.h"
#include "age/rewrite/remedy.h"
#include "book/book_text.h"
#include "grammar/wording.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BOUND_PAGES = 600, MOST_REMEDIES = 8 };

static void check_round_trip(const Catalog *catalog, const Book *book)
{
    char *text = book_format(catalog, book);
    Book again = {0};
    Error error;
    fuzz_require(book_parse(catalog, text, strlen(text), &again, &error));
    fuzz_require(again.count == book->count && book_seed(&again) == book_seed(book));
    fuzz_require(again.directive_count == book->directive_count);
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
    hints_for(binding, &binding->arena);
    expectations_read(catalog, book, &binding->arena);
    for (FixMode mode = FIX_ORDER; mode <= FIX_KEEP_FEATURES; mode++)
        if (fix_book(catalog, book, mode, &rewritten, &notes, &error))
            require_bindable(catalog, &rewritten);
    for (int32_t i = 0; i < MINIMUM(binding->reading->diagnostic_count, MOST_REMEDIES); i++) {
        const Remedy remedy =
            remedy_for(binding, &binding->reading->diagnostics[i], &binding->arena);
        rewritten = book_copy(book);
        remedy_apply(binding, &remedy, &rewritten);
        if (binding->plan)
            require_bindable(catalog, &rewritten);
        book_free(&rewritten);
    }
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
