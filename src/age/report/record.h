/* What Mystcraft Legacy recorded of an Age, in a few lines. */
#ifndef BINDER_AGE_REPORT_RECORD_H
#define BINDER_AGE_REPORT_RECORD_H

#include "age/plan/describe.h"
#include "book/book.h"

/*
 * A trait for each kind of page in the record, with only a label and a value. It applies no rule
 * of Rivencraft's, and holds no text of the save: symbols without a counterpart are only counted.
 */
Traits record_summarise(const Catalog *catalog, const Book *recorded, Arena *arena);

#endif
