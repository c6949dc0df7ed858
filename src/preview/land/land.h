/*
 * An Age's natural ground: the height and biome of any column, from seeded noise. A Land never
 * changes once it is made, so threads may share it.
 */
#ifndef BINDER_PREVIEW_LAND_LAND_H
#define BINDER_PREVIEW_LAND_LAND_H

#include "age/plan/plan.h"
#include "preview/looks/looks.h"
#include "preview/simd/octave.h"

#include <stdalign.h>

/* Columns side by side, as the vector units want them. The caller sets `x` and `z`. */
typedef struct LandBatch {
    alignas(64) int32_t x[MOST_SAMPLES];
    int32_t z[MOST_SAMPLES];
    float level[MOST_SAMPLES]; /* the height before it is rounded down */
    float room[MOST_SAMPLES];  /* above 0 on open ground; it falls into the void or a pillar */
    float grain[MOST_SAMPLES]; /* fine noise to paint with; beside an island, its underside */
    int32_t biome[MOST_SAMPLES];
} LandBatch;

/* Where each noise starts among a land's octaves. A noise's octaves go from long to short. */
enum {
    OCTAVE_CONTINENTS = 0,
    OCTAVE_HILLS = OCTAVE_CONTINENTS + 3,
    OCTAVE_RIDGES = OCTAVE_HILLS + 5,
    OCTAVE_MOUNTAINS = OCTAVE_RIDGES + 2, /* only under Native, like the next four */
    OCTAVE_RIVERS,
    OCTAVE_WARMTH,
    OCTAVE_HUMIDITY,
    OCTAVE_VARIETY,
    OCTAVE_PILLARS,
    OCTAVE_COUNT = OCTAVE_PILLARS + 2,
};

/* Those of open, temperate land. */
extern const BiomeColors PLAIN_COLORS;

typedef struct LandBiome {
    BiomeLook look;
    const char *name;
    double downfall;
    BiomeColors colors;
    Needs meets;
    bool loaded; /* the catalog has it */
} LandBiome;

enum {
    /* Each zone and warmth shares out a table of humidities by varieties. */
    HUMIDITY_COUNT = 4,
    VARIETY_COUNT = 64,
    CLIMATE_COUNT = HUMIDITY_COUNT * VARIETY_COUNT,
    /* Above a biome's colour in its paint. */
    PAINT_CANOPY_SHIFT = 24,
    PAINT_WARMTH_SHIFT = 28,
    /* Tiles look up the reliefs of neighbours up to two slots away. */
    RELIEF_PADDING = 2,
};

enum {
    TREE_LINE = 62, /* blocks above the sea */
    SNOW_LINE = 96, /* in a frozen biome; it is higher with each warmth: */
    SNOW_LINE_STEP = 11,
};

typedef struct Land {
    const TerrainLook *terrain;
    const ControllerLook *controller;
    const LandBiome *biomes; /* each once, in the plan's order */
    int32_t biome_count;
    bool wide; /* whether to run the wide kernels, which give the same results */

    /*
     * For the kernels. A slot is a place in the plan's list of biomes. Paints and reliefs are
     * negative for a biome that lies under water.
     */
    Octave octaves[OCTAVE_COUNT];
    int32_t octave_count; /* that every column needs */
    int32_t warps[2];     /* the two of them that bend the cells */
    uint32_t cell_salt;
    const int32_t *paints; /* for each biome */
    int32_t slot_count;
    const int32_t *slot_biomes;
    /* Bytes, from the lowest: lift, roughness, depth. It wraps for RELIEF_PADDING at both ends. */
    const int32_t *slot_reliefs;
    const int32_t *climate_biomes; /* by zone, warmth, humidity and variety; NULL but for Native */
} Land;

/* All of it is in the arena or the atlas. */
Land *land_make(const Atlas *atlas, const Catalog *catalog, const Plan *plan,
                Arena *arena) NEVER_NULL;

/* Fills in the first `count` columns of the batch, and perhaps a few after them. */
void land_sample(const Land *land, LandBatch *batch, int32_t count);

static inline int32_t level_height(float level)
{
    return (int32_t)level - (level < (float)(int32_t)level);
}

/* The column that a batch's values stand for. */
Column land_column(const Land *land, float level, float room, int32_t biome);

/* The blocks from an island's top to its underside, or from a cave's floor to its roof. */
float land_thickness(const Land *land, float room);

/* At most MOST_SAMPLES of them. */
void land_columns(const Land *land, const Point *points, int32_t count, Column *columns);
Column land_column_at(const Land *land, Point point);

/* What else a spawn must offer. */
typedef bool SpawnTest(const Land *land, Point spawn, uint64_t seed);

/* The nearest place to the origin that passes: within SPAWN_REACH dry land, else any, else 0, 0. */
enum { SPAWN_REACH = 2048 };
Point land_spawn(const Land *land, SpawnTest *test, uint64_t seed);

/* For the files of the land. */
const int32_t *land_share_climates(const Land *land, Arena *arena) NEVER_NULL;
void land_sample_portable(const Land *land, LandBatch *batch, int32_t count);
void land_sample_wide(const Land *land, LandBatch *batch, int32_t count);

#endif
