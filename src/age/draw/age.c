/* The draws. Released plans depend on their order and on how much of a stream each one takes. */
#ifdef __OPTIMIZE__
#define XXH_INLINE_ALL /* a dozen hashes an Age; inlining would only slow a debug build */
#endif

#include "age/draw/age.h"

#include "base/bitset.h"

enum { POSITION_SHIFT = 8 };

Age *age_new(const Recipe *recipe, Arena *arena)
{
    const Completion *completion = &recipe->catalog->rules.completion;
    const int32_t random_features = completion->most_features + completion->rare_feature_count + 1;
    Age *age = ARENA_NEW(arena, Age, 1);
    age->own_biomes = ARENA_NEW(arena, int32_t, recipe->biome_count + recipe->catalog->biome_count);
    age->own_set = ARENA_NEW(arena, uint64_t, recipe->set_words);
    age->candidates = ARENA_NEW(arena, uint64_t, recipe->set_words);
    age->features = ARENA_NEW(arena, AgeFeature, recipe->feature_count + random_features);
    /* What is written is the same for every seed, so a draw leaves it in place. */
    memcpy(age->own_biomes, recipe->biomes, (size_t)recipe->biome_count * sizeof *recipe->biomes);
    memcpy(age->features, recipe->features,
           (size_t)recipe->feature_count * sizeof *recipe->features);
    memcpy(age->structures, recipe->structures, sizeof age->structures);
    return age;
}

static inline bool happens(Random *random, Chance chance)
{
    return random_chance(random, chance.times, chance.out_of);
}

static inline int32_t draw_choice(Tickets tickets, uint64_t seed, Branch branch)
{
    if (tickets.count == 1)
        return tickets.holders[0];
    Random random = random_stream(seed, branch);
    return tickets_draw(tickets, &random);
}

/* One of the values that are left, by weight, which is then no longer left. */
static inline int32_t draw_different(Tickets tickets, ValueSet *left, Random *random)
{
    int32_t value = 0;
    do
        value = tickets_draw(tickets, random);
    while (!(*left >> value & 1U));
    *left &= ~(1U << value);
    return value;
}

/* Keeps only the wanted candidates, unless that would leave none. */
static void narrow(uint64_t *candidates, const uint64_t *wanted, int32_t words)
{
    uint64_t any = 0;
    for (int32_t i = 0; i < words; i++)
        any |= candidates[i] & wanted[i];
    for (int32_t i = 0; any && i < words; i++)
        candidates[i] &= wanted[i];
}

static int32_t draw_needed_filler(const Recipe *recipe, const PresetRecipe *preset, const Age *age,
                                  Random *random)
{
    const int32_t words = recipe->set_words;
    for (int32_t i = 0; i < words; i++)
        age->candidates[i] = recipe->filler_set[i] & ~age->own_set[i];
    for (int32_t i = 0; i < recipe->need_count; i++)
        if (!(age->met >> recipe->need_order[i] & 1U))
            narrow(age->candidates, recipe->meeting[recipe->need_order[i]], words);
    narrow(age->candidates, preset->filler_set, words);
    return bitset_select(age->candidates,
                         random_below(random, bitset_count(age->candidates, words)));
}

/* `spare` counts the preset's fillers that the Age does not have yet. */
static inline void add_filler(const Recipe *recipe, const PresetRecipe *preset, Age *age,
                              int32_t *spare, Random *random)
{
    int32_t biome = 0;
    if (*spare == 0 || (recipe->needs & ~age->met)) {
        biome = draw_needed_filler(recipe, preset, age, random);
        *spare -= bitset_has(preset->filler_set, biome);
    } else {
        do
            biome = tickets_draw(preset->fillers, random);
        while (bitset_has(age->own_set, biome));
        --*spare;
    }
    bitset_add(age->own_set, biome);
    age->own_biomes[age->biome_count++] = biome;
    age->met |= recipe->catalog->biomes[biome].meets;
}

static inline void draw_biomes(const Recipe *recipe, const PresetRecipe *preset, uint64_t seed,
                               Age *age)
{
    const int32_t least =
        catalog_rule(recipe->catalog, ROLE_CONTROLLER, age->choice[ROLE_CONTROLLER])->min_biomes;
    if (least == 0) {
        age->native = preset->preset;
        age->biomes = age->native->biomes;
        age->biome_count = age->distinct_biomes = age->native->count;
        age->biome_set = preset->set;
        age->met = age->native->meets;
        return;
    }
    age->native = NULL;
    age->biomes = age->own_biomes;
    age->biome_count = recipe->biome_count;
    age->biome_set = age->own_set;
    age->met = recipe->met;
    for (int32_t i = 0; i < recipe->set_words; i++)
        age->own_set[i] = recipe->biome_set[i];

    Random random = random_stream(seed, BRANCH_BIOMES);
    const Chance another = recipe->catalog->rules.completion.another_biome;
    const bool open_ended = recipe->biome_count == 0 && least > 1;
    int32_t spare = preset->fillers.count;
    while (age->biome_count < least || (open_ended && ((recipe->needs & ~age->met) ||
                                                       (spare > 0 && happens(&random, another)))))
        add_filler(recipe, preset, age, &spare, &random);
    age->distinct_biomes = recipe->distinct_biomes + age->biome_count - recipe->biome_count;
}

static inline int32_t draw_day(const Completion *completion, uint64_t seed)
{
    Random random = random_stream(seed, BRANCH_PERIOD);
    if (happens(&random, completion->stopped_time))
        return 0;
    const double span = completion->longest_period - completion->shortest_period;
    return (int32_t)((completion->shortest_period + span * random_fraction(&random)) *
                     completion->ticks_per_day);
}

static inline int32_t draw_phase(uint64_t seed)
{
    Random random = random_stream(seed, BRANCH_PHASE);
    return random_below(&random, FULL_TURN);
}

/* A stream for one position in the Age's list of features. */
static inline Random position_stream(uint64_t seed, Branch branch, int32_t position)
{
    return random_stream(seed, branch | (uint64_t)(position + 1) << POSITION_SHIFT);
}

static inline int32_t draw_material(const Recipe *recipe, int32_t feature, uint64_t seed,
                                    int32_t position)
{
    const MaterialKind kind = catalog_rule(recipe->catalog, ROLE_FEATURE, feature)->takes;
    if (kind == MATERIAL_NONE || recipe->default_materials[feature] != NONE)
        return recipe->default_materials[feature];
    const MaterialPool *pool = &recipe->catalog->pools[kind];
    Random random = position_stream(seed, BRANCH_MATERIALS, position);
    return pool->materials[random_below(&random, pool->count)];
}

static void complete_features(const Recipe *recipe, const GroundRecipe *ground, uint64_t seed,
                              Age *age)
{
    for (int32_t i = 0; i < recipe->open_feature_count; i++) {
        const int32_t position = recipe->open_features[i];
        AgeFeature *feature = &age->features[position];
        if (recipe->features[position].feature != NONE) {
            feature->material = draw_material(recipe, feature->feature, seed, position);
            continue;
        }
        Random random = position_stream(seed, BRANCH_FEATURES, position);
        feature->feature = tickets_draw(
            ground->takers[recipe->catalog->materials[feature->material].kind], &random);
        age->feature_set |= 1U << feature->feature;
    }
}

static inline void add_random_feature(const Recipe *recipe, int32_t feature, uint64_t seed,
                                      Age *age)
{
    const int32_t position = age->feature_count++;
    age->features[position] =
        (AgeFeature){feature, draw_material(recipe, feature, seed, position), NONE};
    age->feature_set |= 1U << feature;
}

static inline bool draw_fissure(const Completion *completion, Random *random)
{
    const int32_t stop = completion->fissure.stop;
    const int32_t once = stop + completion->fissure.one;
    int32_t ticket = 0;
    do {
        ticket = random_below(random, once + completion->fissure.repeat);
        if (ticket >= stop && happens(random, completion->fissure.success))
            return true;
    } while (ticket >= once);
    return false;
}

static inline void draw_features(const Recipe *recipe, const GroundRecipe *ground, uint64_t seed,
                                 Age *age)
{
    const Completion *completion = &recipe->catalog->rules.completion;
    Random random = random_stream(seed, BRANCH_FEATURES);
    ValueSet left = ground->features.values;
    for (int32_t count = random_below(&random, completion->most_features + 1); count > 0 && left;
         count--)
        add_random_feature(recipe, draw_different(ground->features.tickets, &left, &random), seed,
                           age);
    for (int32_t i = 0; i < completion->rare_feature_count; i++) {
        const RareFeature *rare = &completion->rare_features[i];
        if (happens(&random, rare->chance) && (ground->suited >> rare->feature & 1U))
            add_random_feature(recipe, rare->feature, seed, age);
    }
    if (draw_fissure(completion, &random) && (ground->suited >> completion->fissure.feature & 1U))
        add_random_feature(recipe, completion->fissure.feature, seed, age);
}

static inline void draw_structures(const Recipe *recipe, const GroundRecipe *ground, uint64_t seed,
                                   Age *age)
{
    Random random = random_stream(seed, BRANCH_STRUCTURES);
    const int32_t count =
        random_below(&random, recipe->catalog->rules.completion.most_structures + 1);
    for (ValueSet left = ground->structures.values & age->met;
         age->structure_count < count && left;) {
        const int32_t structure = draw_different(ground->structures.tickets, &left, &random);
        age->structures[age->structure_count++] = (AgeStructure){structure, 1};
        age->structure_set |= 1U << structure;
    }
}

static int32_t count_overrides(const Recipe *recipe, Needs met)
{
    int32_t pages = 0;
    for (int32_t i = 0; i < recipe->structure_count; i++)
        if (!(met >> recipe->structures[i].structure & 1U))
            pages += recipe->structures[i].pages;
    return pages;
}

void age_draw(const Recipe *recipe, int64_t seed, Age *age)
{
    const uint64_t bits = (uint64_t)seed;
    age->choice[ROLE_TERRAIN] = draw_choice(recipe->choice[ROLE_TERRAIN], bits, BRANCH_TERRAIN);
    const int32_t profile = age->choice[ROLE_TERRAIN];
    for (const ChoiceInfo *choice = CHOICES + 1; choice->title; choice++)
        age->choice[choice->role] =
            draw_choice(recipe_tickets(recipe, profile, choice->role), bits, choice->branch);
    const TerrainRecipe *terrain = &recipe->terrains[profile];
    draw_biomes(recipe, terrain->preset, bits, age);
    age->day_ticks = recipe->day_ticks == NONE ? draw_day(&recipe->catalog->rules.completion, bits)
                                               : recipe->day_ticks;
    age->phase = recipe->phase < 0 ? draw_phase(bits) : recipe->phase;

    age->feature_count = recipe->feature_count;
    age->feature_set = recipe->feature_set;
    if (recipe->feature_count == 0)
        draw_features(recipe, terrain->ground, bits, age);
    else
        complete_features(recipe, terrain->ground, bits, age);

    age->structure_count = recipe->structure_count;
    age->structure_set = recipe->structure_set;
    if (recipe->structure_count == 0)
        draw_structures(recipe, terrain->ground, bits, age);
    age->overrides = count_overrides(recipe, age->met);
}

int32_t age_feature_at(const Age *age, Slot slot)
{
    for (int32_t i = 0; i < age->feature_count; i++)
        if (age->features[i].slot == slot)
            return age->features[i].feature;
    return NONE;
}
