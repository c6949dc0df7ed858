/* A catalog while it is being loaded. Private to this folder. */
#ifndef BINDER_CATALOG_LOAD_DRAFT_H
#define BINDER_CATALOG_LOAD_DRAFT_H

#include "base/io/json.h"
#include "catalog/catalog.h"
#include "catalog/load/id_map.h"

typedef struct DraftPage {
    Page page;
    const char *pack; /* that brought a symbol which the game's tabs do not list, or NULL */
} DraftPage;

typedef struct Tag {
    const char *id;
    StringList entries; /* biome IDs, and tag IDs after a # */
    int32_t visit;
} Tag;

/* What a word in the ID of a biome or block says about it. */
typedef struct Keywords {
    const char *word;
    const char *phrases;
} Keywords;

typedef struct Draft {
    Catalog *catalog;
    Arena *arena;  /* the catalog's */
    Arena scratch; /* for the items of the maps */
    IdMap pages, biomes, materials, profiles, tags;
    IdMap keywords;
    PackFile *blueprints;
    int32_t blueprint_count, blueprint_capacity;
    const char *const *hidden_biomes;
    const char *pack; /* the name of the pack being read, or NULL */
} Draft;

/* definitions.c: each takes one file, whole or not at all. The ID lives as long as the catalog. */
typedef void (*Definer)(Draft *draft, const char *id, const cJSON *root, JsonReader *json);
void define_symbol(Draft *draft, const char *id, const cJSON *root, JsonReader *json);
void define_profile(Draft *draft, const char *id, const cJSON *root, JsonReader *json);
void define_blocks(Draft *draft, const char *id, const cJSON *root, JsonReader *json);
void define_biome(Draft *draft, const char *id, const cJSON *root, JsonReader *json);
void define_tag(Draft *draft, const char *id, const cJSON *root, JsonReader *json);
void define_noise(Draft *draft, const char *id, const cJSON *root, JsonReader *json);
void define_dimension_type(Draft *draft, const char *id, const cJSON *root, JsonReader *json);

/* Hands a parsed file to its definer, if its ID is one that a book could hold. */
bool draft_define(Draft *draft, Definer define, const char *id, const cJSON *root, Error *error);

/* bundled.c */
bool draft_add_bundled(Draft *draft, Error *error);

/* pack.c */
bool draft_add_pack(Draft *draft, const char *path, StringList *warnings, Error *error);
void draft_add_files(Draft *draft, const BundledFile *files, const char *root,
                     StringList *warnings);

/* The steps that finish the catalog, in order: tags.c, registries.c, pages.c, tabs.c. */
void draft_apply_tags(Draft *draft);
void draft_finish_registries(Draft *draft);
Page *draft_finish_pages(Draft *draft);
void draft_finish_tabs(Draft *draft, Page *pages);

#endif
