#include "age/rewrite/pin.h"

#include "age/draw/age.h"
#include "age/plan/describe.h"
#include "base/text/text.h"

#include <math.h>

typedef struct Pinner {
    const Binding *binding;
    const Catalog *catalog;
    const Age *age;
    Book *pinned;
    StringList limits; /* what no page can hold */
    Arena arena;
} Pinner;

/* No modifier, one, or two averaged: more would come little nearer to what a seed draws. */
typedef struct Modifiers {
    int32_t values[2];
    int32_t count;
    double amount;
} Modifiers;

static void write_value(Pinner *pinner, Role role, int32_t value)
{
    const PageIndex page = reading_writer(pinner->binding->reading, role, value);
    if (page != NONE)
        book_append(pinner->pinned, page);
    else
        strings_addf(&pinner->limits, "No page writes the %s %s, so it stays with the seed.",
                     ROLES[role].name, catalog_value_id(pinner->catalog, role, value));
}

static double miss(Role role, double amount, double wanted)
{
    const double distance = fabs(amount - wanted);
    return role == ROLE_PHASE ? fmin(distance, FULL_TURN - distance) : distance;
}

static Modifiers nearest_modifiers(const Catalog *catalog, Role role, double unmodified,
                                   double wanted)
{
    const RuleTable *table = &catalog->rules.tables[role];
    Modifiers best = {.amount = unmodified};
    for (int32_t count = 1; count <= COUNT_OF(best.values); count++) {
        for (int32_t i = 0; i < table->count * table->count; i++) {
            Modifiers tried = {
                {i / table->count, i % table->count}, count, table->rules[i / table->count].amount};
            if (count > 1)
                tried.amount = (role == ROLE_PHASE ? combine_phase : combine_period)(
                    tried.amount, table->rules[tried.values[1]].amount);
            if (miss(role, tried.amount, wanted) < miss(role, best.amount, wanted))
                best = tried;
        }
    }
    return best;
}

static double write_modifiers(Pinner *pinner, Role role, double unmodified, double wanted)
{
    const Modifiers modifiers = nearest_modifiers(pinner->catalog, role, unmodified, wanted);
    for (int32_t i = 0; i < modifiers.count; i++)
        write_value(pinner, role, modifiers.values[i]);
    return modifiers.amount;
}

static void write_time(Pinner *pinner)
{
    const Completion *completion = &pinner->catalog->rules.completion;
    const Age *age = pinner->age;
    if (plan_is_seeded(pinner->binding->plan, BRANCH_PERIOD)) {
        const double days = write_modifiers(pinner, ROLE_PERIOD, completion->written_period,
                                            (double)age->day_ticks / completion->ticks_per_day);
        const int32_t ticks = (int32_t)(days * completion->ticks_per_day);
        if (ticks != age->day_ticks)
            strings_addf(&pinner->limits, "No page holds a day of %s: the book now gives %s.",
                         describe_day(age->day_ticks, &pinner->arena),
                         describe_day(ticks, &pinner->arena));
    }
    if (plan_is_seeded(pinner->binding->plan, BRANCH_PHASE)) {
        const double degrees =
            write_modifiers(pinner, ROLE_PHASE, completion->written_phase, age->phase);
        if (degrees != age->phase)
            strings_addf(&pinner->limits,
                         "No page holds a phase of %.0f degrees: the book now gives %.0f.",
                         age->phase, degrees);
    }
}

static void write_filler(Pinner *pinner)
{
    const Age *age = pinner->age;
    for (int32_t i = pinner->binding->recipe->biome_count; !age->native && i < age->biome_count;
         i++)
        write_value(pinner, ROLE_BIOME, age->biomes[i]);
}

/* The seed's choices for one stage before the features. */
static void write_stage(Pinner *pinner, Stage stage)
{
    if (stage == STAGE_BIOME && pinner->binding->reading->last[ROLE_BIOME] == NONE)
        write_filler(pinner);
    if (stage == STAGE_MODIFIER)
        write_time(pinner);
    /* The sky follows the terrain. */
    for (const ChoiceInfo *choice = CHOICES; choice->title; choice++)
        if (ROLES[choice->role].stage == stage && choice->role != ROLE_SKY &&
            plan_is_seeded(pinner->binding->plan, choice->branch))
            write_value(pinner, choice->role, pinner->age->choice[choice->role]);
}

static void write_drawn_material(Pinner *pinner, const AgeFeature *feature)
{
    if (feature->material != pinner->binding->recipe->default_materials[feature->feature])
        write_value(pinner, ROLE_MATERIAL, feature->material);
}

/* Copies the written pages, each stage's additions going before the first page of a later stage. */
static void write_pages(Pinner *pinner)
{
    const Reading *reading = pinner->binding->reading;
    const AgeFeature *feature = pinner->age->features;
    Stage stage = STAGE_TERRAIN;
    for (Slot slot = 0; slot < reading->count; slot++) {
        const Entry *entry = &reading->entries[slot];
        for (; stage < ROLES[entry->role].stage; stage++)
            write_stage(pinner, stage);
        if (entry->role == ROLE_FEATURE && entry->partner == NONE)
            write_drawn_material(pinner, feature);
        book_insert_leaves(pinner->pinned, pinner->pinned->count, &reading->book->leaves[slot], 1);
        /* The order of biomes is part of the Age, so filler follows even one that is misplaced. */
        if (slot == reading->last[ROLE_BIOME])
            write_filler(pinner);
        if (reading_is_unpaired(reading, slot))
            write_value(pinner, ROLE_FEATURE, feature->feature);
        feature += entry->role == ROLE_FEATURE || reading_is_unpaired(reading, slot);
    }
    for (; stage < STAGE_FEATURE; stage++)
        write_stage(pinner, stage);
}

static void write_random_landmarks(Pinner *pinner)
{
    const Age *age = pinner->age;
    const Recipe *recipe = pinner->binding->recipe;
    for (int32_t i = recipe->feature_count; i < age->feature_count; i++) {
        write_drawn_material(pinner, &age->features[i]);
        write_value(pinner, ROLE_FEATURE, age->features[i].feature);
    }
    for (int32_t i = recipe->structure_count; i < age->structure_count; i++)
        write_value(pinner, ROLE_STRUCTURE, age->structures[i].structure);
    if (age->feature_count == 0)
        strings_add(&pinner->limits, "No page says \"no features\": the game may draw some.");
    if (age->structure_count == 0 &&
        pinner->catalog->profiles[age->choice[ROLE_TERRAIN]].ground != GROUND_VOID)
        strings_add(&pinner->limits, "No page says \"no structures\": the game may draw some.");
}

static bool sum_up(const Pinner *pinner, StringList *notes, Error *error)
{
    const Reading *before = pinner->binding->reading;
    Binding *result = bind_book(pinner->catalog, pinner->pinned);
    const int32_t room = reading_room(result->reading);
    const int32_t after = result->reading->instability;
    const int32_t added = pinner->pinned->count - before->count;
    binding_free(result);
    if (room < 0)
        return FAIL(error, "pinning takes %d more page%s, and the book has room for %d", added,
                    text_plural(added), added + room);
    if (added == 0)
        strings_add(notes, "The seed chose nothing that a page can hold.");
    else if (after == before->instability)
        strings_addf(notes, "Pinned %d page%s at no cost: instability stays %d.", added,
                     text_plural(added), after);
    else
        strings_addf(notes, "Pinned %d page%s%s: instability goes from %d to %d.", added,
                     text_plural(added), after > before->instability ? " at a cost" : "",
                     before->instability, after);
    for (int32_t i = 0; i < pinner->limits.count; i++)
        strings_add(notes, pinner->limits.items[i]);
    return true;
}

bool pin_book(const Binding *binding, Book *pinned, StringList *notes, Error *error)
{
    if (!binding->plan)
        return FAIL(error, "a rejected book has no Age to pin");
    Pinner pinner = {.binding = binding,
                     .catalog = binding->reading->catalog,
                     .age = binding->age,
                     .pinned = pinned,
                     .limits.arena = &pinner.arena};
    *pinned = book_copy_headers(binding->reading->book);
    if (binding->reading->count == 0)
        book_append(pinned, pinner.catalog->link_panel);
    write_pages(&pinner);
    write_random_landmarks(&pinner);
    const bool done = sum_up(&pinner, notes, error);
    if (!done)
        book_free(pinned);
    arena_free(&pinner.arena);
    return done;
}
