/* The writer's changes to pages. Each is one step to undo; one that fails changes nothing. */
#ifndef BINDER_TUI_DOCUMENT_EDITS_H
#define BINDER_TUI_DOCUMENT_EDITS_H

#include "tui/document/document.h"

/* Where edit_add would put the page: after the cursor, or a missing Link Panel in its slot. */
Slot edit_slot_for(const Document *document, PageIndex page);

/* The page of the same single-choice role, which edit_change would replace; or NONE. */
Slot edit_rival_of(const Document *document, PageIndex page);

/* Fails, saying so, if the book is too full for the page. */
bool edit_has_room(const Document *document, PageIndex page, Error *error);

/* So many copies: after the cursor, and where the grammar wants them. */
bool edit_add(Document *document, PageIndex page, int32_t copies, Error *error);
bool edit_place(Document *document, PageIndex page, int32_t copies, Error *error);

bool edit_change(Document *document, PageIndex page, Error *error);

/* These act on document_range. */
bool edit_remove(Document *document, Error *error);
bool edit_duplicate(Document *document, Error *error);

/* Replaces the pages of `copy` with the range's. */
bool edit_copy(const Document *document, Book *copy, Error *error);

/*
 * Moves the range as far as it can go towards that many slots down, keeping it selected. The Link
 * Panel stays first. With `amend` it joins the last step. False if nothing moved.
 */
bool edit_move(Document *document, int32_t slots, bool amend);

/* For pages from a player's text, whose words for them a book file might not read back. */
void edit_forget_spelling(Book *book);

/* Inserts the pages after the cursor, without any Link Panel. Returns how many; 0 on failure. */
int32_t edit_paste(Document *document, const Book *pages, Error *error);

/* The diagnostic that a fix at the cursor would answer, or NULL. */
const Diagnostic *edit_diagnostic_to_fix(const Document *document, Slot slot);

/* Applies that diagnostic's remedy. */
bool edit_fix(Document *document, Error *error);

#endif
