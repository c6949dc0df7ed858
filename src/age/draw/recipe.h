/* All that can be worked out about a book's Ages without a seed. Threads may share a recipe. */
#ifndef BINDER_AGE_DRAW_RECIPE_H
#define BINDER_AGE_DRAW_RECIPE_H

#include "age/draw/tickets.h"
#include "grammar/parser.h"

/* A bit for each of a role's rules. */
typedef uint32_t ValueSet;

/* A draw of several different values. */
typedef struct Lottery {
    Tickets tickets;
    ValueSet values;
} Lottery;

typedef struct PresetRecipe {
    const Preset *preset;
    const uint64_t *set;
    Tickets fillers; /* those of its biomes that may be filler, a ticket each */
    const uint64_t *filler_set;
} PresetRecipe;

typedef struct GroundRecipe {
    Lottery features, structures;        /* for random ones; empty where pages are written */
    Tickets takers[MATERIAL_KIND_COUNT]; /* for an unpaired material */
    ValueSet suited;                     /* the features that it suits and a page can write */
} GroundRecipe;

typedef struct TerrainRecipe {
    const PresetRecipe *preset; /* NULL for a profile that cannot come up */
    const GroundRecipe *ground;
    Tickets controllers;
    int32_t sky;
} TerrainRecipe;

typedef struct AgeFeature {
    int32_t feature;  /* in a recipe, NONE where an unpaired material draws it */
    int32_t material; /* NONE if it takes none; in a recipe, also where it is drawn */
    Slot slot;
} AgeFeature;

typedef struct AgeStructure {
    int32_t structure;
    int32_t pages;
} AgeStructure;

/* A written choice is a draw with one ticket. */
typedef struct Recipe {
    const Catalog *catalog;
    const Reading *reading;        /* that it was made from */
    Tickets choice[ROLE_COUNT];    /* NONE is an Age without; see also recipe_tickets */
    const TerrainRecipe *terrains; /* by profile */

    const int32_t *biomes; /* written and active */
    int32_t biome_count, distinct_biomes;
    const uint64_t *biome_set;
    int32_t set_words;                  /* of every set of biomes */
    Needs met;                          /* by the written biomes */
    Needs needs;                        /* those that some biome can meet */
    int32_t need_order[MOST_RULES + 1]; /* their bits, in the order in which filler serves them */
    int32_t need_count;
    const uint64_t *meeting[MOST_RULES + 1]; /* the biomes that meet each of them, by bit */
    const uint64_t *filler_set;

    int32_t day_ticks; /* NONE if the seed decides */
    double phase;      /* negative if the seed decides */

    const AgeFeature *features; /* none: random ones are drawn */
    int32_t feature_count;
    const int32_t *open_features; /* the positions of those that the seed completes */
    int32_t open_feature_count;
    ValueSet feature_set;
    int32_t default_materials[MOST_RULES]; /* by feature, or NONE */

    AgeStructure structures[MOST_RULES]; /* none: random ones are drawn */
    int32_t structure_count;
    ValueSet structure_set;

    int32_t instability; /* without biome overrides */
    int32_t override_cost;
} Recipe;

/* The reading has no biome overrides yet, and no fatal diagnostic about an active page. */
const Recipe *recipe_prepare(const Reading *reading, Arena *arena) NEVER_NULL;

/* The draw for any single choice. The controller's and the sky's depend on the profile. */
static inline Tickets recipe_tickets(const Recipe *recipe, int32_t profile, Role role)
{
    if (role == ROLE_CONTROLLER)
        return recipe->terrains[profile].controllers;
    return role == ROLE_SKY ? (Tickets){&recipe->terrains[profile].sky, 1} : recipe->choice[role];
}

/* The running period in days, or phase in degrees, after one more modifier page. */
double combine_period(double running, double added);
double combine_phase(double running, double added);

#endif
