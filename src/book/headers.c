/* What a book's headers mean. */
#include "book/book.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { VERSION_PARTS = 4, LONGEST_VERSION_PART = 6, QUOTED_BYTES = 60 };

typedef struct Version {
    int32_t parts[VERSION_PARTS];
} Version;

const char *book_title(const Book *book)
{
    return book->name ? book->name : "Unnamed Age";
}

int64_t book_seed(const Book *book)
{
    const char *title = book_title(book);
    return book->has_seed ? book->seed : (int64_t)XXH64(title, strlen(title), 0);
}

void book_set_name(Book *book, const char *name)
{
    char *copy = text_copy(NULL, name ? name : "");
    const char *trimmed = unicode_trim(copy);
    text_set(&book->name, *trimmed ? trimmed : NULL);
    free(copy);
}

bool book_set_seed(Book *book, const char *text, Error *error)
{
    if (!text_to_int64(text, &book->seed))
        return FAIL(error, "the seed \"%.*s\" is not a signed 64-bit decimal, such as 42 or -7",
                    QUOTED_BYTES, text);
    book->has_seed = true;
    return true;
}

/* Up to four numbers between dots; missing ones are 0. */
static bool parse_version(const char *text, Version *version)
{
    *version = (Version){0};
    for (int32_t i = 0; i < VERSION_PARTS; i++) {
        const size_t digits = strspn(text, "0123456789");
        if (digits == 0 || digits > LONGEST_VERSION_PART)
            return false;
        version->parts[i] = (int32_t)strtol(text, NULL, 10);
        if (text[digits] != '.')
            return text[digits] == '\0';
        text += digits + 1;
    }
    return false;
}

static bool is_before(const char *version, const char *milestone)
{
    Version a;
    Version b;
    if (!parse_version(version, &a) || !parse_version(milestone, &b))
        return false;
    int32_t i = 0;
    while (i < VERSION_PARTS - 1 && a.parts[i] == b.parts[i])
        i++;
    return a.parts[i] < b.parts[i];
}

static bool has_plans(const Catalog *catalog, const char *version, Error *error)
{
    const char *since = catalog->rules.costs.plans_since;
    return !version || !is_before(version, since) ||
           FAIL(error, "mod version %s compiled no plans: they began with %s", version, since);
}

static const char *without_v(const char *version)
{
    return version && *version ? version + (*version == 'v' || *version == 'V') : NULL;
}

bool book_note_mod_version(Book *book, const Catalog *catalog, const char *version, Error *error)
{
    const char *number = without_v(version);
    Version parsed;
    if (number && !parse_version(number, &parsed))
        return FAIL(error, "the mod version \"%.*s\" is not of the form %s", QUOTED_BYTES, version,
                    catalog->rules.costs.repairs_since);
    text_set(&book->mod_version, number);
    return true;
}

bool book_set_mod_version(Book *book, const Catalog *catalog, const char *version, Error *error)
{
    return has_plans(catalog, without_v(version), error) &&
           book_note_mod_version(book, catalog, version, error);
}

const char *book_missing_mod(const Book *book, const Page *page)
{
    const char *const *mod = page->required_mods;
    while (*mod && book_has_mod(book, *mod))
        mod++;
    return *mod;
}

bool book_is_strict(const Book *book, const Catalog *catalog)
{
    return book->mod_version && is_before(book->mod_version, catalog->rules.costs.repairs_since);
}

void book_add_mods(Book *book, const char *list)
{
    char *safe = unicode_printable(NULL, list);
    char *folded = unicode_fold(NULL, safe);
    static const char SEPARATORS[] = ", #"; /* a # would end the list when it is read back */
    char *rest = NULL;
    for (const char *mod = strtok_r(folded, SEPARATORS, &rest); mod;
         mod = strtok_r(NULL, SEPARATORS, &rest))
        strings_add(&book->mods, mod);
    strings_sort_unique(&book->mods);
    free(folded);
    free(safe);
}

void book_remove_mod(Book *book, const char *mod)
{
    const int32_t index = strings_find(&book->mods, mod);
    if (index != NONE)
        strings_remove(&book->mods, index);
}

bool book_has_mod(const Book *book, const char *mod)
{
    return sorted_find(book->mods.items, book->mods.count, sizeof *book->mods.items, mod) != NONE;
}

char *book_join_directives(const Book *book, DirectiveKind kind, const char *separator,
                           Arena *arena)
{
    StringList texts = {0};
    for (int32_t i = 0; i < book->directive_count; i++)
        if (book->directives[i].kind == kind)
            strings_add(&texts, book->directives[i].text);
    char *joined = texts.count > 0 ? strings_join(arena, &texts, separator) : NULL;
    strings_free(&texts);
    return joined;
}
