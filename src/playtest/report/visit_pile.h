/* The visits in a host's folders. */
#ifndef BINDER_PLAYTEST_REPORT_VISIT_PILE_H
#define BINDER_PLAYTEST_REPORT_VISIT_PILE_H

#include "base/table.h"
#include "base/text/string_list.h"
#include "playtest/record/visit.h"

/* A zeroed VisitPile is empty and ready. */
typedef struct VisitPile {
    Visit *visits;
    int32_t count, capacity;
    StringList notes; /* a line for each file that was passed over or read only in part */
    Table by_id;
    Arena arena;
} VisitPile;

/*
 * Adds one record, or those of a folder at any depth. Of several copies of one visit's file, the
 * longest counts. Fails only if the path itself cannot be read.
 */
bool pile_gather(VisitPile *pile, const char *path, Error *error);

void pile_free(VisitPile *pile);

#endif
