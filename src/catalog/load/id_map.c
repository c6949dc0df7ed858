#include "catalog/load/id_map.h"

#include <stdlib.h>
#include <string.h>

void *shelf_get(const Shelf *shelf, const char *id)
{
    const int32_t index = table_get(&shelf->index, id);
    return index == NONE ? NULL : shelf->items[index];
}

void *shelf_put(Shelf *shelf, Arena *arena, const char *id)
{
    int32_t *index = table_slot(&shelf->index, id);
    if (*index == NONE) {
        const char **item = arena_allocate(arena, 1, shelf->item_size);
        *item = id;
        RESERVE(shelf->items, shelf->capacity, shelf->count + 1);
        *index = shelf->count;
        shelf->items[shelf->count++] = item;
    }
    return shelf->items[*index];
}

static int compare_items(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static int compare_pointers(const void *a, const void *b)
{
    return compare_items(*(const void *const *)a, *(const void *const *)b);
}

void shelf_sort(Shelf *shelf)
{
    if (shelf->count > 0)
        qsort(shelf->items, (size_t)shelf->count, sizeof *shelf->items, compare_pointers);
}

void shelf_free(Shelf *shelf)
{
    free(shelf->items);
    table_free(&shelf->index);
}

int32_t sorted_find(const void *items, int32_t count, size_t item_size, const char *id)
{
    const char *item =
        id && count > 0 ? bsearch(&id, items, (size_t)count, item_size, compare_items) : NULL;
    return item ? (int32_t)((size_t)(item - (const char *)items) / item_size) : NONE;
}
