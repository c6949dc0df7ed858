#include "book/pack_notes.h"

#include "catalog/lookup.h"

void book_pack_notes(const Catalog *catalog, const Book *book, StringList *notes)
{
    Arena arena = {0};
    Table seen = {.arena = &arena};
    for (Slot slot = 0; catalog->pack_count > 0 && slot < book->count; slot++) {
        const Leaf *leaf = &book->leaves[slot];
        const Page *page = leaf->page == NONE ? NULL : &catalog->pages[leaf->page];
        PageIndex other = NONE;
        const bool shadows =
            page && leaf->text && lookup_shadowed(catalog, leaf->text, &other, 1) > 0;
        if (!page || (!shadows && !page->inferred) || (*table_slot(&seen, page->id))++ != NONE)
            continue;
        if (shadows)
            strings_addf(
                notes,
                "%s is read as the built-in %s. A pack's page has that name too: for it, write %s.",
                page->name, lookup_short_id(catalog, leaf->page), catalog->pages[other].id);
        else
            strings_addf(notes,
                         "The page %s is inferred from the files of %s: the game may not have it.",
                         page->name, catalog_mod_name(catalog, page->id, &arena));
    }
    arena_free(&arena);
}
