/* The one edit that answers one diagnostic. None turns a bindable book into a rejected one. */
#ifndef BINDER_AGE_REWRITE_REMEDY_H
#define BINDER_AGE_REWRITE_REMEDY_H

#include "age/plan/binding.h"

typedef enum RemedyKind {
    REMEDY_NONE, /* it takes a decision of the writer's */
    REMEDY_MOVE,
    REMEDY_INSERT,
    REMEDY_REPLACE, /* of an unknown page, also the others with the same text */
    REMEDY_REMOVE,
    REMEDY_REMOVE_IGNORED_BIOMES,
    REMEDY_ENABLE_MODS,
} RemedyKind;

typedef struct Remedy {
    RemedyKind kind;
    Slot slot;            /* the page that it acts on, or NONE */
    int32_t count;        /* of the pages that move, from that one on */
    Slot target;          /* where the moved or new page ends up */
    PageIndex page;       /* the new page */
    const char *action;   /* to follow the name of a key: "moves it to slot 4"; or NULL */
    const char *obstacle; /* with REMEDY_NONE, a sentence on why the usual edit fails; or NULL */
} Remedy;

/* Costs one bind_book. The reading's one move is the remedy for each page that it mends. */
Remedy remedy_for(const Binding *binding, const Diagnostic *diagnostic, Arena *arena);

/* Edits the binding's own book, or a copy of it, and returns a slot for the cursor. */
Slot remedy_apply(const Binding *binding, const Remedy *remedy, Book *book);

/* Corrects every misspelt page in a copy of the binding's book. */
void remedy_spelling(const Binding *binding, Book *copy);

/* Whether that would change anything. */
bool remedy_has_misspelling(const Binding *binding);

#endif
