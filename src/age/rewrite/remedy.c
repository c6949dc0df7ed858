#include "age/rewrite/remedy.h"

#include "age/rewrite/unpaired.h"
#include "base/text/text.h"
#include "catalog/lookup.h"
#include "grammar/wording.h"

#include <math.h>

static Remedy no_remedy(const char *obstacle)
{
    return (Remedy){REMEDY_NONE, NONE, .target = NONE, .page = NONE, .obstacle = obstacle};
}

static Remedy edit_of(RemedyKind kind, Slot slot, Slot target, PageIndex page, const char *action)
{
    return (Remedy){kind, slot, 1, target, page, action, NULL};
}

static Remedy move(Slot slot, Slot target, Arena *arena)
{
    return edit_of(REMEDY_MOVE, slot, target, NONE,
                   text_format(arena, "moves it to slot %d", target));
}

static Remedy insert(const Reading *reading, PageIndex page, Slot target, Arena *arena)
{
    if (page == NONE)
        return no_remedy(NULL);
    const char *name = reading->catalog->pages[page].name;
    if (page != reading->catalog->link_panel && reading_room(reading) <= 0)
        return no_remedy(TEXT_JOIN(arena, "The book has no room for ", name, "."));
    return edit_of(REMEDY_INSERT, NONE, target, page,
                   text_format(arena, "adds %s in slot %d", name, target));
}

static Remedy removal(Slot slot, const char *action)
{
    return edit_of(REMEDY_REMOVE, slot, NONE, NONE, action);
}

static Remedy supply_panel(const Reading *reading, Arena *arena)
{
    for (Slot slot = 1; slot < reading->count; slot++)
        if (reading->entries[slot].role == ROLE_LINK_PANEL)
            return edit_of(REMEDY_MOVE, slot, 0, NONE, "moves the Link Panel to the front");
    return insert(reading, reading->catalog->link_panel, 0, arena);
}

static Remedy respell(const Reading *reading, Slot slot, Arena *arena)
{
    const Catalog *catalog = reading->catalog;
    const Leaf *leaf = &reading->book->leaves[slot];
    PageIndex rivals[2];
    if (lookup_candidates(catalog, leaf->text, rivals, COUNT_OF(rivals)) > 1)
        return no_remedy(NULL);
    const bool explained = leaf->doubt || lookup_pageless(catalog, leaf->text, arena);
    const PageIndex nearest = explained ? NONE : lookup_nearest(catalog, leaf->text);
    if (nearest == NONE)
        return removal(slot, "removes it");
    return edit_of(REMEDY_REPLACE, slot, slot, nearest,
                   TEXT_JOIN(arena, "changes it to ", catalog->pages[nearest].name));
}

static Remedy one_move(const Reading *reading, Arena *arena)
{
    const OneMove *one = &reading->one_move;
    const Slot target = one->after + 1 - one->count;
    Remedy remedy =
        edit_of(REMEDY_MOVE, one->first, target, NONE,
                text_format(arena, "moves %s to slot %d", word_one_move(reading, arena), target));
    remedy.count = one->count;
    return remedy;
}

static Remedy add_sun(const Reading *reading, Arena *arena)
{
    const int32_t *weights = rank_weights(reading->catalog, ROLE_CELESTIAL, arena);
    int32_t sun = 0;
    while (weights[sun] == 0)
        sun++;
    Remedy remedy = insert(reading, reading_writer(reading, ROLE_CELESTIAL, sun),
                           reading_place_for(reading, ROLE_PERIOD), arena);
    const bool day = reading->last[ROLE_PERIOD] == NONE;
    if (remedy.action && (day || reading->last[ROLE_PHASE] == NONE))
        remedy.action =
            TEXT_JOIN(arena, remedy.action, ", which settles the ", day ? "day" : "phase");
    return remedy;
}

static Remedy put_in_order(const Reading *reading, const Diagnostic *diagnostic, Arena *arena)
{
    if (reading->one_move.mends > 0 && diagnostic->other != NONE)
        return one_move(reading, arena);
    const Role role = reading->entries[diagnostic->slot].role;
    const Slot place = reading_place_for(reading, role);
    if (place > diagnostic->slot)
        return add_sun(reading, arena);
    /* Passing a page of its own role would change which wins, or what they average to. */
    Slot first = place;
    while (!reading->entries[first].usable || reading->entries[first].role != role)
        first++;
    Remedy remedy = move(first, place, arena);
    if (first != diagnostic->slot)
        remedy.action = text_format(arena, "first moves slot %d to slot %d", first, place);
    return remedy;
}

/* Of the structure's biomes: one that hosts the most of the book's structures, in the nearest
 * climate. */
static PageIndex best_host(const Binding *binding, int32_t structure)
{
    const Catalog *catalog = binding->reading->catalog;
    const Biome *first = &catalog->biomes[binding->age->biomes[0]];
    PageIndex best = NONE;
    double best_merit = -INFINITY;
    for (int32_t i = 0; i < catalog->biome_count; i++) {
        const Biome *biome = &catalog->biomes[i];
        const PageIndex page = reading_writer(binding->reading, ROLE_BIOME, i);
        const double unlike = fabs(biome->temperature - first->temperature);
        const double merit =
            __builtin_popcount(biome->meets & binding->recipe->structure_set) + 1 / (2 + unlike);
        if ((biome->meets >> structure & 1U) && page != NONE && merit > best_merit) {
            best = page;
            best_merit = merit;
        }
    }
    return best;
}

static Remedy give_biome(const Binding *binding, Slot slot, Arena *arena)
{
    const Reading *reading = binding->reading;
    const PageIndex host = best_host(binding, reading->entries[slot].value);
    const Rule *controller = reading_controller(reading);
    if (host == NONE || !controller || controller->min_biomes != 1 || reading->active_biomes == 0)
        return insert(reading, host, reading_place_for(reading, ROLE_BIOME), arena);
    /* Single would ignore a second biome. */
    Slot only = 0;
    while (reading->entries[only].role != ROLE_BIOME)
        only++;
    return edit_of(REMEDY_REPLACE, only, only, host,
                   TEXT_JOIN(arena, "changes ",
                             book_page_name(reading->catalog, reading->book, only), " to ",
                             reading->catalog->pages[host].name));
}

static Remedy usual_edit(const Binding *binding, const Diagnostic *diagnostic, Arena *arena)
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
        return edit_of(REMEDY_ENABLE_MODS, slot, slot, NONE, "enables the mod");
    case CODE_MISPLACED_MODIFIER:
    case CODE_OUT_OF_ORDER:
        return put_in_order(reading, diagnostic, arena);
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
        return edit_of(REMEDY_REMOVE_IGNORED_BIOMES, slot, NONE, NONE,
                       "removes the ignored biomes");
    case CODE_UNPAIRED_MATERIAL:
        return insert(reading, binding->age ? unpaired_feature(reading, binding->age, slot) : NONE,
                      slot + 1, arena);
    case CODE_BIOME_OVERRIDE:
        return give_biome(binding, slot, arena);
    case CODE_NO_TERRAIN:
    case CODE_INCOMPLETE:
        break;
    }
    return no_remedy(NULL);
}

/* A misspelt line with a count is one mistake, however many slots it fills. */
static void respell_all_alike(const Book *original, const Remedy *remedy, Book *book)
{
    const Leaf *misspelt = &original->leaves[remedy->slot];
    for (Slot slot = 0; misspelt->page == NONE && slot < original->count; slot++)
        if (slot != remedy->slot && original->leaves[slot].page == NONE &&
            text_equal(original->leaves[slot].text, misspelt->text))
            book_replace(book, slot, remedy->page);
    book_replace(book, remedy->slot, remedy->page); /* last: the two books may be one */
}

static void remove_page(Book *book, Slot slot)
{
    book_lift_comment(book, slot);
    book_remove(book, slot, 1);
}

static Slot remove_ignored_biomes(const Reading *reading, Slot cursor, Book *book)
{
    for (Slot slot = reading->count - 1; slot >= 0; slot--) {
        const Entry *entry = &reading->entries[slot];
        if (entry->role == ROLE_BIOME && entry->usable && !entry->active) {
            remove_page(book, slot);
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
        book_move(book, remedy->slot, remedy->count, remedy->target);
        break;
    case REMEDY_INSERT:
        book_insert(book, remedy->target, remedy->page);
        break;
    case REMEDY_REPLACE:
        respell_all_alike(binding->reading->book, remedy, book);
        break;
    case REMEDY_REMOVE:
        remove_page(book, remedy->slot);
        return CLAMPED(remedy->slot, 0, book->count - 1);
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

/* Returns how many pages it added. An insertion only parts pages, or writes the feature itself. */
static int32_t keep_apart(const Binding *binding, const Remedy *remedy, Book *book)
{
    return binding->age && remedy->kind != REMEDY_INSERT
               ? unpaired_keep_apart(binding->reading, binding->age, book)
               : 0;
}

Slot remedy_apply(const Binding *binding, const Remedy *remedy, Book *book)
{
    const Slot cursor = edit(binding, remedy, book);
    keep_apart(binding, remedy, book);
    return cursor;
}

/* Makes the edit on a copy, so that the action tells all that it does, and no harm is offered. */
static Remedy try_out(const Binding *binding, Remedy remedy, bool must_host, Arena *arena)
{
    if (remedy.kind == REMEDY_NONE || !binding->age)
        return remedy;
    Book trial = book_copy(binding->reading->book);
    edit(binding, &remedy, &trial);
    const bool kept_apart = keep_apart(binding, &remedy, &trial) > 0;
    Binding *after = bind_book(binding->reading->catalog, &trial);
    if (kept_apart && reading_room(after->reading) < 0)
        remedy = no_remedy("The edit would put a lone material before a feature, and the book has "
                           "no room for a page to part them.");
    else if (!after->age)
        remedy = no_remedy("The usual edit would get the book rejected.");
    else if (must_host && after->age->overrides >= binding->age->overrides)
        remedy = no_remedy("One more biome page would not cure it.");
    else if (kept_apart)
        remedy.action =
            TEXT_JOIN(arena, remedy.action, ", and adds the feature that a lone material drew");
    binding_free(after);
    book_free(&trial);
    return remedy;
}

Remedy remedy_for(const Binding *binding, const Diagnostic *diagnostic, Arena *arena)
{
    return try_out(binding, usual_edit(binding, diagnostic, arena),
                   diagnostic->code == CODE_BIOME_OVERRIDE, arena);
}

static Remedy respell_if_unknown(const Binding *binding, const Book *book, Slot slot, Arena *arena)
{
    return book->leaves[slot].page == NONE ? respell(binding->reading, slot, arena)
                                           : no_remedy(NULL);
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
