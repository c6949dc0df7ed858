#include "catalog/catalog.h"

#include "base/text/text.h"
#include "catalog/load/draft.h"

#include <stdlib.h>
#include <string.h>

const char *const DIMENSION_NAMES[DIMENSION_COUNT] = {"overworld", "nether", "end"};

static bool draft_begin(Draft *draft, Error *error)
{
    Catalog *catalog = NEW(Catalog, 1);
    *draft = (Draft){
        .catalog = catalog,
        .arena = &catalog->arena,
        .pages.item_size = sizeof(DraftPage),
        .biomes.item_size = sizeof(Biome),
        .materials.item_size = sizeof(Material),
        .profiles.item_size = sizeof(Profile),
        .tags.item_size = sizeof(Tag),
    };
    return rules_load(&catalog->rules, draft->arena, error) && draft_add_bundled(draft, error);
}

static bool draft_finish(Draft *draft, Error *error)
{
    Catalog *catalog = draft->catalog;
    draft_apply_tags(draft);
    draft_finish_registries(draft);
    draft_finish_tabs(draft, draft_finish_pages(draft));
    catalog->names = name_index_new(catalog);

    PackFile *blueprints = ARENA_NEW(draft->arena, PackFile, draft->blueprint_count);
    for (int32_t i = 0; i < draft->blueprint_count; i++)
        blueprints[i] = draft->blueprints[i];
    catalog->blueprints = blueprints;
    catalog->blueprint_count = draft->blueprint_count;

    if (catalog->link_panel == NONE || catalog->blank == NONE)
        return FAIL(error,
                    "the Link Panel or the Blank Page has been replaced by another kind of page");
    if (catalog->pools[MATERIAL_SOLID].count == 0 || catalog->pools[MATERIAL_FLUID].count == 0)
        return FAIL(error, "no solid block or no fluid is left for features to draw");
    return true;
}

/* The finished catalog, or NULL if loading has failed or finishing does. */
static Catalog *draft_end(Draft *draft, bool loaded, Error *error)
{
    const bool done = loaded && draft_finish(draft, error);
    for (int32_t i = 0; i < draft->tags.count; i++)
        strings_free(&((Tag *)draft->tags.items[i])->entries);
    Shelf *const shelves[] = {&draft->pages, &draft->biomes, &draft->materials, &draft->profiles,
                              &draft->tags};
    for (int32_t i = 0; i < COUNT_OF(shelves); i++)
        shelf_free(shelves[i]);
    free(draft->blueprints);
    arena_free(&draft->scratch);
    if (done)
        return draft->catalog;
    catalog_free(draft->catalog);
    return NULL;
}

Catalog *catalog_load(const StringList *packs, StringList *warnings, Error *error)
{
    Draft draft;
    bool loaded = draft_begin(&draft, error);
    for (int32_t i = 0; loaded && i < packs->count; i++)
        loaded = draft_add_pack(&draft, packs->items[i], warnings, error);
    return draft_end(&draft, loaded, error);
}

Catalog *catalog_load_files(const BundledFile *files, const char *root, StringList *warnings,
                            Error *error)
{
    Draft draft;
    const bool loaded = draft_begin(&draft, error);
    if (loaded)
        draft_add_files(&draft, files, root, warnings);
    return draft_end(&draft, loaded, error);
}

Catalog *catalog_load_example(StringList *warnings, Error *error)
{
    return catalog_load_files(bundle_files(), "docs/example-pack", warnings, error);
}

void catalog_free(Catalog *catalog)
{
    if (!catalog)
        return;
    name_index_free(catalog->names);
    table_free(&catalog->noises);
    table_free(&catalog->dimension_types);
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
    return page == NONE ? text_title(arena, value) : catalog->pages[page].name;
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
    const int32_t dimension =
        text_index(text_after_namespace(id), DIMENSION_NAMES, DIMENSION_COUNT);
    return dimension != NONE && text_starts_with(id, "minecraft:") ? &catalog->presets[dimension]
                                                                   : NULL;
}
