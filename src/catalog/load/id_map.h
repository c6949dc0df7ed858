/* Definitions by ID, where a later one replaces an earlier. Each item starts with its ID. */
#ifndef BINDER_CATALOG_LOAD_ID_MAP_H
#define BINDER_CATALOG_LOAD_ID_MAP_H

#include "base/table.h"

/* Ready once `item_size` is set. */
typedef struct Shelf {
    size_t item_size;
    void **items;
    int32_t count;
    int32_t capacity;
    Table index;
} Shelf;

/* The item with the ID, or NULL. */
void *shelf_get(const Shelf *shelf, const char *id);

/* The item with the ID, which is made in the arena if it is new. Borrows the ID. */
void *shelf_put(Shelf *shelf, Arena *arena, const char *id) NEVER_NULL;

/* Sorts `items` by ID. Nothing may be got or put afterwards. */
void shelf_sort(Shelf *shelf);

void shelf_free(Shelf *shelf);

/* The index of an ID in a sorted array of such items, or NONE. */
int32_t sorted_find(const void *items, int32_t count, size_t item_size, const char *id);

#endif
