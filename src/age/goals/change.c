#include "age/goals/change.h"

#include "base/text/text.h"
#include "grammar/wording.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMED = 8, LONGEST_PAGE_NAME = 60 };

typedef enum SlotFate { FATE_STAYS, FATE_DIFFERS, FATE_TOLD } SlotFate;

/* One of the two books. */
typedef struct ChangeSide {
    const Book *book;
    SlotFate *fates;
    Slot *twins; /* of a page that stays, its slot in the other book */
} ChangeSide;

typedef struct ChangeTeller {
    const Catalog *catalog;
    ChangeSide old, new;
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
    return word_list(named, count, last, arena);
}

static ChangeSide side_of(const Book *book, Arena *arena)
{
    ChangeSide side = {book, ARENA_NEW(arena, SlotFate, book->count),
                       ARENA_NEW(arena, Slot, book->count)};
    for (Slot slot = 0; slot < book->count; slot++)
        side.fates[slot] = FATE_DIFFERS;
    return side;
}

/* The pages that stay are a longest common subsequence. One of the books is always short. */
static void match_pages(ChangeSide *old, ChangeSide *new)
{
    const Leaf *a = old->book->leaves;
    const Leaf *b = new->book->leaves;
    const size_t width = (size_t) new->book->count + 1;
    int16_t *longest = NEW(int16_t, (size_t)(old->book->count + 1) * width);
    for (Slot i = old->book->count - 1; i >= 0; i--) {
        int16_t *row = longest + (size_t)i * width;
        const int16_t *below = row + width;
        for (Slot j = new->book->count - 1; j >= 0; j--)
            row[j] = (int16_t)(a[i].page == b[j].page ? below[j + 1] + 1
                                                      : MAXIMUM(below[j], row[j + 1]));
    }
    for (Slot i = 0, j = 0; i < old->book->count && j < new->book->count;) {
        const int16_t *here = longest + (size_t)i * width + j;
        if (a[i].page == b[j].page) {
            old->fates[i] = new->fates[j] = FATE_STAYS;
            old->twins[i] = j;
            new->twins[j++] = i++;
        } else if (here[width] >= here[1]) {
            i++;
        } else {
            j++;
        }
    }
    free(longest);
}

static const char *const *list_ids(const ChangeTeller *teller, const ChangeSide *side,
                                   int32_t *count)
{
    const char **ids = ARENA_NEW(teller->arena, const char *, side->book->count);
    for (Slot slot = 0; slot < side->book->count; slot++)
        if (side->fates[slot] != FATE_STAYS)
            ids[(*count)++] =
                text_copy(teller->arena, book_page_id(teller->catalog, side->book, slot));
    return ids;
}

static const char *name_on(const ChangeTeller *teller, const ChangeSide *side, Slot slot)
{
    return page_in_words(teller->catalog, side->book, slot, teller->arena);
}

/* With its slot, where the name alone would fit several. */
static const char *old_name(const ChangeTeller *teller, Slot slot)
{
    const Book *book = teller->old.book;
    for (Slot other = 0; other < book->count && book->leaves[slot].page != NONE; other++)
        if (other != slot && book->leaves[other].page == book->leaves[slot].page)
            return text_format(teller->arena, "the %s in slot %d",
                               name_on(teller, &teller->old, slot), slot);
    return name_on(teller, &teller->old, slot);
}

/* Where new pages from `first` up to `end` go; `at_end` if nothing follows them. */
static const char *place_of(const ChangeTeller *teller, Slot first, Slot end, const char *at_end)
{
    const ChangeSide *new = &teller->new;
    if (first == 0)
        return " at the front";
    if (end == new->book->count)
        return at_end;
    if (new->book->leaves[first - 1].page == teller->catalog->link_panel)
        return " after the Link Panel";
    return TEXT_JOIN(teller->arena, " after ",
                     new->fates[first - 1] == FATE_STAYS ? old_name(teller, new->twins[first - 1])
                                                         : name_on(teller, new, first - 1));
}

static Role role_on(const ChangeTeller *teller, const ChangeSide *side, Slot slot)
{
    const PageIndex page = side->book->leaves[slot].page;
    return page == NONE ? ROLE_UNKNOWN : teller->catalog->pages[page].role;
}

/* The removed page that this new one is, moved; or NONE. */
static Slot moved_from(const ChangeTeller *teller, Slot slot)
{
    for (Slot from = 0; from < teller->old.book->count; from++)
        if (teller->old.fates[from] == FATE_DIFFERS &&
            teller->old.book->leaves[from].page == teller->new.book->leaves[slot].page)
            return from;
    return NONE;
}

static bool is_added_again(const ChangeTeller *teller, Slot from)
{
    for (Slot slot = 0; slot < teller->new.book->count; slot++)
        if (teller->new.fates[slot] == FATE_DIFFERS &&
            teller->new.book->leaves[slot].page == teller->old.book->leaves[from].page)
            return true;
    return false;
}

/* The removed page of the same role in whose very place this new one stands; or NONE. */
static Slot replaced_by(const ChangeTeller *teller, Slot slot)
{
    if (slot == 0 || teller->new.fates[slot - 1] == FATE_DIFFERS)
        return NONE;
    Slot anchor = slot - 1;
    while (anchor > 0 && teller->new.fates[anchor] != FATE_STAYS)
        anchor--;
    for (Slot from = teller->new.twins[anchor] + 1;
         from < teller->old.book->count && teller->old.fates[from] != FATE_STAYS; from++)
        if (teller->old.fates[from] == FATE_DIFFERS && !is_added_again(teller, from) &&
            role_on(teller, &teller->old, from) == role_on(teller, &teller->new, slot))
            return from;
    return NONE;
}

/* Tells a run of added pages, and returns the slot after it. */
static Slot tell_additions(ChangeTeller *teller, Slot first)
{
    const ChangeSide *new = &teller->new;
    StringList names = {0};
    Slot end = first;
    bool repeats = false; /* a page beside its twin needs no place */
    while (end < new->book->count &&new->fates[end] == FATE_DIFFERS &&
           moved_from(teller, end) == NONE) {
        const Slot start = end;
        for (; end < new->book->count &&new->fates[end] ==
               FATE_DIFFERS &&new->book->leaves[end].page == new->book->leaves[start].page;
             end++)
            new->fates[end] = FATE_TOLD;
        repeats = start > 0 && new->book->leaves[start - 1].page == new->book->leaves[start].page;
        strings_addf(&names, end - start > 1 ? "%s%s x%d" : "%s%s", repeats ? "another " : "",
                     name_on(teller, new, start), end - start);
    }
    strings_addf(&teller->steps, "add %s%s", list_in_words(&names, " and ", teller->arena),
                 repeats && names.count == 1 ? "" : place_of(teller, first, end, ""));
    strings_free(&names);
    return end;
}

static void tell_new_pages(ChangeTeller *teller)
{
    for (Slot slot = 0; slot < teller->new.book->count; slot++) {
        if (teller->new.fates[slot] != FATE_DIFFERS)
            continue;
        Slot from = moved_from(teller, slot);
        if (from != NONE) {
            strings_addf(&teller->steps, "put %s%s", old_name(teller, from),
                         place_of(teller, slot, slot + 1, " at the end"));
        } else if ((from = replaced_by(teller, slot)) != NONE) {
            strings_addf(&teller->steps, "use %s instead of %s",
                         name_on(teller, &teller->new, slot), old_name(teller, from));
        } else {
            slot = tell_additions(teller, slot) - 1;
            continue;
        }
        teller->old.fates[from] = teller->new.fates[slot] = FATE_TOLD;
    }
}

/* It comes first, so that the other steps find their places. NULL if nothing is removed. */
static const char *tell_removals(const ChangeTeller *teller)
{
    StringList names = {0};
    const Leaf *leaves = teller->old.book->leaves;
    for (Slot slot = 0, end = 0; slot < teller->old.book->count; slot = MAXIMUM(end, slot + 1)) {
        for (end = slot; end < teller->old.book->count && teller->old.fates[end] == FATE_DIFFERS &&
                         leaves[end].page == leaves[slot].page &&
                         (end == slot || leaves[end].page != NONE);)
            end++;
        if (end > slot + 1)
            strings_addf(&names, "%s x%d", name_on(teller, &teller->old, slot), end - slot);
        else if (end > slot)
            strings_add(&names, names.count < MOST_NAMED ? old_name(teller, slot) : "");
    }
    const char *step = names.count ? TEXT_JOIN(teller->arena, "remove ",
                                               list_in_words(&names, " and ", teller->arena))
                                   : NULL;
    strings_free(&names);
    return step;
}

BookChange change_between(const Catalog *catalog, const Book *before, const Book *after,
                          Arena *arena)
{
    ChangeTeller teller = {catalog, side_of(before, arena), side_of(after, arena), .arena = arena};
    match_pages(&teller.old, &teller.new);
    BookChange change = {0};
    change.add = list_ids(&teller, &teller.new, &change.add_count);
    change.remove = list_ids(&teller, &teller.old, &change.remove_count);
    tell_new_pages(&teller);
    const char **steps = ARENA_NEW(arena, const char *, teller.steps.count + 1);
    steps[0] = tell_removals(&teller);
    change.steps = steps;
    change.step_count = steps[0] != NULL;
    for (int32_t i = 0; i < teller.steps.count; i++)
        steps[change.step_count++] = text_copy(arena, teller.steps.items[i]);
    strings_free(&teller.steps);

    bool listing = false;
    for (int32_t i = 0; i < change.step_count; i++)
        listing = listing || strstr(steps[i], " and ");
    change.text = list_in_words(&(StringList){.items = (char **)steps, .count = change.step_count},
                                listing ? ", and " : " and ", arena);
    return change;
}
