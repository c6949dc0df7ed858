#include "age/plan/plan_file.h"

#include "catalog/placement.h"

#include <inttypes.h>
#include <stdio.h>

void plan_add_rule_changes(cJSON *object, const char *const *changes)
{
    if (*changes)
        json_add_strings(object, "rule_changes", changes, NONE);
}

static void add_book(cJSON *root, const Plan *plan)
{
    json_add_string(root, "name", plan->name);
    json_add_seed(root, "seed", plan->seed);
    json_add_strings(root, "mods", plan->mods, NONE);
    if (plan->mod_version)
        json_add_string(root, "mod_version", plan->mod_version);
    plan_add_rule_changes(root, plan->rule_changes);
    json_add_string(root, "kind", KIND_NAMES[plan->kind]);

    cJSON *writing = json_add_array(root, "writing");
    for (Slot slot = 0; slot < plan->writing_count; slot++) {
        cJSON *page = json_add_object(writing, NULL);
        json_add_string(page, "page", plan->writing[slot].page);
        json_add_string(page, "role", plan->writing[slot].role_name);
        json_add_string(page, "value", plan->writing[slot].value);
    }
    cJSON *active = json_add_array(root, "active");
    for (int32_t i = 0; i < plan->active_count; i++)
        json_add_number(active, NULL, plan->active[i]);
    json_add_number(root, "instability", plan->instability);
}

void plan_add_findings(cJSON *object, Findings findings)
{
    cJSON *list = json_add_array(object, "diagnostics");
    for (int32_t i = 0; i < findings.count; i++) {
        const Finding *finding = &findings.items[i];
        cJSON *item = json_add_object(list, NULL);
        json_add_string(item, "code", finding->code);
        json_add_string(item, "severity", SEVERITY_NAMES[finding->severity]);
        json_add_index(item, "slot", finding->slot);
        json_add_number(item, "cost", finding->cost);
        if (finding->branch)
            json_add_string(item, "branch", finding->branch);
        json_add_string(item, "message", finding->message);
        json_add_string(item, "help", finding->help);
    }
}

static void add_profile(cJSON *root, const Profile *profile)
{
    cJSON *object = json_add_object(root, "profile");
    json_add_string(object, "id", profile->id);
    json_add_string(object, "ground", GROUND_NAMES[profile->ground]);
    json_add_string(object, "noise", profile->noise);
    json_add_string(object, "biome_preset", profile->biome_preset);
    json_add_string(object, "dimension_type", profile->dimension_type);
    json_add_string(object, "sky", profile->sky);
    json_add_number(object, "rank", profile->rank);
}

static void add_landmarks(cJSON *age, const Plan *plan)
{
    cJSON *features = json_add_array(age, "features");
    for (int32_t i = 0; i < plan->feature_count; i++) {
        cJSON *item = json_add_object(features, NULL);
        json_add_string(item, "feature", plan->features[i].feature);
        json_add_string(item, "material", plan->features[i].material);
        json_add_index(item, "slot", plan->features[i].slot);
    }
    cJSON *structures = json_add_array(age, "structures");
    for (int32_t i = 0; i < plan->structure_count; i++) {
        cJSON *item = json_add_object(structures, NULL);
        json_add_string(item, "structure", plan->structures[i].structure);
        json_add_number(item, "count", plan->structures[i].count);
        json_add_bool(item, "override", plan->structures[i].override);
        placement_write(json_add_object(item, "placement"), &plan->structures[i].placement);
    }
}

void plan_add_age(cJSON *object, const Plan *plan)
{
    cJSON *age = json_add_object(object, "age");
    for (const ChoiceInfo *choice = CHOICES; choice->title; choice++) {
        if (choice->key)
            json_add_string(age, choice->key, plan->choice[choice->role]);
        if (choice->role == ROLE_CONTROLLER)
            json_add_strings(age, "biomes", plan->biomes, plan->biome_count);
    }
    cJSON *celestial = json_add_object(age, "celestial");
    json_add_string(celestial, "body", plan->choice[ROLE_CELESTIAL]);
    json_add_number(celestial, "day_ticks", plan->day_ticks);
    json_add_number(celestial, "phase", plan->phase);
    add_landmarks(age, plan);
}

void plan_checksum(const cJSON *object, char checksum[PLAN_CHECKSUM_BYTES])
{
    snprintf(checksum, PLAN_CHECKSUM_BYTES, "%016" PRIx64, json_hash(object));
}

char *plan_format(const Plan *plan, Findings findings)
{
    cJSON *root = json_new_object();
    json_add_string(root, "format", PLAN_FORMAT_NAME);
    json_add_number(root, "version", PLAN_FORMAT_VERSION);
    add_book(root, plan);
    plan_add_findings(root, findings);
    add_profile(root, &plan->profile);
    plan_add_age(root, plan);
    cJSON *seeded = json_add_array(root, "seeded");
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++)
        if (plan_is_seeded(plan, (Branch)branch))
            json_add_string(seeded, NULL, BRANCH_NAMES[branch]);

    char checksum[PLAN_CHECKSUM_BYTES];
    plan_checksum(root, checksum);
    json_add_string(root, "checksum", checksum);
    char *text = json_print(root, true);
    cJSON_Delete(root);
    return text;
}
