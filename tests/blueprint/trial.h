/* Shorthand for the blueprint suites. All that is returned lives until the test program ends. */
#ifndef BINDER_TESTS_BLUEPRINT_TRIAL_H
#define BINDER_TESTS_BLUEPRINT_TRIAL_H

#include "base/text/text.h"
#include "blueprint/master_json.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#include <string.h>

/* An expression or a file, and the JSON or the message that it has to give. */
typedef struct Trial {
    const char *text;
    const char *outcome;
} Trial;

#define TRIALS(...) ((const Trial[]){__VA_ARGS__, {NULL, NULL}})

/* The message of the fault, or "" if the text loads as the file t.bp. */
static inline const char *try_loading(Library *library, const char *text)
{
    Fault fault;
    if (library_load_text(library, "t.bp", text, strlen(text), &fault))
        return "";
    return text_copy(fixture_arena(), fault.error.message);
}

/* A library with the text loaded. The next call frees it. */
static inline Library *library_in(const Catalog *catalog, const char *text)
{
    static Library *library;
    StringList warnings = {0};
    Fault fault;
    library_free(library);
    library = library_open(catalog, NULL, &warnings, &fault);
    require(library != NULL && warnings.count == 0);
    assert_string_equal(try_loading(library, text), "");
    return library;
}

static inline Library *library_with(const char *text)
{
    return library_in(fixture_catalog(), text);
}

/* Deletes the JSON. */
static inline const char *outcome_of(cJSON *json, const Fault *fault)
{
    const char *line = json ? fixture_keep(json_print(json, false)) : NULL;
    cJSON_Delete(json);
    return line ? text_slice(fixture_arena(), line, strlen(line) - 1)
                : text_copy(fixture_arena(), fault->error.message);
}

/* These three give the message of the fault, if there is one. */
static inline const char *evaluated(Library *library, const char *expression, int64_t seed)
{
    Fault fault;
    return outcome_of(library_evaluate_json(library, expression, seed, &fault), &fault);
}

static inline const char *mastered(Library *library, const char *name, int64_t seed)
{
    Fault fault;
    cJSON *json = library_master_json(library, name, seed, &fault);
    return json ? json_at(outcome_of(json, &fault), "properties") : outcome_of(NULL, &fault);
}

/* The book's short page IDs, between spaces. */
static inline const char *written(Library *library, const char *name, int64_t seed)
{
    Book book = {0};
    Fault fault;
    if (!library_master_book(library, name, seed, &book, &fault))
        return outcome_of(NULL, &fault);
    const char *pages = fixture_pages(fixture_catalog(), &book);
    book_free(&book);
    return pages;
}

static inline void assert_values(Library *library, const Trial *trials)
{
    for (const Trial *trial = trials; trial->text; trial++) {
        const char *outcome = evaluated(library, trial->text, 0);
        if (!text_equal(outcome, trial->outcome))
            fail_msg("%s\ngave   %s\nwanted %s", trial->text, outcome, trial->outcome);
    }
}

/* The outcome is how the message starts after the source's name, as in "1:4: division". */
static inline void assert_faults(Library *library, const Trial *trials)
{
    for (const Trial *trial = trials; trial->text; trial++)
        assert_contains(evaluated(library, trial->text, 0),
                        TEXT_JOIN(fixture_arena(), "<expression>:", trial->outcome));
}

static inline const char *repeated(const char *text, int32_t times)
{
    char *whole = ARENA_NEW(fixture_arena(), char, strlen(text) * (size_t)times + 1);
    char *end = whole;
    for (int32_t i = 0; i < times; i++)
        end = stpcpy(end, text);
    return whole;
}

/* The pattern `count` times, with each ? as 0, 1 and so on, and each ! as the number after that. */
static inline const char *numbered(const char *pattern, int32_t count)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    for (int32_t i = 0; i < count; i++) {
        for (const char *at = pattern; *at; at++) {
            if (*at == '?' || *at == '!')
                fprintf(out, "%d", i + (*at == '!'));
            else
                fputc(*at, out);
        }
    }
    return fixture_keep(text_finish(&builder));
}

#define JOINED(...) TEXT_JOIN(fixture_arena(), __VA_ARGS__)

#endif
