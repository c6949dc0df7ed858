#include "catalog/lookup.h"

#include "base/text/spelling.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_BEGINNING = 3, USUAL_NAMES = 3 };

/* The ways to name a page, from the one that wins. Only its full ID beats them all. */
typedef enum NameStep {
    STEP_OWN_PATH,
    STEP_MINECRAFT_PATH,
    STEP_OTHER_PATH,
    STEP_NAME,
    STEP_LAST_PART,
    STEP_LOCAL_NAME,
} NameStep;

/* Added to the step of every name that a pack brought. */
enum { FROM_A_PACK = STEP_LOCAL_NAME + 1 };

typedef struct Name {
    Spelling spelling;
    int32_t step;
    PageIndex page;
    int32_t next; /* another Name with the same text, or NONE */
} Name;

typedef struct NameIndex {
    Table first;    /* from a folded text to one of its Names */
    Table pageless; /* from an ID, path or folded name to an index into Catalog.pageless */
    Name *items;
    int32_t count, capacity;
    Arena *arena;
} NameIndex;

/* A page's names are added together, so one that it already has heads the list. */
static void add_name(NameIndex *index, const char *text, int32_t step, PageIndex page)
{
    int32_t *first = table_slot(&index->first, text);
    if (*first != NONE && index->items[*first].page == page) {
        index->items[*first].step = MINIMUM(index->items[*first].step, step);
        return;
    }
    *first = ARENA_APPEND(index->arena, index, (Name){spelling_of(text), step, page, *first});
}

static NameStep path_step(const char *id)
{
    if (text_starts_with(id, "rivencraft:"))
        return STEP_OWN_PATH;
    return text_starts_with(id, "minecraft:") ? STEP_MINECRAFT_PATH : STEP_OTHER_PATH;
}

static void add_names(NameIndex *index, const Page *page, int32_t first_step, PageIndex at)
{
    add_name(index, text_after_namespace(page->id), first_step + (int32_t)path_step(page->id), at);
    add_name(index, page->folded_name, first_step + STEP_NAME, at);
    for (const char *const *alias = page->folded_aliases; *alias; alias++)
        add_name(index, *alias, first_step + STEP_NAME, at);
    add_name(index, text_last_part(page->id), first_step + STEP_LAST_PART, at);
}

static void add_pageless(NameIndex *index, const PagelessBlock *block, int32_t at)
{
    *table_slot(&index->pageless, block->id) = at;
    *table_slot(&index->pageless, text_after_namespace(block->id)) = at;
    const char *name = block->name ? block->name : text_title(index->arena, block->id);
    *table_slot(&index->pageless, unicode_fold(index->arena, name)) = at;
}

NameIndex *name_index_new(Catalog *catalog)
{
    NameIndex *index = ARENA_NEW(&catalog->arena, NameIndex, 1);
    index->arena = index->first.arena = index->pageless.arena = &catalog->arena;
    ARENA_RESERVE(index->arena, index->items, index->capacity, USUAL_NAMES * catalog->page_count);
    for (PageIndex at = 0; at < catalog->page_count; at++) {
        const Page *page = &catalog->pages[at];
        if (page->built_in)
            add_names(index, page->built_in, 0, at);
        if (page->built_in != page)
            add_names(index, page, FROM_A_PACK, at);
        if (page->local_name != page->name)
            add_name(index, page->folded_local_name, FROM_A_PACK + STEP_LOCAL_NAME, at);
    }
    for (int32_t at = 0; at < catalog->pageless_count; at++)
        add_pageless(index, &catalog->pageless[at], at);
    return index;
}

PageIndex lookup_id(const Catalog *catalog, const char *id)
{
    return sorted_find(catalog->pages, catalog->page_count, sizeof(Page), id);
}

/* The earliest step, from `least` on, among a list of Names. */
static int32_t earliest_step(const NameIndex *index, int32_t name, int32_t least)
{
    int32_t step = INT32_MAX;
    for (; name != NONE; name = index->items[name].next)
        if (index->items[name].step >= least)
            step = MINIMUM(step, index->items[name].step);
    return step;
}

static int32_t pages_from_step(const NameIndex *index, int32_t name, int32_t least,
                               PageIndex *pages, int32_t most)
{
    const int32_t step = earliest_step(index, name, least);
    int32_t count = 0;
    for (; name != NONE && count < most; name = index->items[name].next)
        if (index->items[name].step == step)
            pages[count++] = index->items[name].page;
    return count;
}

int32_t lookup_candidates(const Catalog *catalog, const char *text, PageIndex *pages, int32_t most)
{
    char *folded = unicode_fold(NULL, text);
    const PageIndex by_id = strchr(folded, ':') ? lookup_id(catalog, folded) : NONE;
    const int32_t name = table_get(&catalog->names->first, folded);
    free(folded);
    if (by_id == NONE || most == 0)
        return pages_from_step(catalog->names, name, 0, pages, most);
    pages[0] = by_id;
    return 1;
}

int32_t lookup_shadowed(const Catalog *catalog, const char *text, PageIndex *pages, int32_t most)
{
    const NameIndex *index = catalog->names;
    char *folded = unicode_fold(NULL, text);
    const int32_t name = table_get(&index->first, folded);
    free(folded);
    /* A path is how Binder itself writes a built-in page, and leaves no doubt. */
    const int32_t step = earliest_step(index, name, 0);
    const bool by_name = step == STEP_NAME || step == STEP_LAST_PART;
    return by_name ? pages_from_step(index, name, FROM_A_PACK, pages, most) : 0;
}

const char *lookup_pageless(const Catalog *catalog, const char *text, Arena *arena)
{
    const NameIndex *index = catalog->names;
    const char *folded = unicode_fold(arena, text);
    const char *path = text_after_namespace(folded);
    const char *space = text_slice(arena, folded, (size_t)(path - folded));
    path += text_starts_with(path, "block/") ? strlen("block/") : 0;
    const int32_t found = table_get(&index->pageless, TEXT_JOIN(arena, space, path));
    if (found == NONE)
        return NULL;
    const char *id = catalog->pageless[found].id;
    return text_format(
        arena,
        "The block %s has no page: %s. If it is a full block in the game, list it "
        "with \"full_collision\": true in a pack's data/%.*s/rivencraft/blocks.json.",
        id, catalog->pageless[found].reason, (int)strcspn(id, ":"), id);
}

PageIndex lookup_page(const Catalog *catalog, const char *text)
{
    PageIndex pages[2];
    return lookup_candidates(catalog, text, pages, COUNT_OF(pages)) == 1 ? pages[0] : NONE;
}

/* How many bytes longer one is than the other, if one begins with the other's words; else NONE. */
static int32_t overhang(const Spelling *a, const Spelling *b)
{
    const int32_t shared = MINIMUM(a->length, b->length);
    const char *longer = a->length > b->length ? a->text : b->text;
    const bool begins = shared >= SHORTEST_BEGINNING && a->text[0] == b->text[0] &&
                        longer[shared] == ' ' && memcmp(a->text, b->text, (size_t)shared) == 0;
    return begins ? abs(a->length - b->length) : NONE;
}

PageIndex lookup_nearest(const Catalog *catalog, const char *text)
{
    const NameIndex *index = catalog->names;
    char *folded = unicode_fold(NULL, text);
    const Spelling typed = spelling_of(text_after_namespace(folded));
    int32_t limit = spelling_tolerance(&typed);
    PageIndex misspelled = NONE;
    /* Failing a typo, a word too many or too few: "Obsidian Block", "Jagged". */
    PageIndex reworded = NONE;
    int32_t least_overhang = INT32_MAX;
    for (const Name *name = index->items; name < index->items + index->count && limit >= 0;
         name++) {
        const int32_t distance = spelling_distance(&typed, &name->spelling, limit);
        const int32_t extra = overhang(&typed, &name->spelling);
        if (distance <= limit && distance < typed.length - 1) {
            misspelled = name->page;
            limit = distance - 1;
        } else if (extra != NONE && extra < least_overhang) {
            reworded = name->page;
            least_overhang = extra;
        }
    }
    free(folded);
    return misspelled != NONE ? misspelled : reworded;
}

const char *lookup_short_id(const Catalog *catalog, PageIndex page)
{
    const char *id = catalog->pages[page].id;
    const char *path = text_after_namespace(id);
    const int32_t name = table_get(&catalog->names->first, path);
    PageIndex named = NONE;
    if (path_step(id) != STEP_OTHER_PATH && !strchr(path, ':'))
        pages_from_step(catalog->names, name, 0, &named, 1);
    return named == page ? path : id;
}
