/*
 * A proof by cases: for each setting, and within it for each open clause, taken as true and then as
 * false. What is assumed of a clause narrows the others on its key.
 */
#include "age/conditions/certainty.h"

#include "age/conditions/proofs.h"
#include "base/bitset.h"

#include <math.h>

/* Past either, the answer is "maybe". */
enum { MOST_CASES = 4000, MOST_ASSUMPTIONS = 64 };

/* Steps through the terrains and controllers that can come up, with one real draw of each. */
typedef struct Examples {
    const Recipe *recipe;
    Recipe forced;
    TerrainRecipe *terrains;
    int32_t next, profile, controller;
    Age *age;
    Arena arena;
} Examples;

typedef struct Assumption {
    const Clause *clause;
    bool holds;
} Assumption;

typedef struct Prover {
    const Condition *root;
    Setting setting;
    Assumption assumed[MOST_ASSUMPTIONS];
    int32_t assumed_count, cases;
    bool seen[2];    /* a case in which the root may fail, and one in which it may hold */
    uint64_t *spare; /* room for two sets of any key's values */
    int32_t spare_words;
} Prover;

static void examples_open(Examples *examples, const Recipe *recipe)
{
    *examples = (Examples){.recipe = recipe, .forced = *recipe};
    examples->age = age_new(recipe, &examples->arena);
    examples->terrains = ARENA_NEW(&examples->arena, TerrainRecipe, recipe->catalog->profile_count);
    examples->forced.terrains = examples->terrains;
    examples->forced.choice[ROLE_TERRAIN] = (Tickets){&examples->profile, 1};
}

static bool examples_next(Examples *examples)
{
    const Catalog *catalog = examples->recipe->catalog;
    const int32_t controllers = catalog_value_count(catalog, ROLE_CONTROLLER);
    while (examples->next < catalog->profile_count * controllers) {
        examples->profile = examples->next / controllers;
        examples->controller = examples->next++ % controllers;
        TerrainRecipe terrain = examples->recipe->terrains[examples->profile];
        if (!tickets_include(terrain.controllers, examples->controller))
            continue;
        terrain.controllers = (Tickets){&examples->controller, 1};
        examples->terrains[examples->profile] = terrain;
        age_draw(&examples->forced, 0, examples->age);
        return true;
    }
    return false;
}

OverrideRange prospect_of_overrides(const Recipe *recipe)
{
    Examples examples;
    OverrideRange range = {INT32_MAX, 0};
    for (examples_open(&examples, recipe); examples_next(&examples);)
        range = (OverrideRange){MINIMUM(range.least, examples.age->overrides),
                                MAXIMUM(range.most, examples.age->overrides)};
    arena_free(&examples.arena);
    return range;
}

/* Whether the assumptions leave the key a value in the interval. */
static bool may_lie_in(const Prover *prover, const ConditionKey *key, Interval left)
{
    for (bool changed = true; changed && left.low <= left.high;) {
        const Interval before = left;
        for (int32_t i = 0; i < prover->assumed_count; i++) {
            const Interval *other = &prover->assumed[i].clause->interval;
            if (prover->assumed[i].clause->key != key)
                continue;
            if (prover->assumed[i].holds)
                left = (Interval){fmax(left.low, other->low), fmin(left.high, other->high)};
            else if (other->low <= left.low && left.low <= other->high)
                left.low = key_step(key, other->high, 1);
            else if (other->low <= left.high && left.high <= other->high)
                left.high = key_step(key, other->low, -1);
        }
        changed = left.low != before.low || left.high != before.high;
    }
    return left.low <= left.high;
}

static Prospect of_number(const Prover *prover, const Clause *clause)
{
    const ConditionKey *key = clause->key;
    const Interval all = key->bound(&prover->setting);
    const Interval asked = clause->interval;
    const Interval inside = {fmax(all.low, asked.low), fmin(all.high, asked.high)};
    const Interval below = {all.low, fmin(all.high, key_step(key, asked.low, -1))};
    const Interval above = {fmax(all.low, key_step(key, asked.high, 1)), all.high};
    return prospect_between(may_lie_in(prover, key, inside),
                            may_lie_in(prover, key, below) || may_lie_in(prover, key, above));
}

static bool is_subset(const uint64_t *part, const uint64_t *whole, int32_t words)
{
    for (int32_t i = 0; i < words; i++)
        if (part[i] & ~whole[i])
            return false;
    return true;
}

/* Whether every Age that meets the first clause meets the second, of the same key. */
static bool implies(const Prover *prover, const Clause *first, const Clause *second)
{
    const int32_t words = bitset_words(prover->setting.example.recipe->catalog->material_count);
    return is_subset(first->values, second->values, first->words) &&
           first->least_pages >= second->least_pages &&
           (!second->materials ||
            (first->materials && is_subset(first->materials, second->materials, words)));
}

static bool has_one_value(const Prover *prover, const ConditionKey *key)
{
    return key->kind == KEY_KIND_CHOICE ||
           (key_is(key, ABOUT_BIOME) && bound_biomes(&prover->setting).high == 1);
}

/* Values that are ruled out may be left out of a question, or added to it. */
static void narrow_values(const Prover *prover, const Clause *clause, Clause *fewer, Clause *more)
{
    uint64_t *without = prover->spare;
    uint64_t *with = prover->spare + prover->spare_words;
    *fewer = *more = *clause;
    for (int32_t i = 0; i < prover->assumed_count; i++) {
        const Clause *other = prover->assumed[i].clause;
        const bool holds = prover->assumed[i].holds;
        if (other->key != clause->key || (holds ? !has_one_value(prover, other->key)
                                                : other->materials || other->least_pages > 1))
            continue;
        for (int32_t word = 0; word < clause->words; word++) {
            const uint64_t out = holds ? ~other->values[word] : other->values[word];
            without[word] = fewer->values[word] & ~out;
            with[word] = more->values[word] | out;
        }
        fewer->values = without;
        more->values = with;
    }
}

static Prospect of_values(const Prover *prover, const Clause *clause)
{
    Clause fewer;
    Clause more;
    narrow_values(prover, clause, &fewer, &more);
    for (int32_t i = 0; i < prover->assumed_count; i++) {
        const Clause *other = prover->assumed[i].clause;
        const bool holds = prover->assumed[i].holds;
        if (other->key == clause->key &&
            (holds ? implies(prover, other, &more) : implies(prover, &fewer, other)))
            return prospect_certain(holds);
    }
    const Prospect least = clause->key->prove(&prover->setting, &fewer);
    if (least == PROSPECT_NEVER || fewer.values == more.values)
        return least;
    return prospect_between(true, clause->key->prove(&prover->setting, &more) != PROSPECT_ALWAYS);
}

static Prospect of_clause(const Prover *prover, const Clause *clause)
{
    for (int32_t i = 0; i < prover->assumed_count; i++)
        if (prover->assumed[i].clause == clause)
            return prospect_certain(prover->assumed[i].holds);
    if (clause->key->bound)
        return of_number(prover, clause);
    if (clause->key->prove)
        return of_values(prover, clause);
    return prospect_certain(clause_holds(clause, &prover->setting.example));
}

/* For "maybe", `*open` is a clause on which that turns. */
static Prospect of_condition(const Prover *prover, const Condition *condition, const Clause **open)
{
    if (condition->kind == CONDITION_CLAUSE) {
        const Prospect prospect = of_clause(prover, &condition->clause);
        *open = &condition->clause;
        return condition->negated ? (Prospect)(PROSPECT_ALWAYS - prospect) : prospect;
    }
    const Prospect decisive = prospect_certain(condition->kind == CONDITION_ANY);
    Prospect result = prospect_certain(condition->kind == CONDITION_ALL);
    for (int32_t i = 0; i < condition->count; i++) {
        const Clause *own = NULL;
        const Prospect prospect = of_condition(prover, condition->parts[i], &own);
        if (prospect == decisive)
            return decisive;
        if (prospect == PROSPECT_MAYBE && result != PROSPECT_MAYBE) {
            result = PROSPECT_MAYBE;
            *open = own;
        }
    }
    return result;
}

static bool is_open(const Prover *prover)
{
    return prover->seen[false] && prover->seen[true];
}

static void try_cases(Prover *prover)
{
    const Clause *open = NULL;
    const Prospect prospect = of_condition(prover, prover->root, &open);
    if (prospect != PROSPECT_MAYBE) {
        prover->seen[prospect == PROSPECT_ALWAYS] = true;
    } else if (prover->assumed_count == MOST_ASSUMPTIONS || ++prover->cases > MOST_CASES) {
        prover->seen[false] = prover->seen[true] = true;
    } else {
        for (int32_t holds = 0; holds <= 1 && !is_open(prover); holds++) {
            prover->assumed[prover->assumed_count++] = (Assumption){open, holds};
            try_cases(prover);
            prover->assumed_count--;
        }
    }
}

Prospect condition_prospect(const Condition *condition, const Reading *reading,
                            const Recipe *recipe)
{
    if (!recipe)
        return prospect_certain(condition_holds(condition, &(Specimen){.reading = reading}));
    Examples examples;
    examples_open(&examples, recipe);
    const Catalog *catalog = recipe->catalog;
    Prover prover = {
        .root = condition,
        .setting.example = {reading, recipe, examples.age},
        .setting.spare_biomes = ARENA_NEW(&examples.arena, uint64_t, recipe->set_words),
        .spare_words =
            bitset_words(catalog->material_count + catalog->biome_count + catalog->profile_count) +
            1,
    };
    prover.spare = ARENA_NEW(&examples.arena, uint64_t, 2 * prover.spare_words);
    const bool time_matters =
        recipe->day_ticks == NONE && (condition->levers & ROLE_BIT(ROLE_PERIOD));
    while (!is_open(&prover) && examples_next(&examples)) {
        for (int32_t stopped = 0; stopped <= time_matters; stopped++) {
            prover.setting.stopped = stopped;
            try_cases(&prover);
        }
        if (!(condition->levers & ROLE_BIT(ROLE_TERRAIN)))
            break;
    }
    arena_free(&examples.arena);
    return prospect_between(prover.seen[true], prover.seen[false]);
}
