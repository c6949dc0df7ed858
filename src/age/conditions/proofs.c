#include "age/conditions/proofs.h"

#include "base/bitset.h"

#include <math.h>

enum { LAST_DEGREE = 359 };

static const TerrainRecipe *terrain_of(const Setting *setting)
{
    return &setting->example.recipe->terrains[setting->example.age->choice[ROLE_TERRAIN]];
}

static int32_t least_biomes(const Setting *setting)
{
    return catalog_rule(setting->example.recipe->catalog, ROLE_CONTROLLER,
                        setting->example.age->choice[ROLE_CONTROLLER])
        ->min_biomes;
}

/* Whether the seed goes on adding biomes past the controller's minimum. */
static bool is_open_ended(const Setting *setting)
{
    return setting->example.recipe->biome_count == 0 && least_biomes(setting) > 1;
}

static Prospect of_tickets(Tickets tickets, const uint64_t *values)
{
    bool seen[2] = {false, false};
    for (int32_t i = 0; i < tickets.count; i++)
        seen[tickets.holders[i] != NONE && bitset_has(values, tickets.holders[i])] = true;
    return prospect_between(seen[true], seen[false]);
}

Prospect prove_choice(const Setting *setting, const Clause *clause)
{
    return of_tickets(setting->example.recipe->choice[clause->key->role], clause->values);
}

/* Of one filler that is drawn from those of the pool that meet all the needs. */
static Prospect of_filler(const Recipe *recipe, const uint64_t *pool, Needs needs,
                          const uint64_t *biomes)
{
    uint64_t inside = 0;
    uint64_t outside = 0;
    for (int32_t i = 0; i < recipe->set_words; i++) {
        uint64_t candidates = pool[i];
        for (Needs left = needs; left; left &= left - 1)
            candidates &= recipe->meeting[__builtin_ctz(left)][i];
        inside |= candidates & biomes[i];
        outside |= candidates & ~biomes[i];
    }
    return prospect_between(inside, outside);
}

Prospect prove_biome(const Setting *setting, const Clause *clause)
{
    const uint64_t *biomes = clause->values;
    const Recipe *recipe = setting->example.recipe;
    const Age *age = setting->example.age;
    const PresetRecipe *preset = terrain_of(setting)->preset;
    if (of_filler(recipe, age->native ? preset->set : recipe->biome_set, 0, biomes))
        return PROSPECT_ALWAYS;
    if (age->native)
        return PROSPECT_NEVER;

    /* A filler that meets needs stands for all that meet the same, in or outside the preset. */
    Prospect best = PROSPECT_NEVER;
    int32_t count = recipe->biome_count;
    for (Needs unmet = recipe->needs & ~recipe->met; unmet && count < age->biome_count; count++) {
        const int32_t biome = age->biomes[count];
        const Needs meets = unmet & recipe->catalog->biomes[biome].meets;
        const bool own = bitset_has(preset->filler_set, biome);
        const Prospect prospect =
            of_filler(recipe, own ? preset->filler_set : recipe->filler_set, meets, biomes);
        best = MAXIMUM(best, prospect);
        unmet &= ~meets;
    }

    /* The rest come from the preset, unless that runs out. */
    const bool enough = preset->fillers.count >= least_biomes(setting);
    Prospect rest = of_filler(recipe, enough ? preset->filler_set : recipe->filler_set, 0, biomes);
    if (count >= least_biomes(setting))
        rest = is_open_ended(setting) ? MINIMUM(rest, PROSPECT_MAYBE) : PROSPECT_NEVER;
    return MAXIMUM(best, rest);
}

Prospect prove_structure(const Setting *setting, const Clause *clause)
{
    const Recipe *recipe = setting->example.recipe;
    if (recipe->structure_count > 0)
        return prospect_certain(clause_holds(clause, &setting->example));
    const Needs drawable = terrain_of(setting)->ground->structures.values & (Needs)*clause->values;
    if (!drawable || clause->least_pages > 1)
        return PROSPECT_NEVER;
    if (setting->example.age->met & drawable)
        return PROSPECT_MAYBE;
    uint64_t *hosts = setting->spare_biomes;
    memset(hosts, 0, (size_t)recipe->set_words * sizeof *hosts);
    for (int32_t biome = 0; biome < recipe->catalog->biome_count; biome++)
        if (recipe->catalog->biomes[biome].meets & drawable)
            bitset_add(hosts, biome);
    return prospect_between(prove_biome(setting, &(Clause){.values = hosts}) != PROSPECT_NEVER,
                            true);
}

/* A pool may hold thousands, so both searches end at their first find. */
static Prospect of_pool(const Catalog *catalog, MaterialKind kind, const uint64_t *materials)
{
    bool inside = false;
    for (int32_t i = 0; i < bitset_words(catalog->material_count) && !inside; i++) {
        for (uint64_t bits = materials[i]; bits && !inside; bits &= bits - 1) {
            const int32_t index = i * WORD_BITS + __builtin_ctzll(bits);
            inside = index < catalog->material_count && catalog->materials[index].kind == kind &&
                     !catalog->materials[index].never_drawn;
        }
    }
    bool outside = false;
    const MaterialPool *pool = &catalog->pools[kind];
    for (int32_t i = 0; i < pool->count && inside && !outside; i++)
        outside = !bitset_has(materials, pool->materials[i]);
    return prospect_between(inside, outside);
}

/* Whether a feature's material, which is NONE where none is written, is one of these. */
static Prospect of_material(const Recipe *recipe, int32_t feature, int32_t material,
                            const uint64_t *materials)
{
    if (!materials || material != NONE)
        return prospect_certain(!materials || bitset_has(materials, material));
    const MaterialKind kind = catalog_rule(recipe->catalog, ROLE_FEATURE, feature)->takes;
    return kind == MATERIAL_NONE ? PROSPECT_NEVER : of_pool(recipe->catalog, kind, materials);
}

static ValueSet random_features(const Setting *setting)
{
    const Completion *completion = &setting->example.recipe->catalog->rules.completion;
    const GroundRecipe *ground = terrain_of(setting)->ground;
    ValueSet rare = 1U << completion->fissure.feature;
    for (int32_t i = 0; i < completion->rare_feature_count; i++)
        rare |= 1U << completion->rare_features[i].feature;
    return ground->features.values | (rare & ground->suited);
}

/* Whether one of the features has one of the materials, or with NULL, is there at all. */
static Prospect of_pairs(const Setting *setting, uint64_t features, const uint64_t *materials)
{
    const Recipe *recipe = setting->example.recipe;
    const Tickets *takers = terrain_of(setting)->ground->takers;
    Prospect best = PROSPECT_NEVER;
    for (int32_t i = 0; i < recipe->feature_count && best != PROSPECT_ALWAYS; i++) {
        const AgeFeature *written = &recipe->features[i];
        const Prospect feature =
            written->feature == NONE
                ? of_tickets(takers[recipe->catalog->materials[written->material].kind], &features)
                : prospect_certain(bitset_has(&features, written->feature));
        if (feature > best) {
            const Prospect material =
                of_material(recipe, written->feature, written->material, materials);
            best = MAXIMUM(best, MINIMUM(feature, material));
        }
    }
    if (recipe->feature_count > 0)
        return best;
    for (uint64_t left = random_features(setting) & features; left; left &= left - 1) {
        const int32_t feature = __builtin_ctzll(left);
        if (of_material(recipe, feature, recipe->default_materials[feature], materials))
            return PROSPECT_MAYBE;
    }
    return PROSPECT_NEVER;
}

Prospect prove_feature(const Setting *setting, const Clause *clause)
{
    return of_pairs(setting, *clause->values, clause->materials);
}

Prospect prove_material(const Setting *setting, const Clause *clause)
{
    return of_pairs(setting, UINT64_MAX, clause->values);
}

Prospect prove_time(const Setting *setting, const Clause *clause)
{
    const double phase = setting->example.recipe->phase;
    const Interval day = bound_day(setting);
    uint64_t states = (uint64_t)(day.high > 0) << TIME_RUNNING;
    if (day.low == 0)
        states |= phase < 0 ? 1U << TIME_STOPPED | 1U << TIME_DAY | 1U << TIME_NIGHT
                            : 1U << time_state(true, phase);
    return prospect_between(states & *clause->values, states & ~*clause->values);
}

Interval bound_day(const Setting *setting)
{
    const Recipe *recipe = setting->example.recipe;
    const Completion *completion = &recipe->catalog->rules.completion;
    const double ticks = completion->ticks_per_day;
    if (recipe->day_ticks != NONE)
        return (Interval){recipe->day_ticks / ticks, recipe->day_ticks / ticks};
    if (setting->stopped)
        return (Interval){0, 0};
    return (Interval){floor(completion->shortest_period * ticks) / ticks,
                      completion->longest_period};
}

Interval bound_phase(const Setting *setting)
{
    const double phase = setting->example.recipe->phase;
    return phase < 0 ? (Interval){0, LAST_DEGREE} : (Interval){phase, phase};
}

Interval bound_biomes(const Setting *setting)
{
    const int32_t count = setting->example.age->distinct_biomes;
    if (!is_open_ended(setting))
        return (Interval){count, count};
    const int32_t least = least_biomes(setting);
    const int32_t most =
        terrain_of(setting)->preset->fillers.count + setting->example.recipe->need_count;
    return (Interval){least, MAXIMUM(least, most)};
}
