#include "age/goals/hints.h"

#include "age/draw/recipe.h"
#include "age/plan/siting.h"
#include "base/text/text.h"

const HintInfo HINTS[HINT_KIND_COUNT] = {
    [HINT_NO_ROOM] = {"no-room",
                      "A structure needs somewhere to stand. A Void World has no ground at all, "
                      "and an Age of nothing but sea has none that is dry.",
                      "link_panel\nterrain/void\nstructure/dungeons\n"},
    [HINT_STILL_SEEDED] = {"still-seeded",
                           "Even a complete book gets random features unless it writes one, and "
                           "random structures unless it writes one.",
                           "link_panel\nterrain/standard\ncontroller/native\nweather/"
                           "normal\nlighting/normal\ncelestial/sun\n"},
    [HINT_VOID_BIOME] = {"void-biome",
                         "The Void is a biome, and only names the land. It is Void World, a "
                         "terrain, that takes the land away.",
                         "link_panel\nbiome/the_void\ncontroller/single\n"},
};

static const char *name_at(const Reading *reading, Slot slot)
{
    return book_page_name(reading->catalog, reading->book, slot);
}

static const char *no_room(const Binding *binding, Slot slot, Arena *arena)
{
    const Reading *reading = binding->reading;
    const Plan *plan = binding->plan;
    const char *structure =
        catalog_value_id(reading->catalog, ROLE_STRUCTURE, reading->entries[slot].value);
    const char *cannot = TEXT_JOIN(arena, name_at(reading, slot), " will have nowhere to stand: ");
    const Slot terrain = reading->last[ROLE_TERRAIN];
    if (terrain != NONE && plan->profile.ground == GROUND_VOID)
        return TEXT_JOIN(arena, cannot, name_at(reading, terrain),
                         " has no ground. Write another terrain.");
    if (!plan_is_seeded(plan, BRANCH_BIOMES) &&
        siting_of(reading->catalog, plan, structure).drowned)
        return TEXT_JOIN(arena, cannot, "every biome of this Age is sea. Give it a land biome.");
    return NULL;
}

static const char *void_biome(const Binding *binding, Slot slot, Arena *arena)
{
    const Reading *reading = binding->reading;
    const Catalog *catalog = reading->catalog;
    if (!text_equal(catalog->biomes[reading->entries[slot].value].id,
                    catalog->rules.completion.never_filler) ||
        (reading->last[ROLE_TERRAIN] != NONE && binding->plan->profile.ground == GROUND_VOID))
        return NULL;
    for (int32_t i = 0; i < catalog->profile_count; i++) {
        const PageIndex page = reading_writer(reading, ROLE_TERRAIN, i);
        if (page != NONE && catalog->profiles[i].ground == GROUND_VOID)
            return TEXT_JOIN(
                arena, name_at(reading, slot),
                " is only a biome, and takes no land away. For an empty Age, write the terrain ",
                catalog->pages[page].name, ".");
    }
    return NULL;
}

/* How much a page asks of an Age or adds to it. A way home is the greatest change of all. */
static int32_t intrusion(const Catalog *catalog, Role role, int32_t value)
{
    const Rule *rule = catalog_rule(catalog, role, value);
    if (role == ROLE_STRUCTURE)
        return !rule->any_biome;
    if (value == catalog->rules.completion.fissure.feature)
        return 2 * GROUND_COUNT;
    return (rule->takes != MATERIAL_NONE) + rule->vegetation + !(rule->grounds >> GROUND_CAVE & 1U);
}

/* ", such as Caves": a page of the role that suits the terrain and changes little else. */
static const char *such_as(const Binding *binding, Role role, Arena *arena)
{
    const Reading *reading = binding->reading;
    const Catalog *catalog = reading->catalog;
    int32_t best = NONE;
    for (int32_t value = 0; value < catalog_value_count(catalog, role); value++)
        if ((catalog_rule(catalog, role, value)->grounds >> binding->plan->profile.ground & 1U) &&
            reading_writer(reading, role, value) != NONE &&
            (best == NONE || intrusion(catalog, role, value) < intrusion(catalog, role, best)))
            best = value;
    return best == NONE ? ""
                        : TEXT_JOIN(arena, ", such as ",
                                    catalog->pages[reading_writer(reading, role, best)].name, ",");
}

static const char *still_seeded(const Binding *binding, Arena *arena)
{
    const bool features = binding->recipe->feature_count == 0;
    const bool structures = plan_is_seeded(binding->plan, BRANCH_STRUCTURES);
    if (binding->reading->kind != KIND_COMPLETE || (!features && !structures))
        return NULL;
    const char *feature = TEXT_JOIN(arena, "one feature", such_as(binding, ROLE_FEATURE, arena));
    const char *structure =
        TEXT_JOIN(arena, "one structure", such_as(binding, ROLE_STRUCTURE, arena));
    const char *both = features && structures ? " and " : "";
    return TEXT_JOIN(arena, "The book is complete, but the seed still chooses its ",
                     features ? "features" : "", both, structures ? "structures" : "", ". Write ",
                     features ? feature : "", both, structures ? structure : "",
                     " to shut out the random ones.");
}

static bool repeats_earlier(const Reading *reading, Slot slot)
{
    const Entry *entry = &reading->entries[slot];
    for (const Entry *earlier = reading->entries; earlier < entry; earlier++)
        if (earlier->active && earlier->role == entry->role && earlier->value == entry->value)
            return true;
    return false;
}

Hints hints_for(const Binding *binding, Arena *arena)
{
    const Reading *reading = binding->reading;
    if (reading->rejected)
        return (Hints){0};
    BookHint *items = ARENA_NEW(arena, BookHint, reading->count + 1);
    int32_t count = 0;
    for (Slot slot = 0; slot < reading->count; slot++) {
        const Role role = reading->entries[slot].role;
        if (!reading->entries[slot].active || (role != ROLE_BIOME && role != ROLE_STRUCTURE) ||
            repeats_earlier(reading, slot))
            continue;
        items[count] =
            role == ROLE_BIOME
                ? (BookHint){HINTS[HINT_VOID_BIOME].name, slot, void_biome(binding, slot, arena)}
                : (BookHint){HINTS[HINT_NO_ROOM].name, slot, no_room(binding, slot, arena)};
        count += items[count].message != NULL;
    }
    items[count] = (BookHint){HINTS[HINT_STILL_SEEDED].name, NONE, still_seeded(binding, arena)};
    return (Hints){items, count + (items[count].message != NULL)};
}
