/*
 * A new file that grows a line at a time. What the disk does not take is kept, and goes out with a
 * later line, so the file is always the start of the whole.
 */
#ifndef BINDER_PLAYTEST_RECORD_JOURNAL_H
#define BINDER_PLAYTEST_RECORD_JOURNAL_H

#include "base/error.h"
#include "base/text/buffer.h"

typedef struct Journal {
    char *path;
    int descriptor; /* NONE until the file could be made */
    Buffer unwritten;
    int trouble; /* the errno for which lines wait, or 0 */
} Journal;

/* Touches no file yet, and will never replace one. */
Journal journal_at(const char *path);

/* The text ends in a line end. */
void journal_add(Journal *journal, const char *text);

/* What still waits is lost. */
void journal_close(Journal *journal);

#endif
