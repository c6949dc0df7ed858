#include "spellings/leaves.h"

#include "base/text/span.h"
#include "base/text/text.h"
#include "catalog/lookup.h"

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

/* Why the text is no page, if it is Legacy's; else NULL. */
static char *explain_legacy(const Catalog *catalog, const LegacySymbol *symbol, const char *text)
{
    if (symbol && symbol->page != NONE)
        return TEXT_JOIN(NULL, "It is Mystcraft Legacy's name for ",
                         catalog->pages[symbol->page].name, ".");
    if (!symbol && !legacy_is_id(text))
        return NULL;
    const bool numbered = !symbol && legacy_biome_number(text) != NONE;
    return TEXT_JOIN(NULL, symbol ? legacy_name(symbol) : "It", " is a Mystcraft Legacy page ",
                     numbered ? "for a mod's biome, whose number depends on the modpack."
                     : symbol && symbol->expands_to[0] ? "that was retired, and stood for others."
                                                       : "with no counterpart in Rivencraft.");
}

static void explain_unknown(Legacy *legacy, Leaf *leaf, Slot slot, Account *account, bool typed)
{
    if (strlen(leaf->text) > 2 * (size_t)LONGEST_LEAF_TEXT)
        return;
    const LegacySymbol *symbol = legacy_find(legacy, leaf->text);
    if (!leaf->doubt)
        leaf->doubt = explain_legacy(legacy->catalog, symbol, leaf->text);
    leaf->unread =
        typed && !leaf->doubt && !lookup_pageless(legacy->catalog, leaf->text, &account->arena);
    if (leaf->unread)
        account_add(account, (Remark){REMARK_DOUBT, slot, .text = leaf->text}, "%s",
                    strchr("{<", leaf->text[0]) ? "Which page stood here?"
                    : span_has(span_of(leaf->text), " or ")
                        ? "Which of these did you write?"
                        : "I could not read this as a page. What is its name in the game, and is "
                          "it from another mod?");
    if (symbol && symbol->merged_into != NONE)
        account_add(account, (Remark){REMARK_OFFER, slot, leaf->text, .offer = symbol->merged_into},
                    "Minecraft merged this biome into %s, so write that instead.",
                    legacy->catalog->pages[symbol->merged_into].name);
}

void leaves_explain(Legacy *legacy, Book *book, Account *account, bool typed)
{
    const Catalog *catalog = legacy->catalog;
    const Page *pages = catalog->pages;
    Slot *takers = legacy_takers(legacy, book);
    int32_t suns = 0;
    for (Slot slot = 0; slot < book->count; slot++) {
        Leaf *leaf = &book->leaves[slot];
        const PageIndex taker = takers[slot] == NONE ? NONE : book->leaves[takers[slot]].page;
        const Remark remark = {.kind = REMARK_LEGACY, .slot = slot};
        if (leaf->page == NONE) {
            explain_unknown(legacy, leaf, slot, account, typed);
        } else if (pages[leaf->page].role == ROLE_CELESTIAL && ++suns == 2) {
            account_add(account, remark, "Legacy allowed several suns, but Rivencraft has one.");
        } else if (catalog_page_role(catalog, taker) == ROLE_TERRAIN) {
            account_add(account, remark,
                        "In Legacy, a block before the terrain was its ground or its sea. Here it "
                        "does something else: it is the material of a feature such as Spikes.");
        } else if (catalog_page_role(catalog, taker) == ROLE_FEATURE &&
                   !page_takes_material(catalog, &pages[taker])) {
            account_add(account, remark,
                        "In Legacy, %s took the block before them. Here it does something else: it "
                        "waits for a feature such as Spikes.",
                        pages[taker].name);
        }
    }
    free(takers);
}
