/* Generates the pages of registry entries, and ties every page to the value that it writes. */
#include "catalog/load/draft.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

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
             strtok_r(text_copy(&draft->scratch, text_after_namespace(id)), "_/", &rest);
         word && count < MOST_WORDS; word = strtok_r(NULL, "_/", &rest))
        words[count++] = word;
    for (int32_t tag = 0; tags >> tag; tag++)
        if ((tags >> tag & 1U) && text_index(BIOME_TAG_NAMES[tag], words, count) == NONE)
            words[count++] = BIOME_TAG_NAMES[tag];

    const char *parts[2 * COUNT_OF(words) + 1];
    int32_t used = 0;
    for (int32_t i = 0; i < count; i++) {
        const Keywords *keywords = id_map_get(&draft->keywords, words[i]);
        if (keywords && used > 0)
            parts[used++] = ", ";
        if (keywords)
            parts[used++] = keywords->phrases;
    }
    parts[used] = NULL;
    return text_concatenate(draft->arena, parts);
}

/* "minecraft:plains" gets the page "minecraft:biome/plains", unless a symbol has that ID. */
static void generate_page(Draft *draft, Role role, const char *category, const char *value,
                          const char *description, uint32_t tags)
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
        .keywords = keywords_of(draft, value, tags),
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
                      describe_biome(draft, biome, structure_names), biome->tags);
    for (int32_t i = 0; i < catalog->material_count; i++) {
        const Material *material = &catalog->materials[i];
        if (material->kind == MATERIAL_SOLID)
            generate_page(draft, ROLE_MATERIAL, "block", material->id,
                          "A solid block for the feature right after it, such as Spikes.", 0);
        else
            generate_page(draft, ROLE_MATERIAL, "fluid", material->id,
                          "A fluid for the lakes right after it.", 0);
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

static void fold_names(Page *page, Arena *arena)
{
    page->local_name = page->name;
    page->folded_name = page->folded_local_name = unicode_fold(arena, page->name);
    int32_t count = 0;
    while (page->aliases[count])
        count++;
    const char **aliases = ARENA_NEW(arena, const char *, count + 1);
    for (int32_t i = 0; i < count; i++)
        aliases[i] = unicode_fold(arena, page->aliases[i]);
    page->folded_aliases = aliases;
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
        fold_names(page, draft->arena);
        page->built_in = page;
    }
    catalog->pages = pages;
    catalog->page_count = draft->pages.count;
    choose_writers(draft, pages);
    return pages;
}
