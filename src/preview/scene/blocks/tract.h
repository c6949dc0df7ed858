/* A square of the Age in three dimensions: each column is a few runs of like blocks. */
#ifndef BINDER_PREVIEW_SCENE_BLOCKS_TRACT_H
#define BINDER_PREVIEW_SCENE_BLOCKS_TRACT_H

#include "preview/area.h"
#include "preview/looks/block_looks.h"

enum {
    TRACT_SHIFT = 5,
    TRACT_SIDE = 1 << TRACT_SHIFT, /* columns */
    STEPS = 4,                     /* heights count in so many to a block */
    LAMP_SPACING = 4,              /* blocks */
};

/* What shading needs to know of a run besides its coats: shifts of fields, and flags. */
enum {
    RUN_CORNERS = 0,  /* 2 bits for each corner of its top, NW, NE, SW, SE: how hemmed in it is */
    RUN_SLOPE_X = 8,  /* 6 bits with a sign: the rise of the land to the east, in eighths */
    RUN_SLOPE_Z = 14, /* and to the south */
    RUN_VARIETY = 20, /* 3 bits, the same for a whole plant */
    RUN_GROUND = 1 << 23,
    RUN_SNOWY = 1 << 24,
    RUN_SHELTERED = 1 << 25, /* something is close above it */
    RUN_FACE = 28,           /* left free for the renderer */
};

typedef struct BlockRun {
    int16_t bottom, top;
    int16_t exposed; /* below this its neighbours hide it */
    uint8_t slim;    /* eighths of a block wide, or 0 for all of it */
    bool water;      /* only a surface, at its top, that can be seen through */
    Coat cap, side;
    Coat deep; /* from a few blocks under its top, and its underside */
    uint32_t traits;
} BlockRun;

/* The blocks of a few columns that give light. */
typedef struct Lamp {
    Point at;
    float y;
    float red, green, blue;
} Lamp;

typedef struct Tract {
    Point place;   /* in tracts */
    int32_t scale; /* the blocks along a column's side; 0 until it is built */
    int32_t lowest, highest;
    uint16_t starts[TRACT_SIDE * TRACT_SIDE + 1]; /* each column's first run, row by row */
    BlockRun *runs;                               /* each column's from the bottom */
    Lamp *lamps;
    int32_t run_capacity, lamp_count, lamp_capacity;
} Tract;

#endif
