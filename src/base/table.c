#include "base/table.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { FIRST_CAPACITY = 64, GROWTH = 4 };

typedef struct TableEntry {
    const char *key; /* NULL where the entry is free */
    uint32_t hash;
    int32_t value;
} TableEntry;

static uint32_t hash_of(const char *key)
{
    return (uint32_t)XXH3_64bits(key, strlen(key));
}

/* The key's entry, or the free one where it belongs. The table is never more than half full. */
static TableEntry *probe(const Table *table, const char *key, uint32_t hash)
{
    for (uint32_t at = hash;; at++) {
        TableEntry *entry = &table->entries[at & (table->capacity - 1)];
        if (!entry->key || (entry->hash == hash && strcmp(entry->key, key) == 0))
            return entry;
    }
}

static void grow(Table *table)
{
    Table old = *table;
    table->capacity = old.capacity ? old.capacity * GROWTH : FIRST_CAPACITY;
    table->entries = old.arena ? ARENA_NEW(old.arena, TableEntry, table->capacity)
                               : NEW(TableEntry, table->capacity);
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key)
            *probe(table, old.entries[i].key, old.entries[i].hash) = old.entries[i];
    table_free(&old);
}

int32_t table_get(const Table *table, const char *key)
{
    if (table->count == 0)
        return NONE;
    const TableEntry *entry = probe(table, key, hash_of(key));
    return entry->key ? entry->value : NONE;
}

int32_t *table_slot(Table *table, const char *key)
{
    if (table->count >= table->capacity / 2)
        grow(table);
    const uint32_t hash = hash_of(key);
    TableEntry *entry = probe(table, key, hash);
    if (!entry->key) {
        *entry = (TableEntry){key, hash, NONE};
        table->count++;
    }
    return &entry->value;
}

void table_free(Table *table)
{
    if (!table->arena)
        free(table->entries);
    *table = (Table){.arena = table->arena};
}

int sorted_compare(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

int32_t sorted_find(const void *items, int32_t count, size_t item_size, const char *id)
{
    const char *found =
        id && count > 0 ? bsearch(&id, items, (size_t)count, item_size, sorted_compare) : NULL;
    return found ? (int32_t)((size_t)(found - (const char *)items) / item_size) : NONE;
}
