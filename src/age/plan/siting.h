/* Where in an Age a structure can stand, and so how far a player must walk to find one. */
#ifndef BINDER_AGE_PLAN_SITING_H
#define BINDER_AGE_PLAN_SITING_H

#include "age/plan/plan.h"

typedef struct Siting {
    int32_t hosts; /* of the plan's biomes, repeats counted, those that are home to it */
    bool drowned;  /* it needs dry ground, and every biome is sea */
} Siting;

Siting siting_of(const Catalog *catalog, const Plan *plan, const char *structure);

/* "about 1,300 blocks apart or more, in 1 of 6 biomes". Each biome counts as an equal share. */
const char *describe_rate(const Catalog *catalog, const Plan *plan, const PlanStructure *structure,
                          Arena *arena);

#endif
