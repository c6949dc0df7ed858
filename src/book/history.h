/* Undo and redo for one book, without limit. A zeroed History is empty and ready. */
#ifndef BINDER_BOOK_HISTORY_H
#define BINDER_BOOK_HISTORY_H

#include "book/book.h"

typedef LIST_OF(struct Snapshot) SnapshotStack;

typedef struct History {
    SnapshotStack past, future;
} History;

/* Takes over the book as it was before a change of any size. Forgets what could be redone. */
void history_record(History *history, Book book, Slot cursor);

/* Each replaces the book and the cursor; false, changing nothing, if there is no such step. */
bool history_undo(History *history, Book *book, Slot *cursor);
bool history_redo(History *history, Book *book, Slot *cursor);

void history_free(History *history);

#endif
