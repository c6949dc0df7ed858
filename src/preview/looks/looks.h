/* All that the map and the scene assume, read from symbols/preview/: colours, reliefs, sizes and
 * rules. */
#ifndef BINDER_PREVIEW_LOOKS_LOOKS_H
#define BINDER_PREVIEW_LOOKS_LOOKS_H

#include "catalog/catalog.h"
#include "preview/looks/block_looks.h"
#include "preview/looks/sky_looks.h"
#include "preview/planner/planner.h"
#include "preview/raster/raster.h"

typedef enum Landform {
    LANDFORM_HILLS,
    LANDFORM_ISLANDS,
    LANDFORM_CAVERN,
    LANDFORM_FLAT,
    LANDFORM_VOID,
} Landform;

typedef struct TerrainLook {
    Ground ground;
    const char *noise; /* NULL for any other noise on this ground */
    Landform landform;
    int32_t sea_level;  /* the sea fills the heights below it */
    int32_t base;       /* the height that the relief starts from */
    int32_t top;        /* the highest ground */
    int32_t continents; /* their wavelength, in blocks */
    int32_t climates;   /* likewise */
    float land_bias;    /* added to the continents, which run from about -1 to 1 */
    float gain;         /* multiplies the biomes' relief */
    float peaks;        /* the height of ridges that rise in every biome */
    bool lava;          /* the sea's fluid */
} TerrainLook;

typedef enum Layout {
    LAYOUT_SINGLE,
    LAYOUT_TILES,
    LAYOUT_CELLS,
    LAYOUT_CLIMATE,
} Layout;

typedef struct ControllerLook {
    const char *name;
    Layout layout;
    int32_t cell;   /* a tile's or cell's side in blocks, a power of two */
    float contrast; /* how much of the difference between biomes' reliefs is kept */
    bool patchwork; /* biomes are too small to hold a footprint */
} ControllerLook;

/* Where Native puts a biome. From ZONE_LAND on they rise in order. */
typedef enum Zone {
    ZONE_DEEP_OCEAN,
    ZONE_OCEAN,
    ZONE_RIVER,
    ZONE_BEACH,
    ZONE_LAND,
    ZONE_HILLS,
    ZONE_SLOPES,
    ZONE_PEAKS,
} Zone;
enum {
    ZONE_COUNT = ZONE_PEAKS + 1,
    WARMTH_COUNT = 5, /* frozen, cold, temperate, warm, hot */
};

/* In blocks. The last of the three is for a biome that lies under the sea. */
typedef struct Relief {
    int32_t lift, roughness, depth;
    Zone zone;
} Relief;

typedef struct BiomeLook {
    const char *id;
    Rgb color;
    char glyph;
    const Relief *relief;
    int32_t warmth; /* below WARMTH_COUNT */
    int32_t weight; /* its share of its zone and warmth under Native */
    int32_t canopy; /* how mottled it is, from 0 to 10 */
    const GroundLook *ground;
    const PlantShare *plants;
    int32_t plant_count;
} BiomeLook;

typedef struct StructureLook {
    const char *name;
    Mark mark;
    const SurfaceRule *surface; /* NULL for one that lies underground, as follows */
    int32_t side;               /* of its core */
    int32_t lowest, highest;    /* its height, where the ground allows */
    int32_t cover;              /* the least ground above it */
} StructureLook;

typedef enum FeatureShape {
    SHAPE_HIDDEN,
    SHAPE_FISSURE,
    SHAPE_POOL,
    SHAPE_MOUND,
    SHAPE_BALL,
    SHAPE_SPIKE,
    SHAPE_PILLAR,
    SHAPE_TENDRIL,
    SHAPE_RAVINE,
    SHAPE_ISLAND,
    SHAPE_TREE,
    SHAPE_FLOWERS,
    SHAPE_MOUTH,
} FeatureShape;

static inline bool shape_is_plant(FeatureShape shape)
{
    return shape == SHAPE_TREE || shape == SHAPE_FLOWERS;
}

enum { LARGEST_FEATURE = 128 };

typedef struct FeatureLook {
    const char *name;
    FeatureShape shape;
    Mark mark;          /* its colour is for a feature without a material */
    BlockCoats block;   /* likewise */
    const Model *model; /* or NULL for a shape that is built by rule */
    int32_t one_in;     /* chunks, for each attempt */
    int32_t copies;     /* of a plant, in such a chunk */
    int32_t smallest;   /* radius, or half the length */
    int32_t largest;
    int32_t height;
    int32_t visible; /* up to so many blocks a pixel */
    bool listed;     /* each one is a site */
    bool once;       /* further pages add nothing */
} FeatureLook;

typedef struct Atlas Atlas;

/* Read at the first call, from any thread, and kept. NULL if the bundled data is faulty. */
const Atlas *atlas_open(Error *error);

/* Each look-up has a default for what it does not know. */
const TerrainLook *atlas_terrain(const Atlas *atlas, const Profile *profile) NEVER_NULL;
const ControllerLook *atlas_controller(const Atlas *atlas, const char *name) NEVER_NULL;
const StructureLook *atlas_structure(const Atlas *atlas, const char *name) NEVER_NULL;
const FeatureLook *atlas_feature(const Atlas *atlas, const char *name) NEVER_NULL;

/* The least height that can be built at. */
int32_t atlas_dimension_bottom(const Atlas *atlas, const char *dimension_type);

const WeatherLook *atlas_weather(const Atlas *atlas, const char *name) NEVER_NULL;
const SeasonLook *atlas_season(const Atlas *atlas, const char *name) NEVER_NULL;

/* For a plan's choices, by their roles. */
Heavens atlas_heavens(const Atlas *atlas, const char *const choices[]);

/* The model of one part of a kind of structure. */
const Model *atlas_part(const Atlas *atlas, const char *kind, const char *part) NEVER_NULL;

/* One that is not listed looks like the block that its name ends in, or gets a colour from its ID.
 */
BlockCoats atlas_block(const Atlas *atlas, const char *id);

/* The same, in the colours that a pack gave it. */
BlockCoats atlas_material(const Atlas *atlas, const Catalog *catalog, const char *id);

/* MOST_TEXTURES of them, by a Coat's number. */
const int32_t *atlas_textures(const Atlas *atlas) NEVER_NULL;

/* The default follows from the biome's tags, climate and colours. The look borrows its ID. */
BiomeLook atlas_biome(const Atlas *atlas, const Biome *biome);

#endif
