#include "base/id_map.h"

void *id_map_get(const IdMap *map, const char *id)
{
    const int32_t index = table_get(&map->index, id);
    return index == NONE ? NULL : map->items[index];
}

void *id_map_put(Arena *arena, IdMap *map, size_t item_size, const char *id)
{
    map->index.arena = arena;
    int32_t *index = table_slot(&map->index, id);
    if (*index == NONE) {
        const char **item = arena_allocate(arena, 1, item_size);
        *item = id;
        *index = ARENA_APPEND(arena, map, item);
    }
    return map->items[*index];
}

static int compare_pointers(const void *a, const void *b)
{
    return sorted_compare(*(const void *const *)a, *(const void *const *)b);
}

void id_map_sort(IdMap *map)
{
    SORT(map->items, map->count, compare_pointers);
}
