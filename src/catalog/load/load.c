#include "catalog/load/load.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/load/sources.h"
#include "catalog/lookup.h"

#include <string.h>

/* "de-DE" is "de_de". NULL for none and for English, which is always read. */
static const char *language_code(const char *typed, Arena *arena)
{
    char *code = typed ? unicode_fold(arena, typed) : NULL;
    for (char *dash = code ? strchr(code, '-') : NULL; dash; dash = strchr(dash, '-'))
        *dash = '_';
    return text_equal(code, ENGLISH) ? NULL : code;
}

static bool index_packs(PackSet *set, const CatalogRequest *request, Error *error)
{
    for (int32_t i = 0; request->mods && i < request->mods->count; i++)
        pack_set_enable(set, request->mods->items[i]);
    for (int32_t i = 0; request->packs && i < request->packs->count; i++)
        if (!pack_set_add_path(set, request->packs->items[i], error))
            return false;
    if (request->files && !pack_set_add_files(set, request->files, request->root, error))
        return false;
    pack_set_finish(set);
    return true;
}

static void consult(const PackSet *set, const char *id)
{
    Mod *mod = id_map_get(&set->mods, id);
    if (mod)
        mod->consulted = true;
}

static void finish_mods(Catalog *catalog, PackSet *set)
{
    consult(set, catalog->rules.completion.season_mod);
    for (const Page *page = catalog->pages; page < catalog->pages + catalog->page_count; page++)
        for (const char *const *mod = page->required_mods; *mod; mod++)
            consult(set, *mod);
    id_map_sort(&set->mods);
    Mod *mods = ARENA_NEW(&catalog->arena, Mod, set->mods.count);
    for (int32_t i = 0; i < set->mods.count; i++) {
        const Mod *mod = set->mods.items[i];
        mods[i] = (Mod){text_copy(&catalog->arena, mod->id), text_copy(&catalog->arena, mod->name),
                        mod->consulted};
    }
    catalog->mods = mods;
    catalog->mod_count = set->mods.count;
}

static void warn_of_gaps(const Draft *draft, StringList *warnings)
{
    const Catalog *catalog = draft->catalog;
    for (int32_t dimension = 0; dimension < DIMENSION_COUNT; dimension++)
        if (catalog->presets[dimension].count == 0)
            strings_addf(warnings,
                         "the packs leave no biome in #minecraft:is_%s, so no terrain can have "
                         "that preset",
                         DIMENSION_NAMES[dimension]);
    bool translated = !draft->language;
    for (PageIndex page = 0; !translated && page < catalog->page_count; page++)
        translated = catalog->pages[page].local_name != catalog->pages[page].name;
    if (!translated)
        strings_addf(warnings, "no pack names a page in the language \"%s\" (a code such as de_de)",
                     draft->language);
}

static bool fill(Draft *draft, PackSet *set, Digest *digest, Error *error)
{
    Catalog *catalog = draft->catalog;
    catalog->pack_count = set->packs.count;
    if (!rules_load_patched(&catalog->rules, set, draft->arena, error) ||
        !draft_add_bundled(draft, error))
        return false;
    draft_add_packs(draft, set, digest);
    if (!draft_infer_blocks(draft, set, error) || !draft_apply_tags(draft, error))
        return false;
    draft_finish_registries(draft);
    draft_finish_tabs(draft, draft_finish_pages(draft));
    finish_mods(catalog, set);
    catalog->names = name_index_new(catalog);
    warn_of_gaps(draft, set->warnings);

    if (catalog->link_panel == NONE || catalog->blank == NONE)
        return FAIL(error,
                    "the Link Panel or the Blank Page has been replaced by another kind of page");
    if (catalog->pools[MATERIAL_SOLID].count == 0 || catalog->pools[MATERIAL_FLUID].count == 0)
        return FAIL(error, "no solid block or no fluid is left for features to draw");
    return rules_fit_catalog(catalog, error);
}

Catalog *catalog_load_request(const CatalogRequest *request, StringList *warnings, Error *error)
{
    Catalog *catalog = NEW(Catalog, 1);
    Arena *arena = &catalog->arena;
    catalog->project = text_copy(arena, request->project);
    catalog->noises.arena = catalog->dimension_types.arena = catalog->preset_dimensions.arena =
        arena;
    Arena scratch = {0};
    Draft draft = {
        .catalog = catalog,
        .arena = arena,
        .scratch = &scratch,
        .biome_tags.arena = &scratch,
        .fluid_tags.arena = &scratch,
        .listing_spaces.arena = &scratch,
        .language = language_code(request->language, &scratch),
    };
    PackSet set = {.warnings = warnings,
                   .language = request->digest ? EVERY_LANGUAGE : draft.language,
                   .enabled.arena = &scratch,
                   .arena = &scratch};
    Digest digest = {.arena = &scratch};

    const bool done = index_packs(&set, request, error) &&
                      fill(&draft, &set, request->digest ? &digest : NULL, error);
    if (done && request->digest)
        *request->digest = digest_finish(&digest, &draft);
    arena_free(&scratch);
    if (done)
        return catalog;
    catalog_free(catalog);
    return NULL;
}

Catalog *catalog_load_example(StringList *warnings, Error *error)
{
    const CatalogRequest request = {.files = bundle_files(), .root = "docs/example-pack"};
    return catalog_load_request(&request, warnings, error);
}
