#include "tui/document/document.h"

#include "base/io/file.h"
#include "base/io/guard.h"
#include "base/text/text.h"
#include "book/book_text.h"

#include <stdlib.h>
#include <string.h>

Book document_new_book(const Catalog *catalog)
{
    Book book = {0};
    book_append(&book, catalog->link_panel);
    return book;
}

static void rebind(Document *document, Slot cursor)
{
    binding_free(document->binding);
    document->binding = bind_book(document->catalog, &document->book);
    document->revision++;
    document->unsaved = !book_equal(&document->book, &document->saved);
    document->anchor = NONE;
    document_set_cursor(document, cursor);
}

static void take_book(Document *document, Book book, Slot cursor)
{
    book_free(&document->book);
    document->book = book;
    rebind(document, cursor);
}

void document_open(Document *document, Book book, const char *path, const char *origin)
{
    history_free(&document->history);
    document->history = (History){0};
    document->stamp = path ? file_stamp(path) : 0;
    if (path)
        guard_note_read(path, FILE_BOOK);
    text_set(&document->path, path);
    text_set(&document->origin, origin);
    take_book(document, book, book.count - 1);
    document_count_as_saved(document);
}

void document_change(Document *document, Book book, Slot cursor)
{
    if (!book_equal(&book, &document->book)) {
        history_record(&document->history, document->book, document->cursor);
        document->book = (Book){0};
    }
    take_book(document, book, cursor);
}

static bool travel(Document *document, bool (*step)(History *, Book *, Slot *))
{
    Slot cursor = document->cursor;
    if (!step(&document->history, &document->book, &cursor))
        return false;
    rebind(document, cursor);
    return true;
}

bool document_undo(Document *document)
{
    return travel(document, history_undo);
}

bool document_redo(Document *document)
{
    return travel(document, history_redo);
}

void document_count_as_saved(Document *document)
{
    book_free(&document->saved);
    document->saved = book_copy(&document->book);
    document->unsaved = false;
}

bool document_save(Document *document, const char *path, Error *error)
{
    char *text = book_format(document->catalog, &document->book);
    const bool done =
        guard_write(&(Output){path, FILE_BOOK, text, strlen(text), .force = true}, error);
    free(text);
    if (!done)
        return false;
    guard_note_read(path, FILE_BOOK);
    text_set(&document->path, path);
    text_set(&document->origin, document->path);
    document->stamp = file_stamp(document->path);
    document_count_as_saved(document);
    return true;
}

bool document_changed_on_disk(const Document *document)
{
    const Stamp now = document->path ? file_stamp(document->path) : 0;
    return now != 0 && now != document->stamp;
}

bool document_has_panel(const Document *document)
{
    return document->book.count > 0 &&
           document->binding->reading->entries[0].role == ROLE_LINK_PANEL;
}

bool document_is_task(const Document *document)
{
    for (int32_t i = 0; i < document->book.directive_count; i++)
        if (document->book.directives[i].kind == DIRECTIVE_TASK)
            return true;
    return false;
}

void document_set_cursor(Document *document, Slot slot)
{
    const Slot first = document_has_panel(document) ? 0 : NONE;
    document->cursor = CLAMPED(slot, first, document->book.count - 1);
}

SlotRange document_range(const Document *document)
{
    const Slot other = document->anchor == NONE ? document->cursor : document->anchor;
    const Slot first = MAXIMUM(MINIMUM(document->cursor, other), 0);
    return (SlotRange){first, MAXIMUM(document->cursor, other) - first + 1};
}

bool document_range_holds(const Document *document, Slot slot)
{
    const SlotRange range = document_range(document);
    return slot >= range.first && slot < range.first + range.count;
}

void document_free(Document *document)
{
    binding_free(document->binding);
    history_free(&document->history);
    book_free(&document->book);
    book_free(&document->saved);
    free(document->path);
    free(document->origin);
    *document = (Document){0};
}
