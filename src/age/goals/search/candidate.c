#include "age/goals/search/candidate.h"

#include <stdlib.h>

void candidate_start(Candidate *candidate, const Problem *problem)
{
    candidate->count = 0;
    for (Slot slot = 0; slot < problem->book->count; slot++)
        candidate_insert(candidate, slot, (PlacedPage){problem->book->leaves[slot].page, slot});
    if (candidate->count == 0)
        candidate_insert(candidate, 0, (PlacedPage){problem->catalog->link_panel, NONE});
}

void candidate_insert(Candidate *candidate, Slot at, PlacedPage page)
{
    RESERVE(candidate->pages, candidate->capacity, candidate->count + 1);
    memmove(&candidate->pages[at + 1], &candidate->pages[at],
            (size_t)(candidate->count++ - at) * sizeof page);
    candidate->pages[at] = page;
}

void candidate_remove(Candidate *candidate, Slot at)
{
    memmove(&candidate->pages[at], &candidate->pages[at + 1],
            (size_t)(--candidate->count - at) * sizeof *candidate->pages);
}

void candidate_remove_marked(Candidate *candidate, const bool *marked)
{
    int32_t kept = 0;
    for (Slot slot = 0; slot < candidate->count; slot++)
        if (!marked[slot])
            candidate->pages[kept++] = candidate->pages[slot];
    candidate->count = kept;
}

int32_t candidate_stock(const Candidate *candidate, const Problem *problem, PageIndex page)
{
    if (!problem->have)
        return INT32_MAX;
    /* One Link Panel is taken for granted. */
    int32_t stock = page == problem->catalog->link_panel;
    for (Slot slot = 0; slot < problem->have->count; slot++)
        stock += problem->have->leaves[slot].page == page;
    for (Slot slot = 0; slot < candidate->count; slot++)
        stock -= candidate->pages[slot].page == page && candidate->pages[slot].origin == NONE;
    return stock;
}

/* The most pages that keep their order: a longest rising run of origins, by patience sorting. */
static int32_t count_unmoved(const Candidate *candidate)
{
    Slot *ends = NEW(Slot, candidate->count);
    int32_t length = 0;
    for (Slot slot = 0; slot < candidate->count; slot++) {
        const Slot origin = candidate->pages[slot].origin;
        if (origin == NONE)
            continue;
        int32_t at = 0;
        for (int32_t end = length; at < end;) {
            const int32_t middle = (at + end) / 2;
            if (ends[middle] > origin)
                end = middle;
            else
                at = middle + 1;
        }
        ends[at] = origin;
        length += at == length;
    }
    free(ends);
    return length;
}

/* Returns how many of the book's pages the candidate then has. */
static int32_t adopt_removed_pages(Candidate *candidate, const Book *book)
{
    bool *kept = NEW(bool, book->count);
    PlacedPage *end = candidate->pages + candidate->count;
    for (const PlacedPage *placed = candidate->pages; placed < end; placed++)
        if (placed->origin != NONE)
            kept[placed->origin] = true;
    int32_t count = 0;
    for (PlacedPage *placed = candidate->pages; placed < end; placed++) {
        for (Slot origin = 0; origin < book->count && placed->origin == NONE; origin++) {
            if (!kept[origin] && book->leaves[origin].page == placed->page) {
                kept[origin] = true;
                placed->origin = origin;
            }
        }
        count += placed->origin != NONE;
    }
    free(kept);
    return count;
}

static int32_t count_borrowed(const Candidate *candidate, const Problem *problem)
{
    int32_t borrowed = 0;
    for (Slot slot = 0; slot < candidate->count && problem->have; slot++) {
        const Candidate so_far = {.pages = candidate->pages, .count = slot + 1};
        borrowed += candidate->pages[slot].origin == NONE &&
                    candidate_stock(&so_far, problem, candidate->pages[slot].page) < 0;
    }
    return borrowed;
}

bool candidate_settle(Candidate *candidate, const Problem *problem)
{
    const int32_t kept = adopt_removed_pages(candidate, problem->book);
    candidate->added = candidate->count - kept;
    candidate->removed = problem->book->count - kept;
    candidate->moved = kept - count_unmoved(candidate);
    return candidate->count > 0 && (!problem->only || candidate->removed + candidate->moved == 0) &&
           count_borrowed(candidate, problem) <= problem->borrowed;
}

const Reading *candidate_parse(const Candidate *candidate, const Problem *problem, Arena *arena)
{
    /* Parsing only reads, so this book can share the real one's strings. */
    Book *book = ARENA_COPY(arena, problem->book, 1);
    book->count = candidate->count;
    book->leaves = ARENA_NEW(arena, Leaf, book->count);
    for (Slot slot = 0; slot < book->count; slot++)
        book->leaves[slot].page = candidate->pages[slot].page;
    return grammar_parse(problem->catalog, book, arena);
}

Book candidate_book(const Candidate *candidate, const Problem *problem)
{
    /* Removing from a copy hands the comments of removed pages on to those that stay. */
    Book remaining = book_copy(problem->book);
    Slot *places = NEW(Slot, remaining.count);
    for (Slot slot = 0; slot < candidate->count; slot++)
        if (candidate->pages[slot].origin != NONE)
            places[candidate->pages[slot].origin] = 1;
    for (Slot origin = 0, place = 0; origin < problem->book->count; origin++) {
        if (places[origin])
            places[origin] = place++;
        else
            book_remove(&remaining, place, 1);
    }
    Book book = book_copy_headers(&remaining);
    for (Slot slot = 0; slot < candidate->count; slot++) {
        const PlacedPage *placed = &candidate->pages[slot];
        if (placed->origin == NONE)
            book_append(&book, placed->page);
        else
            book_insert_leaves(&book, slot, &remaining.leaves[places[placed->origin]], 1);
    }
    free(places);
    book_free(&remaining);
    return book;
}
