/*
 * The one guard before every output, of the commands and of the UI. It knows what this run has
 * read, because base/io tells it. Any thread may call it.
 */
#ifndef BINDER_BASE_IO_GUARD_H
#define BINDER_BASE_IO_GUARD_H

#include "base/error.h"

#include <stddef.h>

typedef enum FileKind { FILE_OTHER, FILE_BOOK, FILE_PLAN } FileKind;

typedef struct Output {
    const char *path;
    FileKind kind;
    const void *data;
    size_t size;
    bool in_batch; /* one of many, whose names the user did not type */
    bool force;    /* --force, or a yes in the UI */
} Output;

typedef enum Clearance {
    GUARD_CLEAR,
    GUARD_NEEDS_FORCE, /* it would replace a book with something else, or change a batch's file */
    GUARD_REFUSED,     /* it would replace something that this run read */
} Clearance;

/* Unless it is clear, the message names the file and the reason, but not the way round. */
Clearance guard_judge(const Output *output, Error *error);

/* Whether it is clear. The message mentions --force where that would help. */
bool guard_check(const Output *output, Error *error);

/* guard_check, and then file_write. A batch checks all of its files before it writes one. */
bool guard_write(const Output *output, Error *error);

/*
 * Notes a file, or a folder with all that it holds, as read. A book may be rewritten as a book and
 * a plan as a plan, so whoever finds that a file is one notes it again: the last note counts.
 */
void guard_note_read(const char *path, FileKind kind);

#endif
