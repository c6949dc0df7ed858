#include "book/overrides.h"

#include "base/text/unicode.h"

#include <string.h>

bool overrides_apply(const Overrides *overrides, const Catalog *catalog, Book *book, Error *error)
{
    if (overrides->name) {
        if (!unicode_validate(overrides->name, strlen(overrides->name), error))
            return FAIL(error, "the name is not UTF-8 text");
        book_set_name(book, overrides->name);
    }
    for (int32_t i = 0; overrides->mods && i < overrides->mods->count; i++)
        book_add_mods(book, overrides->mods->items[i]);
    const char *version = overrides->mod_version ? overrides->mod_version : book->mod_version;
    return (!overrides->seed || book_set_seed(book, overrides->seed, error)) &&
           book_set_mod_version(book, catalog, version, error);
}
