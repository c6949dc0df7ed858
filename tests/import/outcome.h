/* Imports a file and gives the result as text, which lives until the test program ends. */
#ifndef BINDER_TESTS_IMPORT_OUTCOME_H
#define BINDER_TESTS_IMPORT_OUTCOME_H

#include "base/text/text.h"
#include "import/input.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

typedef struct Imported {
    const char *pages; /* as fixture_pages; or "none", "several" or "refused" */
    const char *said;  /* the notes and faults, or why there is no book */
    const char *text;  /* of the book file, or "" */
    const Input *input;
} Imported;

static inline Imported imported_with(const Catalog *catalog, const char *path, InputOptions options)
{
    Arena *arena = fixture_arena();
    Input *input = ARENA_NEW(arena, Input, 1);
    Error error;
    if (!input_search(catalog, path, &options, input, &error))
        return (Imported){"refused", text_copy(arena, error.message), "", input};
    if (input->absence)
        return (Imported){"none", input->absence, "", input};
    const bool several = input->listing.count > 1 && options.pick == 0;
    return (Imported){
        several ? "several" : fixture_pages(catalog, &input->book),
        TEXT_JOIN(arena, strings_join(arena, &input->faults, "\n"),
                  strings_join(arena, &input->notes, "\n")),
        fixture_keep(input_format(catalog, input)),
        input,
    };
}

static inline Imported imported(const char *path)
{
    return imported_with(fixture_catalog(), path, (InputOptions){0});
}

static inline Imported imported_text(const char *text)
{
    return imported(fixture_file("input", text));
}

static inline void assert_pages(const char *input, Imported result, const char *pages)
{
    if (!text_equal(result.pages, pages))
        fail_msg("%.300s\n  gives  %s\n  and not %s\n%s", input, result.pages, pages, result.said);
}

#endif
