/*
 * Everything that a book can refer to: pages, profiles, registries and rules. A catalog never
 * changes once it is loaded, so threads may share it. Its arrays are sorted by ID, which makes an
 * index independent of the order in which packs were loaded.
 */
#ifndef BINDER_CATALOG_CATALOG_H
#define BINDER_CATALOG_CATALOG_H

#include "base/io/bundle.h"
#include "base/table.h"
#include "base/text/string_list.h"
#include "catalog/rules.h"

/* An index into Catalog.pages, or NONE. */
typedef int32_t PageIndex;

/* Why a page cannot be used in any book. */
typedef enum Defect {
    DEFECT_NONE,
    DEFECT_DISPLAY_ONLY,
    DEFECT_UNSUPPORTED,
    DEFECT_MISSING_PROFILE,
    DEFECT_MISSING_ENTRY,
} Defect;

typedef struct Page {
    const char *id;         /* "rivencraft:weather/rain" */
    const char *name;       /* "Eternal Rain" */
    const char *local_name; /* in the language asked for; else `name` */
    const char *category;
    const char *description;
    const char *keywords;             /* what it does, for search: folded phrases between commas */
    const char *const *aliases;       /* up to a NULL; its former names too */
    const char *const *required_mods; /* up to a NULL */
    const char *role_name;            /* as defined; NULL for a display-only page */
    const char *value_name;           /* as defined, or NULL */
    Role role;
    int32_t value; /* into profiles, biomes, materials or the role's rules; or NONE */
    Defect defect;
    const char *missing; /* the profile or registry entry that the defect is about */
    int32_t tab;         /* NONE for the Blank Page */
    const char *folded_name, *folded_local_name;
    const char *const *folded_aliases;
    bool inferred; /* a block or fluid that was guessed from a mod's files */
    /* The page as it is without packs, or NULL for a pack's own. Only its names are to be read. */
    const struct Page *built_in;
} Page;

typedef enum Dimension { DIMENSION_OVERWORLD, DIMENSION_NETHER, DIMENSION_END } Dimension;
enum { DIMENSION_COUNT = DIMENSION_END + 1 };
extern const char *const DIMENSION_NAMES[DIMENSION_COUNT];

/* The biome tags that matter here, each `is_` and its name. The first three are the Dimensions. */
typedef enum BiomeTag {
    TAG_OVERWORLD,
    TAG_NETHER,
    TAG_END,
    TAG_CAVE,
    TAG_OCEAN,
    TAG_RIVER,
    TAG_BEACH,
    TAG_MOUNTAIN,
} BiomeTag;
enum { BIOME_TAG_COUNT = TAG_MOUNTAIN + 1 };
extern const char *const BIOME_TAG_NAMES[BIOME_TAG_COUNT];

/* What biomes can provide: a bit for each structure's rule index, and NEED_SURFACE_BIOME. */
typedef uint32_t Needs;
#define NEED_SURFACE_BIOME (UINT32_C(1) << MOST_RULES)

/* Colours are 0xRRGGBB. */
enum { NO_COLOR = -1 };

typedef struct BiomeColors {
    int32_t sky, fog, water, water_fog, grass, foliage;
} BiomeColors;

typedef struct Biome {
    const char *id; /* "minecraft:plains" */
    uint32_t tags;  /* a bit for each BiomeTag */
    Needs meets;
    double temperature, downfall;
    BiomeColors colors;
} Biome;

/* The biomes of one dimension. */
typedef struct Preset {
    const int32_t *biomes;
    int32_t count;
    Needs meets;
} Preset;

typedef struct Material {
    const char *id; /* "minecraft:stone" */
    MaterialKind kind;
    bool never_drawn; /* it has a page, and no place in its kind's pool */
    bool inferred;
    int32_t top, side; /* the mean colours of a pack's textures, or NO_COLOR */
} Material;

/* The materials of one kind that a seed can draw. */
typedef struct MaterialPool {
    const int32_t *materials;
    int32_t count;
} MaterialPool;

/* A mod's block that has no page. */
typedef struct PagelessBlock {
    const char *id;
    const char *name;   /* from the mod's language file, or NULL */
    const char *reason; /* "its blockstate has no variants" */
} PagelessBlock;

/* A mod that a loaded jar declares. */
typedef struct Mod {
    const char *id;
    const char *name;
    bool consulted; /* a page or a rule asks whether it is enabled */
} Mod;

typedef struct Profile {
    const char *id; /* "rivencraft:standard" */
    Ground ground;
    const char *noise; /* NULL for none */
    const char *biome_preset;
    const char *dimension_type;
    const char *sky; /* the value of a sky rule */
    int32_t rank;
} Profile;

typedef struct Tab {
    const char *title;
    const PageIndex *pages;
    int32_t count;
} Tab;

/* A blueprint file from a pack, not yet parsed or validated. */
typedef struct PackFile {
    const char *path; /* the pack's and the member's, for messages */
    const char *data; /* with a NUL after its `size` bytes */
    size_t size;
} PackFile;

typedef struct Catalog {
    Rules rules;
    const Page *pages;
    int32_t page_count;
    const Biome *biomes;
    int32_t biome_count;
    const Material *materials;
    int32_t material_count;
    const Profile *profiles;
    int32_t profile_count;
    const Tab *tabs; /* in grammar order, then the packs' */
    int32_t tab_count;
    const PackFile *blueprints; /* in load order */
    int32_t blueprint_count;
    const PagelessBlock *pageless;
    int32_t pageless_count;
    const Mod *mods;
    int32_t mod_count;
    int32_t pack_count;  /* every folder, zip and jar that was read as a pack */
    const char *project; /* the name of the project in force, or NULL */
    Preset presets[DIMENSION_COUNT];
    MaterialPool pools[MATERIAL_KIND_COUNT];
    PageIndex link_panel, blank;

    /* For the functions of this folder. */
    Arena arena;
    Table noises, dimension_types, preset_dimensions;
    const PageIndex *writers[ROLE_COUNT];
    struct NameIndex *names;
} Catalog;

void catalog_free(Catalog *catalog);

/* The index of a role's value, such as "rain" or "minecraft:plains", or NONE. */
int32_t catalog_find_value(const Catalog *catalog, Role role, const char *value);
int32_t catalog_value_count(const Catalog *catalog, Role role);
const char *catalog_value_id(const Catalog *catalog, Role role, int32_t value);

/* The page that writes a value, a bundled one if there is one; NONE if no page does. */
PageIndex catalog_writer(const Catalog *catalog, Role role, int32_t value);

/* What people call a value, loaded or not: its page's local name, or a new one. */
const char *catalog_value_name(const Catalog *catalog, Role role, const char *value, Arena *arena);

/* What people call the mod that an ID such as "minecraft:plains" comes from. */
const char *catalog_mod_name(const Catalog *catalog, const char *id, Arena *arena);

/* The first registry entry that the profile names and the catalog lacks, or NULL. */
const char *catalog_missing_entry(const Catalog *catalog, const Profile *profile);

/* The preset with this ID, such as "minecraft:nether"; NULL if it has no biomes. */
const Preset *catalog_preset(const Catalog *catalog, const char *id);

static inline const Rule *catalog_rule(const Catalog *catalog, Role role, int32_t value)
{
    return &catalog->rules.tables[role].rules[value];
}

static inline Role catalog_page_role(const Catalog *catalog, PageIndex page)
{
    return page == NONE ? ROLE_UNKNOWN : catalog->pages[page].role;
}

/* Whether it is a feature that is made of a material. */
static inline bool page_takes_material(const Catalog *catalog, const Page *page)
{
    return page->role == ROLE_FEATURE && page->value != NONE &&
           catalog_rule(catalog, ROLE_FEATURE, page->value)->takes != MATERIAL_NONE;
}

static inline bool biome_is(const Biome *biome, BiomeTag tag)
{
    return (biome->tags >> tag) & 1U;
}

#endif
