/* A book that a search may try: the starting book, with pages added, removed and moved. */
#ifndef BINDER_AGE_GOALS_SEARCH_CANDIDATE_H
#define BINDER_AGE_GOALS_SEARCH_CANDIDATE_H

#include "age/goals/search/problem.h"

typedef struct PlacedPage {
    PageIndex page;
    Slot origin; /* in the starting book; NONE for a new page */
} PlacedPage;

/* One that is being edited owns its pages; a zeroed one has none. */
typedef struct Candidate {
    PlacedPage *pages;
    int32_t count, capacity;
    int32_t added, removed, moved; /* as candidate_settle last counted them */
    /* New pages that the condition does not name, and more if it is rejected: it settles ties. */
    int32_t unasked;
} Candidate;

/* The starting book as it is; a lone Link Panel for one without pages. */
void candidate_start(Candidate *candidate, const Problem *problem);

void candidate_insert(Candidate *candidate, Slot at, PlacedPage page);
void candidate_remove(Candidate *candidate, Slot at);

/* Removes each page whose flag is set. */
void candidate_remove_marked(Candidate *candidate, const bool *marked);

/* How many more of a page it could take; negative if it has more than the player owns. */
int32_t candidate_stock(const Candidate *candidate, const Problem *problem, PageIndex page);

/*
 * Counts its changes. A new page that equals a removed one becomes that page, moved. False if the
 * problem does not allow it.
 */
bool candidate_settle(Candidate *candidate, const Problem *problem);

/* The real parser's reading of it. The book behind it is in the arena too. */
const Reading *candidate_parse(const Candidate *candidate, const Problem *problem,
                               Arena *arena) NEVER_NULL;

/* A book of its own, with the starting book's headers and comments. */
Book candidate_book(const Candidate *candidate, const Problem *problem);

#endif
