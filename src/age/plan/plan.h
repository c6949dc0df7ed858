/* A compiled Age, by name: it stays meaningful without the catalog that it came from. */
#ifndef BINDER_AGE_PLAN_PLAN_H
#define BINDER_AGE_PLAN_PLAN_H

#include "grammar/parser.h"

typedef struct PlanPage {
    const char *page; /* the full ID */
    Role role;        /* ROLE_UNKNOWN for a name that this version does not know */
    const char *role_name;
    const char *value; /* NULL for a Link Panel or a blank */
} PlanPage;

typedef struct PlanFeature {
    const char *feature;
    const char *material; /* NULL if it takes none */
    Slot slot;            /* its page, or the unpaired material's; NONE for a random one */
} PlanFeature;

typedef struct PlanStructure {
    const char *structure;
    int32_t count; /* of pages */
    bool override; /* it stands outside its biomes */
    Placement placement;
} PlanStructure;

/* Borrows every string and array from the Binding or FrozenPlan that holds it. */
typedef struct Plan {
    const char *name;
    int64_t seed;
    const char *const *mods;         /* up to a NULL */
    const char *mod_version;         /* NULL for the current one */
    const char *const *rule_changes; /* by packs, up to a NULL: "costs.misplaced = 30" */
    BookKind kind;
    const PlanPage *writing;
    int32_t writing_count;
    const Slot *active; /* in repaired order */
    int32_t active_count;
    int32_t instability;
    Profile profile;

    const char *choice[ROLE_COUNT]; /* of the roles in CHOICES; NULL for an Age without */
    const char *const *biomes; /* written repeats, then the filler; under Native, the preset's */
    int32_t biome_count;
    int32_t day_ticks; /* 0 is stopped time */
    double phase;      /* degrees: 0 nadir, 90 rising, 180 zenith */
    const PlanFeature *features;
    int32_t feature_count;
    const PlanStructure *structures; /* one for each kind */
    int32_t structure_count;
    BranchSet seeded;
} Plan;

static inline bool plan_is_seeded(const Plan *plan, Branch branch)
{
    return plan->seeded >> branch & 1U;
}

#endif
