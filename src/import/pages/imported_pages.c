#include "import/pages/imported_pages.h"

#include "base/text/span.h"
#include "base/text/text.h"

#include <stdlib.h>
#include <string.h>

bool leaves_fit(int64_t count, Error *error)
{
    return count <= LIMIT_BOOK_PAGES ||
           FAIL(error, "more than the limit of %d,%03d pages in one book", LIMIT_BOOK_PAGES / 1000,
                LIMIT_BOOK_PAGES % 1000);
}

int32_t leaves_count(const Book *book, PageIndex page)
{
    int32_t count = 0;
    for (Slot slot = 0; slot < book->count; slot++)
        count += book->leaves[slot].page == page;
    return count;
}

char *leaves_names(const Catalog *catalog, const Book *book, Slot first)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    for (Slot slot = first; slot < book->count; slot++)
        fprintf(out, "%s%s", slot > first ? ", " : "", book_page_name(catalog, book, slot));
    return text_finish(&builder);
}

static char *legacy_doubt(const Catalog *catalog, const LegacySymbol *symbol)
{
    if (symbol->page != NONE)
        return TEXT_JOIN(NULL, "It is Mystcraft Legacy's name for ",
                         catalog->pages[symbol->page].name, ".");
    if (symbol->expands_to[0])
        return text_copy(NULL,
                         "It is a retired Mystcraft Legacy page, which stood for several others.");
    return TEXT_JOIN(NULL, legacy_name(symbol),
                     " is a Mystcraft Legacy page with no counterpart in Rivencraft.");
}

static char *doubt_of(Legacy *legacy, const char *text)
{
    const LegacySymbol *symbol = legacy_find(legacy, text);
    if (symbol)
        return legacy_doubt(legacy->catalog, symbol);
    const char *doubt = NULL;
    if (legacy_biome_number(text) != NONE)
        doubt =
            "It is a Mystcraft Legacy page for a mod's biome, whose number depends on the modpack.";
    else if (legacy_is_id(text))
        doubt = "It is a Mystcraft Legacy page with no counterpart in Rivencraft.";
    else if (strchr("{<?", text[0]))
        doubt = "It is a placeholder: ask the player which page stood here.";
    else if (span_has(span_of(text), " or "))
        doubt = "It names alternatives: ask the player which of them they wrote.";
    return text_copy(NULL, doubt);
}

void leaves_explain(Legacy *legacy, Book *book)
{
    for (Slot slot = 0; slot < book->count; slot++) {
        Leaf *leaf = &book->leaves[slot];
        if (leaf->page == NONE && !leaf->doubt && leaf->text &&
            strlen(leaf->text) <= LONGEST_LEAF_TEXT)
            leaf->doubt = doubt_of(legacy, leaf->text);
    }
}
