#include "age/plan/binding.h"

#include "age/draw/age.h"
#include "age/plan/plan_file.h"
#include "catalog/placement.h"

#include <math.h>
#include <stdlib.h>

static const char *value_id(const Catalog *catalog, Role role, int32_t value)
{
    return value == NONE ? NULL : catalog_value_id(catalog, role, value);
}

static void copy_book(Plan *plan, const Reading *reading, Arena *arena)
{
    const Book *book = reading->book;
    const char **mods = ARENA_NEW(arena, const char *, book->mods.count + 1);
    for (int32_t i = 0; i < book->mods.count; i++)
        mods[i] = book->mods.items[i];
    PlanPage *writing = ARENA_NEW(arena, PlanPage, book->count);
    for (Slot slot = 0; slot < book->count; slot++) {
        const Page *page = &reading->catalog->pages[book->leaves[slot].page];
        writing[slot] = (PlanPage){page->id, page->role, page->role_name, page->value_name};
    }
    plan->name = book_title(book);
    plan->mods = mods;
    plan->mod_version = book->mod_version;
    plan->rule_changes = reading->catalog->rules.changes;
    plan->kind = reading->kind;
    plan->writing = writing;
    plan->writing_count = book->count;
    plan->active = reading->order;
    plan->active_count = reading->order_count;
    plan->instability = reading->instability;
}

static void name_choices(Plan *plan, const Catalog *catalog, const Age *age)
{
    plan->profile = catalog->profiles[age->choice[ROLE_TERRAIN]];
    for (const ChoiceInfo *choice = CHOICES; choice->title; choice++)
        plan->choice[choice->role] = value_id(catalog, choice->role, age->choice[choice->role]);
    plan->day_ticks = age->day_ticks;
    /* Six places survive the trip through JSON. */
    plan->phase = fmod(round(age->phase * 1e6) / 1e6, FULL_TURN);
}

static void name_lists(Plan *plan, const Catalog *catalog, const Age *age, Arena *arena)
{
    const char **biomes = ARENA_NEW(arena, const char *, age->biome_count);
    for (int32_t i = 0; i < age->biome_count; i++)
        biomes[i] = catalog->biomes[age->biomes[i]].id;
    plan->biomes = biomes;
    plan->biome_count = age->biome_count;

    PlanFeature *features = ARENA_NEW(arena, PlanFeature, age->feature_count);
    for (int32_t i = 0; i < age->feature_count; i++) {
        const AgeFeature *feature = &age->features[i];
        features[i] =
            (PlanFeature){value_id(catalog, ROLE_FEATURE, feature->feature),
                          value_id(catalog, ROLE_MATERIAL, feature->material), feature->slot};
    }
    plan->features = features;
    plan->feature_count = age->feature_count;

    PlanStructure *structures = ARENA_NEW(arena, PlanStructure, age->structure_count);
    for (int32_t i = 0; i < age->structure_count; i++) {
        const AgeStructure *structure = &age->structures[i];
        const Rule *rule = catalog_rule(catalog, ROLE_STRUCTURE, structure->structure);
        structures[i] =
            (PlanStructure){rule->value, structure->pages, !(age->met >> structure->structure & 1U),
                            placement_for_pages(rule, structure->pages)};
    }
    plan->structures = structures;
    plan->structure_count = age->structure_count;
}

static bool presets_differ(const Recipe *recipe, const Preset *drawn)
{
    for (int32_t profile = 0; profile < recipe->catalog->profile_count; profile++)
        if (recipe->terrains[profile].preset && recipe->terrains[profile].preset->preset != drawn)
            return true;
    return false;
}

static BranchSet seeded_branches(const Reading *reading, const Recipe *recipe, const Age *age)
{
    const Slot *last = reading->last;
    const bool written_void =
        last[ROLE_TERRAIN] != NONE &&
        reading->catalog->profiles[age->choice[ROLE_TERRAIN]].ground == GROUND_VOID;
    bool seeded[BRANCH_COUNT] = {
        [BRANCH_BIOMES] = age->native
                              ? last[ROLE_CONTROLLER] == NONE || presets_differ(recipe, age->native)
                              : age->biome_count > recipe->biome_count,
        [BRANCH_PERIOD] = recipe->day_ticks == NONE,
        [BRANCH_PHASE] = recipe->phase < 0,
        [BRANCH_FEATURES] = recipe->feature_count == 0,
        [BRANCH_STRUCTURES] = recipe->structure_count == 0 && !written_void,
    };
    for (const ChoiceInfo *choice = CHOICES; choice->title; choice++)
        if (choice->role != ROLE_SKY) /* it follows the terrain */
            seeded[choice->branch] =
                last[choice->role] == NONE && age->choice[choice->role] != NONE;
    for (int32_t i = 0; i < recipe->open_feature_count; i++)
        seeded[recipe->features[recipe->open_features[i]].feature == NONE ? BRANCH_FEATURES
                                                                          : BRANCH_MATERIALS] =
            true;
    for (int32_t i = recipe->feature_count; i < age->feature_count; i++)
        if (age->features[i].material != recipe->default_materials[age->features[i].feature])
            seeded[BRANCH_MATERIALS] = true;
    BranchSet branches = 0;
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++)
        branches |= (BranchSet)seeded[branch] << branch;
    return branches;
}

Binding *bind_book(const Catalog *catalog, const Book *book)
{
    Binding *binding = NEW(Binding, 1);
    Arena *arena = &binding->arena;
    Reading *reading = grammar_parse(catalog, book, arena);
    binding->reading = reading;
    binding->seed = book_seed(book);
    if (reading->rejected)
        return binding;

    const Recipe *recipe = recipe_prepare(reading, arena);
    Age *age = age_new(recipe, arena);
    age_draw(recipe, binding->seed, age);
    if (age->overrides > 0)
        grammar_add_overrides(reading, age->met, arena);

    Plan *plan = ARENA_NEW(arena, Plan, 1);
    plan->seed = binding->seed;
    plan->seeded = seeded_branches(reading, recipe, age);
    copy_book(plan, reading, arena);
    name_choices(plan, catalog, age);
    name_lists(plan, catalog, age, arena);
    binding->recipe = recipe;
    binding->age = age;
    binding->plan = plan;
    return binding;
}

char *binding_format_plan(const Binding *binding)
{
    Arena arena = {0};
    char *text = plan_format(binding->plan, word_diagnostics(binding->reading, &arena));
    arena_free(&arena);
    return text;
}

void binding_free(Binding *binding)
{
    if (binding)
        arena_free(&binding->arena);
    free(binding);
}
