/* What a recipe becomes for one seed, as indexes into the catalog. */
#ifndef BINDER_AGE_DRAW_AGE_H
#define BINDER_AGE_DRAW_AGE_H

#include "age/draw/recipe.h"

typedef struct Age {
    int32_t choice[ROLE_COUNT]; /* of the roles in CHOICES; the terrain's is a profile */
    int32_t day_ticks;
    double phase;

    const Preset *native;  /* the preset that gives the biomes, or NULL */
    const int32_t *biomes; /* that preset's, or the written ones and then the filler */
    int32_t biome_count, distinct_biomes;
    const uint64_t *biome_set;
    Needs met;

    AgeFeature *features;
    int32_t feature_count;
    ValueSet feature_set;

    AgeStructure structures[MOST_RULES];
    int32_t structure_count;
    ValueSet structure_set;
    int32_t overrides; /* structure pages whose biomes the Age lacks */

    /* Room for age_draw. */
    int32_t *own_biomes;
    uint64_t *own_set, *candidates;
} Age;

/* Room for any Age of the recipe, to be drawn into again and again. */
Age *age_new(const Recipe *recipe, Arena *arena) NEVER_NULL;

/* Allocates nothing and compares no strings. Each branch draws from a stream of its own. */
void age_draw(const Recipe *recipe, int64_t seed, Age *age);

/* The feature that the unpaired material in a slot drew. */
int32_t age_feature_at(const Age *age, Slot slot);

/* Seeds wrap around, from the largest to the smallest. */
static inline int64_t seed_after(int64_t seed, int64_t steps)
{
    return (int64_t)((uint64_t)seed + (uint64_t)steps);
}

static inline int32_t age_instability(const Recipe *recipe, const Age *age)
{
    return recipe->instability + age->overrides * recipe->override_cost;
}

#endif
