#include "age/goals/change.h"

#include "base/text/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMED = 8, LONGEST_PAGE_NAME = 60 };

typedef enum SlotFate { FATE_DIFFERS, FATE_STAYS, FATE_TOLD } SlotFate;

/* One of the two books. */
typedef struct ChangeSide {
    const Book *book;
    SlotFate *fates;
    Slot *twins; /* of a page that stays, its slot in the other book */
} ChangeSide;

typedef struct ChangeTeller {
    const Catalog *catalog;
    ChangeSide before, after;
    StringList steps;
    Arena *arena;
} ChangeTeller;

const char *page_in_words(const Catalog *catalog, const Book *book, Slot slot, Arena *arena)
{
    const PageIndex page = book->leaves[slot].page;
    if (page != NONE)
        return catalog->pages[page].local_name;
    return TEXT_JOIN(arena, "\"",
                     text_abridge(arena, book_page_name(catalog, book, slot), LONGEST_PAGE_NAME),
                     "\"");
}

const char *list_in_words(const StringList *items, const char *last, Arena *arena)
{
    const char *named[MOST_NAMED];
    const int32_t count = MINIMUM(items->count, MOST_NAMED);
    for (int32_t i = 0; i < count; i++)
        named[i] = items->items[i];
    if (items->count > count)
        named[count - 1] = text_format(arena, "%d more", items->count - count + 1);
    return text_list(arena, named, count, ", ", last);
}

static ChangeSide side_of(const Book *book, Arena *arena)
{
    return (ChangeSide){book, ARENA_NEW(arena, SlotFate, book->count),
                        ARENA_NEW(arena, Slot, book->count)};
}

/* The pages that stay are a longest common subsequence. One of the books is always short. */
static void match_pages(ChangeSide *before, ChangeSide *after)
{
    const Leaf *a = before->book->leaves;
    const Leaf *b = after->book->leaves;
    const size_t width = (size_t)after->book->count + 1;
    int16_t *longest = NEW(int16_t, (size_t)(before->book->count + 1) * width);
    for (Slot i = before->book->count - 1; i >= 0; i--) {
        int16_t *row = longest + (size_t)i * width;
        const int16_t *below = row + width;
        for (Slot j = after->book->count - 1; j >= 0; j--)
            row[j] = (int16_t)(a[i].page == b[j].page ? below[j + 1] + 1
                                                      : MAXIMUM(below[j], row[j + 1]));
    }
    for (Slot i = 0, j = 0; i < before->book->count && j < after->book->count;) {
        const int16_t *here = longest + (size_t)i * width + j;
        if (a[i].page == b[j].page) {
            before->fates[i] = after->fates[j] = FATE_STAYS;
            before->twins[i] = j;
            after->twins[j++] = i++;
        } else if (here[width] >= here[1]) {
            i++;
        } else {
            j++;
        }
    }
    free(longest);
}

static StringList list_ids(const ChangeTeller *teller, const ChangeSide *side)
{
    StringList ids = {.arena = teller->arena};
    for (Slot slot = 0; slot < side->book->count; slot++)
        if (side->fates[slot] != FATE_STAYS)
            strings_add(&ids, book_page_id(teller->catalog, side->book, slot));
    return ids;
}

static const char *name_on(const ChangeTeller *teller, const ChangeSide *side, Slot slot)
{
    return page_in_words(teller->catalog, side->book, slot, teller->arena);
}

/* With its slot, where the name alone would fit several. */
static const char *old_name(const ChangeTeller *teller, Slot slot)
{
    const Book *book = teller->before.book;
    for (Slot other = 0; other < book->count && book->leaves[slot].page != NONE; other++)
        if (other != slot && book->leaves[other].page == book->leaves[slot].page)
            return text_format(teller->arena, "the %s in slot %d",
                               name_on(teller, &teller->before, slot), slot);
    return name_on(teller, &teller->before, slot);
}

/* Where new pages from `first` up to `end` go; `at_end` if nothing follows them. */
static const char *place_of(const ChangeTeller *teller, Slot first, Slot end, const char *at_end)
{
    const ChangeSide *after = &teller->after;
    if (first == 0)
        return " at the front";
    if (end == after->book->count)
        return at_end;
    if (after->book->leaves[first - 1].page == teller->catalog->link_panel)
        return " after the Link Panel";
    return TEXT_JOIN(teller->arena, " after ",
                     after->fates[first - 1] == FATE_STAYS
                         ? old_name(teller, after->twins[first - 1])
                         : name_on(teller, after, first - 1));
}

static Role role_on(const ChangeTeller *teller, const ChangeSide *side, Slot slot)
{
    return catalog_page_role(teller->catalog, side->book->leaves[slot].page);
}

/* For a page of one book that may have moved: its first untold slot in the other, or NONE. */
static Slot find_moved(const ChangeSide *side, Slot slot, const ChangeSide *other)
{
    for (Slot at = 0; at < other->book->count; at++)
        if (other->fates[at] == FATE_DIFFERS &&
            other->book->leaves[at].page == side->book->leaves[slot].page)
            return at;
    return NONE;
}

/* The removed page of the same role in whose very place this new one stands; or NONE. */
static Slot replaced_by(const ChangeTeller *teller, Slot slot)
{
    if (slot == 0 || teller->after.fates[slot - 1] == FATE_DIFFERS)
        return NONE;
    Slot anchor = slot - 1;
    while (anchor > 0 && teller->after.fates[anchor] != FATE_STAYS)
        anchor--;
    for (Slot from = teller->after.twins[anchor] + 1;
         from < teller->before.book->count && teller->before.fates[from] != FATE_STAYS; from++)
        if (teller->before.fates[from] == FATE_DIFFERS &&
            find_moved(&teller->before, from, &teller->after) == NONE &&
            role_on(teller, &teller->before, from) == role_on(teller, &teller->after, slot))
            return from;
    return NONE;
}

/* Tells a run of added pages, and returns the slot after it. */
static Slot tell_additions(ChangeTeller *teller, Slot first)
{
    const ChangeSide *after = &teller->after;
    StringList names = {.arena = teller->arena};
    Slot end = first;
    bool repeats = false; /* a page beside its twin needs no place */
    while (end < after->book->count && after->fates[end] == FATE_DIFFERS &&
           find_moved(after, end, &teller->before) == NONE) {
        const Slot start = end;
        for (; end < after->book->count && after->fates[end] == FATE_DIFFERS &&
               after->book->leaves[end].page == after->book->leaves[start].page;
             end++)
            after->fates[end] = FATE_TOLD;
        repeats =
            start > 0 && after->book->leaves[start - 1].page == after->book->leaves[start].page;
        strings_addf(&names, end - start > 1 ? "%s%s x%d" : "%s%s", repeats ? "another " : "",
                     name_on(teller, after, start), end - start);
    }
    strings_addf(&teller->steps, "add %s%s", list_in_words(&names, " and ", teller->arena),
                 repeats && names.count == 1 ? "" : place_of(teller, first, end, ""));
    return end;
}

static void tell_new_pages(ChangeTeller *teller)
{
    for (Slot slot = 0; slot < teller->after.book->count; slot++) {
        if (teller->after.fates[slot] != FATE_DIFFERS)
            continue;
        Slot from = find_moved(&teller->after, slot, &teller->before);
        if (from != NONE) {
            strings_addf(&teller->steps, "put %s%s", old_name(teller, from),
                         place_of(teller, slot, slot + 1, " at the end"));
        } else if ((from = replaced_by(teller, slot)) != NONE) {
            strings_addf(&teller->steps, "use %s instead of %s",
                         name_on(teller, &teller->after, slot), old_name(teller, from));
        } else {
            slot = tell_additions(teller, slot) - 1;
            continue;
        }
        teller->before.fates[from] = teller->after.fates[slot] = FATE_TOLD;
    }
}

/* It comes first, so that the other steps find their places. */
static void tell_removals(const ChangeTeller *teller, StringList *steps)
{
    StringList names = {.arena = teller->arena};
    const Leaf *leaves = teller->before.book->leaves;
    for (Slot slot = 0, end = 0; slot < teller->before.book->count; slot = MAXIMUM(end, slot + 1)) {
        for (end = slot;
             end < teller->before.book->count && teller->before.fates[end] == FATE_DIFFERS &&
             leaves[end].page == leaves[slot].page && (end == slot || leaves[end].page != NONE);)
            end++;
        if (end > slot + 1)
            strings_addf(&names, "%s x%d", name_on(teller, &teller->before, slot), end - slot);
        else if (end > slot)
            strings_add(&names, names.count < MOST_NAMED ? old_name(teller, slot) : "");
    }
    if (names.count > 0)
        strings_addf(steps, "remove %s", list_in_words(&names, " and ", teller->arena));
}

BookChange change_between(const Catalog *catalog, const Book *before, const Book *after,
                          Arena *arena)
{
    ChangeTeller teller = {
        catalog, side_of(before, arena), side_of(after, arena), {.arena = arena}, arena};
    match_pages(&teller.before, &teller.after);
    BookChange change = {.add = list_ids(&teller, &teller.after),
                         .remove = list_ids(&teller, &teller.before)};
    tell_new_pages(&teller);
    StringList steps = {.arena = arena};
    tell_removals(&teller, &steps);
    for (int32_t i = 0; i < teller.steps.count; i++)
        strings_add(&steps, teller.steps.items[i]);

    bool listing = false;
    for (int32_t i = 0; i < steps.count; i++)
        listing = listing || strstr(steps.items[i], " and ");
    change.steps = strings_view(&steps);
    change.step_count = steps.count;
    change.text = list_in_words(&steps, listing ? ", and " : " and ", arena);
    return change;
}
