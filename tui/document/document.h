/*
 * The book being written, with its cursor, undo and file. It knows no screen. Every change goes
 * through document_change, which binds the book again.
 */
#ifndef BINDER_TUI_DOCUMENT_DOCUMENT_H
#define BINDER_TUI_DOCUMENT_DOCUMENT_H

#include "age/plan/binding.h"
#include "book/history.h"

/* A file_stamp. */
typedef uint64_t Stamp;

/* It must not move once it is open. */
typedef struct Document {
    const Catalog *catalog;
    Book book;
    Binding *binding;
    uint64_t revision; /* counts the bindings, from 1 */
    History history;
    Slot cursor; /* NONE on the empty place of a missing Link Panel */
    Slot anchor; /* the other end of the selection, or NONE */

    char *path;   /* the book file that saving writes, or NULL */
    char *origin; /* the file that it was read from, whatever its form, or NULL */
    Stamp stamp;  /* of `path`, when it was last read or written */
    Book saved;
    bool unsaved;
} Document;

/* A book of just the Link Panel. */
Book document_new_book(const Catalog *catalog);

/* Starts over with the book, which it takes and counts as saved. Both paths may be NULL. */
void document_open(Document *document, Book book, const char *path, const char *origin);

/* Takes the book in place of its own, as one step to undo; an equal book is no step. */
void document_change(Document *document, Book book, Slot cursor);

/* False if there is no such step. */
bool document_undo(Document *document);
bool document_redo(Document *document);

/* The user has agreed to whatever would need force. On success the path becomes the document's. */
bool document_save(Document *document, const char *path, Error *error);
void document_count_as_saved(Document *document);

/* Whether someone else has written its file since it was read or saved. */
bool document_changed_on_disk(const Document *document);

bool document_has_panel(const Document *document);

/* A task has a checklist and hints of its own, and the usual ones would give its answer away. */
bool document_is_task(const Document *document);

/* Goes to the nearest place that exists. */
void document_set_cursor(Document *document, Slot slot);

typedef struct SlotRange {
    Slot first;
    int32_t count;
} SlotRange;

/* The selection, or else the page under the cursor, or else nothing. */
SlotRange document_range(const Document *document);
bool document_range_holds(const Document *document, Slot slot);

void document_free(Document *document);

#endif
