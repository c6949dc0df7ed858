/* The causes for the keys that depend on each other: terrain, biomes and structures. */
#include "age/goals/causes.h"

#include "age/goals/hints.h"
#include "base/bitset.h"
#include "base/text/text.h"

static const PageQuery BIOMES = {.roles = ROLE_BIT(ROLE_BIOME)};
static const PageQuery STRUCTURES = {.roles = ROLE_BIT(ROLE_STRUCTURE)};

/* A page may be in the plan and still disappoint. Quotes the first such hint on one of these
 * values. */
static void quote_hint(Causes *causes, HintKind kind, const uint64_t *values)
{
    const Hints hints = hints_for(causes->binding, causes->arena);
    for (const BookHint *hint = hints.items; hint < hints.items + hints.count; hint++) {
        if (hint->code == HINTS[kind].name &&
            (!values || bitset_has(values, causes->reading->entries[hint->slot].value))) {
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
    const bool written = cause_of_choice(causes, clause);
    for (int32_t i = 0; i < causes->catalog->profile_count; i++)
        if (bitset_has(clause->values, i) && causes->catalog->profiles[i].ground == GROUND_VOID)
            quote_hint(causes, HINT_VOID_BIOME, NULL);
    if (written)
        return;
    /* Those that are ruled out: of the ones asked for, or else of the others. */
    const bool certain = cause_prospect(causes, clause) == PROSPECT_ALWAYS;
    uint64_t *excluded = ARENA_NEW(causes->arena, uint64_t, clause->words);
    GroundSet grounds = 0;
    for (int32_t i = 0; i < causes->catalog->profile_count; i++) {
        const Ground ground = causes->catalog->profiles[i].ground;
        if (bitset_has(clause->values, i) != certain &&
            !(causes->reading->grounds >> ground & 1U)) {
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
                  cause_values(causes, &others, "one of several others"),
                  cause_pages(causes, fussy));
    else if (cause_prospect(causes, clause) == PROSPECT_NEVER)
        cause_say(causes, "It never picks %s for this book.",
                  cause_values(causes, clause, "one of these"));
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
                       .context = causes->recipe};
}

void cause_of_controller(Causes *causes, const Clause *clause)
{
    if (cause_of_choice(causes, clause))
        return;
    for (int32_t value = 0; value < catalog_value_count(causes->catalog, ROLE_CONTROLLER);
         value++) {
        const int32_t least = catalog_rule(causes->catalog, ROLE_CONTROLLER, value)->min_biomes;
        const uint64_t only = UINT64_C(1) << value;
        const Clause one = {clause->key, &only, .words = 1};
        if (!(*clause->values & only) || cause_prospect(causes, &one) != PROSPECT_NEVER)
            continue;
        const char *name = cause_values(causes, &one, "");
        const Slot terrain = causes->reading->last[ROLE_TERRAIN];
        const Ground ground =
            causes->catalog->profiles[causes->binding->age->choice[ROLE_TERRAIN]].ground;
        if (least <= 1 && causes->reading->active_biomes > least)
            cause_say(causes,
                      "It never picks %s, which could not use all of the book's biome pages: %s.",
                      name, cause_pages(causes, BIOMES));
        else if (least == 0 && terrain != NONE && (ground == GROUND_FLAT || ground == GROUND_VOID))
            cause_say(causes, "It never picks %s on %s.", name, cause_page(causes, terrain));
        else if (least <= 1 && cause_count(causes, needy_pages(causes)) > 0)
            cause_say(causes, "It never picks %s, which could not give a fitting biome to %s.",
                      name, cause_pages(causes, needy_pages(causes)));
        else
            cause_say(causes, "It never picks %s for this book.", name);
    }
}

/* Whether the biome pages are all of the Age's biomes, whatever the seed. */
static bool biomes_are_closed(const Causes *causes)
{
    const Reading *reading = causes->reading;
    const Rule *controller = reading_controller(reading);
    return reading->active_biomes > 0 &&
           reading->active_biomes >= (controller
                                          ? controller->min_biomes
                                          : causes->catalog->rules.completion.default_min_biomes);
}

static const char *only_biomes(Causes *causes)
{
    return TEXT_JOIN(causes->arena,
                     causes->recipe->distinct_biomes == 1 ? "The Age's only biome is "
                                                          : "The Age's only biomes are ",
                     cause_pages(causes, BIOMES));
}

static void say_ignored_biomes(Causes *causes, const uint64_t *values)
{
    const PageQuery ignored = {BIOMES.roles, values, .idle = true};
    if (cause_count(causes, ignored) > 0)
        cause_say(causes, "%s uses %s, so it ignores %s.",
                  cause_page(causes, causes->reading->last[ROLE_CONTROLLER]),
                  causes->reading->active_biomes > 0 ? "only the first biome page"
                                                     : "no biome page",
                  cause_pages(causes, ignored));
}

/* Says where the Age's biomes come from, and returns whether the seed picks any. */
static bool say_biomes(Causes *causes)
{
    const Reading *reading = causes->reading;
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
        cause_say(causes,
                  "%s needs %d biome pages and the book has only %s, so the seed adds the rest.",
                  cause_page(causes, slot), controller->min_biomes, cause_pages(causes, BIOMES));
    else if (reading->active_biomes > 0)
        cause_say(causes,
                  "The book's only biome page is %s, so the seed adds another if the distribution "
                  "that it picks needs one.",
                  cause_pages(causes, BIOMES));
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
    if (cause_of_written(causes, clause))
        return;
    say_ignored_biomes(causes, clause->values);
    if (!say_biomes(causes)) {
        const Prospect prospect = cause_prospect(causes, clause);
        if (causes->binding->age->native && prospect != PROSPECT_MAYBE)
            cause_say(causes, "They %s %s.",
                      prospect == PROSPECT_ALWAYS ? "include" : "do not include",
                      cause_values(causes, clause, "such a biome"));
        return;
    }
    if (cause_count(causes, needy_pages(causes)) > 0)
        cause_say(causes, "It first picks biomes that suit %s.",
                  cause_pages(causes, needy_pages(causes)));
    else if (cause_prospect(causes, clause) == PROSPECT_NEVER)
        cause_say(causes, "It picks among the terrain's own biomes, and %s is not one of them.",
                  cause_values(causes, clause, "such a biome"));
}

static void say_random_structures(Causes *causes, const Clause *clause, const char *them)
{
    const Recipe *recipe = causes->recipe;
    const int32_t terrain = reading_choice(causes->reading, ROLE_TERRAIN);
    if (terrain != NONE && causes->catalog->profiles[terrain].ground == GROUND_VOID) {
        cause_say(causes, "The seed puts no structures on %s, and the book does not ask for %s.",
                  cause_page(causes, causes->reading->last[ROLE_TERRAIN]), them);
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
                  causes->catalog->rules.completion.most_structures);
        if (cause_prospect(causes, clause) == PROSPECT_NEVER)
            cause_say(causes, "It never picks %s for the biomes that this Age can have.",
                      cause_values(causes, clause, "such a structure"));
    }
}

void cause_of_structure(Causes *causes, const Clause *clause)
{
    const char *them = cause_asks_for_any(causes, clause)
                           ? "any"
                           : cause_values(causes, clause, "such a structure");
    if (cause_of_written(causes, clause)) {
        if (clause->least_pages > 1)
            cause_say(causes, "That rate takes %d pages of the same structure.",
                      clause->least_pages);
        quote_hint(causes, HINT_NO_ROOM, clause->values);
    } else if (causes->recipe->structure_count > 0) {
        cause_say(causes,
                  "The book does not ask for %s, and the seed adds no structures to a book that "
                  "has its own: %s.",
                  them, cause_pages(causes, STRUCTURES));
    } else {
        say_random_structures(causes, clause, causes->subject_is_named ? "them" : them);
    }
}
