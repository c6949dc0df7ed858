/* Steps that remove pages, put them in order, or take back an earlier step. */
#include "age/goals/search/moves.h"

#include "base/bitset.h"

/* In a longer book, only the pages that something points at are tried one by one. */
enum { SHORT_BOOK = 32 };

static bool *new_marks(Mover *mover)
{
    return ARENA_NEW(&mover->arena, bool, mover->parent->count);
}

static void offer_without(Mover *mover, const bool *marked)
{
    if (!memchr(marked, true, (size_t)mover->parent->count))
        return;
    candidate_remove_marked(move_begin(mover), marked);
    move_end(mover);
}

void mark_excess(const Reading *reading, const Candidate *candidate, int32_t excess, bool *marked)
{
    for (int32_t active = 0; active <= 1; active++) {
        for (Slot slot = reading->count - 1; slot > 0 && excess > 0; slot--) {
            if (reading->entries[slot].active == active && candidate->pages[slot].origin != NONE) {
                marked[slot] = true;
                excess--;
            }
        }
    }
}

/* Whether a page is one of those that the clause wants to be without. */
static bool offends(const Reading *reading, const Condition *leaf, Slot slot)
{
    const Clause *clause = &leaf->clause;
    const Entry *entry = &reading->entries[slot];
    if (key_is(clause->key, ABOUT_INSTABILITY))
        return entry->cost > 0;
    if (key_is(clause->key, ABOUT_DIAGNOSTIC) && slot == 0)
        return !leaf->negated && *clause->values == 1U << CODE_MISSING_LINK_PANEL;
    for (int32_t i = 0; key_is(clause->key, ABOUT_DIAGNOSTIC) && i < entry->diagnostic_count; i++)
        if (bitset_has(clause->values,
                       (int32_t)reading->diagnostics[entry->first_diagnostic + i].code))
            return leaf->negated;
    if (!leaf->negated || !entry->usable || entry->role != clause->key->role ||
        !bitset_has(clause->values, entry->value))
        return false;
    return !clause->materials || entry->partner == NONE ||
           bitset_has(clause->materials, reading->entries[entry->partner].value);
}

/* All the pages that stand in one clause's way, and the same with their partners. */
static void offer_without_offenders(Mover *mover, const Condition *leaf, bool *suspects)
{
    const Reading *reading = mover->reading;
    bool *alone = new_marks(mover);
    bool *paired = new_marks(mover);
    for (Slot slot = 0; slot < reading->count; slot++) {
        if (!offends(reading, leaf, slot))
            continue;
        alone[slot] = paired[slot] = suspects[slot] = true;
        if (reading->entries[slot].partner != NONE)
            paired[reading->entries[slot].partner] = true;
    }
    const double most = leaf->negated ? leaf->clause.interval.low - 1 : leaf->clause.interval.high;
    if (key_is(leaf->clause.key, ABOUT_PAGES) && most >= 0 && most < reading->count)
        mark_excess(reading, mover->parent, reading->count - 1 - (int32_t)most, alone);
    offer_without(mover, alone);
    offer_without(mover, paired);
}

static void offer_without_role(Mover *mover, Role role)
{
    move_begin(mover);
    move_clear(mover, role);
    if (mover->next.count < mover->parent->count)
        move_end(mover);
}

static void offer_without_idle_pages(Mover *mover)
{
    bool *marked = new_marks(mover);
    for (Slot slot = 0; slot < mover->parent->count; slot++)
        marked[slot] =
            mover->reading->entries[slot].usable && !mover->reading->entries[slot].active;
    offer_without(mover, marked);
}

static Stage stage_at(const Reading *reading, Slot slot)
{
    return ROLES[reading->entries[slot].role].stage;
}

/* Pages without a stage keep their slots. */
static void offer_in_order(Mover *mover)
{
    const Reading *reading = mover->reading;
    Candidate *next = move_begin(mover);
    Slot to = 0;
    for (Stage stage = STAGE_TERRAIN; stage <= STAGE_FEATURE; stage++) {
        for (Slot from = 0; from < reading->count; from++) {
            if (stage_at(reading, from) != stage)
                continue;
            while (stage_at(reading, to) == STAGE_NONE)
                to++;
            next->pages[to++] = mover->parent->pages[from];
        }
    }
    move_end(mover);
}

/* Each run of removed pages goes back after the page that stood before it. */
static void offer_restored(Mover *mover)
{
    const Book *book = mover->problem->book;
    const Candidate *parent = mover->parent;
    Slot *after = ARENA_NEW(&mover->arena, Slot, book->count);
    for (Slot slot = 0; slot < parent->count; slot++)
        if (parent->pages[slot].origin != NONE)
            after[parent->pages[slot].origin] = slot + 1;
    int32_t tried = 0;
    for (Slot origin = 0, at = 1; origin < book->count && tried < SHORT_BOOK; origin++) {
        at = after[origin] ? after[origin] : at;
        if (after[origin])
            continue;
        candidate_insert(move_begin(mover), at, (PlacedPage){book->leaves[origin].page, origin});
        mover->offer(mover->context, &mover->next);
        tried++;
    }
}

static void offer_without_each(Mover *mover, const bool *suspects)
{
    const Reading *reading = mover->reading;
    const PlacedPage *pages = mover->parent->pages;
    int32_t tried = 0;
    for (Slot slot = reading->count - 1; slot > 0; slot--) {
        const Entry *entry = &reading->entries[slot];
        const bool helps = (mover->roles & ROLE_BIT(entry->role)) &&
                           (reading->count <= SHORT_BOOK || ROLES[entry->role].single_choice);
        const bool doubted = suspects[slot] || entry->cost > 0 || (entry->usable && !entry->active);
        const bool repeats = pages[slot].page == pages[slot - 1].page &&
                             (pages[slot].origin == NONE) == (pages[slot - 1].origin == NONE);
        if (repeats || !(pages[slot].origin == NONE || helps || (doubted && tried++ < SHORT_BOOK)))
            continue;
        candidate_remove(move_begin(mover), slot);
        move_end(mover);
    }
}

void offer_removals(Mover *mover)
{
    bool *suspects = new_marks(mover);
    for (int32_t i = 0; i < mover->yardstick->clause_count && !mover->rating->certain; i++)
        if (move_wanted(mover, i))
            offer_without_offenders(mover, move_wanted(mover, i), suspects);
    offer_without_each(mover, suspects);
    offer_restored(mover);
    if (mover->rating->certain)
        return;
    for (Role role = ROLE_TERRAIN; role <= ROLE_MATERIAL; role++)
        if (mover->roles & ROLE_BIT(role))
            offer_without_role(mover, role);
    offer_without_idle_pages(mover);
    offer_in_order(mover);
}
