/*
 * Unsaved work, kept as a book file in the state folder. Each running program has its own file, and
 * holds a lock that ends with it, however it ends: a file without a lock is an orphan to recover.
 * Only the user can read the folder and its files.
 */
#ifndef BINDER_TUI_DOCUMENT_RECOVERY_H
#define BINDER_TUI_DOCUMENT_RECOVERY_H

#include "tui/document/document.h"

#include <time.h>

/* A zeroed Recovery keeps nothing and finds nothing. */
typedef struct Recovery {
    char *folder;
    char *file;        /* NULL until there is something to keep */
    int locks;         /* a descriptor of the file that holds them, or 0 */
    uint64_t revision; /* of the document that the file holds, or 0 */
    int64_t due;       /* when to write it, or 0 */
    bool warned;       /* the user knows that keeping failed */
} Recovery;

typedef struct Orphan {
    const char *file;
    const char *path; /* absolute, of the book file that the work was meant for; or NULL */
    time_t written;
} Orphan;

/* Whether the file lags behind the document's unsaved work. */
bool recovery_is_behind(const Recovery *recovery, const Document *document);

/* Writes the document's book. A failure is not tried again until the next change. */
bool recovery_keep(Recovery *recovery, const Document *document, Error *error);

/* Removes the file, if there is one. */
void recovery_drop(Recovery *recovery);

/* Finds the newest orphan that was meant for the document's file, or else the newest of all. */
bool recovery_find(Recovery *recovery, const Document *document, Orphan *orphan, Arena *arena);

/* Whether the orphan was meant for the document's file. */
bool orphan_belongs_to(const Orphan *orphan, const Document *document);

/* Opens the orphan's book as unsaved work, and takes its file over. */
bool recovery_adopt(Recovery *recovery, const char *file, Document *document, Error *error);

/* Leaves the file for the next start. */
void recovery_free(Recovery *recovery);

#endif
