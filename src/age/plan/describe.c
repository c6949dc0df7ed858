#include "age/plan/describe.h"

#include "age/plan/siting.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

enum { TICKS_A_SECOND = 20, SECONDS_A_MINUTE = 60 };

typedef struct Describer {
    const Catalog *catalog;
    const Plan *plan;
    Arena *arena;
    Slot first[ROLE_COUNT]; /* the first active page of each role */
    Role *roles;            /* by slot; ROLE_UNKNOWN where the page is not active */
    Trait *items;
    int32_t count;
} Describer;

static Trait *add(Describer *describer, const char *label, const char *value, Slot slot,
                  bool seeded)
{
    const Origin unwritten = seeded ? ORIGIN_SEEDED : ORIGIN_DEFAULT;
    Trait *trait = &describer->items[describer->count++];
    *trait = (Trait){.label = label,
                     .value = value,
                     .origin = slot == NONE ? unwritten : ORIGIN_WRITTEN,
                     .slot = slot};
    return trait;
}

static const char *name_of(const Describer *describer, Role role, const char *value)
{
    return short_value_name(describer->catalog, role, value, describer->arena);
}

static const char *counted(const Describer *describer, const char *name, int32_t count)
{
    return count == 1 ? name : text_format(describer->arena, "%s x%d", name, count);
}

static void add_biomes(Describer *describer)
{
    const Plan *plan = describer->plan;
    const int32_t controller =
        catalog_find_value(describer->catalog, ROLE_CONTROLLER, plan->choice[ROLE_CONTROLLER]);
    if (controller != NONE &&
        catalog_rule(describer->catalog, ROLE_CONTROLLER, controller)->min_biomes == 0) {
        const char *preset = text_title(describer->arena, plan->profile.biome_preset);
        add(describer, "Biomes",
            text_format(describer->arena, "All %d %s biomes", plan->biome_count, preset), NONE,
            plan_is_seeded(plan, BRANCH_BIOMES));
        return;
    }
    Table repeats = {.arena = describer->arena};
    for (int32_t i = 0; i < plan->biome_count; i++)
        ++*table_slot(&repeats, plan->biomes[i]);
    /* The written biomes come first, in the order of their pages. */
    Slot slot = 0;
    for (int32_t i = 0; i < plan->biome_count; i++, slot++) {
        while (slot < plan->writing_count && describer->roles[slot] != ROLE_BIOME)
            slot++;
        int32_t *more = table_slot(&repeats, plan->biomes[i]);
        if (*more != NONE)
            add(describer, "Biomes",
                counted(describer, name_of(describer, ROLE_BIOME, plan->biomes[i]), *more + 1),
                slot < plan->writing_count ? slot : NONE, true);
        *more = NONE;
    }
}

static bool has_role(const Plan *plan, Slot slot, Role role)
{
    return slot >= 0 && plan->writing[slot].role == role;
}

Role feature_drawn_part(const Catalog *catalog, const Plan *plan, const PlanFeature *feature)
{
    if (feature->slot == NONE || !feature->material)
        return ROLE_UNKNOWN;
    if (has_role(plan, feature->slot, ROLE_MATERIAL))
        return ROLE_FEATURE;
    Slot before = feature->slot - 1;
    while (has_role(plan, before, ROLE_BLANK))
        before--;
    if (has_role(plan, before, ROLE_MATERIAL))
        return ROLE_UNKNOWN;
    const int32_t rule = catalog_find_value(catalog, ROLE_FEATURE, feature->feature);
    return rule != NONE && catalog_rule(catalog, ROLE_FEATURE, rule)->default_material
               ? ROLE_UNKNOWN
               : ROLE_MATERIAL;
}

static const char *seeded_part(const Describer *describer, const PlanFeature *feature)
{
    const Role drawn = feature_drawn_part(describer->catalog, describer->plan, feature);
    return drawn == ROLE_UNKNOWN ? NULL : ROLES[drawn].name;
}

static bool same_feature(const Describer *describer, const PlanFeature *a, const PlanFeature *b)
{
    return text_equal(a->feature, b->feature) && text_equal(a->material, b->material) &&
           seeded_part(describer, a) == seeded_part(describer, b);
}

static const char *carving(const Describer *describer)
{
    const Plan *plan = describer->plan;
    int32_t nether = 0;
    for (int32_t i = 0; i < plan->biome_count; i++) {
        const int32_t biome = catalog_find_value(describer->catalog, ROLE_BIOME, plan->biomes[i]);
        nether += biome != NONE && biome_is(&describer->catalog->biomes[biome], TAG_NETHER);
    }
    if (nether == 0)
        return "carved the Overworld's way";
    return nether == plan->biome_count
               ? "carved the Nether's way"
               : "carved the Nether's way in Nether biomes, the Overworld's elsewhere";
}

static void add_features(Describer *describer)
{
    const Plan *plan = describer->plan;
    const char *caves = NULL;
    for (int32_t i = 0, run = 1; i < plan->feature_count; i += run) {
        const PlanFeature *feature = &plan->features[i];
        for (run = 1;
             i + run < plan->feature_count && same_feature(describer, feature, feature + run);)
            run++;
        const char *name = name_of(describer, ROLE_FEATURE, feature->feature);
        if (feature->material)
            name = TEXT_JOIN(describer->arena, name, " of ",
                             name_of(describer, ROLE_MATERIAL, feature->material));
        Trait *trait =
            add(describer, "Features", counted(describer, name, run), feature->slot, true);
        trait->seeded = seeded_part(describer, feature);
        if (text_equal(feature->feature, "caves"))
            trait->detail = caves = caves ? caves : carving(describer);
    }
    if (plan->feature_count == 0)
        add(describer, "Features", "none", NONE, plan_is_seeded(plan, BRANCH_FEATURES));
}

static Slot first_page_of(const Describer *describer, const char *structure)
{
    for (Slot slot = 0; slot < describer->plan->writing_count; slot++)
        if (describer->roles[slot] == ROLE_STRUCTURE &&
            text_equal(describer->plan->writing[slot].value, structure))
            return slot;
    return NONE;
}

static void add_structures(Describer *describer)
{
    const Plan *plan = describer->plan;
    for (int32_t i = 0; i < plan->structure_count; i++) {
        const PlanStructure *structure = &plan->structures[i];
        const char *name = counted(
            describer, name_of(describer, ROLE_STRUCTURE, structure->structure), structure->count);
        add(describer, "Structures", name, first_page_of(describer, structure->structure), true)
            ->detail = describe_rate(describer->catalog, plan, structure, describer->arena);
    }
    if (plan->structure_count == 0)
        add(describer, "Structures", "none", NONE, plan_is_seeded(plan, BRANCH_STRUCTURES));
}

static void trace_pages(Describer *describer)
{
    const Plan *plan = describer->plan;
    for (int32_t role = 0; role < ROLE_COUNT; role++)
        describer->first[role] = NONE;
    for (Slot slot = 0; slot < plan->writing_count; slot++)
        describer->roles[slot] = ROLE_UNKNOWN;
    for (int32_t i = plan->active_count - 1; i >= 0; i--) {
        const Slot slot = plan->active[i];
        const Role role = plan->writing[slot].role;
        describer->roles[slot] = role;
        describer->first[role] = slot;
    }
}

Traits describe_plan(const Catalog *catalog, const Plan *plan, Arena *arena)
{
    const int32_t most =
        ROLE_COUNT + plan->biome_count + plan->feature_count + plan->structure_count;
    Describer describer = {.catalog = catalog,
                           .plan = plan,
                           .arena = arena,
                           .roles = ARENA_NEW(arena, Role, plan->writing_count),
                           .items = ARENA_NEW(arena, Trait, most)};
    trace_pages(&describer);
    for (const ChoiceInfo *choice = CHOICES; choice->title; choice++) {
        const Role role = choice->role;
        if (plan->choice[role])
            add(&describer, choice->title, name_of(&describer, role, plan->choice[role]),
                describer.first[role], plan_is_seeded(plan, choice->branch));
        if (role == ROLE_TERRAIN)
            add_biomes(&describer);
    }
    add(&describer, "Day", describe_day(plan->day_ticks, arena), describer.first[ROLE_PERIOD],
        plan_is_seeded(plan, BRANCH_PERIOD));
    add(&describer, "Phase", describe_phase(catalog, plan->phase, arena),
        describer.first[ROLE_PHASE], plan_is_seeded(plan, BRANCH_PHASE));
    add_features(&describer);
    add_structures(&describer);
    return (Traits){describer.items, describer.count};
}

const char *short_value_name(const Catalog *catalog, Role role, const char *value, Arena *arena)
{
    const ChoiceInfo *choice = choice_of(role);
    return choice && choice->terse ? text_title(arena, value)
                                   : catalog_value_name(catalog, role, value, arena);
}

const char *describe_origin(const Trait *trait, Arena *arena)
{
    if (trait->origin != ORIGIN_WRITTEN)
        return trait->origin == ORIGIN_SEEDED ? "seeded" : "default";
    return TEXT_JOIN(arena, "slot ", text_decimal(arena, trait->slot),
                     trait->seeded ? ", seeded " : NULL, trait->seeded);
}

const char *describe_day(int32_t day_ticks, Arena *arena)
{
    const int32_t seconds = day_ticks / TICKS_A_SECOND;
    if (day_ticks == 0)
        return "stopped";
    if (seconds == 0)
        return text_format(arena, "%d tick%s", day_ticks, text_plural(day_ticks));
    if (seconds % SECONDS_A_MINUTE == 0)
        return text_format(arena, "%d min", seconds / SECONDS_A_MINUTE);
    return text_format(arena, "%d min %d s", seconds / SECONDS_A_MINUTE,
                       seconds % SECONDS_A_MINUTE);
}

const char *describe_phase(const Catalog *catalog, double degrees, Arena *arena)
{
    const RuleTable *phases = &catalog->rules.tables[ROLE_PHASE];
    for (int32_t i = 0; i < phases->count; i++)
        if (phases->rules[i].amount == degrees)
            return text_format(arena, "%.0f degrees (%s)", degrees, phases->rules[i].value);
    return text_format(arena, "%.9g degrees", degrees);
}

static const char *branch_word(Branch branch, Arena *arena)
{
    const ChoiceInfo *choice = choice_drawn_by(branch);
    return choice ? unicode_fold(arena, choice->title) : BRANCH_NAMES[branch];
}

const char *describe_branches(BranchSet branches, Arena *arena)
{
    const char *text = "";
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++)
        if (branches >> branch & 1U)
            text = TEXT_JOIN(arena, text, *text ? ", " : "", branch_word((Branch)branch, arena));
    return text;
}
