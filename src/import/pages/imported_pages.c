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

static char *doubt_of(const Legacy *legacy, const LegacySymbol *symbol, const char *text)
{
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

static void explain_unknown(Legacy *legacy, Leaf *leaf, Slot slot, Account *account)
{
    const LegacySymbol *symbol = legacy_find(legacy, leaf->text);
    if (!leaf->doubt)
        leaf->doubt = doubt_of(legacy, symbol, leaf->text);
    if (symbol && symbol->merged_into != NONE)
        account_add(account, (Remark){REMARK_OFFER, slot, leaf->text, .offer = symbol->merged_into},
                    "Minecraft merged this biome into %s, so write that instead.",
                    legacy->catalog->pages[symbol->merged_into].name);
}

void leaves_explain(Legacy *legacy, Book *book, Account *account)
{
    const Page *pages = legacy->catalog->pages;
    Slot *takers = legacy_takers(legacy, book);
    int32_t suns = 0;
    for (Slot slot = 0; slot < book->count; slot++) {
        Leaf *leaf = &book->leaves[slot];
        const PageIndex taker = takers[slot] == NONE ? NONE : book->leaves[takers[slot]].page;
        const Remark remark = {.kind = REMARK_LEGACY, .slot = slot};
        if (leaf->page == NONE) {
            if (strlen(leaf->text) <= LONGEST_LEAF_TEXT)
                explain_unknown(legacy, leaf, slot, account);
        } else if (pages[leaf->page].role == ROLE_CELESTIAL && ++suns == 2) {
            account_add(account, remark, "Legacy allowed several suns, but Rivencraft has one.");
        } else if (taker != NONE && pages[taker].role == ROLE_TERRAIN) {
            account_add(account, remark,
                        "In Legacy, a block before the terrain was its ground or its sea. Here it "
                        "does something else: it is the material of a feature such as Spikes.");
        } else if (taker != NONE && pages[taker].role == ROLE_FEATURE &&
                   catalog_rule(legacy->catalog, ROLE_FEATURE, pages[taker].value)->takes ==
                       MATERIAL_NONE) {
            account_add(account, remark,
                        "In Legacy, %s took the block before them. Here it does something else: it "
                        "waits for a feature such as Spikes.",
                        pages[taker].name);
        }
    }
    free(takers);
}
