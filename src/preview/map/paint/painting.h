/* What the painting kernel works on. */
#ifndef BINDER_PREVIEW_MAP_PAINT_PAINTING_H
#define BINDER_PREVIEW_MAP_PAINT_PAINTING_H

#include "preview/land/land.h"

typedef enum Finish {
    FINISH_NATURAL,
    FINISH_SOLID,
    FINISH_FLUID,
    FINISH_STARS,
} Finish;

/*
 * Sampled columns, line after line, with what stands on them. Each array has MOST_SAMPLES to spare
 * at its end, because the kernels work in whole vectors.
 */
typedef struct Planes {
    float *level, *room, *grain; /* as in a LandBatch, but levelled where a structure stands */
    int32_t *biome;
    int32_t *finish; /* a Finish; the next three count unless it is natural */
    float *rise;     /* above the ground */
    int32_t *layer;
    Rgb *cover;
    int32_t *shadow; /* not 0 where one falls */
    Rgb *color;      /* as painted */
    int32_t capacity;
} Planes;

typedef struct Painting {
    const Land *land;
    Planes planes;
    const int32_t *xs, *zs; /* of the planes' columns, likewise with some to spare, and lines */
    int32_t stride;         /* the columns of a line */
    float steepening;       /* from far off, slopes average out: they are drawn steeper */
    float mottling;         /* and the grain would only be noise */
    bool chunk_lines;
} Painting;

/* Colours a line that has a line to either side, but for its first and last columns. */
void paint_line_portable(const Painting *painting, int32_t line);
void paint_line_wide(const Painting *painting, int32_t line);

#endif
