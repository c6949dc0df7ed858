#include "age/draw/recipe.h"

#include "base/bitset.h"

#include <math.h>

enum { HALF_TURN = FULL_TURN / 2 };

typedef struct Cook {
    Recipe *recipe;
    const Reading *reading;
    const Catalog *catalog;
    Arena *arena;
    int32_t *biomes;
    uint64_t *biome_set;
    AgeFeature *features;
    int32_t *open_features;
    double period; /* negative until a modifier is met */
} Cook;

double combine_period(double running, double added)
{
    return (running + added) / 2;
}

double combine_phase(double running, double added)
{
    /* Along the shorter arc; exact opposites meet a quarter turn after the first. */
    double arc = fmod(added - running + FULL_TURN, FULL_TURN);
    if (arc > HALF_TURN)
        arc -= FULL_TURN;
    return fmod(running + arc / 2 + FULL_TURN, FULL_TURN);
}

static uint64_t *new_biome_set(const Cook *cook)
{
    return ARENA_NEW(cook->arena, uint64_t, cook->recipe->set_words);
}

static void add_biome(Cook *cook, int32_t biome)
{
    Recipe *recipe = cook->recipe;
    cook->biomes[recipe->biome_count++] = biome;
    recipe->distinct_biomes += !bitset_has(cook->biome_set, biome);
    recipe->met |= cook->catalog->biomes[biome].meets;
    bitset_add(cook->biome_set, biome);
}

static void add_feature(Cook *cook, AgeFeature feature)
{
    Recipe *recipe = cook->recipe;
    bool open = feature.feature == NONE;
    if (!open) {
        recipe->feature_set |= 1U << feature.feature;
        if (feature.material == NONE)
            feature.material = recipe->default_materials[feature.feature];
        open = feature.material == NONE &&
               catalog_rule(cook->catalog, ROLE_FEATURE, feature.feature)->takes != MATERIAL_NONE;
    }
    if (open)
        cook->open_features[recipe->open_feature_count++] = recipe->feature_count;
    cook->features[recipe->feature_count++] = feature;
}

static void add_structure(Recipe *recipe, int32_t structure)
{
    int32_t at = 0;
    while (at < recipe->structure_count && recipe->structures[at].structure != structure)
        at++;
    recipe->structure_count += at == recipe->structure_count;
    recipe->structures[at] = (AgeStructure){structure, recipe->structures[at].pages + 1};
    recipe->structure_set |= 1U << structure;
}

static void add_page(Cook *cook, Slot slot)
{
    Recipe *recipe = cook->recipe;
    const Entry *entry = &cook->reading->entries[slot];
    if (entry->role == ROLE_BIOME) {
        add_biome(cook, entry->value);
    } else if (entry->role == ROLE_PERIOD) {
        const double days = catalog_rule(cook->catalog, ROLE_PERIOD, entry->value)->amount;
        cook->period = cook->period < 0 ? days : combine_period(cook->period, days);
    } else if (entry->role == ROLE_PHASE) {
        const double degrees = catalog_rule(cook->catalog, ROLE_PHASE, entry->value)->amount;
        recipe->phase = recipe->phase < 0 ? degrees : combine_phase(recipe->phase, degrees);
    } else if (entry->role == ROLE_FEATURE) {
        const int32_t material =
            entry->partner == NONE ? NONE : cook->reading->entries[entry->partner].value;
        add_feature(cook, (AgeFeature){entry->value, material, slot});
    } else if (entry->role == ROLE_STRUCTURE) {
        add_structure(recipe, entry->value);
    } else if (reading_is_unpaired(cook->reading, slot)) {
        add_feature(cook, (AgeFeature){NONE, entry->value, slot});
    }
}

static void prepare_time(const Cook *cook)
{
    Recipe *recipe = cook->recipe;
    const Completion *completion = &cook->catalog->rules.completion;
    const bool sun = cook->reading->last[ROLE_CELESTIAL] != NONE;
    const double period = cook->period < 0 && sun ? completion->written_period : cook->period;
    recipe->day_ticks = period < 0 ? NONE : (int32_t)floor(period * completion->ticks_per_day);
    if (recipe->phase < 0 && sun)
        recipe->phase = completion->written_phase;
}

static void add_need(const Cook *cook, int32_t bit)
{
    Recipe *recipe = cook->recipe;
    uint64_t *meeting = new_biome_set(cook);
    for (int32_t biome = 0; biome < cook->catalog->biome_count; biome++)
        if ((cook->catalog->biomes[biome].meets >> bit & 1U) &&
            bitset_has(recipe->filler_set, biome))
            bitset_add(meeting, biome);
    if (bitset_count(meeting, recipe->set_words) == 0)
        return;
    recipe->needs |= 1U << bit;
    recipe->need_order[recipe->need_count++] = bit;
    recipe->meeting[bit] = meeting;
}

static void prepare_filler(const Cook *cook)
{
    Recipe *recipe = cook->recipe;
    const int32_t never =
        catalog_find_value(cook->catalog, ROLE_BIOME, cook->catalog->rules.completion.never_filler);
    uint64_t *fillers = new_biome_set(cook);
    for (int32_t biome = 0; biome < cook->catalog->biome_count; biome++)
        if (biome != never && !bitset_has(recipe->biome_set, biome))
            bitset_add(fillers, biome);
    recipe->filler_set = fillers;
    if (cook->reading->vegetation)
        add_need(cook, __builtin_ctz(NEED_SURFACE_BIOME));
    for (int32_t i = 0; i < recipe->structure_count; i++)
        add_need(cook, recipe->structures[i].structure);
}

static PresetRecipe prepare_preset(const Cook *cook, const Preset *preset)
{
    uint64_t *set = new_biome_set(cook);
    uint64_t *filler_set = new_biome_set(cook);
    int32_t *fillers = ARENA_NEW(cook->arena, int32_t, preset->count);
    int32_t count = 0;
    for (const int32_t *biome = preset->biomes; biome < preset->biomes + preset->count; biome++) {
        bitset_add(set, *biome);
        if (bitset_has(cook->recipe->filler_set, *biome)) {
            bitset_add(filler_set, *biome);
            fillers[count++] = *biome;
        }
    }
    return (PresetRecipe){preset, set, {fillers, count}, filler_set};
}

/* Leaves out the values whose page a pack has made unusable, unless that would leave none. */
static void keep_writable(const Cook *cook, Role role, int32_t *weights)
{
    const int32_t count = cook->catalog->rules.tables[role].count;
    bool any = false;
    for (int32_t value = 0; value < count && !any; value++)
        any = weights[value] > 0 && reading_writer(cook->reading, role, value) != NONE;
    for (int32_t value = 0; value < count && any; value++)
        if (weights[value] > 0 && reading_writer(cook->reading, role, value) == NONE)
            weights[value] = 0;
}

static Lottery lottery_on(const Cook *cook, Role role, Ground ground)
{
    const RuleTable *table = &cook->catalog->rules.tables[role];
    int32_t *weights = rank_weights(cook->catalog, role, cook->arena);
    keep_writable(cook, role, weights);
    ValueSet values = 0;
    for (int32_t value = 0; value < table->count; value++) {
        if (!(table->rules[value].grounds >> ground & 1U))
            weights[value] = 0;
        values |= (ValueSet)(weights[value] > 0) << value;
    }
    return (Lottery){tickets_by_weight(weights, table->count, cook->arena), values};
}

static GroundRecipe prepare_ground(const Cook *cook, Ground ground)
{
    const RuleTable *features = &cook->catalog->rules.tables[ROLE_FEATURE];
    GroundRecipe prepared = {0};
    int32_t takers[MATERIAL_KIND_COUNT][MOST_RULES] = {{0}};
    for (int32_t feature = 0; feature < features->count; feature++) {
        const bool suits = features->rules[feature].grounds >> ground & 1U;
        prepared.suited |=
            (ValueSet)(suits && reading_writer(cook->reading, ROLE_FEATURE, feature) != NONE)
            << feature;
        takers[features->rules[feature].takes][feature] = suits;
    }
    for (MaterialKind kind = MATERIAL_SOLID; kind <= MATERIAL_FLUID; kind++) {
        keep_writable(cook, ROLE_FEATURE, takers[kind]);
        prepared.takers[kind] = tickets_by_weight(takers[kind], features->count, cook->arena);
    }
    if (cook->recipe->feature_count == 0)
        prepared.features = lottery_on(cook, ROLE_FEATURE, ground);
    if (cook->recipe->structure_count == 0 && ground != GROUND_VOID)
        prepared.structures = lottery_on(cook, ROLE_STRUCTURE, ground);
    return prepared;
}

static bool one_biome_will_do(const Cook *cook)
{
    const Recipe *recipe = cook->recipe;
    if (recipe->biome_count > 0)
        return recipe->biome_count == 1 && !(recipe->needs & ~recipe->met);
    for (int32_t biome = 0; biome < cook->catalog->biome_count; biome++)
        if (bitset_has(recipe->filler_set, biome) &&
            !(recipe->needs & ~cook->catalog->biomes[biome].meets))
            return true;
    return false;
}

/* The written choice, or else the role's values by these weights, or by their ranks' if NULL. */
static Tickets choice_tickets(const Cook *cook, Role role, int32_t *weights)
{
    const int32_t written = reading_choice(cook->reading, role);
    if (written != NONE)
        return tickets_certain(written, cook->arena);
    weights = weights ? weights : rank_weights(cook->catalog, role, cook->arena);
    keep_writable(cook, role, weights);
    return tickets_by_weight(weights, catalog_value_count(cook->catalog, role), cook->arena);
}

static Tickets controller_tickets(const Cook *cook, bool native, bool single)
{
    const RuleTable *controllers = &cook->catalog->rules.tables[ROLE_CONTROLLER];
    int32_t *weights = rank_weights(cook->catalog, ROLE_CONTROLLER, cook->arena);
    for (int32_t i = 0; i < controllers->count; i++)
        if ((controllers->rules[i].min_biomes == 0 && !native) ||
            (controllers->rules[i].min_biomes == 1 && !single))
            weights[i] = 0;
    return choice_tickets(cook, ROLE_CONTROLLER, weights);
}

static void prepare_terrains(const Cook *cook)
{
    Recipe *recipe = cook->recipe;
    const Catalog *catalog = cook->catalog;
    PresetRecipe *presets = ARENA_NEW(cook->arena, PresetRecipe, DIMENSION_COUNT);
    for (int32_t dimension = 0; dimension < DIMENSION_COUNT; dimension++)
        presets[dimension] = prepare_preset(cook, &catalog->presets[dimension]);
    GroundRecipe *grounds = ARENA_NEW(cook->arena, GroundRecipe, GROUND_COUNT);
    for (int32_t ground = 0; ground < GROUND_COUNT; ground++)
        grounds[ground] = prepare_ground(cook, (Ground)ground);
    const bool single = one_biome_will_do(cook);
    const Tickets controllers[] = {controller_tickets(cook, false, single),
                                   controller_tickets(cook, true, single)};

    const int32_t written = reading_choice(cook->reading, ROLE_TERRAIN);
    const int32_t written_sky = reading_choice(cook->reading, ROLE_SKY);
    int32_t *weights = rank_weights(catalog, ROLE_TERRAIN, cook->arena);
    TerrainRecipe *terrains = ARENA_NEW(cook->arena, TerrainRecipe, catalog->profile_count);
    for (int32_t i = 0; i < catalog->profile_count; i++) {
        const Profile *profile = &catalog->profiles[i];
        if (written == NONE ? !reading_allows_profile(cook->reading, profile) : i != written) {
            weights[i] = 0;
            continue;
        }
        const Preset *preset = catalog_preset(catalog, profile->biome_preset);
        const bool native = recipe->biome_count == 0 && !(recipe->needs & ~preset->meets) &&
                            profile->ground != GROUND_FLAT && profile->ground != GROUND_VOID;
        terrains[i] = (TerrainRecipe){
            .preset = &presets[preset - catalog->presets],
            .ground = &grounds[profile->ground],
            .controllers = controllers[native],
            .sky = written_sky != NONE ? written_sky
                                       : catalog_find_value(catalog, ROLE_SKY, profile->sky),
        };
    }
    recipe->terrains = terrains;
    recipe->choice[ROLE_TERRAIN] = choice_tickets(cook, ROLE_TERRAIN, weights);
}

/* Those that prepare_terrains has left. */
static void prepare_choices(const Cook *cook)
{
    Recipe *recipe = cook->recipe;
    if (cook->reading->last[ROLE_SEASON] == NONE &&
        !book_has_mod(cook->reading->book, cook->catalog->rules.completion.season_mod))
        recipe->choice[ROLE_SEASON] = tickets_certain(NONE, cook->arena);
    for (const ChoiceInfo *choice = CHOICES; choice->title; choice++)
        if (choice->role != ROLE_CONTROLLER && choice->role != ROLE_SKY &&
            !recipe->choice[choice->role].holders)
            recipe->choice[choice->role] = choice_tickets(cook, choice->role, NULL);
}

static void gather_pages(Cook *cook)
{
    Recipe *recipe = cook->recipe;
    const Reading *reading = cook->reading;
    const RuleTable *features = &cook->catalog->rules.tables[ROLE_FEATURE];
    for (int32_t i = 0; i < features->count; i++)
        recipe->default_materials[i] =
            catalog_find_value(cook->catalog, ROLE_MATERIAL, features->rules[i].default_material);
    recipe->biomes = cook->biomes = ARENA_NEW(cook->arena, int32_t, reading->active_biomes);
    recipe->biome_set = cook->biome_set = new_biome_set(cook);
    recipe->features = cook->features = ARENA_NEW(cook->arena, AgeFeature, reading->order_count);
    recipe->open_features = cook->open_features =
        ARENA_NEW(cook->arena, int32_t, reading->order_count);
    for (int32_t i = 0; i < reading->order_count; i++)
        add_page(cook, reading->order[i]);
}

const Recipe *recipe_prepare(const Reading *reading, Arena *arena)
{
    const Catalog *catalog = reading->catalog;
    Recipe *recipe = ARENA_NEW(arena, Recipe, 1);
    recipe->catalog = catalog;
    recipe->reading = reading;
    recipe->set_words = bitset_words(catalog->biome_count);
    recipe->phase = -1;
    recipe->instability = reading->instability;
    recipe->override_cost = reading_charge(reading, catalog->rules.costs.biome_override);

    Cook cook = {
        .recipe = recipe, .reading = reading, .catalog = catalog, .arena = arena, .period = -1};
    gather_pages(&cook);
    prepare_time(&cook);
    prepare_filler(&cook);
    prepare_terrains(&cook);
    prepare_choices(&cook);
    return recipe;
}
