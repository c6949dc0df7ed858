/* How blocks look, and the models that are made of them. */
#ifndef BINDER_PREVIEW_LOOKS_BLOCK_LOOKS_H
#define BINDER_PREVIEW_LOOKS_BLOCK_LOOKS_H

#include "preview/raster/color.h"

#include <stdbool.h>

/* One face of a block: an Rgb, then the number of a texture, then how much it glows. */
typedef uint32_t Coat;
enum {
    COAT_COLOR = 0xffffff,
    COAT_TEXTURE_SHIFT = 24,
    MOST_TEXTURES = 32,
    COAT_GLOW_SHIFT = 29,
    BRIGHTEST_GLOW = 7,
};

/* A texture in one number: four strengths from 0 to 15, by their shifts, and some flags. */
enum {
    TEXTURE_GRAIN = 0,   /* noise within a block */
    TEXTURE_PATCH = 4,   /* noise from block to block */
    TEXTURE_SEAMS = 8,   /* level lines */
    TEXTURE_JOINTS = 12, /* upright ones */
    TEXTURE_STREAKED = 1 << 16,
    TEXTURE_BANDED = 1 << 17,
    TEXTURE_MOLTEN = 1 << 18,
    TEXTURE_STARRY = 1 << 19,
    TEXTURE_GRASS = 1 << 20, /* these two follow the season */
    TEXTURE_LEAVES = 1 << 21,
};

typedef struct BlockCoats {
    Coat top, side;
} BlockCoats;

static inline Coat coat_colored(Coat coat, Rgb color)
{
    return (coat & ~(Coat)COAT_COLOR) | color;
}

static inline BlockCoats block_colored(BlockCoats block, Rgb color)
{
    return (BlockCoats){coat_colored(block.top, color), coat_colored(block.side, color)};
}

typedef enum PieceForm {
    FORM_BOX,
    FORM_BALL,
    FORM_DOME,
    FORM_CONE,
    FORM_DRIP, /* a cone that hangs */
    FORM_PYRAMID,
    FORM_GABLE, /* with its ridge along Z */
    FORM_HULL,  /* with its keel along Z */
} PieceForm;

/* Where a piece's block comes from. */
typedef enum PieceStuff {
    STUFF_MATERIAL, /* that of the feature or part */
    STUFF_FOLIAGE,  /* leaves in the biome's colour */
    STUFF_GRASS,    /* likewise */
    STUFF_AIR,
    STUFF_OWN,
} PieceStuff;

/* A place along one side of a model: a part of the way to its last block, and some blocks more. */
typedef struct PieceBound {
    float part, blocks;
} PieceBound;

typedef struct ModelPiece {
    PieceStuff stuff;
    BlockCoats block;
    PieceForm form;
    PieceBound x[2], y[2], z[2]; /* its first and last blocks */
    int32_t every;               /* columns, along both sides */
    int32_t percent;             /* of the columns */
    int32_t rough;               /* blocks that a column may be longer or shorter by */
    int32_t slim;                /* eighths of a block wide, or 0 for all of it */
    bool walls, corners;         /* only those columns */
    bool rooted;                 /* each column stands on its own ground */
} ModelPiece;

enum { WIDEST_PLANT = 16 };

/* Later pieces replace earlier ones. A plant has a size; anything else is stretched to fit. */
typedef struct Model {
    const ModelPiece *pieces;
    int32_t piece_count; /* at least one */
    int32_t width, height, taller;
    bool round; /* as high as it is wide */
} Model;

typedef struct GroundLook {
    BlockCoats cover, soil, rock, shore;
    bool grassy;
    const Model *hanging; /* from a cave's roof */
} GroundLook;

typedef struct PlantShare {
    const Model *model;
    float per_chunk;
} PlantShare;

#endif
