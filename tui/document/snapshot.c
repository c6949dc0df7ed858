#include "tui/document/snapshot.h"

BookSnapshot snapshot_of(const Document *document)
{
    return (BookSnapshot){document->catalog, book_copy(&document->book), document->revision, NULL};
}

Binding *snapshot_binding(BookSnapshot *snapshot)
{
    if (!snapshot->binding)
        snapshot->binding = bind_book(snapshot->catalog, &snapshot->book);
    return snapshot->binding;
}

void snapshot_free(BookSnapshot *snapshot)
{
    binding_free(snapshot->binding);
    book_free(&snapshot->book);
}
