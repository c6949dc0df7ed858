/* Definitions by ID, where a later one replaces an earlier. Each item starts with its ID. */
#ifndef BINDER_CATALOG_LOAD_DRAFT_ID_MAP_H
#define BINDER_CATALOG_LOAD_DRAFT_ID_MAP_H

#include "base/table.h"

/* Ready once `item_size` is set. */
typedef struct IdMap {
    size_t item_size;
    void **items;
    int32_t count;
    int32_t capacity;
    Table index;
} IdMap;

/* The item with the ID, or NULL. */
void *id_map_get(const IdMap *map, const char *id);

/* The item with the ID, which is made in the arena if it is new. Borrows the ID. */
void *id_map_put(IdMap *map, Arena *arena, const char *id) NEVER_NULL;

/* Sorts `items` by ID. Nothing may be got or put afterwards. */
void id_map_sort(IdMap *map);

void id_map_free(IdMap *map);

#endif
