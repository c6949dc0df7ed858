/* A plan in words, row by row, each with where it came from. */
#ifndef BINDER_AGE_PLAN_DESCRIBE_H
#define BINDER_AGE_PLAN_DESCRIBE_H

#include "age/plan/plan.h"

typedef enum Origin {
    ORIGIN_WRITTEN,
    ORIGIN_SEEDED,  /* the mod's odds, but not its draw */
    ORIGIN_DEFAULT, /* follows from what is written, whatever the seed */
} Origin;

/* Text is ASCII, but for names from packs. Rows of one label are neighbours. */
typedef struct Trait {
    const char *label;  /* "Biomes" */
    const char *value;  /* "Snowy Plains", "Spikes of Packed Ice", "Villages x3" */
    const char *detail; /* more for a wide view, or NULL: "14 attempts a chunk" */
    Origin origin;
    Slot slot; /* the first page that wrote it, or NONE */
    const char
        *seeded; /* of a written feature, the part that the seed chose, or NULL: "material" */
} Trait;

typedef struct Traits {
    const Trait *items;
    int32_t count;
} Traits;

Traits describe_plan(const Catalog *catalog, const Plan *plan, Arena *arena);

/* Of a feature that a page brought, the role of the part that the seed chose, or ROLE_UNKNOWN. */
Role feature_drawn_part(const Catalog *catalog, const Plan *plan, const PlanFeature *feature);

/* A value's name for use under its label: "Standard" rather than "Standard World". */
const char *short_value_name(const Catalog *catalog, Role role, const char *value, Arena *arena);

/* "slot 4", "slot 4, seeded material", "seeded" or "default". */
const char *describe_origin(const Trait *trait, Arena *arena);

/* "17 min 20 s" or "stopped". */
const char *describe_day(int32_t day_ticks, Arena *arena);

/* "90 degrees (rising)". */
const char *describe_phase(const Catalog *catalog, double degrees, Arena *arena);

/* "lighting, sun". */
const char *describe_branches(BranchSet branches, Arena *arena);

#endif
