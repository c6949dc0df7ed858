/* What a mod's blockstates, models and textures show of its blocks. */
#ifndef BINDER_CATALOG_LOAD_ASSETS_BLOCK_MODELS_H
#define BINDER_CATALOG_LOAD_ASSETS_BLOCK_MODELS_H

#include "catalog/load/packs/pack_set.h"

typedef struct ModelVerdict {
    const char *not_a_cube; /* the test that it failed, as a clause; NULL for a full cube */
    int32_t top, side;      /* or NO_COLOR */
} ModelVerdict;

typedef struct BlockModels {
    PackSet *set;
    const Table *solids;
    IdMap models, textures;
} BlockModels;

/* `solids` has the IDs of Minecraft's full blocks. It and the set are borrowed. */
BlockModels block_models_of(PackSet *set, const Table *solids);

/* A block that is no cube gets colours only if `always_colored`. The text lasts as the set does. */
ModelVerdict block_models_look(BlockModels *models, const PackMember *blockstate,
                               bool always_colored);

#endif
