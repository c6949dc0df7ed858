#include "book/history.h"

#include <stdlib.h>

/* A full book is some ten kilobytes: whole copies cost less than code to invert each edit. */
typedef struct Snapshot {
    Book book;
    Slot cursor;
} Snapshot;

static void clear(SnapshotStack *stack)
{
    for (int32_t i = 0; i < stack->count; i++)
        book_free(&stack->items[i].book);
    free(stack->items);
    *stack = (SnapshotStack){0};
}

static bool step(SnapshotStack *from, SnapshotStack *to, Book *book, Slot *cursor)
{
    if (from->count == 0)
        return false;
    APPEND(to, (Snapshot){*book, *cursor});
    const Snapshot *snapshot = &from->items[--from->count];
    *book = snapshot->book;
    *cursor = snapshot->cursor;
    return true;
}

void history_record(History *history, Book book, Slot cursor)
{
    APPEND(&history->past, (Snapshot){book, cursor});
    clear(&history->future);
}

bool history_undo(History *history, Book *book, Slot *cursor)
{
    return step(&history->past, &history->future, book, cursor);
}

bool history_redo(History *history, Book *book, Slot *cursor)
{
    return step(&history->future, &history->past, book, cursor);
}

void history_free(History *history)
{
    clear(&history->past);
    clear(&history->future);
}
