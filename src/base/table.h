/* A hash table from strings to indexes. A zeroed Table is empty and ready. */
#ifndef BINDER_BASE_TABLE_H
#define BINDER_BASE_TABLE_H

#include "base/memory.h"

#include <stdlib.h>

typedef struct Table {
    struct TableEntry *entries;
    uint32_t count;
    uint32_t capacity;
    Arena *arena; /* that holds it, so that it need not be freed; or NULL */
} Table;

/* The value under the key, or NONE. */
int32_t table_get(const Table *table, const char *key);

/*
 * The place of the key's value, which is NONE for a new key. The table borrows the key, so it
 * must outlive the table. The next call invalidates the place.
 */
int32_t *table_slot(Table *table, const char *key) NEVER_NULL;

void table_free(Table *table);

/* The index in an array whose items start with a string and are sorted by it, or NONE. */
int32_t sorted_find(const void *items, int32_t count, size_t item_size, const char *id);

/* For SORT: that order. */
int sorted_compare(const void *a, const void *b);

/* qsort, for which an empty array may be NULL. */
#define SORT(items, count, compare)                                                                \
    ((count) > 0 ? qsort((items), (size_t)(count), sizeof *(items), (compare)) : (void)0)

#endif
