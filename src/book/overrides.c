#include "book/overrides.h"

#include "base/text/unicode.h"

#include <string.h>

static void add_mods(Book *book, const StringList *mods)
{
    for (int32_t i = 0; mods && i < mods->count; i++)
        book_add_mods(book, mods->items[i]);
}

bool overrides_apply(const Overrides *overrides, const Catalog *catalog, Book *book, Error *error)
{
    if (overrides->name) {
        if (!unicode_validate(overrides->name, strlen(overrides->name), error))
            return FAIL(error, "the name is not UTF-8 text");
        book_set_name(book, overrides->name);
    }
    add_mods(book, overrides->mods);
    add_mods(book, overrides->project_mods);
    /* A modpack's other mods would only lengthen every book and plan. */
    for (int32_t i = 0; i < catalog->mod_count; i++)
        if (catalog->mods[i].consulted)
            book_add_mods(book, catalog->mods[i].id);
    const char *own = book->mod_version ? book->mod_version : overrides->project_version;
    const char *version = overrides->mod_version ? overrides->mod_version : own;
    return (!overrides->seed || book_set_seed(book, overrides->seed, error)) &&
           book_set_mod_version(book, catalog, version, error);
}
