/* What the files that write a reply share. */
#ifndef BINDER_AGE_REPORT_REPLY_PARTS_H
#define BINDER_AGE_REPORT_REPLY_PARTS_H

#include "age/report/book_summary.h"

#include <stdio.h>

typedef struct Reply {
    FILE *out;
    const Catalog *catalog;
    const Dossier *dossier;
    const Binding *binding; /* or NULL */
    Arena *arena;
} Reply;

/* The sections on the Age of a book that binds: what is settled, and the odds of the rest. */
void reply_write_age(const Reply *reply);

#endif
