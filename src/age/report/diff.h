/* How two books and their Ages differ. */
#ifndef BINDER_AGE_REPORT_DIFF_H
#define BINDER_AGE_REPORT_DIFF_H

#include "age/report/book_summary.h"

/* A page that only one of the books has: the other's slot is NONE. */
typedef struct PageChange {
    Slot slots[2];
    const DossierPage *page;
} PageChange;

typedef struct FieldChange {
    const char *label;
    const char *values[2];
    bool seeded[2]; /* the seed had a say in that value */
} FieldChange;

typedef LIST_OF(FieldChange) FieldChanges;

typedef struct Diff {
    FieldChanges book;       /* headers and verdict */
    const PageChange *pages; /* the fewest removals and additions, in order */
    int32_t page_count;
    FieldChanges age; /* none if either book is rejected */
} Diff;

/* Comments and the spelling of pages make no difference. */
Diff diff_dossiers(const Catalog *catalog, const Dossier *a, const Dossier *b, Arena *arena);

bool diff_is_empty(const Diff *diff);

#endif
