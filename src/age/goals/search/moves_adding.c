/* Steps that add pages, alone or in the groups that only help together. */
#include "age/goals/search/moves.h"

#include "base/bitset.h"

#include <math.h>

/* With more biomes than this, none of them shuts out another. */
enum { MOST_REPLACED_BIOMES = 3 };

/* Where a fault is wanted, a page is tried at the front and in so many slots from the end. */
enum { MOST_WRONG_PLACES = 2 };

static PageIndex pick(const Mover *mover, const PageClass *class, bool fresh)
{
    return page_class_pick(class, &mover->next, mover->problem, fresh);
}

static bool is_in(const Mover *mover, const PageClass *class, Role role, const uint64_t *values)
{
    return class->usable && class->role == role &&
           bitset_has(values, mover->problem->catalog->pages[*class->members].value);
}

static void offer_at(Mover *mover, Slot at, PageIndex page)
{
    candidate_insert(move_begin(mover), at, (PlacedPage){page, NONE});
    move_end(mover);
}

static void offer_in_place(Mover *mover, PageIndex page)
{
    move_begin(mover);
    move_add(mover, page);
    move_end(mover);
}

static void offer_replacing(Mover *mover, Slot slot, PageIndex page)
{
    move_begin(mover)->pages[slot] = (PlacedPage){page, NONE};
    move_end(mover);
}

static void offer_biome(Mover *mover, PageIndex page)
{
    const Reading *reading = mover->reading;
    const Rule *controller = reading_controller(reading);
    int32_t seen = 0;
    for (Slot slot = 0; slot < reading->count && reading->active_biomes <= MOST_REPLACED_BIOMES;
         slot++) {
        if (reading->entries[slot].role != ROLE_BIOME || seen++ == MOST_REPLACED_BIOMES)
            continue;
        offer_replacing(mover, slot, page);
        if (seen == 1 && controller && controller->min_biomes == 1)
            offer_at(mover, slot, page);
    }
}

/* Before the first of each kind of feature that has no material yet. */
static void offer_material(Mover *mover, PageIndex page)
{
    const Reading *reading = mover->reading;
    const Catalog *catalog = reading->catalog;
    const MaterialKind kind = catalog->materials[catalog->pages[page].value].kind;
    ValueSet seen = 0;
    for (Slot slot = 0; slot < reading->count; slot++) {
        const Entry *entry = &reading->entries[slot];
        if (!entry->usable || entry->role != ROLE_FEATURE || entry->partner != NONE ||
            (seen >> entry->value & 1U) ||
            catalog_rule(catalog, ROLE_FEATURE, entry->value)->takes != kind)
            continue;
        seen |= 1U << entry->value;
        offer_at(mover, slot, page);
    }
}

static void offer_class(Mover *mover, const PageClass *class)
{
    move_begin(mover);
    const PageIndex page = pick(mover, class, false);
    const PageIndex fresh = class->role == ROLE_BIOME ? pick(mover, class, true) : NONE;
    if (page == NONE)
        return;
    offer_in_place(mover, page);
    for (Slot at = mover->parent->count, tried = 0; mover->unruly && at > 0; tried++) {
        offer_at(mover, at, page);
        at = tried < MOST_WRONG_PLACES ? at - 1 : at > 1;
    }
    if (!class->usable)
        return;
    if (fresh != NONE && fresh != page)
        offer_in_place(mover, fresh);
    if (ROLES[class->role].single_choice && mover->reading->last[class->role] != NONE) {
        move_begin(mover);
        move_clear(mover, class->role);
        move_add(mover, page);
        move_end(mover);
    } else if (class->role == ROLE_BIOME) {
        offer_biome(mover, page);
    } else if (class->role == ROLE_MATERIAL) {
        offer_material(mover, page);
    } else if (ROLES[class->role].stage == STAGE_MODIFIER) {
        /* After a misplaced one it would be misplaced too. */
        offer_at(mover, reading_place_for(mover->reading, class->role), page);
    } else if (class->role == ROLE_FEATURE) {
        /* At the very end it takes the unpaired material there. */
        offer_at(mover, mover->parent->count, page);
    }
}

static void offer_pairs(Mover *mover, const Clause *clause, const PageClass *feature)
{
    for (int32_t i = 0; i < mover->palette->count; i++) {
        const PageClass *material = &mover->palette->classes[i];
        if (!is_in(mover, material, ROLE_MATERIAL, clause->materials))
            continue;
        Candidate *next = move_begin(mover);
        const PageIndex pair[] = {pick(mover, material, false), pick(mover, feature, false)};
        if (pair[0] == NONE || pair[1] == NONE)
            continue;
        candidate_insert(next, next->count, (PlacedPage){pair[0], NONE});
        candidate_insert(next, next->count, (PlacedPage){pair[1], NONE});
        move_end(mover);
    }
}

/* `count` more pages of the class, or as many as there are; biomes all different. */
static void offer_many(Mover *mover, const PageClass *class, double count)
{
    const int32_t most = (int32_t)fmin(count, reading_room(mover->reading) + 1);
    move_begin(mover);
    for (int32_t i = 0; i < most; i++)
        move_add(mover, pick(mover, class, class->role == ROLE_BIOME));
    if (most > 1)
        move_end(mover);
}

static int32_t count_active(const Reading *reading, Role role, int32_t value)
{
    int32_t count = 0;
    for (const Entry *entry = reading->entries; entry < reading->entries + reading->count; entry++)
        count += entry->active && entry->role == role && entry->value == value;
    return count;
}

static int32_t count_distinct_biomes(Mover *mover)
{
    const Reading *reading = mover->reading;
    const int32_t words = bitset_words(reading->catalog->biome_count);
    uint64_t *biomes = ARENA_NEW(&mover->arena, uint64_t, words);
    for (const Entry *entry = reading->entries; entry < reading->entries + reading->count; entry++)
        if (entry->active && entry->role == ROLE_BIOME)
            bitset_add(biomes, entry->value);
    return bitset_count(biomes, words);
}

/* Each page that the clause does not want gives its place, and its partner, to one of the class. */
static void offer_substitutes(Mover *mover, const Clause *clause, const PageClass *class)
{
    Candidate *next = move_begin(mover);
    bool any = false;
    for (Slot slot = 0; slot < next->count; slot++) {
        const Entry *entry = &mover->reading->entries[slot];
        if (!entry->usable || entry->role != class->role || entry->partner == NONE ||
            !bitset_has(clause->values, entry->value))
            continue;
        next->pages[slot] = (PlacedPage){pick(mover, class, false), NONE};
        if (next->pages[slot].page == NONE)
            return;
        any = true;
    }
    if (any)
        move_end(mover);
}

/* The groups of this class's pages that one clause calls for. */
static void offer_groups(Mover *mover, const Condition *leaf, const PageClass *class)
{
    const Clause *clause = &leaf->clause;
    const Reading *reading = mover->reading;
    const double least = leaf->negated ? clause->interval.high + 1 : clause->interval.low;
    const bool rises = isfinite(least) && least > 1;
    if (!leaf->negated && clause->materials && is_in(mover, class, ROLE_FEATURE, clause->values))
        offer_pairs(mover, clause, class);
    else if (!leaf->negated && clause->least_pages > 1 &&
             is_in(mover, class, ROLE_STRUCTURE, clause->values))
        offer_many(mover, class,
                   clause->least_pages -
                       count_active(reading, ROLE_STRUCTURE,
                                    reading->catalog->pages[*class->members].value));
    else if (leaf->negated && clause->key->role == class->role &&
             !is_in(mover, class, class->role, clause->values))
        offer_substitutes(mover, clause, class);
    else if (key_is(clause->key, ABOUT_BIOMES) && class->role == ROLE_BIOME && rises)
        offer_many(mover, class, least - count_distinct_biomes(mover));
    else if (key_is(clause->key, ABOUT_PAGES) && class->role == ROLE_BLANK && rises)
        offer_many(mover, class, least - reading_page_count(reading));
    else if (key_is(clause->key, ABOUT_DIAGNOSTIC) && class->role == ROLE_BLANK && !leaf->negated &&
             bitset_has(clause->values, CODE_TOO_MANY_PAGES))
        offer_many(mover, class, reading_room(reading) + 1);
}

/* A second page of the same biome keeps the seed from adding another. */
static void offer_repeated_biome(Mover *mover)
{
    const Slot slot = mover->reading->last[ROLE_BIOME];
    if (slot != NONE && (mover->roles & ROLE_BIT(ROLE_BIOME)))
        offer_in_place(mover, mover->parent->pages[slot].page);
}

void offer_additions(Mover *mover)
{
    for (int32_t i = 0; i < mover->palette->count; i++) {
        const PageClass *class = &mover->palette->classes[i];
        const bool harmful = !class->usable || class->role == ROLE_LINK_PANEL;
        if (!(mover->roles & ROLE_BIT(class->role)) || (harmful && !mover->unruly))
            continue;
        offer_class(mover, class);
        for (int32_t at = 0; at < mover->yardstick->clause_count && !harmful; at++)
            if (move_wanted(mover, at))
                offer_groups(mover, move_wanted(mover, at), class);
    }
    offer_repeated_biome(mover);
}
