#include "age/report/diff.h"

#include "age/plan/describe.h"
#include "base/bitset.h"
#include "base/text/text.h"

#include <inttypes.h>
#include <stdlib.h>

/* All the traits under one label. */
typedef struct Field {
    const char *label;
    const char *value;
    bool seeded;
} Field;

static void compare(FieldChanges *changes, Field a, Field b, Arena *arena)
{
    if (!text_equal(a.value, b.value))
        ARENA_APPEND(arena, changes,
                     (FieldChange){a.label, {a.value, b.value}, {a.seeded, b.seeded}});
}

/* Up to one without a label. */
static const Field *book_fields(const Dossier *dossier, Arena *arena)
{
    const Field all[] = {
        {"Name", dossier->name, false},
        {"Seed", text_format(arena, "%" PRId64, dossier->seed), false},
        {"Mods", *dossier->mods ? dossier->mods : "none", false},
        {"Mod version", dossier->mod_version ? dossier->mod_version : "current", false},
        {"Verdict", dossier->rejected ? "rejected" : "bindable", false},
        {"Kind", KIND_NAMES[dossier->kind], false},
        {"Instability", text_decimal(arena, dossier->instability), false},
        {0},
    };
    return ARENA_COPY(arena, all, COUNT_OF(all));
}

static Field trait_field(Traits traits, const char *label, Arena *arena)
{
    Field field = {.label = label};
    StringList values = {.arena = arena};
    for (const Trait *trait = traits.items; trait < traits.items + traits.count; trait++) {
        if (text_equal(trait->label, label)) {
            strings_add(&values, trait->value);
            field.seeded = field.seeded || trait->origin == ORIGIN_SEEDED || trait->seeded;
        }
    }
    field.value = values.count > 0 ? strings_join(arena, &values, ", ") : "none";
    return field;
}

/* The Age as JSON, less the slots, which say where a page is and not what it does. */
static uint64_t age_hash(const Plan *plan)
{
    cJSON *root = json_new_object();
    plan_add_age(root, plan);
    cJSON *feature = NULL;
    const cJSON *features = json_field(json_field(root, "age"), "features");
    cJSON_ArrayForEach (feature, features)
        cJSON_DeleteItemFromObjectCaseSensitive(feature, "slot");
    const uint64_t hash = json_hash(root);
    cJSON_Delete(root);
    return hash;
}

static Field profile_field(const Profile *profile, Arena *arena)
{
    const char *value = text_format(
        arena, "%s ground, noise %s, preset %s, dimension type %s", GROUND_NAMES[profile->ground],
        profile->noise ? profile->noise : "none", profile->biome_preset, profile->dimension_type);
    return (Field){"Profile", value, false};
}

static void compare_ages(FieldChanges *changes, const Catalog *catalog, const Plan *a,
                         const Plan *b, Arena *arena)
{
    const Traits first = describe_plan(catalog, a, arena);
    const Traits second = describe_plan(catalog, b, arena);
    /* Only the season can be absent, so the one that has it has every label. */
    const Traits fuller = a->choice[ROLE_SEASON] ? first : second;
    for (int32_t i = 0; i < fuller.count; i++) {
        const char *label = fuller.items[i].label;
        if (i == 0 || !text_equal(label, fuller.items[i - 1].label))
            compare(changes, trait_field(first, label, arena), trait_field(second, label, arena),
                    arena);
    }
    if (text_equal(a->profile.id, b->profile.id))
        compare(changes, profile_field(&a->profile, arena), profile_field(&b->profile, arena),
                arena);
    if (changes->count == 0 && age_hash(a) != age_hash(b))
        compare(changes, (Field){"Details", "see its plan", false},
                (Field){"Details", "the plans' ages differ", false}, arena);
}

/* Each page's ID as a small number, the same in both books. */
static int32_t *number_pages(const Dossier *dossier, Table *numbers, Arena *arena)
{
    int32_t *pages = ARENA_NEW(arena, int32_t, dossier->page_count);
    for (Slot slot = 0; slot < dossier->page_count; slot++) {
        int32_t *number = table_slot(numbers, dossier->pages[slot].id);
        pages[slot] = *number = *number == NONE ? (int32_t)numbers->count : *number;
    }
    return pages;
}

/*
 * The longest common subsequence, keeping one bit for each pair of slots: whether dropping the
 * first book's page is at least as good as adding the second's. The caller frees it.
 */
static uint64_t *choose_removals(const int32_t *a, int32_t a_count, const int32_t *b,
                                 int32_t b_count)
{
    uint64_t *removals = NEW(uint64_t, bitset_words(a_count * b_count));
    int32_t *common = NEW(int32_t, b_count + 1);
    for (int32_t i = a_count - 1; i >= 0; i--) {
        int32_t diagonal = 0;
        for (int32_t j = b_count - 1; j >= 0; j--) {
            const int32_t below = common[j];
            if (a[i] == b[j])
                common[j] = diagonal + 1;
            else if (below >= common[j + 1])
                bitset_add(removals, i * b_count + j);
            else
                common[j] = common[j + 1];
            diagonal = below;
        }
    }
    free(common);
    return removals;
}

static void compare_pages(Diff *diff, const Dossier *a, const Dossier *b, Arena *arena)
{
    Table numbers = {.arena = arena};
    const int32_t *first = number_pages(a, &numbers, arena);
    const int32_t *second = number_pages(b, &numbers, arena);
    uint64_t *removals = choose_removals(first, a->page_count, second, b->page_count);
    PageChange *changes = ARENA_NEW(arena, PageChange, a->page_count + b->page_count);
    for (Slot i = 0, j = 0; i < a->page_count || j < b->page_count;) {
        const bool both = i < a->page_count && j < b->page_count;
        if (both && first[i] == second[j]) {
            i++;
            j++;
        } else if (both ? bitset_has(removals, i * b->page_count + j) : i < a->page_count) {
            changes[diff->page_count++] = (PageChange){{i, NONE}, &a->pages[i]};
            i++;
        } else {
            changes[diff->page_count++] = (PageChange){{NONE, j}, &b->pages[j]};
            j++;
        }
    }
    diff->pages = changes;
    free(removals);
}

Diff diff_dossiers(const Catalog *catalog, const Dossier *a, const Dossier *b, Arena *arena)
{
    Diff diff = {0};
    const Field *first = book_fields(a, arena);
    const Field *second = book_fields(b, arena);
    for (int32_t i = 0; first[i].label; i++)
        compare(&diff.book, first[i], second[i], arena);
    compare_pages(&diff, a, b, arena);
    if (a->plan && b->plan)
        compare_ages(&diff.age, catalog, a->plan, b->plan, arena);
    return diff;
}

bool diff_is_empty(const Diff *diff)
{
    return diff->book.count == 0 && diff->page_count == 0 && diff->age.count == 0;
}
