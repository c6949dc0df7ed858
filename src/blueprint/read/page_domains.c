#include "blueprint/read/page_domains.h"

#include "blueprint/read/domains.h"

#include <math.h>

typedef enum PageDomain {
    BY_ROLE,
    BY_CATEGORY,
    BY_MOD,
    BY_DIMENSION,
    BY_CLIMATE,
    BY_MATERIAL,
    BY_GROUND,
    BY_HOSTS,
    BY_LANDFORM,
    BY_CAVEAT,
    PAGE_DOMAIN_COUNT
} PageDomain;

static const char *const DOMAIN_NAMES[PAGE_DOMAIN_COUNT] = {
    [BY_ROLE] = "role",           [BY_CATEGORY] = "category", [BY_MOD] = "mod",
    [BY_DIMENSION] = "dimension", [BY_CLIMATE] = "climate",   [BY_MATERIAL] = "material",
    [BY_GROUND] = "ground",       [BY_HOSTS] = "hosts",       [BY_LANDFORM] = "landform",
    [BY_CAVEAT] = "caveat",
};

static const struct {
    const char *name;
    double below; /* temperature */
} CLIMATES[] = {{"snowy", 0.15}, {"cold", 0.5}, {"temperate", 1}, {"hot", INFINITY}};

typedef struct Labeller {
    Library *library;
    Domain domains[PAGE_DOMAIN_COUNT];
    Blueprint *blueprint;
} Labeller;

static void label(Labeller *labeller, PageDomain domain, const char *word)
{
    if (word && *word)
        domain_join(labeller->library, labeller->blueprint, &labeller->domains[domain], word,
                    (int32_t)strlen(word));
}

static void label_biome(Labeller *labeller, const Biome *biome)
{
    int32_t climate = 0;
    while (climate < COUNT_OF(CLIMATES) - 1 && biome->temperature >= CLIMATES[climate].below)
        climate++;
    label(labeller, BY_CLIMATE, CLIMATES[climate].name);
    for (int32_t tag = 0; tag < BIOME_TAG_COUNT; tag++)
        if (biome_is(biome, (BiomeTag)tag))
            label(labeller, tag < DIMENSION_COUNT ? BY_DIMENSION : BY_LANDFORM,
                  BIOME_TAG_NAMES[tag]);
    const RuleTable *structures = &labeller->library->catalog->rules.tables[ROLE_STRUCTURE];
    for (int32_t i = 0; i < structures->count; i++)
        if ((biome->meets >> i) & 1U)
            label(labeller, BY_HOSTS, structures->rules[i].value);
}

static void label_rule(Labeller *labeller, const Rule *rule)
{
    for (int32_t ground = 0; ground < GROUND_COUNT; ground++)
        if ((rule->grounds >> ground) & 1U)
            label(labeller, BY_GROUND, GROUND_NAMES[ground]);
    if (rule->takes != MATERIAL_NONE)
        label(labeller, BY_MATERIAL, MATERIAL_KIND_NAMES[rule->takes]);
}

static void label_value(Labeller *labeller, Role role, int32_t value)
{
    const Catalog *catalog = labeller->library->catalog;
    if (role == ROLE_BIOME)
        label_biome(labeller, &catalog->biomes[value]);
    else if (role == ROLE_MATERIAL)
        label(labeller, BY_MATERIAL, MATERIAL_KIND_NAMES[catalog->materials[value].kind]);
    else if (role == ROLE_TERRAIN)
        label(labeller, BY_GROUND, GROUND_NAMES[catalog->profiles[value].ground]);
    else if (role == ROLE_FEATURE || role == ROLE_STRUCTURE)
        label_rule(labeller, catalog_rule(catalog, role, value));
}

static void label_page(Labeller *labeller, const Page *page)
{
    label(labeller, BY_ROLE, page->role_name);
    label(labeller, BY_CATEGORY, page->category);
    domain_join(labeller->library, labeller->blueprint, &labeller->domains[BY_MOD], page->id,
                (int32_t)strcspn(page->id, ":"));
    for (const char *const *mod = page->required_mods; *mod; mod++) {
        label(labeller, BY_MOD, *mod);
        label(labeller, BY_CAVEAT, "mod");
    }
    if (page->defect != DEFECT_NONE)
        label(labeller, BY_CAVEAT, "defect");
    if (page->value != NONE)
        label_value(labeller, page->role, page->value);
}

void page_domains_define(Library *library)
{
    Labeller labeller = {.library = library};
    for (int32_t i = 0; i < PAGE_DOMAIN_COUNT; i++)
        labeller.domains[i] = domain_named(DOMAIN_NAMES[i], (int32_t)strlen(DOMAIN_NAMES[i]));
    for (PageIndex index = 0; index < library->catalog->page_count; index++) {
        const Page *page = &library->catalog->pages[index];
        Symbol *name = runtime_named(library, page->id);
        labeller.blueprint = runtime_new_blueprint(library, name);
        labeller.blueprint->page = index;
        runtime_redefine(library, name)->blueprint = labeller.blueprint;
        label_page(&labeller, page);
    }
}
