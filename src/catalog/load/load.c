#include "catalog/load/load.h"

#include "catalog/load/draft.h"
#include "catalog/lookup.h"

#include <stdlib.h>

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
        .keywords.item_size = sizeof(Keywords),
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
    IdMap *const maps[] = {&draft->pages,    &draft->biomes, &draft->materials,
                           &draft->profiles, &draft->tags,   &draft->keywords};
    for (int32_t i = 0; i < COUNT_OF(maps); i++)
        id_map_free(maps[i]);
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
