#include "age/rewrite/remedy.h"

#include "age/rewrite/unpaired.h"
#include "base/text/text.h"
#include "catalog/lookup.h"

static const Remedy NO_REMEDY = {REMEDY_NONE, NONE, NONE, NONE, NULL};

static Remedy move(Slot slot, Slot target, Arena *arena)
{
    return (Remedy){REMEDY_MOVE, slot, target, NONE,
                    text_format(arena, "moves it to slot %d", target)};
}

static Remedy insert(const Reading *reading, PageIndex page, Slot target, Arena *arena)
{
    if (page == NONE || (page != reading->catalog->link_panel && reading_room(reading) <= 0))
        return NO_REMEDY;
    return (Remedy){
        REMEDY_INSERT, NONE, target, page,
        text_format(arena, "adds %s in slot %d", reading->catalog->pages[page].name, target)};
}

static Remedy removal(Slot slot, const char *action)
{
    return (Remedy){REMEDY_REMOVE, slot, NONE, NONE, action};
}

static Remedy supply_panel(const Reading *reading, Arena *arena)
{
    for (Slot slot = 1; slot < reading->count; slot++)
        if (reading->entries[slot].role == ROLE_LINK_PANEL)
            return (Remedy){REMEDY_MOVE, slot, 0, NONE, "moves the Link Panel to the front"};
    return insert(reading, reading->catalog->link_panel, 0, arena);
}

static Remedy respell(const Reading *reading, Slot slot, Arena *arena)
{
    const Catalog *catalog = reading->catalog;
    const Leaf *leaf = &reading->book->leaves[slot];
    PageIndex rivals[2];
    if (lookup_candidates(catalog, leaf->text, rivals, COUNT_OF(rivals)) > 1)
        return NO_REMEDY;
    const PageIndex nearest = leaf->doubt ? NONE : lookup_nearest(catalog, leaf->text);
    if (nearest == NONE)
        return removal(slot, "removes it");
    return (Remedy){REMEDY_REPLACE, slot, slot, nearest,
                    TEXT_JOIN(arena, "changes it to ", catalog->pages[nearest].name)};
}

static Remedy place_modifier(const Binding *binding, Slot slot, Arena *arena)
{
    const Reading *reading = binding->reading;
    const Slot place = reading_place_for(reading, ROLE_PERIOD);
    if (place < slot)
        return move(slot, place, arena);
    const int32_t *weights = rank_weights(reading->catalog, ROLE_CELESTIAL, arena);
    int32_t sun = 0;
    while (weights[sun] == 0)
        sun++;
    return insert(reading, reading_writer(reading, ROLE_CELESTIAL, sun), place, arena);
}

Remedy remedy_for(const Binding *binding, const Diagnostic *diagnostic, Arena *arena)
{
    const Reading *reading = binding->reading;
    const Slot slot = diagnostic->slot;
    switch (diagnostic->code) {
    case CODE_MISSING_LINK_PANEL:
        return supply_panel(reading, arena);
    case CODE_EXTRA_LINK_PANEL:
        return reading->entries[0].role == ROLE_LINK_PANEL ? removal(slot, "removes it")
                                                           : move(slot, 0, arena);
    case CODE_UNKNOWN_PAGE:
        return respell(reading, slot, arena);
    case CODE_MISSING_MOD:
        return (Remedy){REMEDY_ENABLE_MODS, slot, slot, NONE, "enables the mod"};
    case CODE_MISPLACED_MODIFIER:
        return place_modifier(binding, slot, arena);
    case CODE_OUT_OF_ORDER:
        return move(slot, diagnostic->other, arena);
    case CODE_TOO_MANY_PAGES:
    case CODE_DISPLAY_ONLY_PAGE:
    case CODE_UNSUPPORTED_EFFECT:
    case CODE_MISSING_PROFILE:
    case CODE_MISSING_REGISTRY_ENTRY:
    case CODE_DUPLICATE_CHOICE:
    case CODE_BRIGHT_LIGHTING:
    case CODE_REPEATED_STRUCTURE:
    case CODE_MATERIAL_MISMATCH:
    case CODE_TERRAIN_MISMATCH:
    case CODE_NEEDS_SURFACE_BIOME:
        return removal(slot, "removes it");
    case CODE_CONFLICTING_CHOICE:
        return removal(diagnostic->other, text_format(arena, "removes slot %d", diagnostic->other));
    case CODE_SURPLUS_BIOMES:
        return (Remedy){REMEDY_REMOVE_IGNORED_BIOMES, slot, NONE, NONE,
                        "removes the ignored biomes"};
    case CODE_UNPAIRED_MATERIAL:
        return insert(reading, binding->age ? unpaired_feature(reading, binding->age, slot) : NONE,
                      slot + 1, arena);
    case CODE_NO_TERRAIN:
    case CODE_BIOME_OVERRIDE:
    case CODE_INCOMPLETE:
        break;
    }
    return NO_REMEDY;
}

/* A misspelt line with a count is one mistake, however many slots it fills. */
static void respell_all_alike(const Book *original, const Remedy *remedy, Book *book)
{
    const char *misspelt = original->leaves[remedy->slot].text;
    for (Slot slot = 0; slot < original->count; slot++)
        if (slot != remedy->slot && original->leaves[slot].page == NONE &&
            text_equal(original->leaves[slot].text, misspelt))
            book_replace(book, slot, remedy->page);
    book_replace(book, remedy->slot, remedy->page); /* last: the two books may be one */
}

static Slot remove_ignored_biomes(const Reading *reading, Slot cursor, Book *book)
{
    for (Slot slot = reading->count - 1; slot >= 0; slot--) {
        const Entry *entry = &reading->entries[slot];
        if (entry->role == ROLE_BIOME && entry->usable && !entry->active) {
            book_remove(book, slot, 1);
            cursor -= slot < cursor;
        }
    }
    return cursor;
}

static Slot edit(const Binding *binding, const Remedy *remedy, Book *book)
{
    const Catalog *catalog = binding->reading->catalog;
    switch (remedy->kind) {
    case REMEDY_NONE:
        break;
    case REMEDY_MOVE:
        book_move(book, remedy->slot, 1, remedy->target);
        break;
    case REMEDY_INSERT:
        book_insert(book, remedy->target, remedy->page);
        break;
    case REMEDY_REPLACE:
        respell_all_alike(binding->reading->book, remedy, book);
        break;
    case REMEDY_REMOVE:
        book_remove(book, remedy->slot, 1);
        return MAXIMUM(0, MINIMUM(remedy->slot, book->count - 1));
    case REMEDY_REMOVE_IGNORED_BIOMES:
        return remove_ignored_biomes(binding->reading, remedy->slot, book);
    case REMEDY_ENABLE_MODS:
        for (const char *const *mod = catalog->pages[book->leaves[remedy->slot].page].required_mods;
             *mod; mod++)
            book_add_mods(book, *mod);
        break;
    }
    return MAXIMUM(0, remedy->target);
}

Slot remedy_apply(const Binding *binding, const Remedy *remedy, Book *book)
{
    const Slot cursor = edit(binding, remedy, book);
    /* An insertion parts pages, or writes the drawn feature itself. */
    if (binding->age && remedy->kind != REMEDY_INSERT)
        unpaired_keep_apart(binding->reading, binding->age, book);
    return cursor;
}

static Remedy respell_if_unknown(const Binding *binding, const Book *book, Slot slot, Arena *arena)
{
    return book->leaves[slot].page == NONE ? respell(binding->reading, slot, arena) : NO_REMEDY;
}

bool remedy_has_misspelling(const Binding *binding)
{
    const Book *book = binding->reading->book;
    Arena arena = {0};
    bool found = false;
    for (Slot slot = 0; !found && slot < book->count; slot++)
        found = respell_if_unknown(binding, book, slot, &arena).kind == REMEDY_REPLACE;
    arena_free(&arena);
    return found;
}

void remedy_spelling(const Binding *binding, Book *copy)
{
    Arena arena = {0};
    for (Slot slot = 0; slot < copy->count; slot++) {
        const Remedy remedy = respell_if_unknown(binding, copy, slot, &arena);
        if (remedy.kind == REMEDY_REPLACE)
            remedy_apply(binding, &remedy, copy);
    }
    arena_free(&arena);
}
