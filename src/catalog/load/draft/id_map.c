#include "catalog/load/draft/id_map.h"

#include <stdlib.h>

void *id_map_get(const IdMap *map, const char *id)
{
    const int32_t index = table_get(&map->index, id);
    return index == NONE ? NULL : map->items[index];
}

void *id_map_put(IdMap *map, Arena *arena, const char *id)
{
    int32_t *index = table_slot(&map->index, id);
    if (*index == NONE) {
        const char **item = arena_allocate(arena, 1, map->item_size);
        *item = id;
        RESERVE(map->items, map->capacity, map->count + 1);
        *index = map->count;
        map->items[map->count++] = item;
    }
    return map->items[*index];
}

static int compare_pointers(const void *a, const void *b)
{
    return sorted_compare(*(const void *const *)a, *(const void *const *)b);
}

void id_map_sort(IdMap *map)
{
    if (map->count > 0)
        qsort(map->items, (size_t)map->count, sizeof *map->items, compare_pointers);
}

void id_map_free(IdMap *map)
{
    free(map->items);
    table_free(&map->index);
}
