/* Writes what the seed chose into the book: the only form that carries over to the game. */
#ifndef BINDER_AGE_REWRITE_PIN_H
#define BINDER_AGE_REWRITE_PIN_H

#include "age/plan/binding.h"

/*
 * Writes into the zeroed `pinned` the binding's book with the added pages. Adds a sentence to
 * `notes` for what was added and what it costs, and then one for each thing that no page can hold.
 * Fails if the book is rejected or the pages do not fit.
 */
bool pin_book(const Binding *binding, Book *pinned, StringList *notes, Error *error);

#endif
