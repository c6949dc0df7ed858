#include "age/goals/search/palette.h"

#include "base/bitset.h"
#include "base/text/text.h"

#include <stdlib.h>

/* Where any value will do, these surprise nobody. */
static const char *const PLAINEST[] = {
    "minecraft:plains", "minecraft:snowy_plains", "minecraft:desert", "minecraft:nether_wastes",
    "minecraft:stone",  "minecraft:water",        "medium",           "dungeons"};

/* Biomes that are no place to arrive in. */
static const uint32_t ODD_BIOMES =
    1U << TAG_OCEAN | 1U << TAG_RIVER | 1U << TAG_CAVE | 1U << TAG_BEACH;

typedef struct SortedPage {
    uint64_t likeness; /* the same for the pages of one class */
    int64_t oddness;
    PageIndex page;
} SortedPage;

static uint64_t mixed(uint64_t hash, int64_t value)
{
    return random_derive(hash, (uint64_t)value);
}

static bool is_usable(const Problem *problem, const Page *page)
{
    return page->defect == DEFECT_NONE && book_can_use(problem->book, page);
}

/* The structures for which it matters whether a biome hosts them. */
static Needs needs_at_stake(const Problem *problem, const Yardstick *yardstick)
{
    Needs needs = problem->have ? ~(Needs)0 : NEED_SURFACE_BIOME;
    for (int32_t i = 0; i < yardstick->clause_count; i++)
        if (yardstick->clauses[i]->clause.key->role == ROLE_STRUCTURE)
            needs |= (Needs)*yardstick->clauses[i]->clause.values;
    for (Slot slot = 0; slot < problem->book->count; slot++) {
        const PageIndex index = problem->book->leaves[slot].page;
        const Page *page = index == NONE ? NULL : &problem->catalog->pages[index];
        if (page && page->role == ROLE_STRUCTURE && page->value != NONE)
            needs |= 1U << page->value;
    }
    return needs;
}

/* What the rules make of a usable page's value. */
static int64_t effect_of(const Catalog *catalog, const Page *page, Needs at_stake)
{
    if (page->role == ROLE_BIOME)
        return catalog->biomes[page->value].meets & at_stake;
    if (page->role == ROLE_MATERIAL)
        return catalog->materials[page->value].kind;
    if (page->role == ROLE_TERRAIN || page->role == ROLE_STRUCTURE ||
        ROLES[page->role].stage == STAGE_MODIFIER || page->value == NONE)
        return page->value;
    const Rule *rule = catalog_rule(catalog, page->role, page->value);
    const int32_t facts[] = {
        rule->cost,       rule->min_biomes,     (int32_t)rule->grounds,
        rule->vegetation, (int32_t)rule->takes, rule->default_material != NULL};
    uint64_t hash = 0;
    for (int32_t i = 0; i < COUNT_OF(facts); i++)
        hash = mixed(hash, facts[i]);
    return (int64_t)hash;
}

static uint64_t likeness_of(const Problem *problem, const Yardstick *yardstick, const Page *page,
                            Needs at_stake)
{
    if (!is_usable(problem, page))
        return mixed(ROLE_COUNT, page->defect);
    uint64_t hash = mixed(page->role, effect_of(problem->catalog, page, at_stake));
    for (int32_t i = 0; i < yardstick->clause_count && page->value != NONE; i++) {
        const Clause *clause = &yardstick->clauses[i]->clause;
        const uint64_t *set = clause->key->role == page->role ? clause->values
                              : page->role == ROLE_MATERIAL   ? clause->materials
                                                              : NULL;
        if (set && bitset_has(set, page->value))
            hash = mixed(hash, i);
    }
    return hash;
}

/* Lower for the page that people would sooner reach for. */
static int64_t oddness_of(const Catalog *catalog, PageIndex index, bool owned)
{
    const Page *page = &catalog->pages[index];
    int64_t place = 0;
    if (page->value != NONE && page->role == ROLE_TERRAIN)
        place = catalog->profiles[page->value].rank;
    else if (page->value != NONE && catalog->rules.tables[page->role].count > 0)
        place = catalog_rule(catalog, page->role, page->value)->listed;
    else if (page->value != NONE && page->role == ROLE_BIOME)
        place = (catalog->biomes[page->value].tags & ODD_BIOMES) != 0;
    const int32_t plainness = text_index(page->value_name, PLAINEST, COUNT_OF(PLAINEST));
    const bool plain = plainness != NONE;
    place = plain ? plainness : place;
    const int64_t grade = ((!owned * 2 + !page->built_in) * 2 + page->inferred) * 2 + !plain;
    return (grade * (MOST_RULES + 1) + place) * catalog->page_count + index;
}

static int by_likeness(const void *first, const void *second)
{
    const SortedPage *a = first;
    const SortedPage *b = second;
    if (a->likeness != b->likeness)
        return a->likeness < b->likeness ? -1 : 1;
    return (a->oddness > b->oddness) - (a->oddness < b->oddness);
}

static int32_t sort_pages(const Problem *problem, const Yardstick *yardstick, SortedPage *sorted)
{
    const Catalog *catalog = problem->catalog;
    bool *owned = NEW(bool, catalog->page_count);
    for (Slot slot = 0; problem->have && slot < problem->have->count; slot++)
        if (problem->have->leaves[slot].page != NONE)
            owned[problem->have->leaves[slot].page] = true;
    const Needs at_stake = needs_at_stake(problem, yardstick);
    int32_t count = 0;
    for (PageIndex index = 0; index < catalog->page_count; index++) {
        const Page *page = &catalog->pages[index];
        if ((!problem->have || problem->borrowed > 0 || owned[index]) &&
            (!problem->only || (problem->only & ROLE_BIT(page->role))))
            sorted[count++] = (SortedPage){likeness_of(problem, yardstick, page, at_stake),
                                           oddness_of(catalog, index, owned[index]), index};
    }
    free(owned);
    SORT(sorted, count, by_likeness);
    return count;
}

static int by_role(const void *first, const void *second)
{
    const PageClass *a = first;
    const PageClass *b = second;
    if (a->role != b->role)
        return a->role < b->role ? -1 : 1;
    return (a->oddness > b->oddness) - (a->oddness < b->oddness);
}

PagePalette palette_for(const Problem *problem, const Yardstick *yardstick, Arena *arena)
{
    SortedPage *sorted = NEW(SortedPage, problem->catalog->page_count);
    const int32_t count = sort_pages(problem, yardstick, sorted);
    PageIndex *members = ARENA_NEW(arena, PageIndex, count);
    PageClass *classes = ARENA_NEW(arena, PageClass, count);
    int32_t class_count = 0;
    for (int32_t i = 0; i < count; i++) {
        members[i] = sorted[i].page;
        const Page *page = &problem->catalog->pages[members[i]];
        if (i == 0 || sorted[i].likeness != sorted[i - 1].likeness)
            classes[class_count++] = (PageClass){page->role, is_usable(problem, page), &members[i],
                                                 .oddness = sorted[i].oddness};
        classes[class_count - 1].count++;
    }
    free(sorted);
    SORT(classes, class_count, by_role);
    return (PagePalette){classes, class_count};
}

static bool has_page(const Candidate *candidate, PageIndex page)
{
    for (Slot slot = 0; slot < candidate->count; slot++)
        if (candidate->pages[slot].page == page)
            return true;
    return false;
}

PageIndex page_class_pick(const PageClass *class, const Candidate *candidate,
                          const Problem *problem, bool fresh)
{
    PageIndex to_borrow = NONE;
    for (const PageIndex *page = class->members; page < class->members + class->count; page++) {
        const bool used = has_page(candidate, *page);
        if (fresh && used)
            continue;
        if (candidate_stock(candidate, problem, *page) > 0)
            return *page;
        to_borrow = to_borrow == NONE && problem->borrowed > 0 ? *page : to_borrow;
        /* Owned pages come first, so none of the rest is in stock. */
        if (!used)
            break;
    }
    return to_borrow;
}
