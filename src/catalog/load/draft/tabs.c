/* Sorts the pages into the tabs that the game has, and one for each pack's own symbols. */
#include "catalog/load/draft/draft.h"

#include "base/text/text.h"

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
typedef struct TabPlace {
    int32_t group; /* a fixed tab, FURTHER_CATEGORIES or PACKS */
    const char *title;
    Role role;
    int32_t order;
    PageIndex page;
} TabPlace;

static TabPlace place_of(Draft *draft, PageIndex index)
{
    const Catalog *catalog = draft->catalog;
    const Page *page = &catalog->pages[index];
    const char *pack = ((const DraftPage *)draft->pages.items[index])->pack;
    TabPlace place = {PACKS, pack, page->role, INT32_MAX, index};
    if (page->value != NONE && page->role == ROLE_TERRAIN)
        place.order = catalog->profiles[page->value].rank;
    else if (page->value != NONE && catalog->rules.tables[page->role].count > 0)
        place.order = catalog_rule(catalog, page->role, page->value)->listed;
    if (pack)
        return place;

    const char *category = page->role == ROLE_CONTROLLER ? page->role_name : page->category;
    place.group = FURTHER_CATEGORIES - 1;
    while (place.group >= 0 && strcmp(category, FIXED_TABS[place.group].category) != 0)
        place.group--;
    if (place.group == NONE)
        place.group = FURTHER_CATEGORIES;
    place.title = place.group == FURTHER_CATEGORIES ? text_title(draft->arena, category)
                                                    : FIXED_TABS[place.group].title;
    return place;
}

static int compare_tabs(const TabPlace *a, const TabPlace *b)
{
    if (a->group != b->group)
        return a->group - b->group;
    return a->title == b->title ? 0 : strcmp(a->title, b->title);
}

static int compare_places(const void *first, const void *second)
{
    const TabPlace *a = first;
    const TabPlace *b = second;
    const int by_tab = compare_tabs(a, b);
    if (by_tab != 0 || a->role != b->role)
        return by_tab != 0 ? by_tab : (int)a->role - (int)b->role;
    return a->order != b->order ? a->order - b->order : a->page - b->page;
}

void draft_finish_tabs(Draft *draft, Page *pages)
{
    Catalog *catalog = draft->catalog;
    TabPlace *places = ARENA_NEW(draft->scratch, TabPlace, catalog->page_count);
    int32_t count = 0;
    for (PageIndex index = 0; index < catalog->page_count; index++) {
        pages[index].tab = NONE;
        if (pages[index].role != ROLE_BLANK)
            places[count++] = place_of(draft, index);
    }
    SORT(places, count, compare_places);

    PageIndex *listed = ARENA_NEW(draft->arena, PageIndex, count);
    Tab *tabs = arena_take(draft->arena, (size_t)count * sizeof *tabs);
    for (int32_t i = 0; i < count; i++) {
        if (i == 0 || compare_tabs(&places[i - 1], &places[i]) != 0)
            tabs[catalog->tab_count++] = (Tab){places[i].title, &listed[i], 0};
        listed[i] = places[i].page;
        pages[listed[i]].tab = catalog->tab_count - 1;
        tabs[catalog->tab_count - 1].count++;
    }
    catalog->tabs = tabs;
}
