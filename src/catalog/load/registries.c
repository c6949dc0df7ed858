/* Turns the maps of biomes, materials and profiles into the catalog's sorted arrays. */
#include "catalog/load/draft.h"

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
    Material *materials = ARENA_NEW(draft->arena, Material, draft->materials.count);
    id_map_sort(&draft->materials);
    for (int32_t i = 0; i < draft->materials.count; i++) {
        const Material *material = draft->materials.items[i];
        if (material->kind != MATERIAL_NONE)
            materials[catalog->material_count++] = *material;
    }
    for (int32_t i = 0; i < catalog->material_count; i++)
        materials[i].top = materials[i].side = NO_COLOR;
    catalog->materials = materials;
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
