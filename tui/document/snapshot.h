/* The document's book at one revision, for a job to own. */
#ifndef BINDER_TUI_SNAPSHOT_H
#define BINDER_TUI_SNAPSHOT_H

#include "tui/document/document.h"

/* It must not move once it is bound. Until then its book may be edited. */
typedef struct BookSnapshot {
    const Catalog *catalog;
    Book book;
    uint64_t revision;
    Binding *binding;
} BookSnapshot;

BookSnapshot snapshot_of(const Document *document);

/* Binds the book on the first call, so that the job's thread does that too. */
Binding *snapshot_binding(BookSnapshot *snapshot) NEVER_NULL;

void snapshot_free(BookSnapshot *snapshot);

#endif
