/* Sorts the pages into the tabs that the game has, and one for each pack's own symbols. */
#include "catalog/load/draft.h"

#include "base/text/text.h"

#include <stdlib.h>
#include <string.h>

/* In grammar order. Controllers are in the category "biome", and have a tab by their role. */
static const struct {
    const char *category;
    const char *title;
} FIXED_TABS[] = {
    {"link", "Link Pages"},   {"terrain", "Terrain"},
    {"biome", "Biome"},       {"controller", "Biome Generation"},
    {"weather", "Weather"},   {"season", "Season"},
    {"lighting", "Lighting"}, {"sky", "Sky"},
    {"modifier", "Modifier"}, {"celestial", "Celestial"},
    {"feature", "Feature"},   {"structure", "Structure"},
    {"block", "Block Pages"}, {"fluid", "Fluid Pages"},
};

enum { FURTHER_CATEGORIES = COUNT_OF(FIXED_TABS), PACKS };

/* The fields are the keys of the sort. */
typedef struct Listing {
    int32_t group; /* a fixed tab, FURTHER_CATEGORIES or PACKS */
    const char *title;
    Role role;
    int32_t place;
    PageIndex page;
} Listing;

static Listing listing_of(Draft *draft, PageIndex index)
{
    const Catalog *catalog = draft->catalog;
    const Page *page = &catalog->pages[index];
    const char *pack = ((const DraftPage *)draft->pages.items[index])->pack;
    Listing listing = {PACKS, pack, page->role, INT32_MAX, index};
    if (page->value != NONE && page->role == ROLE_TERRAIN)
        listing.place = catalog->profiles[page->value].rank;
    else if (page->value != NONE && catalog->rules.tables[page->role].count > 0)
        listing.place = catalog_rule(catalog, page->role, page->value)->listed;
    if (pack)
        return listing;

    const char *category = page->role == ROLE_CONTROLLER ? page->role_name : page->category;
    listing.group = FURTHER_CATEGORIES - 1;
    while (listing.group >= 0 && strcmp(category, FIXED_TABS[listing.group].category) != 0)
        listing.group--;
    if (listing.group == NONE)
        listing.group = FURTHER_CATEGORIES;
    listing.title = listing.group == FURTHER_CATEGORIES ? text_title(draft->arena, category)
                                                        : FIXED_TABS[listing.group].title;
    return listing;
}

static int compare_tabs(const Listing *a, const Listing *b)
{
    if (a->group != b->group)
        return a->group - b->group;
    return a->title == b->title ? 0 : strcmp(a->title, b->title);
}

static int compare_listings(const void *first, const void *second)
{
    const Listing *a = first;
    const Listing *b = second;
    const int by_tab = compare_tabs(a, b);
    if (by_tab != 0 || a->role != b->role)
        return by_tab != 0 ? by_tab : (int)a->role - (int)b->role;
    return a->place != b->place ? a->place - b->place : a->page - b->page;
}

void draft_finish_tabs(Draft *draft, Page *pages)
{
    Catalog *catalog = draft->catalog;
    Listing *listings = NEW(Listing, catalog->page_count);
    int32_t count = 0;
    for (PageIndex index = 0; index < catalog->page_count; index++) {
        pages[index].tab = NONE;
        if (pages[index].role != ROLE_BLANK)
            listings[count++] = listing_of(draft, index);
    }
    qsort(listings, (size_t)count, sizeof *listings, compare_listings);

    PageIndex *listed = ARENA_NEW(draft->arena, PageIndex, count);
    Tab *tabs = arena_take(draft->arena, (size_t)count * sizeof *tabs);
    for (int32_t i = 0; i < count; i++) {
        if (i == 0 || compare_tabs(&listings[i - 1], &listings[i]) != 0)
            tabs[catalog->tab_count++] = (Tab){listings[i].title, &listed[i], 0};
        listed[i] = listings[i].page;
        pages[listed[i]].tab = catalog->tab_count - 1;
        tabs[catalog->tab_count - 1].count++;
    }
    catalog->tabs = tabs;
    free(listings);
}
