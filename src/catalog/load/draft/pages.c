/* Generates the pages of registry entries, and ties every page to the value that it writes. */
#include "catalog/load/draft/draft.h"

#include "base/text/text.h"

#include <string.h>

enum { MOST_WORDS = 8 };

static const char *const NO_STRINGS[] = {NULL};

/* Those of each word of the ID's path, and of each tag's name. */
static const char *keywords_of(Draft *draft, const char *id, uint32_t tags)
{
    const char *words[MOST_WORDS + BIOME_TAG_COUNT];
    int32_t count = 0;
    char *rest = NULL;
    for (const char *word =
             strtok_r(text_copy(draft->scratch, text_after_namespace(id)), "_/", &rest);
         word && count < MOST_WORDS; word = strtok_r(NULL, "_/", &rest))
        words[count++] = word;
    for (int32_t tag = 0; tags >> tag; tag++)
        if ((tags >> tag & 1U) && text_index(BIOME_TAG_NAMES[tag], words, count) == NONE)
            words[count++] = BIOME_TAG_NAMES[tag];

    const char *phrases[COUNT_OF(words)];
    int32_t found = 0;
    for (int32_t i = 0; i < count; i++) {
        const Keywords *keywords = id_map_get(&draft->keywords, words[i]);
        if (keywords)
            phrases[found++] = keywords->phrases;
    }
    return text_list(draft->arena, phrases, found, ", ", ", ");
}

/*
 * "minecraft:plains" gets the page "minecraft:biome/plains", unless a symbol has that ID. The page
 * has its role, category, value, description and keywords. `name` is NULL for one made from the ID.
 */
static void generate_page(Draft *draft, Page page, const char *name, bool bundled)
{
    const char *path = text_after_namespace(page.value_name);
    const char *space =
        text_slice(draft->scratch, page.value_name, (size_t)(path - page.value_name));
    page.id = TEXT_JOIN(draft->arena, space, page.category, "/", path);
    page.name = text_title(draft->arena, page.value_name);
    page.aliases = page.required_mods = NO_STRINGS;
    page.role_name = ROLES[page.role].name;
    if (name)
        page_rename(&page, name, draft->arena);
    DraftPage *kept = DRAFT_PUT(draft, pages, DraftPage, page.id);
    kept->bundled = kept->bundled || bundled;
    kept->generated = !kept->page.name;
    if (kept->generated)
        kept->page = page;
    else
        draft_keep_built_in(draft, kept, page);
}

static const char *biome_kind(const Biome *biome)
{
    if (biome_is(biome, TAG_OVERWORLD))
        return biome_is(biome, TAG_CAVE) ? "An Overworld cave biome" : "An Overworld biome";
    if (biome_is(biome, TAG_NETHER))
        return "A Nether biome";
    return biome_is(biome, TAG_END) ? "An End biome" : "A biome of no dimension";
}

static const char *describe_biome(Draft *draft, const Biome *biome,
                                  const char *const structure_names[])
{
    const char *names[MOST_RULES];
    int32_t count = 0;
    for (int32_t i = 0; i < MOST_RULES; i++)
        if (structure_names[i] && (biome->meets >> i & 1U))
            names[count++] = structure_names[i];
    return TEXT_JOIN(draft->arena, biome_kind(biome), count > 0 ? ", home to " : "",
                     text_list(draft->scratch, names, count, ", ", ", "), ".");
}

static void generate_biome_pages(Draft *draft)
{
    const Catalog *catalog = draft->catalog;
    const RuleTable *structures = &catalog->rules.tables[ROLE_STRUCTURE];
    const char *structure_names[MOST_RULES] = {0};
    for (int32_t i = 0; i < structures->count; i++)
        if (!structures->rules[i].any_biome)
            structure_names[i] = text_title(draft->scratch, structures->rules[i].value);
    for (int32_t i = 0; i < catalog->biome_count; i++) {
        const Biome *biome = &catalog->biomes[i];
        const Page page = {.role = ROLE_BIOME,
                           .category = "biome",
                           .value_name = biome->id,
                           .description = describe_biome(draft, biome, structure_names),
                           .keywords = keywords_of(draft, biome->id, biome->tags)};
        generate_page(draft, page, NULL, ((const DraftBiome *)draft->biomes.items[i])->bundled);
    }
}

static void generate_block_pages(Draft *draft)
{
    for (int32_t i = 0; i < draft->blocks.count; i++) {
        const DraftBlock *block = draft->blocks.items[i];
        if (block->material.kind == MATERIAL_NONE)
            continue;
        const bool solid = block->material.kind == MATERIAL_SOLID;
        const Page page = {
            .role = ROLE_MATERIAL,
            .category = solid ? "block" : "fluid",
            .value_name = block->material.id,
            .description = solid ? "A solid block for the feature right after it, such as Spikes."
                                 : "A fluid for the lakes right after it.",
            .keywords = keywords_of(draft, block->material.id, 0),
        };
        generate_page(draft, page, block->name, block->bundled);
    }
}

static Defect resolve(const Catalog *catalog, Page *page)
{
    page->value = catalog_find_value(catalog, page->role, page->value_name);
    if (!page->role_name)
        return DEFECT_DISPLAY_ONLY;
    if (page->role == ROLE_LINK_PANEL || page->role == ROLE_BLANK)
        return DEFECT_NONE;
    if (page->role == ROLE_TERRAIN && page->value != NONE) {
        page->missing = catalog_missing_entry(catalog, &catalog->profiles[page->value]);
        return page->missing ? DEFECT_MISSING_ENTRY : DEFECT_NONE;
    }
    if (page->value != NONE)
        return page->role == ROLE_ANGLE ? DEFECT_UNSUPPORTED : DEFECT_NONE;
    page->missing = page->value_name;
    if (page->role == ROLE_BIOME || page->role == ROLE_MATERIAL)
        return DEFECT_MISSING_ENTRY;
    return page->role == ROLE_TERRAIN ? DEFECT_MISSING_PROFILE : DEFECT_UNSUPPORTED;
}

/* Of two pages that say the same, the better needs no pack, or else no mod. */
static int32_t handicap(const DraftPage *draft)
{
    return 2 * (draft->pack != NULL) + (draft->page.required_mods[0] != NULL);
}

static void choose_writers(Draft *draft, const Page *pages)
{
    Catalog *catalog = draft->catalog;
    PageIndex *writers[ROLE_COUNT];
    for (int32_t role = 0; role < ROLE_COUNT; role++) {
        /* A role without values has one writer all the same. */
        const int32_t count = MAXIMUM(catalog_value_count(catalog, (Role)role), 1);
        catalog->writers[role] = writers[role] = ARENA_NEW(draft->arena, PageIndex, count);
        for (int32_t value = 0; value < count; value++)
            writers[role][value] = NONE;
    }
    for (PageIndex index = 0; index < catalog->page_count; index++) {
        if (pages[index].defect != DEFECT_NONE)
            continue;
        PageIndex *writer = &writers[pages[index].role][MAXIMUM(pages[index].value, 0)];
        if (*writer == NONE ||
            handicap(draft->pages.items[index]) < handicap(draft->pages.items[*writer]))
            *writer = index;
    }
    catalog->link_panel = writers[ROLE_LINK_PANEL][0];
    catalog->blank = writers[ROLE_BLANK][0];
}

Page *draft_finish_pages(Draft *draft)
{
    Catalog *catalog = draft->catalog;
    generate_biome_pages(draft);
    generate_block_pages(draft);
    id_map_sort(&draft->pages);
    Page *pages = arena_take(draft->arena, (size_t)draft->pages.count * sizeof *pages);
    for (PageIndex index = 0; index < draft->pages.count; index++) {
        DraftPage *kept = draft->pages.items[index];
        draft_name_page(draft, kept);
        Page *page = &pages[index];
        *page = kept->page;
        page->defect = resolve(catalog, page);
        page->inferred = page->role == ROLE_MATERIAL && page->value != NONE &&
                         catalog->materials[page->value].inferred;
        if (kept->bundled && !page->built_in)
            page->built_in = page;
    }
    catalog->pages = pages;
    catalog->page_count = draft->pages.count;
    choose_writers(draft, pages);
    return pages;
}
