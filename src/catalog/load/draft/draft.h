/* A catalog while it is being loaded. Private to load/. */
#ifndef BINDER_CATALOG_LOAD_DRAFT_DRAFT_H
#define BINDER_CATALOG_LOAD_DRAFT_DRAFT_H

#include "catalog/load/draft/tag_set.h"
#include "catalog/load/packs/pack_set.h"

typedef struct DraftPage {
    Page page;
    const char *pack; /* that brought a symbol which the game's tabs do not list, or NULL */
    bool bundled;     /* it exists without packs */
    bool generated;   /* for a biome or block, and not by a symbol */
} DraftPage;

typedef struct DraftBiome {
    Biome biome;
    bool bundled;
} DraftBiome;

typedef struct DraftBlock {
    Material material;
    bool bundled;       /* it exists without packs */
    bool from_pack;     /* a pack listed it, or it was inferred */
    const char *name;   /* a bundled block's, if that is not made from its ID */
    const char *reason; /* why it has no page, if its kind is MATERIAL_NONE */
} DraftBlock;

/* What a word in the ID of a biome or block says about it. */
typedef struct Keywords {
    const char *word;
    const char *phrases;
} Keywords;

typedef struct Translation {
    const char *language;
    const char *text;
    struct Translation *next;
} Translation;

typedef enum NameUse { NAME_UNUSED, NAME_USED_IN_ENGLISH, NAME_USED } NameUse;

/* A key of the language files, with dots for slashes. */
typedef struct NameKey {
    const char *key;
    Translation *translations;
    NameUse use;
} NameKey;

typedef struct Draft {
    Catalog *catalog;
    Arena *arena;   /* the catalog's */
    Arena *scratch; /* for what ends with the loading, such as all of the following */
    IdMap pages, biomes, blocks, profiles, keywords, names;
    TagSet biome_tags, fluid_tags;
    Table listing_spaces; /* the namespaces that have a blocks.json */
    const char *const *hidden_biomes;
    const char *language; /* besides English, or NULL */
    const char *pack;     /* the name of the pack being read, or NULL */
    StringList unread;    /* fields of the pack's file being read that mean nothing */
} Draft;

/* The item of one of the draft's maps, which is made if it is new. */
#define DRAFT_PUT(draft, map, Type, id) ID_MAP_PUT((draft)->scratch, &(draft)->map, Type, id)

/* Each takes one file, whole or not at all. The ID lives as long as the catalog. */
typedef void Definer(Draft *draft, const char *id, const cJSON *root, JsonReader *json);
Definer define_symbol, define_profile, define_noise, define_dimension_type, define_preset;
Definer define_biome, define_biome_tag, define_fluid_tag, define_blocks, define_names;

/* Hands a parsed file to its definer, if its ID is one that a book could hold. */
bool draft_define(Draft *draft, Definer *define, const char *id, const cJSON *root, Error *error);

/* For definers. */
bool is_writable_id(const char *id);
bool require_object(const cJSON *root, JsonReader *json);
const char *visible_string(JsonReader *json, const cJSON *object, const char *key);

/* Adds to `unread` each field of a pack's object that is not among those known, up to a NULL. */
void draft_note_unread(Draft *draft, const cJSON *object, const char *const known[]);

/* The packs' name for a "biome", "block" or "page" in a language, or NULL. Records the use. */
const char *draft_name(Draft *draft, const char *kind, const char *id, const char *language,
                       NameUse use);

/* Takes the page's names from the language files, and folds all of them. */
void draft_name_page(Draft *draft, DraftPage *kept);

/* Before a pack changes a bundled page: keeps its original names, which go on meaning it. */
void draft_keep_built_in(Draft *draft, DraftPage *kept, Page original);

/* Its former name becomes an alias. */
void page_rename(Page *page, const char *name, Arena *arena);

/* The steps that finish the catalog, in order. */
bool draft_infer_blocks(Draft *draft, PackSet *set, Error *error);
bool draft_apply_tags(Draft *draft, Error *error);
void draft_finish_registries(Draft *draft);
Page *draft_finish_pages(Draft *draft);
void draft_finish_tabs(Draft *draft, Page *pages);

#endif
