#include "blueprint/runtime/undefined.h"

#include "base/text/spelling.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/lookup.h"

enum {
    LONGEST_TYPO = 120 /* bytes; nothing is near a longer name */
};

static bool is_variable(const Symbol *symbol)
{
    return symbol->length > 1 && (symbol->text[0] == '$' || symbol->text[0] == '&');
}

/* Pages are left to the catalog, which knows their other names too. */
static bool is_candidate(const Symbol *symbol, Stamp master)
{
    const Definition *meaning = &symbol->meaning;
    if (is_variable(symbol))
        return meaning->global || (master != 0 && symbol->cell.owner == master);
    return meaning->function || (meaning->blueprint && meaning->blueprint->page == NONE);
}

/* Without case and sigil, so that `ices` finds `$ices`. */
static Spelling bare_spelling(const Symbol *symbol, Arena *arena)
{
    return spelling_of(unicode_fold(arena, symbol->text + is_variable(symbol)));
}

static const char *nearest_symbol(const Library *library, const Symbol *name, Stamp master,
                                  Arena *arena)
{
    const Spelling typed = bare_spelling(name, arena);
    int32_t limit = MINIMUM(spelling_tolerance(&typed), (typed.length - 1) / 2);
    const char *nearest = NULL;
    for (int32_t i = 0; i < library->symbols.count && limit >= 0; i++) {
        const Symbol *symbol = library->symbols.items[i];
        if (symbol->length > LONGEST_TYPO || !is_candidate(symbol, master))
            continue;
        const Spelling other = bare_spelling(symbol, arena);
        const int32_t distance = spelling_distance(&typed, &other, limit);
        if (distance <= limit && symbol != name) {
            nearest = symbol->text;
            limit = distance - 1;
        }
    }
    return nearest;
}

static const char *page_if_live(Library *library, PageIndex page)
{
    if (page == NONE)
        return NULL;
    const char *id = lookup_short_id(library->catalog, page);
    return runtime_resolve(library, runtime_named(library, id)) ? id : NULL;
}

static const char *suggest(Library *library, const Symbol *name, Stamp master, Arena *arena)
{
    if (is_variable(name))
        return nearest_symbol(library, name, master, arena);
    const char *page = page_if_live(library, lookup_page(library->catalog, name->text));
    const char *nearest = page ? page : nearest_symbol(library, name, master, arena);
    return nearest ? nearest : page_if_live(library, lookup_nearest(library->catalog, name->text));
}

static const char *advice(Library *library, const Symbol *name, Stamp master, Arena *arena)
{
    const Catalog *catalog = library->catalog;
    PageIndex pages[2];
    if (name->length > LONGEST_TYPO)
        return "";
    if (name->meaning.function)
        return " as a blueprint; to call the function, put it first in round brackets";
    if (lookup_candidates(catalog, name->text, pages, COUNT_OF(pages)) > 1)
        return TEXT_JOIN(arena, "; it could mean ", catalog->pages[pages[1]].id, " or ",
                         catalog->pages[pages[0]].id);
    const char *meant = suggest(library, name, master, arena);
    return meant ? TEXT_JOIN(arena, "; did you mean ", meant, "?") : "";
}

void undefined_blame(Library *library, Fault *fault, const char *at, const Symbol *name,
                     Stamp master)
{
    Arena arena = {0};
    runtime_blame(library, fault, at, NAME_FORMAT " is not defined%s", name->text,
                  advice(library, name, master, &arena));
    arena_free(&arena);
}
