/* Takes the input as an expression and as a file, and masters what the file defines. */
#include "tests/fuzz/fuzz.h"

#include "base/io/json.h"
#include "base/limits.h"
#include "blueprint/master_json.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_MASTERED = 4,
    LONGEST_PARSED = 100000 /* bytes of JSON */
};

static void check_fault(const Fault *fault)
{
    fuzz_require(fault->error.message[0] != '\0');
    fuzz_require(fault->line > 0 && fault->column > 0 && fault->caret >= 0);
}

static void check_json(cJSON *json, const Fault *fault)
{
    if (!json) {
        check_fault(fault);
        return;
    }
    Error error;
    char *text = json_print(json, false);
    if (strlen(text) <= LONGEST_PARSED) {
        cJSON *tree = json_parse(text, strlen(text), &error);
        fuzz_require(tree != NULL);
        cJSON_Delete(tree);
    }
    free(text);
    cJSON_Delete(json);
}

/* The second book is made with whatever the first left remembered, and must be the same. */
static void check_books(Library *library, const char *name, int64_t seed)
{
    Book first = {0};
    Book second = {0};
    Fault fault;
    if (!library_master_book(library, name, seed, &first, &fault)) {
        check_fault(&fault);
        return;
    }
    fuzz_require(first.count >= 1 && first.count <= LIMIT_BOOK_PAGES);
    fuzz_require(library_master_book(library, name, seed, &second, &fault));
    fuzz_require(book_equal(&first, &second));
    book_free(&first);
    book_free(&second);
}

static void master_designs(Library *library, int64_t seed)
{
    Arena arena = {0};
    Fault fault;
    const Designs designs = library_designs(library, &arena);
    for (int32_t i = 0, mastered = 0; i < designs.count && mastered < MOST_MASTERED; i++) {
        if (designs.items[i].provenance != PROVENANCE_FILE)
            continue;
        check_json(library_master_json(library, designs.items[i].name, seed, &fault), &fault);
        check_books(library, designs.items[i].name, seed);
        mastered++;
    }
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    StringList warnings = {0};
    Fault fault;
    Library *library = library_open(fuzz_catalog(), NULL, &warnings, &fault);
    fuzz_require(library != NULL);
    check_json(library_evaluate_json(library, text, (int64_t)size, &fault), &fault);
    if (library_load_text(library, "input.bp", text, size, &fault))
        master_designs(library, (int64_t)size);
    else
        check_fault(&fault);
    library_free(library);
    free(text);
    return 0;
}
