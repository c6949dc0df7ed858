/* Turns the maps of biomes, materials and profiles into the catalog's sorted arrays. */
#include "catalog/load/draft/draft.h"

static Needs met_everywhere(const Rules *rules)
{
    const RuleTable *structures = &rules->tables[ROLE_STRUCTURE];
    Needs needs = 0;
    for (int32_t i = 0; i < structures->count; i++)
        needs |= (Needs)structures->rules[i].any_biome << i;
    return needs;
}

static void finish_biomes(Draft *draft)
{
    Catalog *catalog = draft->catalog;
    const Needs everywhere = met_everywhere(&catalog->rules);
    Biome *biomes = ARENA_NEW(draft->arena, Biome, draft->biomes.count);
    id_map_sort(&draft->biomes);
    for (int32_t i = 0; i < draft->biomes.count; i++) {
        biomes[i] = *(const Biome *)draft->biomes.items[i];
        biomes[i].meets |= everywhere;
        if (biome_is(&biomes[i], TAG_OVERWORLD) && !biome_is(&biomes[i], TAG_CAVE))
            biomes[i].meets |= NEED_SURFACE_BIOME;
    }
    catalog->biomes = biomes;
    catalog->biome_count = draft->biomes.count;
}

static Preset preset_of(Draft *draft, Dimension dimension)
{
    const Catalog *catalog = draft->catalog;
    int32_t *members = ARENA_NEW(draft->arena, int32_t, catalog->biome_count);
    Preset preset = {.biomes = members};
    for (int32_t i = 0; i < catalog->biome_count; i++) {
        if (biome_is(&catalog->biomes[i], (BiomeTag)dimension)) {
            members[preset.count++] = i;
            preset.meets |= catalog->biomes[i].meets;
        }
    }
    return preset;
}

static void finish_materials(Draft *draft)
{
    Catalog *catalog = draft->catalog;
    id_map_sort(&draft->blocks);
    int32_t count = 0;
    for (int32_t i = 0; i < draft->blocks.count; i++)
        count += ((const Material *)draft->blocks.items[i])->kind != MATERIAL_NONE;
    Material *materials = ARENA_NEW(draft->arena, Material, count);
    PagelessBlock *pageless = ARENA_NEW(draft->arena, PagelessBlock, draft->blocks.count - count);
    for (int32_t i = 0; i < draft->blocks.count; i++) {
        const DraftBlock *block = draft->blocks.items[i];
        const char *id = block->material.id;
        if (block->material.kind != MATERIAL_NONE)
            materials[catalog->material_count++] = block->material;
        else
            pageless[catalog->pageless_count++] = (PagelessBlock){
                id, draft_name(draft, "block", id, ENGLISH, NAME_USED_IN_ENGLISH), block->reason};
    }
    catalog->materials = materials;
    catalog->pageless = pageless;
}

static MaterialPool pool_of(Draft *draft, MaterialKind kind)
{
    const Catalog *catalog = draft->catalog;
    int32_t *members = ARENA_NEW(draft->arena, int32_t, catalog->material_count);
    MaterialPool pool = {.materials = members};
    for (int32_t i = 0; i < catalog->material_count; i++)
        if (catalog->materials[i].kind == kind && !catalog->materials[i].never_drawn)
            members[pool.count++] = i;
    return pool;
}

static void finish_profiles(Draft *draft)
{
    Profile *profiles = ARENA_NEW(draft->arena, Profile, draft->profiles.count);
    id_map_sort(&draft->profiles);
    for (int32_t i = 0; i < draft->profiles.count; i++)
        profiles[i] = *(const Profile *)draft->profiles.items[i];
    draft->catalog->profiles = profiles;
    draft->catalog->profile_count = draft->profiles.count;
}

void draft_finish_registries(Draft *draft)
{
    Catalog *catalog = draft->catalog;
    finish_biomes(draft);
    for (int32_t dimension = 0; dimension < DIMENSION_COUNT; dimension++)
        catalog->presets[dimension] = preset_of(draft, (Dimension)dimension);
    finish_materials(draft);
    for (MaterialKind kind = MATERIAL_SOLID; kind <= MATERIAL_FLUID; kind++)
        catalog->pools[kind] = pool_of(draft, kind);
    finish_profiles(draft);
}
