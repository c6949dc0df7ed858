/* The causes for the keys that depend on each other: terrain, biomes, features and structures. */
#include "age/goals/causes.h"

#include "age/goals/hints.h"
#include "base/bitset.h"
#include "base/text/text.h"

#define LANDMARKS (ROLE_BIT(ROLE_FEATURE) | ROLE_BIT(ROLE_MATERIAL))

static const PageQuery BIOMES = {.roles = ROLE_BIT(ROLE_BIOME)};
static const PageQuery STRUCTURES = {.roles = ROLE_BIT(ROLE_STRUCTURE)};
static const PageQuery LOOSE_MATERIALS = {.roles = ROLE_BIT(ROLE_MATERIAL), .unpaired = true};

static const Reading *reading_of(const Causes *causes)
{
    return causes->binding->reading;
}

static const char *asked_for(const Causes *causes, const Clause *clause, const char *otherwise)
{
    const char *values = clause_values_in_words(reading_of(causes)->catalog, clause, causes->arena);
    return values ? values : otherwise;
}

static bool asks_for_any(const Causes *causes, const Clause *clause)
{
    return bitset_count(clause->values, clause->words) ==
           catalog_value_count(reading_of(causes)->catalog, clause->key->role);
}

static PageQuery written_for(const Clause *clause)
{
    return (PageQuery){ROLE_BIT(clause->key->role), .values = clause->values};
}

/* A page may be in the plan and still disappoint. Quotes the first such hint on one of these
 * values. */
static void quote_hint(Causes *causes, HintKind kind, const uint64_t *values)
{
    const Hints hints = hints_for(causes->binding, causes->arena);
    for (const BookHint *hint = hints.items; hint < hints.items + hints.count; hint++) {
        if (hint->code == HINTS[kind].name &&
            (!values || bitset_has(values, reading_of(causes)->entries[hint->slot].value))) {
            cause_say(causes, "%s", hint->message);
            return;
        }
    }
}

static bool needs_other_ground(const Reading *reading, Slot slot, const void *grounds)
{
    return (reading_attracts_material(reading, slot) || reading_is_unpaired(reading, slot)) &&
           (*(const GroundSet *)grounds & ~reading_grounds_for(reading, slot));
}

void cause_of_terrain(Causes *causes, const Clause *clause)
{
    const Reading *reading = reading_of(causes);
    const bool written = cause_of_choice(causes, clause);
    for (int32_t i = 0; i < reading->catalog->profile_count; i++)
        if (bitset_has(clause->values, i) && reading->catalog->profiles[i].ground == GROUND_VOID)
            quote_hint(causes, HINT_VOID_BIOME, NULL);
    if (written)
        return;
    /* Those that are ruled out: of the ones asked for, or else of the others. */
    const bool certain = cause_prospect(causes, clause) == PROSPECT_ALWAYS;
    uint64_t *excluded = ARENA_NEW(causes->arena, uint64_t, clause->words);
    GroundSet grounds = 0;
    for (int32_t i = 0; i < reading->catalog->profile_count; i++) {
        const Ground ground = reading->catalog->profiles[i].ground;
        if (bitset_has(clause->values, i) != certain && !(reading->grounds >> ground & 1U)) {
            bitset_add(excluded, i);
            grounds |= 1U << ground;
        }
    }
    Clause others = *clause;
    others.values = excluded;
    const PageQuery fussy = {LANDMARKS | STRUCTURES.roles, .test = needs_other_ground,
                             .context = &grounds};
    if (grounds)
        cause_say(causes, "It never picks %s, which would not suit %s.",
                  asked_for(causes, &others, "one of several others"),
                  cause_pages(causes, fussy).text);
    else if (cause_prospect(causes, clause) == PROSPECT_NEVER)
        cause_say(causes, "It never picks %s for this book.",
                  asked_for(causes, clause, "one of these"));
}

static bool needs_a_biome(const Reading *reading, Slot slot, const void *recipe)
{
    const Entry *entry = &reading->entries[slot];
    const Rule *rule = catalog_rule(reading->catalog, entry->role, entry->value);
    const Needs needs = entry->role == ROLE_STRUCTURE ? 1U << entry->value
                        : rule->vegetation            ? NEED_SURFACE_BIOME
                                                      : 0;
    return !rule->any_biome &&
           (needs & ((const Recipe *)recipe)->needs & ~((const Recipe *)recipe)->met);
}

/* The pages for whose sake the seed adds certain biomes. */
static PageQuery needy_pages(const Causes *causes)
{
    return (PageQuery){ROLE_BIT(ROLE_FEATURE) | STRUCTURES.roles, .test = needs_a_biome,
                       .context = causes->binding->recipe};
}

void cause_of_controller(Causes *causes, const Clause *clause)
{
    const Reading *reading = reading_of(causes);
    if (cause_of_choice(causes, clause))
        return;
    for (int32_t value = 0; value < catalog_value_count(reading->catalog, ROLE_CONTROLLER);
         value++) {
        const int32_t least = catalog_rule(reading->catalog, ROLE_CONTROLLER, value)->min_biomes;
        const uint64_t only = UINT64_C(1) << value;
        const Clause one = {clause->key, &only, .words = 1};
        if (!(*clause->values & only) || cause_prospect(causes, &one) != PROSPECT_NEVER)
            continue;
        const char *name = asked_for(causes, &one, "");
        const Slot terrain = reading->last[ROLE_TERRAIN];
        const Ground ground =
            reading->catalog->profiles[causes->binding->age->choice[ROLE_TERRAIN]].ground;
        if (least <= 1 && reading->active_biomes > least)
            cause_say(causes,
                      "It never picks %s, which could not use all of the book's biome pages: %s.",
                      name, cause_pages(causes, BIOMES).text);
        else if (least == 0 && terrain != NONE && (ground == GROUND_FLAT || ground == GROUND_VOID))
            cause_say(causes, "It never picks %s on %s.", name, cause_page(causes, terrain));
        else if (least <= 1 && cause_count(causes, needy_pages(causes)) > 0)
            cause_say(causes, "It never picks %s, which could not give a fitting biome to %s.",
                      name, cause_pages(causes, needy_pages(causes)).text);
        else
            cause_say(causes, "It never picks %s for this book.", name);
    }
}

/* Whether the biome pages are all of the Age's biomes, whatever the seed. */
static bool biomes_are_closed(const Causes *causes)
{
    const Reading *reading = reading_of(causes);
    const Rule *controller = reading_controller(reading);
    return reading->active_biomes > 0 &&
           reading->active_biomes >= (controller
                                          ? controller->min_biomes
                                          : reading->catalog->rules.completion.default_min_biomes);
}

static const char *only_biomes(Causes *causes)
{
    return TEXT_JOIN(causes->arena,
                     causes->binding->recipe->distinct_biomes == 1 ? "The Age's only biome is "
                                                                   : "The Age's only biomes are ",
                     cause_pages(causes, BIOMES).text);
}

static void say_ignored_biomes(Causes *causes, const uint64_t *values)
{
    const PageQuery ignored = {BIOMES.roles, values, .idle = true};
    const Reading *reading = reading_of(causes);
    if (cause_count(causes, ignored) > 0)
        cause_say(causes, "%s uses %s, so it ignores %s.",
                  cause_page(causes, reading->last[ROLE_CONTROLLER]),
                  reading->active_biomes > 0 ? "only the first biome page" : "no biome page",
                  cause_pages(causes, ignored).text);
}

/* Says where the Age's biomes come from, and returns whether the seed picks any. */
static bool say_biomes(Causes *causes)
{
    const Reading *reading = reading_of(causes);
    const Rule *controller = reading_controller(reading);
    const Slot slot = reading->last[ROLE_CONTROLLER];
    if (controller && controller->min_biomes == 0) {
        cause_say(causes, "%s gives the Age the %d biomes of its terrain, and no others.",
                  cause_page(causes, slot), causes->binding->age->biome_count);
        return false;
    }
    if (biomes_are_closed(causes)) {
        cause_say(causes, "%s.", only_biomes(causes));
        return false;
    }
    if (reading->active_biomes > 0 && controller)
        cause_say(
            causes, "%s needs %d biome pages and the book has only %s, so the seed adds the rest.",
            cause_page(causes, slot), controller->min_biomes, cause_pages(causes, BIOMES).text);
    else if (reading->active_biomes > 0)
        cause_say(causes,
                  "The book's only biome page is %s, so the seed adds another if the distribution "
                  "that it picks needs one.",
                  cause_pages(causes, BIOMES).text);
    else if (controller)
        cause_say(causes, "The book has no biome page, so the seed picks %s%d for %s.",
                  controller->min_biomes > 1 ? "at least " : "", controller->min_biomes,
                  cause_page(causes, slot));
    else
        cause_say(
            causes,
            "The book has no biome page and no biome distribution, so the seed picks the biomes.");
    return true;
}

void cause_of_biomes(Causes *causes, const Clause *clause)
{
    (void)clause;
    say_ignored_biomes(causes, NULL);
    say_biomes(causes);
}

void cause_of_biome(Causes *causes, const Clause *clause)
{
    if (cause_count(causes, written_for(clause)) > 0) {
        cause_say(causes, "The book has %s.", cause_pages(causes, written_for(clause)).text);
        return;
    }
    say_ignored_biomes(causes, clause->values);
    if (!say_biomes(causes)) {
        const Prospect prospect = cause_prospect(causes, clause);
        if (causes->binding->age->native && prospect != PROSPECT_MAYBE)
            cause_say(causes, "They %s %s.",
                      prospect == PROSPECT_ALWAYS ? "include" : "do not include",
                      asked_for(causes, clause, "such a biome"));
        return;
    }
    if (cause_count(causes, needy_pages(causes)) > 0)
        cause_say(causes, "It first picks biomes that suit %s.",
                  cause_pages(causes, needy_pages(causes)).text);
    else if (cause_prospect(causes, clause) == PROSPECT_NEVER)
        cause_say(causes, "It picks among the terrain's own biomes, and %s is not one of them.",
                  asked_for(causes, clause, "such a biome"));
}

static const Rule *feature_at(const Reading *reading, Slot slot)
{
    return catalog_rule(reading->catalog, ROLE_FEATURE, reading->entries[slot].value);
}

static void say_material_of(Causes *causes, Slot slot)
{
    const Reading *reading = reading_of(causes);
    const Rule *rule = feature_at(reading, slot);
    const char *feature = cause_page(causes, slot);
    if (reading->entries[slot].partner != NONE)
        cause_say(causes, "The material of %s is %s.", feature,
                  cause_page(causes, reading->entries[slot].partner));
    else if (rule->takes == MATERIAL_NONE)
        cause_say(causes, "The page %s takes no material.", feature);
    else if (rule->default_material)
        cause_say(causes, "No material stands right before %s, so it has its own, %s.", feature,
                  catalog_value_name(reading->catalog, ROLE_MATERIAL, rule->default_material,
                                     causes->arena));
    else
        cause_say(causes, "No material stands right before %s, so the seed picks one of %d %ss.",
                  feature, reading->catalog->pools[rule->takes].count,
                  rule->takes == MATERIAL_SOLID ? "block" : "fluid");
}

static void say_loose_materials(Causes *causes, const uint64_t *values)
{
    PageQuery loose = LOOSE_MATERIALS;
    loose.values = values;
    if (cause_count(causes, loose) > 0)
        cause_say(
            causes,
            "No feature stands right after %s, so the seed picks one that takes such a material.",
            cause_pages(causes, loose).text);
}

/* The first of the clause's features that the book writes, and best one with its material. */
static Slot find_feature(const Reading *reading, const Clause *clause)
{
    Slot found = NONE;
    for (Slot slot = reading->count - 1, best = 0; slot >= 0; slot--) {
        const Entry *entry = &reading->entries[slot];
        if (!entry->active || entry->role != ROLE_FEATURE ||
            !bitset_has(clause->values, entry->value))
            continue;
        const int32_t fit = entry->partner == NONE ? 1
                            : bitset_has(clause->materials, reading->entries[entry->partner].value)
                                ? 2
                                : 0;
        found = fit >= best ? slot : found;
        best = MAXIMUM(best, fit);
    }
    return found;
}

static bool suits_no_ground(const Reading *reading, const Clause *clause)
{
    const int32_t terrain = reading_choice(reading, ROLE_TERRAIN);
    GroundSet grounds = 0;
    for (uint64_t left = *clause->values; left; left &= left - 1)
        grounds |= catalog_rule(reading->catalog, ROLE_FEATURE, __builtin_ctzll(left))->grounds;
    return terrain != NONE && !(grounds >> reading->catalog->profiles[terrain].ground & 1U);
}

static void say_random_features(Causes *causes)
{
    cause_say(causes, "The book has no feature or material page, so the seed picks the features.");
}

void cause_of_feature(Causes *causes, const Clause *clause)
{
    const Reading *reading = reading_of(causes);
    const char *asked = asked_for(causes, clause, "such a feature");
    Clause bare = *clause;
    bare.materials = NULL;
    if (cause_count(causes, written_for(clause)) > 0) {
        if (clause->materials)
            say_material_of(causes, find_feature(reading, clause));
        else
            cause_say(causes, "The book has %s.", cause_pages(causes, written_for(clause)).text);
        if (clause->materials)
            say_loose_materials(causes, clause->materials);
    } else if (suits_no_ground(reading, clause)) {
        cause_say(causes, "%s has no place for %s.",
                  cause_page(causes, reading->last[ROLE_TERRAIN]), asked);
    } else if (causes->binding->recipe->feature_count == 0) {
        say_random_features(causes);
        if (cause_prospect(causes, &bare) == PROSPECT_NEVER)
            cause_say(causes, "It never picks %s for this book.", asked);
        else if (clause->materials)
            cause_say(causes, "It picks their materials too.");
    } else if (cause_prospect(causes, &bare) != PROSPECT_NEVER) {
        say_loose_materials(causes, NULL);
    } else {
        cause_say(causes,
                  "The book does not ask for %s, and the seed adds no features to a book that has "
                  "its own: %s.",
                  asked, cause_pages(causes, (PageQuery){.roles = LANDMARKS}).text);
    }
}

/* A feature without a material page that may get one of the clause's all the same. */
static Slot find_taker(const Causes *causes, const Clause *clause)
{
    const Reading *reading = reading_of(causes);
    const Recipe *recipe = causes->binding->recipe;
    uint32_t kinds = 0;
    for (int32_t i = 0; i < reading->catalog->material_count; i++)
        if (bitset_has(clause->values, i) && !reading->catalog->materials[i].never_drawn)
            kinds |= 1U << reading->catalog->materials[i].kind;
    Slot found = NONE;
    for (const AgeFeature *feature = recipe->features;
         feature < recipe->features + recipe->feature_count; feature++) {
        if (feature->material != NONE && bitset_has(clause->values, feature->material))
            return feature->slot;
        if (found == NONE && feature->material == NONE &&
            (kinds >> feature_at(reading, feature->slot)->takes & 1U))
            found = feature->slot;
    }
    return found;
}

void cause_of_material(Causes *causes, const Clause *clause)
{
    const Reading *reading = reading_of(causes);
    const char *asked =
        asked_for(causes, clause, asks_for_any(causes, clause) ? "a material" : "such a material");
    const Slot taker = find_taker(causes, clause);
    if (taker != NONE && reading_is_unpaired(reading, taker)) {
        say_loose_materials(causes, clause->values);
    } else if (taker != NONE) {
        say_material_of(causes, taker);
    } else if (causes->binding->recipe->feature_count > 0) {
        cause_say(causes,
                  "The book has no page for %s, and the seed can give none to its features: %s.",
                  asked, cause_pages(causes, (PageQuery){.roles = LANDMARKS}).text);
    } else {
        say_random_features(causes);
        if (cause_prospect(causes, clause) != PROSPECT_NEVER)
            cause_say(causes, "It picks their materials too.");
        else if (reading->last[ROLE_TERRAIN] != NONE)
            cause_say(causes, "On %s it gives none of them %s.",
                      cause_page(causes, reading->last[ROLE_TERRAIN]), asked);
        else
            cause_say(causes, "It never gives one of them %s.", asked);
    }
}

static void say_random_structures(Causes *causes, const Clause *clause, const char *them)
{
    const Reading *reading = reading_of(causes);
    const Recipe *recipe = causes->binding->recipe;
    const int32_t terrain = reading_choice(reading, ROLE_TERRAIN);
    if (terrain != NONE && reading->catalog->profiles[terrain].ground == GROUND_VOID) {
        cause_say(causes, "The seed puts no structures on %s, and the book does not ask for %s.",
                  cause_page(causes, reading->last[ROLE_TERRAIN]), them);
    } else if (clause->least_pages > 1) {
        cause_say(causes,
                  "The book does not ask for %s, and a structure that the seed picks comes only at "
                  "its usual rate.",
                  them);
    } else if (biomes_are_closed(causes) && !(recipe->met & *clause->values)) {
        cause_say(causes, "%s, which %s none, and the book does not ask for %s.",
                  only_biomes(causes), recipe->distinct_biomes == 1 ? "has" : "have", them);
    } else {
        cause_say(causes,
                  "The book has no structure page, so the seed picks 0 to %d kinds among those "
                  "that suit the Age's biomes.",
                  reading->catalog->rules.completion.most_structures);
        if (cause_prospect(causes, clause) == PROSPECT_NEVER)
            cause_say(causes, "It never picks %s for the biomes that this Age can have.",
                      asked_for(causes, clause, "such a structure"));
    }
}

void cause_of_structure(Causes *causes, const Clause *clause)
{
    const char *them =
        asks_for_any(causes, clause) ? "any" : asked_for(causes, clause, "such a structure");
    if (cause_count(causes, written_for(clause)) > 0) {
        cause_say(causes, "The book has %s.", cause_pages(causes, written_for(clause)).text);
        if (clause->least_pages > 1)
            cause_say(causes, "That rate takes %d pages of the same structure.",
                      clause->least_pages);
        quote_hint(causes, HINT_NO_ROOM, clause->values);
    } else if (causes->binding->recipe->structure_count > 0) {
        cause_say(causes,
                  "The book does not ask for %s, and the seed adds no structures to a book that "
                  "has its own: %s.",
                  them, cause_pages(causes, STRUCTURES).text);
    } else {
        say_random_structures(causes, clause, causes->subject_is_named ? "them" : them);
    }
}
