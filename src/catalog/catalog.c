#include "catalog/catalog.h"

#include "base/text/text.h"

#include <stdlib.h>
#include <string.h>

const char *const DIMENSION_NAMES[DIMENSION_COUNT] = {"overworld", "nether", "end"};
const char *const BIOME_TAG_NAMES[BIOME_TAG_COUNT] = {"overworld", "nether", "end",   "cave",
                                                      "ocean",     "river",  "beach", "mountain"};

void catalog_free(Catalog *catalog)
{
    if (!catalog)
        return;
    arena_free(&catalog->arena);
    free(catalog);
}

/* A role's values: a sorted array of items that each start with their ID. */
typedef struct Values {
    const void *items;
    int32_t count;
    size_t item_size;
} Values;

static Values values_of(const Catalog *catalog, Role role)
{
    const RuleTable *table = &catalog->rules.tables[role];
    switch (role) {
    case ROLE_TERRAIN:
        return (Values){catalog->profiles, catalog->profile_count, sizeof(Profile)};
    case ROLE_BIOME:
        return (Values){catalog->biomes, catalog->biome_count, sizeof(Biome)};
    case ROLE_MATERIAL:
        return (Values){catalog->materials, catalog->material_count, sizeof(Material)};
    default:
        return (Values){table->rules, table->count, sizeof(Rule)};
    }
}

int32_t catalog_find_value(const Catalog *catalog, Role role, const char *value)
{
    const Values values = values_of(catalog, role);
    return sorted_find(values.items, values.count, values.item_size, value);
}

int32_t catalog_value_count(const Catalog *catalog, Role role)
{
    return values_of(catalog, role).count;
}

const char *catalog_value_id(const Catalog *catalog, Role role, int32_t value)
{
    const Values values = values_of(catalog, role);
    return *(const char *const *)((const char *)values.items + (size_t)value * values.item_size);
}

PageIndex catalog_writer(const Catalog *catalog, Role role, int32_t value)
{
    return value == NONE ? NONE : catalog->writers[role][value];
}

const char *catalog_value_name(const Catalog *catalog, Role role, const char *value, Arena *arena)
{
    const PageIndex page = catalog_writer(catalog, role, catalog_find_value(catalog, role, value));
    return page == NONE ? text_title(arena, value) : catalog->pages[page].local_name;
}

const char *catalog_mod_name(const Catalog *catalog, const char *id, Arena *arena)
{
    const char *space = text_slice(arena, id, strcspn(id, ":"));
    const int32_t mod = sorted_find(catalog->mods, catalog->mod_count, sizeof(Mod), space);
    if (mod != NONE)
        return catalog->mods[mod].name;
    /* The built-in pages need this one, whose jar is seldom at hand. */
    return text_equal(space, "sereneseasons") ? "Serene Seasons" : text_title(arena, space);
}

const char *catalog_missing_entry(const Catalog *catalog, const Profile *profile)
{
    if (profile->noise && table_get(&catalog->noises, profile->noise) == NONE)
        return profile->noise;
    if (!catalog_preset(catalog, profile->biome_preset))
        return profile->biome_preset;
    return table_get(&catalog->dimension_types, profile->dimension_type) == NONE
               ? profile->dimension_type
               : NULL;
}

const Preset *catalog_preset(const Catalog *catalog, const char *id)
{
    const int32_t dimension = table_get(&catalog->preset_dimensions, id);
    return dimension != NONE && catalog->presets[dimension].count > 0 ? &catalog->presets[dimension]
                                                                      : NULL;
}
