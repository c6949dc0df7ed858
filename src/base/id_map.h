/* Structs by the ID that each starts with, in the order of their coming. They never move. */
#ifndef BINDER_BASE_ID_MAP_H
#define BINDER_BASE_ID_MAP_H

#include "base/table.h"

/* A zeroed IdMap is empty and ready. */
typedef struct IdMap {
    void **items;
    int32_t count, capacity;
    Table index;
} IdMap;

/* The item with the ID, or NULL. */
void *id_map_get(const IdMap *map, const char *id);

/* The same, but a new ID gets a zeroed item. Borrows the ID. The whole map lives in the arena. */
void *id_map_put(Arena *arena, IdMap *map, size_t item_size, const char *id) NEVER_NULL;
#define ID_MAP_PUT(arena, map, Type, id) ((Type *)id_map_put((arena), (map), sizeof(Type), (id)))

static inline const char *id_map_id(const IdMap *map, int32_t index)
{
    return *(const char *const *)map->items[index];
}

/* Sorts `items` by ID. Nothing may be got or put afterwards. */
void id_map_sort(IdMap *map);

#endif
