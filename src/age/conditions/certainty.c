#include "age/conditions/certainty.h"

#include "age/draw/age.h"
#include "base/bitset.h"

/* One way that the first two draws can fall, on which all other draws depend. */
typedef struct Setting {
    const Recipe *recipe;
    int32_t profile;
    const TerrainRecipe *terrain;
    int32_t controller;
    int32_t least_biomes;
} Setting;

/* Steps through the settings that can come up, from one that has only its recipe. */
static bool next_setting(Setting *setting)
{
    const Catalog *catalog = setting->recipe->catalog;
    const int32_t controllers = catalog_value_count(catalog, ROLE_CONTROLLER);
    setting->controller += setting->terrain != NULL;
    for (; setting->profile < catalog->profile_count; setting->profile++, setting->controller = 0) {
        setting->terrain = &setting->recipe->terrains[setting->profile];
        for (; setting->controller < controllers; setting->controller++) {
            setting->least_biomes =
                catalog_rule(catalog, ROLE_CONTROLLER, setting->controller)->min_biomes;
            if (tickets_include(setting->terrain->controllers, setting->controller))
                return true;
        }
    }
    return false;
}

static Prospect certain(bool fact)
{
    return fact ? PROSPECT_ALWAYS : PROSPECT_NEVER;
}

static Prospect possible(bool chance)
{
    return chance ? PROSPECT_MAYBE : PROSPECT_NEVER;
}

static Prospect of_tickets(Tickets tickets, int32_t value)
{
    if (!tickets_include(tickets, value))
        return PROSPECT_NEVER;
    return tickets.holders[0] == tickets.holders[tickets.count - 1] ? PROSPECT_ALWAYS
                                                                    : PROSPECT_MAYBE;
}

static Prospect of_biome(const Setting *setting, int32_t biome)
{
    const Recipe *recipe = setting->recipe;
    const PresetRecipe *preset = setting->terrain->preset;
    if (setting->least_biomes == 0)
        return certain(bitset_has(preset->set, biome));
    if (bitset_has(recipe->biome_set, biome) || recipe->biome_count >= setting->least_biomes)
        return certain(bitset_has(recipe->biome_set, biome));
    /* Filler comes from outside the preset only to meet a need, or when the preset has run out. */
    const bool needed = recipe->needs & ~recipe->met & recipe->catalog->biomes[biome].meets;
    const bool outside = needed || preset->fillers.count < setting->least_biomes;
    return possible(bitset_has(outside ? recipe->filler_set : preset->filler_set, biome));
}

static Prospect of_structure(const Setting *setting, int32_t structure)
{
    const Catalog *catalog = setting->recipe->catalog;
    if (!(setting->terrain->ground->structures.values >> structure & 1U))
        return certain(setting->recipe->structure_set >> structure & 1U);
    for (int32_t biome = 0; biome < catalog->biome_count; biome++)
        if ((catalog->biomes[biome].meets >> structure & 1U) &&
            of_biome(setting, biome) != PROSPECT_NEVER)
            return PROSPECT_MAYBE;
    return PROSPECT_NEVER;
}

static ValueSet random_features(const Setting *setting)
{
    const Completion *completion = &setting->recipe->catalog->rules.completion;
    const GroundRecipe *ground = setting->terrain->ground;
    ValueSet rare = 1U << completion->fissure.feature;
    for (int32_t i = 0; i < completion->rare_feature_count; i++)
        rare |= 1U << completion->rare_features[i].feature;
    return setting->recipe->feature_count > 0 ? 0
                                              : ground->features.values | (rare & ground->suited);
}

static Prospect of_feature(const Setting *setting, int32_t feature)
{
    const Recipe *recipe = setting->recipe;
    if (recipe->feature_set >> feature & 1U)
        return PROSPECT_ALWAYS;
    for (const AgeFeature *open = recipe->features; open < recipe->features + recipe->feature_count;
         open++)
        if (open->feature == NONE &&
            tickets_include(
                setting->terrain->ground->takers[recipe->catalog->materials[open->material].kind],
                feature))
            return PROSPECT_MAYBE;
    return possible(random_features(setting) >> feature & 1U);
}

static Prospect of_material(const Setting *setting, int32_t material)
{
    const Recipe *recipe = setting->recipe;
    ValueSet unsettled = random_features(setting);
    for (const AgeFeature *feature = recipe->features;
         feature < recipe->features + recipe->feature_count; feature++) {
        if (feature->material == material)
            return PROSPECT_ALWAYS;
        if (feature->material == NONE)
            unsettled |= 1U << feature->feature;
    }
    for (int32_t feature = 0; unsettled >> feature; feature++)
        if ((unsettled >> feature & 1U) &&
            catalog_rule(recipe->catalog, ROLE_FEATURE, feature)->takes ==
                recipe->catalog->materials[material].kind)
            return PROSPECT_MAYBE;
    return PROSPECT_NEVER;
}

static Prospect within(const Setting *setting, Role role, int32_t value)
{
    static Prospect (*const PROOFS[ROLE_COUNT])(const Setting *, int32_t) = {
        [ROLE_BIOME] = of_biome,
        [ROLE_FEATURE] = of_feature,
        [ROLE_STRUCTURE] = of_structure,
        [ROLE_MATERIAL] = of_material,
    };
    if (role == ROLE_TERRAIN || role == ROLE_CONTROLLER)
        return certain((role == ROLE_TERRAIN ? setting->profile : setting->controller) == value);
    return PROOFS[role]
               ? PROOFS[role](setting, value)
               : of_tickets(recipe_tickets(setting->recipe, setting->profile, role), value);
}

Prospect prospect_of(const Recipe *recipe, Role role, int32_t value)
{
    bool seen[PROSPECT_ALWAYS + 1] = {false};
    for (Setting setting = {.recipe = recipe}; next_setting(&setting);)
        seen[within(&setting, role, value)] = true;
    if (seen[PROSPECT_MAYBE] || (seen[PROSPECT_NEVER] && seen[PROSPECT_ALWAYS]))
        return PROSPECT_MAYBE;
    return certain(seen[PROSPECT_ALWAYS]);
}

Prospect prospect_of_stopped_time(const Recipe *recipe)
{
    return recipe->day_ticks == NONE ? PROSPECT_MAYBE : certain(recipe->day_ticks == 0);
}

/*
 * Which needs the filler meets is not up to the seed: each draw is narrowed to biomes that meet
 * the same ones. So one draw for each setting shows every score.
 */
OverrideRange prospect_of_overrides(const Recipe *recipe)
{
    Arena arena = {0};
    Age *age = age_new(recipe, &arena);
    TerrainRecipe *terrains = ARENA_NEW(&arena, TerrainRecipe, recipe->catalog->profile_count);
    OverrideRange range = {INT32_MAX, 0};
    for (Setting setting = {.recipe = recipe}; next_setting(&setting);) {
        Recipe forced = *recipe;
        forced.choice[ROLE_TERRAIN] = (Tickets){&setting.profile, 1};
        forced.terrains = terrains;
        terrains[setting.profile] = *setting.terrain;
        terrains[setting.profile].controllers = (Tickets){&setting.controller, 1};
        age_draw(&forced, 0, age);
        range = (OverrideRange){MINIMUM(range.least, age->overrides),
                                MAXIMUM(range.most, age->overrides)};
    }
    arena_free(&arena);
    return range;
}
