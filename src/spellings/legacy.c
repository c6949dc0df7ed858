#include "spellings/legacy.h"

#include "base/io/json.h"
#include "base/text/span.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/lookup.h"

#include <stdlib.h>
#include <string.h>

static const char MOD[] = "mystcraft";
static const char BIOME_PREFIX[] = "biome";
static const char BLOCK_PREFIX[] = "modmat";

static bool begins(const char *text, const char *prefix)
{
    return span_starts_with(span_of(text), prefix);
}

/* The ID without the namespace of Legacy or a port. A block has that of its own mod. */
static const char *bare_id(const char *id)
{
    return begins(id, MOD) || begins(id, "minecraft:modmat") ? text_after_namespace(id) : id;
}

/* One spelling for all versions: 1.11 writes "ModMat_minecraft:stone_0" for "modmat_stone_0". */
static char *id_key(Arena *arena, const char *id)
{
    static const char INFIX[] = "minecraft:";
    char *key = unicode_fold(arena, bare_id(id));
    char *infix = text_starts_with(key, BLOCK_PREFIX) ? strstr(key, INFIX) : NULL;
    if (infix)
        memmove(infix, infix + strlen(INFIX), strlen(infix) - strlen(INFIX) + 1);
    return key;
}

static void add_symbol(Legacy *legacy, const cJSON *json)
{
    Error error;
    JsonReader reader = {&error, true};
    Arena *arena = &legacy->arena;
    LegacySymbol symbol = {
        .ids = json_strings(&reader, json, "ids", arena),
        .names = json_strings(&reader, json, "names", arena),
        .expands_to = json_strings(&reader, json, "expands_to", arena),
        .page = lookup_id(legacy->catalog, json_string_or(&reader, json, "page", "")),
        .merged_into = lookup_id(legacy->catalog, json_string_or(&reader, json, "merged_into", "")),
        .takes_blocks = json_integer_or(&reader, json, "takes_blocks", 0, INT32_MAX, 0),
    };
    for (const char *const *role = json_strings(&reader, json, "takes", arena); *role; role++)
        symbol.takes |= 1U << role_named(*role);
    for (const char *const *id = symbol.ids; *id; id++)
        *table_slot(&legacy->by_id, id_key(arena, *id)) = legacy->count;
    for (const char *const *name = symbol.names; *name; name++)
        *table_slot(&legacy->by_name, unicode_fold(arena, *name)) = legacy->count;
    RESERVE(legacy->symbols, legacy->capacity, legacy->count + 1);
    legacy->symbols[legacy->count++] = symbol;
}

void legacy_load(Legacy *legacy)
{
    if (legacy->symbols)
        return;
    const cJSON *json = NULL;
    for (const BundledFile *file = NULL; (file = bundle_next("symbols/legacy/", file));) {
        const cJSON *list = json_parse_bundled(file, &legacy->arena);
        cJSON_ArrayForEach (json, list)
            add_symbol(legacy, json);
    }
}

/* Frees the key. */
static const LegacySymbol *take(Legacy *legacy, const Table *table, char *key)
{
    legacy_load(legacy);
    const int32_t index = table_get(table, key);
    free(key);
    return index == NONE ? NULL : &legacy->symbols[index];
}

const LegacySymbol *legacy_find_id(Legacy *legacy, const char *id)
{
    return take(legacy, &legacy->by_id, id_key(NULL, id));
}

const LegacySymbol *legacy_find(Legacy *legacy, const char *text)
{
    const LegacySymbol *symbol = legacy_find_id(legacy, text);
    return symbol ? symbol : take(legacy, &legacy->by_name, unicode_fold(NULL, text));
}

/* Finds "terrain_flat" as "terrainflat". */
static const LegacySymbol *find_joined(Legacy *legacy, const char *words)
{
    char *key = unicode_fold(NULL, words);
    char *end = key;
    for (const char *rest = key; *rest; rest++)
        if (*rest != '_')
            *end++ = *rest;
    *end = '\0';
    return take(legacy, &legacy->by_id, key);
}

static const LegacySymbol *find_counterpart(const Legacy *legacy, PageIndex page)
{
    for (int32_t i = 0; page != NONE && legacy->symbols && i < legacy->count; i++)
        if (legacy->symbols[i].page == page)
            return &legacy->symbols[i];
    return NULL;
}

/* Finds "biome_plains" or "weather_storm" as the ID of a counterpart. */
static const LegacySymbol *find_by_path(const Legacy *legacy, const char *words)
{
    char *path = text_copy(NULL, words);
    path[strcspn(path, "_")] = '/';
    const PageIndex page = lookup_page(legacy->catalog, path);
    free(path);
    return find_counterpart(legacy, page);
}

const LegacySymbol *legacy_guess_id(Legacy *legacy, const char *id)
{
    const char *words = bare_id(id);
    if (!strchr(words, '_') || strchr(words, ':'))
        return NULL;
    const LegacySymbol *symbol = find_joined(legacy, words);
    if (!symbol)
        symbol = find_by_path(legacy, words);
    /* Legacy's "SunDark" and "MoonDark" name no category. */
    if (!symbol && begins(words, "celestial_"))
        symbol = find_joined(legacy, words + strcspn(words, "_"));
    return symbol;
}

int32_t legacy_biome_number(const char *id)
{
    const char *bare = bare_id(id);
    int64_t number = 0;
    const bool numbered =
        begins(bare, BIOME_PREFIX) && text_to_int64(bare + strlen(BIOME_PREFIX), &number);
    return numbered && number >= 0 && number <= INT32_MAX ? (int32_t)number : NONE;
}

bool legacy_is_id(const char *id)
{
    return (begins(id, MOD) && strchr(id, ':')) || begins(id, BLOCK_PREFIX) ||
           begins(text_after_namespace(id), BLOCK_PREFIX) || legacy_biome_number(id) != NONE;
}

const char *legacy_name(const LegacySymbol *symbol)
{
    return symbol->names[0] ? symbol->names[0] : symbol->ids[0];
}

void legacy_append(Legacy *legacy, const LegacySymbol *symbol, const char *text, Book *book)
{
    if (symbol->page != NONE)
        book_append(book, symbol->page);
    else if (!symbol->expands_to[0])
        book_append_unknown(book, text);
    for (const char *const *id = symbol->expands_to; *id; id++) {
        const LegacySymbol *part = legacy_find_id(legacy, *id);
        legacy_append(legacy, part, legacy_name(part), book);
    }
}

/* What the page takes. A feature that has a material here takes one block there too. */
static LegacySymbol appetite(Legacy *legacy, const Leaf *leaf)
{
    const Page *page = leaf->page == NONE ? NULL : &legacy->catalog->pages[leaf->page];
    if (page && page_takes_material(legacy->catalog, page))
        return (LegacySymbol){.takes_blocks = 1};
    const LegacySymbol *symbol =
        page ? find_counterpart(legacy, leaf->page) : legacy_find(legacy, leaf->text);
    return symbol ? *symbol : (LegacySymbol){0};
}

Slot *legacy_takers(Legacy *legacy, const Book *book)
{
    legacy_load(legacy);
    Slot *takers = NEW(Slot, book->count + 1);
    /* The waiting pages of each role are a stack: `latest` is its top, and `below` links it. */
    Slot *below = NEW(Slot, book->count + 1);
    Slot latest[ROLE_COUNT];
    for (int32_t role = 0; role < ROLE_COUNT; role++)
        latest[role] = NONE;
    for (Slot slot = 0; slot < book->count; slot++) {
        const Leaf *leaf = &book->leaves[slot];
        LegacySymbol taker = appetite(legacy, leaf);
        for (int32_t role = 0; role < ROLE_COUNT; role++)
            for (; latest[role] != NONE && ((taker.takes >> role & 1U) ||
                                            (role == ROLE_MATERIAL && taker.takes_blocks-- > 0));
                 latest[role] = below[latest[role]])
                takers[latest[role]] = slot;
        const Role own = catalog_page_role(legacy->catalog, leaf->page);
        takers[slot] = NONE;
        below[slot] = latest[own];
        latest[own] = slot;
    }
    free(below);
    return takers;
}

void legacy_free(Legacy *legacy)
{
    free(legacy->symbols);
    table_free(&legacy->by_id);
    table_free(&legacy->by_name);
    arena_free(&legacy->arena);
}
