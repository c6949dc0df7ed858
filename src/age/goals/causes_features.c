/* The causes for features and their materials. */
#include "age/goals/causes.h"

#include "base/bitset.h"

static const Rule *feature_at(const Reading *reading, Slot slot)
{
    return catalog_rule(reading->catalog, ROLE_FEATURE, reading->entries[slot].value);
}

static void say_material_of(Causes *causes, Slot slot)
{
    const Reading *reading = causes->reading;
    const Rule *rule = feature_at(reading, slot);
    const char *feature = cause_page(causes, slot);
    if (reading->entries[slot].partner != NONE)
        cause_say(causes, "The material of %s is %s.", feature,
                  cause_page(causes, reading->entries[slot].partner));
    else if (rule->takes == MATERIAL_NONE)
        cause_say(causes, "The page %s takes no material.", feature);
    else if (rule->default_material)
        cause_say(causes, "No material stands right before %s, so it has its own, %s.", feature,
                  catalog_value_name(causes->catalog, ROLE_MATERIAL, rule->default_material,
                                     causes->arena));
    else
        cause_say(causes, "No material stands right before %s, so the seed picks one of %d %ss.",
                  feature, causes->catalog->pools[rule->takes].count,
                  rule->takes == MATERIAL_SOLID ? "block" : "fluid");
}

static void say_loose_materials(Causes *causes, const uint64_t *values)
{
    const PageQuery loose = {ROLE_BIT(ROLE_MATERIAL), values, .unpaired = true};
    if (cause_count(causes, loose) > 0)
        cause_say(
            causes,
            "No feature stands right after %s, so the seed picks one that takes such a material.",
            cause_pages(causes, loose));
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
    const Reading *reading = causes->reading;
    const char *asked = cause_values(causes, clause, "such a feature");
    Clause bare = *clause;
    bare.materials = NULL;
    const Slot paired = clause->materials ? find_feature(reading, clause) : NONE;
    if (paired != NONE) {
        say_material_of(causes, paired);
        say_loose_materials(causes, clause->materials);
        return;
    }
    if (cause_of_written(causes, clause))
        return;
    if (suits_no_ground(reading, clause)) {
        cause_say(causes, "%s has no place for %s.",
                  cause_page(causes, reading->last[ROLE_TERRAIN]), asked);
    } else if (causes->recipe->feature_count == 0) {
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
                  asked, cause_pages(causes, (PageQuery){.roles = LANDMARKS}));
    }
}

/* A feature without a material page that may get one of the clause's all the same. */
static Slot find_taker(const Causes *causes, const Clause *clause)
{
    const Recipe *recipe = causes->recipe;
    uint32_t kinds = 0;
    for (int32_t i = 0; i < causes->catalog->material_count; i++)
        if (bitset_has(clause->values, i) && !causes->catalog->materials[i].never_drawn)
            kinds |= 1U << causes->catalog->materials[i].kind;
    Slot found = NONE;
    for (const AgeFeature *feature = recipe->features;
         feature < recipe->features + recipe->feature_count; feature++) {
        if (feature->material != NONE && bitset_has(clause->values, feature->material))
            return feature->slot;
        if (found == NONE && feature->material == NONE &&
            (kinds >> feature_at(causes->reading, feature->slot)->takes & 1U))
            found = feature->slot;
    }
    return found;
}

void cause_of_material(Causes *causes, const Clause *clause)
{
    const Reading *reading = causes->reading;
    const char *asked = cause_values(
        causes, clause, cause_asks_for_any(causes, clause) ? "a material" : "such a material");
    const Slot taker = find_taker(causes, clause);
    if (taker != NONE && reading_is_unpaired(reading, taker)) {
        say_loose_materials(causes, clause->values);
    } else if (taker != NONE) {
        say_material_of(causes, taker);
    } else if (causes->recipe->feature_count > 0) {
        cause_say(causes,
                  "The book has no page for %s, and the seed can give none to its features: %s.",
                  asked, cause_pages(causes, (PageQuery){.roles = LANDMARKS}));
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
