/* Biomes, and the tags that give them a dimension and structures. */
#include "catalog/load/draft/draft.h"

#include "base/bitset.h"
#include "base/text/text.h"
#include "catalog/load/assets/colors.h"

#include <string.h>

enum { CLIMATE_RANGE = 1000 };

static const char STRUCTURE_TAGS[] = "minecraft:has_structure/";

/* Minecraft has no cave tag. Mods share one, which once had another name. */
static const struct {
    const char *id;
    BiomeTag tag;
} KNOWN_TAGS[] = {
    {"minecraft:is_overworld", TAG_OVERWORLD},
    {"minecraft:is_nether", TAG_NETHER},
    {"minecraft:is_end", TAG_END},
    {"c:is_cave", TAG_CAVE},
    {"c:caves", TAG_CAVE},
    {"minecraft:is_ocean", TAG_OCEAN},
    {"minecraft:is_river", TAG_RIVER},
    {"minecraft:is_beach", TAG_BEACH},
    {"minecraft:is_mountain", TAG_MOUNTAIN},
};

static double climate(const cJSON *root, const char *key, JsonReader *json)
{
    static const double MILD = 0.5;
    return json_field(root, key) ? json_number(json, root, key, -CLIMATE_RANGE, CLIMATE_RANGE)
                                 : MILD;
}

void define_biome(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    for (const char *const *hidden = draft->hidden_biomes; hidden && *hidden; hidden++)
        if (text_equal(id, *hidden))
            return;
    if (!require_object(root, json))
        return;
    const double temperature = climate(root, "temperature", json);
    const double downfall = climate(root, "downfall", json);
    if (!json->ok)
        return;
    DraftBiome *kept = DRAFT_PUT(draft, biomes, DraftBiome, id);
    kept->bundled = kept->bundled || !draft->pack;
    kept->biome.temperature = temperature;
    kept->biome.downfall = downfall;
    kept->biome.colors = colors_of_biome(json_field(root, "effects"), temperature, downfall);
}

void define_biome_tag(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    tag_set_add_file(&draft->biome_tags, id, root, json);
}

static void mark_members(Draft *draft, const Tag *tag, uint32_t tags, Needs meets)
{
    for (int32_t i = 0; tag && i < draft->biomes.count; i++) {
        if (bitset_has(tag->members, i)) {
            Biome *biome = draft->biomes.items[i];
            biome->tags |= tags;
            biome->meets |= meets;
        }
    }
}

/* The structures whose tags begin as this name does. */
static Needs structures_named(const Rules *rules, const char *name)
{
    const RuleTable *structures = &rules->tables[ROLE_STRUCTURE];
    Needs needs = 0;
    for (int32_t i = 0; i < structures->count; i++)
        for (const char *const *start = structures->rules[i].tags; *start; start++)
            needs |= (Needs)text_starts_with(name, *start) << i;
    return needs;
}

bool draft_apply_tags(Draft *draft, Error *error)
{
    const IdMap *tags = &draft->biome_tags.tags;
    if (!tag_set_resolve(&draft->biome_tags, &draft->biomes, error))
        return false;
    for (int32_t i = 0; i < COUNT_OF(KNOWN_TAGS); i++)
        mark_members(draft, id_map_get(tags, KNOWN_TAGS[i].id), 1U << KNOWN_TAGS[i].tag, 0);
    for (int32_t i = 0; i < tags->count; i++) {
        const Tag *tag = tags->items[i];
        if (text_starts_with(tag->id, STRUCTURE_TAGS))
            mark_members(
                draft, tag, 0,
                structures_named(&draft->catalog->rules, tag->id + strlen(STRUCTURE_TAGS)));
    }
    return true;
}
