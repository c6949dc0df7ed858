/* A square of the Age in three dimensions: each column is a few runs of like blocks. */
#ifndef BINDER_PREVIEW_SCENE_BLOCKS_TRACT_H
#define BINDER_PREVIEW_SCENE_BLOCKS_TRACT_H

#include "preview/area.h"
#include "preview/looks/block_looks.h"

enum {
    TRACT_SHIFT = 5,
    TRACT_SIDE = 1 << TRACT_SHIFT, /* columns */
    TRACT_COLUMNS = TRACT_SIDE * TRACT_SIDE,
    SKY_HIGH = INT16_MAX,
    STEPS = 4,        /* heights count in so many to a block */
    LAMP_SPACING = 4, /* blocks */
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
    RUN_SLIGHT = 1 << 26,    /* so small that it is lit as the ground is */
    RUN_FACE = 28,           /* left free for the renderer */
};

/* A run's faces, as a set. */
enum {
    SIDE_WEST = 1,
    SIDE_EAST = 2,
    SIDE_NORTH = 4,
    SIDE_SOUTH = 8,
    ALL_SIDES = 15,
    SIDE_TOP = 16
};

/* Water has no runs: it belongs to the faces that are seen through it. */
typedef struct BlockRun {
    int16_t bottom, top;
    int16_t exposed; /* below this its neighbours hide it */
    int16_t water_top;
    uint8_t slim; /* eighths of a block wide, or 0 for all of it */
    uint8_t wet;  /* the faces that have water before them */
    Coat water;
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

/* What can cast a shadow: the part of a run that its neighbours do not hide. */
typedef struct ShadowCard {
    uint8_t x, z;
    uint8_t open; /* the sides that are; all of them if it hangs */
    int16_t bottom, top;
} ShadowCard;

/* Columns go row by row. */
typedef struct Tract {
    Point place;                        /* in tracts */
    int32_t scale;                      /* the blocks along a column's side; 0 until it is built */
    int32_t lowest;                     /* of its cards */
    int32_t highest;                    /* of its peaks */
    int16_t peaks[TRACT_COLUMNS];       /* the top of each column's last run */
    uint16_t starts[TRACT_COLUMNS + 1]; /* each column's first run */
    BlockRun *runs;                     /* each column's from the bottom */
    ShadowCard *cards; /* at the start those that are enough from afar, and at the end the others */
    LIST_OF(Lamp) lamps;
    int32_t run_capacity, coarse_count, first_fine, card_capacity;
} Tract;

#endif
