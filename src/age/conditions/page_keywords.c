#include "age/conditions/page_keywords.h"

#include <math.h>
#include <string.h>

const char *const KEYWORD_DOMAIN_NAMES[KEYWORD_DOMAIN_COUNT] = {
    [BY_ROLE] = "role",           [BY_CATEGORY] = "category", [BY_MOD] = "mod",
    [BY_DIMENSION] = "dimension", [BY_CLIMATE] = "climate",   [BY_MATERIAL] = "material",
    [BY_GROUND] = "ground",       [BY_HOSTS] = "hosts",       [BY_LANDFORM] = "landform",
    [BY_CAVEAT] = "caveat",
};

static const struct {
    const char *name;
    double below; /* temperature */
} CLIMATES[] = {{"snowy", 0.15}, {"cold", 0.5}, {"temperate", 1}, {"hot", INFINITY}};

static void tell(const KeywordListener *listener, KeywordDomain domain, const char *word)
{
    if (word && *word)
        listener->hear(listener->context, domain, word, (int32_t)strlen(word));
}

static void tell_biome(const Catalog *catalog, const Biome *biome, const KeywordListener *listener)
{
    int32_t climate = 0;
    while (climate < COUNT_OF(CLIMATES) - 1 && biome->temperature >= CLIMATES[climate].below)
        climate++;
    tell(listener, BY_CLIMATE, CLIMATES[climate].name);
    for (int32_t tag = 0; tag < BIOME_TAG_COUNT; tag++)
        if (biome_is(biome, (BiomeTag)tag))
            tell(listener, tag < DIMENSION_COUNT ? BY_DIMENSION : BY_LANDFORM,
                 BIOME_TAG_NAMES[tag]);
    const RuleTable *structures = &catalog->rules.tables[ROLE_STRUCTURE];
    for (int32_t i = 0; i < structures->count; i++)
        if ((biome->meets >> i) & 1U)
            tell(listener, BY_HOSTS, structures->rules[i].value);
}

static void tell_rule(const Rule *rule, const KeywordListener *listener)
{
    for (int32_t ground = 0; ground < GROUND_COUNT; ground++)
        if ((rule->grounds >> ground) & 1U)
            tell(listener, BY_GROUND, GROUND_NAMES[ground]);
    if (rule->takes != MATERIAL_NONE)
        tell(listener, BY_MATERIAL, MATERIAL_KIND_NAMES[rule->takes]);
}

void value_keywords(const Catalog *catalog, Role role, int32_t value,
                    const KeywordListener *listener)
{
    if (role == ROLE_BIOME)
        tell_biome(catalog, &catalog->biomes[value], listener);
    else if (role == ROLE_MATERIAL)
        tell(listener, BY_MATERIAL, MATERIAL_KIND_NAMES[catalog->materials[value].kind]);
    else if (role == ROLE_TERRAIN)
        tell(listener, BY_GROUND, GROUND_NAMES[catalog->profiles[value].ground]);
    else if (role == ROLE_FEATURE || role == ROLE_STRUCTURE)
        tell_rule(catalog_rule(catalog, role, value), listener);
}

void page_keywords(const Catalog *catalog, PageIndex page, const KeywordListener *listener)
{
    const Page *own = &catalog->pages[page];
    tell(listener, BY_ROLE, own->role_name);
    tell(listener, BY_CATEGORY, own->category);
    listener->hear(listener->context, BY_MOD, own->id, (int32_t)strcspn(own->id, ":"));
    for (const char *const *mod = own->required_mods; *mod; mod++) {
        tell(listener, BY_MOD, *mod);
        tell(listener, BY_CAVEAT, "mod");
    }
    if (own->defect != DEFECT_NONE)
        tell(listener, BY_CAVEAT, "defect");
    if (own->value != NONE)
        value_keywords(catalog, own->role, own->value, listener);
}
