/* The steps from one candidate to the next. They only propose: the real rules judge each result. */
#ifndef BINDER_AGE_GOALS_SEARCH_MOVES_H
#define BINDER_AGE_GOALS_SEARCH_MOVES_H

#include "age/goals/search/palette.h"

typedef struct Mover {
    const Problem *problem;
    const Yardstick *yardstick;
    const PagePalette *palette;

    /* Is given each result, unsettled. Returns whether it was new, and turned out rejected. */
    bool (*offer)(void *context, Candidate *candidate);
    void *context;

    /* The rest is set by moves_from, for the files of this folder. */
    const Candidate *parent;
    const Reading *reading; /* of the parent */
    const Rating *rating;
    int32_t growth;
    RoleSet roles; /* of the pages that could help */
    bool unruly;   /* the condition is waiting for a fault */
    Candidate next;
    Arena arena;
} Mover;

/* Offers each step that could help the parent; more than `growth` new pages are of no use. */
void moves_from(Mover *mover, const Candidate *parent, const Rating *rating, int32_t growth);

/* Starts `next` afresh, as the parent. */
Candidate *move_begin(Mover *mover) NEVER_NULL;

/* Adds a page, which may be NONE for nothing, to `next` where the grammar wants it. */
void move_add(Mover *mover, PageIndex page);

/* Takes every page of the role out of `next`. */
void move_clear(Mover *mover, Role role);

/* Offers `next`, and if that is rejected, the same without the starting book's pages at fault. */
void move_end(Mover *mover);

/* The clause at this index if the condition is waiting for it, or else NULL. */
const Condition *move_wanted(const Mover *mover, int32_t index);

/* The kinds of step. */
void offer_additions(Mover *mover);
void offer_removals(Mover *mover);
void offer_times(Mover *mover);

/* Marks `excess` more of a reading's pages for removal: idle ones first, then from the end. */
void mark_excess(const Reading *reading, const Candidate *candidate, int32_t excess, bool *marked);

#endif
