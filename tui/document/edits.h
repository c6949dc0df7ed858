/* The writer's changes to pages. Each is one step to undo; one that fails changes nothing. */
#ifndef BINDER_TUI_DOCUMENT_EDITS_H
#define BINDER_TUI_DOCUMENT_EDITS_H

#include "age/rewrite/remedy.h"
#include "tui/document/document.h"

/* Where edit_add would put the page: after the cursor, or a missing Link Panel in its slot. */
Slot edit_slot_for(const Document *document, PageIndex page);

/* Where edit_place would: where the grammar wants it, if the grammar minds. */
Slot edit_place_for(const Document *document, PageIndex page);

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

/* Where the range would start, as near as it can get to that many slots down. The Link Panel stays
 * first. */
Slot edit_move_target(const Document *document, int32_t slots);

/* Moves it there, keeping it selected. False if nothing moved. */
bool edit_move(Document *document, int32_t slots);

/* For pages from a player's text, whose words for them a book file might not read back. */
void edit_forget_spelling(Book *book);

/* Inserts the pages after the cursor, without any Link Panel. Returns how many; 0 on failure. */
int32_t edit_paste(Document *document, const Book *pages, Error *error);

/*
 * What the fix key would do in that slot: for its gravest diagnostic that has a remedy, for the
 * page that puts others out of order, or else for the whole book. It binds a trial book or a few.
 */
Remedy edit_remedy_at(const Document *document, Slot slot, Arena *arena);

/* Applies the remedy at the cursor. */
bool edit_fix(Document *document, Error *error);

/* Whether the page is among those whose one move would put the book in order. */
bool edit_is_culprit(const Document *document, Slot slot);

#endif
