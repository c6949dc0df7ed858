/* Generates the pages of registry entries, and ties every page to the value that it writes. */
#include "catalog/load/draft.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <string.h>

static const char *const NO_STRINGS[] = {NULL};

/* "minecraft:plains" gets the page "minecraft:biome/plains", unless a symbol has that ID. */
static void generate_page(Draft *draft, Role role, const char *category, const char *value,
                          const char *description)
{
    const char *path = text_after_namespace(value);
    const char *space = text_slice(&draft->scratch, value, (size_t)(path - value));
    const char *id = TEXT_JOIN(draft->arena, space, category, "/", path);
    Page *page = id_map_put(&draft->pages, &draft->scratch, id);
    if (page->name)
        return;
    *page = (Page){
        .id = id,
        .name = text_title(draft->arena, value),
        .category = category,
        .description = description,
        .aliases = NO_STRINGS,
        .required_mods = NO_STRINGS,
        .role_name = ROLES[role].name,
        .value_name = value,
        .role = role,
    };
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
    const char *parts[2 * MOST_RULES + 3] = {biome_kind(biome)};
    int32_t count = 1;
    for (int32_t i = 0; i < MOST_RULES; i++) {
        if (structure_names[i] && (biome->meets >> i & 1U)) {
            parts[count] = count == 1 ? ", home to " : ", ";
            parts[count + 1] = structure_names[i];
            count += 2;
        }
    }
    parts[count] = ".";
    return text_concatenate(draft->arena, parts);
}

static void generate_pages(Draft *draft)
{
    const Catalog *catalog = draft->catalog;
    const RuleTable *structures = &catalog->rules.tables[ROLE_STRUCTURE];
    const char *structure_names[MOST_RULES] = {0};
    for (int32_t i = 0; i < structures->count; i++)
        if (!structures->rules[i].any_biome)
            structure_names[i] = text_title(&draft->scratch, structures->rules[i].value);
    for (const Biome *biome = catalog->biomes; biome < catalog->biomes + catalog->biome_count;
         biome++)
        generate_page(draft, ROLE_BIOME, "biome", biome->id,
                      describe_biome(draft, biome, structure_names));
    for (int32_t i = 0; i < catalog->material_count; i++) {
        const Material *material = &catalog->materials[i];
        if (material->kind == MATERIAL_SOLID)
            generate_page(draft, ROLE_MATERIAL, "block", material->id,
                          "A solid block for the feature right after it, such as Spikes.");
        else
            generate_page(draft, ROLE_MATERIAL, "fluid", material->id,
                          "A fluid for the lakes right after it.");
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
    generate_pages(draft);
    id_map_sort(&draft->pages);
    Page *pages = arena_take(draft->arena, (size_t)draft->pages.count * sizeof *pages);
    for (PageIndex index = 0; index < draft->pages.count; index++) {
        Page *page = &pages[index];
        *page = *(const Page *)draft->pages.items[index];
        page->defect = resolve(catalog, page);
        page->folded_name = unicode_fold(draft->arena, page->name);
        page->local_name = page->name;
        page->keywords = "";
        page->built_in = page;
    }
    catalog->pages = pages;
    catalog->page_count = draft->pages.count;
    choose_writers(draft, pages);
    return pages;
}
