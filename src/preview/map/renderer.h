/*
 * The renderer. A sheet is some rows of a view: it samples the land, builds the sites on it and
 * paints it. A pixel depends only on the world, the scale and its own place, never on the window.
 */
#ifndef BINDER_PREVIEW_MAP_RENDERER_H
#define BINDER_PREVIEW_MAP_RENDERER_H

#include "preview/map/paint/painting.h"
#include "preview/map/viewport.h"
#include "preview/world/site_search.h"

/* The columns or the rows that a sheet samples: each once, and one more at both ends. */
typedef struct Axis {
    int32_t *blocks; /* rising */
    int32_t *of_pixel;
    int32_t count;
    int32_t block_capacity, pixel_capacity;
} Axis;

typedef struct Sheet {
    Surveyor surveyor;
    MapView view;
    int32_t first_row, row_count;
    Axis across, down;
    Planes planes;
    SiteList marks; /* the sites to point out, also those just outside the rows */
} Sheet;

/* An empty sheet, for one thread. */
static inline Sheet sheet_for(const World *world)
{
    return (Sheet){.surveyor = surveyor_for(world)};
}

/* Replaces what the sheet held. */
void sheet_draw(Sheet *sheet, const MapView *view, int32_t first_row, int32_t row_count);
void sheet_free(Sheet *sheet);

/* A pixel's place in the planes. Its row, counted in the view, must be one of those drawn. */
static inline int32_t sheet_index(const Sheet *sheet, int32_t x, int32_t row)
{
    return sheet->down.of_pixel[row - sheet->first_row] * sheet->across.count +
           sheet->across.of_pixel[x];
}

static inline bool sheet_is_dimmed(const Sheet *sheet, int32_t index)
{
    return sheet->view.highlighting &&
           (sheet->planes.biome[index] != sheet->view.highlight || sheet->planes.room[index] <= 0);
}

typedef struct Probe {
    Column column;      /* levelled, where a structure stands on or beside it */
    const Layer *layer; /* what is built or grows on it, or NULL */
} Probe;

/* What a place in the planes shows. */
Probe sheet_read(const Sheet *sheet, int32_t index);

/* One column, as a map at full scale has it. This redraws the sheet. */
Probe sheet_probe(Sheet *sheet, Point point);

/* For the files of the sheet. */
void sheet_build(Sheet *sheet, const Site *site);

/* How far from its centre a site can change a column. */
int32_t sheet_reach(const Layer *layer);

#endif
