#include "age/goals/search/moves.h"

#include <stdlib.h>

/* A removed feature may leave its material at fault, and so on, but not for long. */
enum { MOST_MENDINGS = 4 };

static Role role_at(const Mover *mover, Slot slot)
{
    return catalog_page_role(mover->problem->catalog, mover->next.pages[slot].page);
}

Candidate *move_begin(Mover *mover)
{
    Candidate *next = &mover->next;
    next->count = mover->parent->count;
    RESERVE(next->pages, next->capacity, next->count);
    memcpy(next->pages, mover->parent->pages, (size_t)next->count * sizeof *next->pages);
    return next;
}

void move_add(Mover *mover, PageIndex page)
{
    if (page == NONE)
        return;
    const Role role = mover->problem->catalog->pages[page].role;
    const Stage stage = ROLES[role].stage;
    Slot at = 0;
    while (at < mover->next.count &&
           (stage == STAGE_NONE || ROLES[role_at(mover, at)].stage <= stage))
        at++;
    /* The last page of a role is the one that counts, even where it is out of order. */
    for (Slot slot = at; slot < mover->next.count && role != ROLE_BIOME; slot++)
        if (role_at(mover, slot) == role)
            at = slot + 1;
    /* Right after a material, a feature or a structure would take it. */
    while (stage == STAGE_FEATURE && role != ROLE_MATERIAL && at > 1 &&
           (role_at(mover, at - 1) == ROLE_MATERIAL || role_at(mover, at - 1) == ROLE_BLANK))
        at--;
    candidate_insert(&mover->next, at, (PlacedPage){page, NONE});
}

void move_clear(Mover *mover, Role role)
{
    for (Slot slot = mover->next.count - 1; slot >= 0; slot--)
        if (role_at(mover, slot) == role)
            candidate_remove(&mover->next, slot);
}

static PageIndex surface_biome(const Mover *mover)
{
    const Catalog *catalog = mover->problem->catalog;
    for (int32_t i = 0; i < mover->palette->count; i++) {
        const PageClass *class = &mover->palette->classes[i];
        if (class->usable && class->role == ROLE_BIOME &&
            (catalog->biomes[catalog->pages[*class->members].value].meets & NEED_SURFACE_BIOME))
            return page_class_pick(class, &mover->next, mover->problem, false);
    }
    return NONE;
}

/* One round of edits against the fatal diagnostics. False if there was none to make. */
static bool mend(Mover *mover, Arena *arena)
{
    Candidate *next = &mover->next;
    const Reading *reading = candidate_parse(next, mover->problem, arena);
    bool *marked = ARENA_NEW(arena, bool, next->count);
    bool lacks_panel = false;
    PageIndex biome = NONE;
    for (const Diagnostic *found = reading->diagnostics;
         found < reading->diagnostics + reading->diagnostic_count; found++) {
        if (found->severity != SEVERITY_FATAL || found->code == CODE_TOO_MANY_PAGES)
            continue;
        if (found->code == CODE_MISSING_LINK_PANEL)
            lacks_panel = true;
        else if (found->slot != NONE && next->pages[found->slot].origin != NONE)
            marked[found->slot] = true;
        else if (found->code == CODE_NEEDS_SURFACE_BIOME)
            biome = surface_biome(mover);
        else if (found->other != NONE && next->pages[found->other].origin != NONE)
            marked[found->other] = true;
    }
    const int32_t before = next->count;
    if (!memchr(marked, true, (size_t)before))
        mark_excess(reading, next, -reading_room(reading), marked);
    candidate_remove_marked(next, marked);
    const bool changed = next->count < before || lacks_panel || biome != NONE;
    if (lacks_panel)
        candidate_insert(next, 0, (PlacedPage){mover->problem->catalog->link_panel, NONE});
    move_add(mover, biome);
    return changed;
}

static void offer_mended(Mover *mover)
{
    Arena arena = {0};
    for (int32_t round = 0; round < MOST_MENDINGS && mend(mover, &arena); round++)
        if (!mover->offer(mover->context, &mover->next))
            break;
    arena_free(&arena);
}

void move_end(Mover *mover)
{
    if (mover->offer(mover->context, &mover->next))
        offer_mended(mover);
}

const Condition *move_wanted(const Mover *mover, int32_t index)
{
    return mover->rating->wanting[index] ? mover->yardstick->clauses[index] : NULL;
}

static bool wants_fault(const Mover *mover, const Condition *leaf)
{
    const Clause *clause = &leaf->clause;
    if (key_is(clause->key, ABOUT_INSTABILITY))
        return leaf->negated ? clause->interval.high < INT32_MAX
                             : clause->interval.low > mover->reading->instability;
    if (key_is(clause->key, ABOUT_VERDICT))
        return !mover->reading->rejected;
    return key_is(clause->key, ABOUT_DIAGNOSTIC) && !leaf->negated;
}

void moves_from(Mover *mover, const Candidate *parent, const Rating *rating, int32_t growth)
{
    mover->parent = parent;
    mover->rating = rating;
    mover->growth = growth;
    mover->reading = candidate_parse(parent, mover->problem, &mover->arena);
    mover->unruly = false;
    /* A biome may cure an override, and a sun a misplaced modifier. */
    mover->roles = rating->instability > mover->problem->tolerated
                       ? ROLE_BIT(ROLE_BIOME) | ROLE_BIT(ROLE_CONTROLLER) |
                             ROLE_BIT(ROLE_CELESTIAL) | ROLE_BIT(ROLE_TERRAIN)
                       : 0;
    for (int32_t i = 0; i < mover->yardstick->clause_count && !rating->certain; i++) {
        const Condition *leaf = move_wanted(mover, i);
        mover->roles |= leaf ? leaf->levers : 0;
        mover->unruly = mover->unruly || (leaf && wants_fault(mover, leaf));
    }
    if (mover->reading->rejected) {
        mover->roles |= CONDITION_KEYS[ABOUT_BIOME].levers;
        move_begin(mover);
        offer_mended(mover);
    }
    if (growth > 0) {
        offer_additions(mover);
        offer_times(mover);
    }
    offer_removals(mover);
    free(mover->next.pages);
    mover->next = (Candidate){0};
    arena_free(&mover->arena);
}
