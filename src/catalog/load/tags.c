/* Biome tags from packs, which nest and only add: they give biomes a dimension and structures. */
#include "catalog/load/draft.h"

#include "base/text/text.h"

#include <stdlib.h>
#include <string.h>

static const char STRUCTURE_TAGS[] = "minecraft:has_structure/";

const char *const BIOME_TAG_NAMES[BIOME_TAG_COUNT] = {"overworld", "nether", "end",   "cave",
                                                      "ocean",     "river",  "beach", "mountain"};

static Tag *known_tag(Draft *draft, BiomeTag tag)
{
    /* Minecraft has no cave tag; mods share one. */
    const char *prefix = tag == TAG_CAVE ? "c:is_" : "minecraft:is_";
    return id_map_put(&draft->tags, &draft->scratch,
                      TEXT_JOIN(&draft->scratch, prefix, BIOME_TAG_NAMES[tag]));
}

/* A pack's tag may name one of Minecraft's, and then means Minecraft's biomes too. */
static void list_bundled_members(Draft *draft, BiomeTag which)
{
    Tag *tag = known_tag(draft, which);
    for (int32_t i = 0; i < draft->biomes.count; i++) {
        const Biome *biome = draft->biomes.items[i];
        if (biome_is(biome, which))
            strings_add(&tag->entries, biome->id);
    }
}

/* Gives the bits to every biome within a tag. A stack, because a pack decides the depth. */
static void mark_members(Draft *draft, Tag *root, int32_t visit, uint32_t tags, Needs meets)
{
    Tag **pending = NEW(Tag *, draft->tags.count);
    int32_t count = 0;
    root->visit = visit;
    pending[count++] = root;
    while (count > 0) {
        const StringList *entries = &pending[--count]->entries;
        for (int32_t i = 0; i < entries->count; i++) {
            const char *entry = entries->items[i];
            Tag *nested = entry[0] == '#' ? id_map_get(&draft->tags, entry + 1) : NULL;
            Biome *biome = id_map_get(&draft->biomes, entry);
            if (nested && nested->visit != visit) {
                nested->visit = visit;
                pending[count++] = nested;
            } else if (biome) {
                biome->tags |= tags;
                biome->meets |= meets;
            }
        }
    }
    free(pending);
}

static bool belongs_to(const Tag *tag, const Rule *structure)
{
    if (!text_starts_with(tag->id, STRUCTURE_TAGS))
        return false;
    for (const char *const *name = structure->tags; *name; name++)
        if (text_starts_with(tag->id + strlen(STRUCTURE_TAGS), *name))
            return true;
    return false;
}

void draft_apply_tags(Draft *draft)
{
    if (draft->tags.count == 0)
        return;
    int32_t visit = 0;
    for (int32_t tag = 0; tag < BIOME_TAG_COUNT; tag++)
        list_bundled_members(draft, (BiomeTag)tag);
    for (int32_t tag = 0; tag < BIOME_TAG_COUNT; tag++)
        mark_members(draft, known_tag(draft, (BiomeTag)tag), ++visit, 1U << tag, 0);

    const RuleTable *structures = &draft->catalog->rules.tables[ROLE_STRUCTURE];
    for (int32_t structure = 0; structure < structures->count; structure++) {
        visit++;
        for (int32_t i = 0; i < draft->tags.count; i++) {
            Tag *tag = draft->tags.items[i];
            if (tag->visit != visit && belongs_to(tag, &structures->rules[structure]))
                mark_members(draft, tag, visit, 0, 1U << structure);
        }
    }
}
