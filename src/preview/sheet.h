/*
 * The renderer. A sheet is some rows of a view: it samples the land, builds the sites on it and
 * paints it. A pixel depends only on the world, the scale and its own place, never on the window.
 */
#ifndef BINDER_PREVIEW_SHEET_H
#define BINDER_PREVIEW_SHEET_H

#include "preview/survey.h"

/* A grid of pixels over a world. Each shows the column at its middle. */
typedef struct MapView {
    Point corner;           /* the north-western one */
    int32_t blocks, pixels; /* the scale: so many blocks to so many pixels */
    int32_t width, height;  /* in pixels */
    int32_t mark_gap;       /* kinds whose sites are fewer pixels apart are left off */
    bool highlighting;      /* all is dimmed but one biome: */
    int32_t highlight;
} MapView;

/* `size` blocks and `pixels` pixels a side. */
MapView view_of_square(Point centre, int32_t size, int32_t pixels, int32_t mark_gap);

/* The blocks that it covers. */
Area view_area(const MapView *view);

/* Blocks for each pixel. */
double view_scale(const MapView *view);

/* From a pixel to its column and back, also outside the view. */
Point view_column(const MapView *view, Point pixel);
Point view_pixel(const MapView *view, Point column);

/* Whether the layer is drawn at this scale. */
bool view_shows(const MapView *view, const Layer *layer);

typedef enum Finish {
    FINISH_NATURAL,
    FINISH_SOLID,
    FINISH_FLUID,
    FINISH_STARS,
} Finish;

/* One sampled column, with what stands on it. */
typedef struct Spot {
    float level, room, grain; /* as in a Batch, but levelled where a structure stands */
    int32_t biome;
    float rise;    /* of what stands on it, above the ground */
    int32_t layer; /* what that is, unless the finish is natural */
    Rgb color;     /* its own colour; once the sheet is painted, the pixel's */
    uint8_t finish;
    bool shadowed;
} Spot;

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
    int32_t first_row;
    Axis across, down;
    Spot *spots;
    int32_t spot_capacity;
    SiteList marks; /* the sites to point out, to MARK_REACH pixels past the rows */
    SiteList scratch;
} Sheet;

enum {
    MARK_REACH = 22
};

/* An empty sheet, for one thread. */
static inline Sheet sheet_for(const World *world)
{
    return (Sheet){.surveyor = surveyor_for(world)};
}

/* Replaces what the sheet held. */
void sheet_draw(Sheet *sheet, const MapView *view, int32_t first_row, int32_t row_count);
void sheet_free(Sheet *sheet);

/* The pixel's row, counted in the view, must be one of those drawn. */
static inline const Spot *sheet_spot(const Sheet *sheet, int32_t x, int32_t row)
{
    const int32_t line = sheet->down.of_pixel[row - sheet->first_row];
    return &sheet->spots[line * sheet->across.count + sheet->across.of_pixel[x]];
}

typedef struct Probe {
    Column column;      /* levelled, where a structure stands on or beside it */
    const Layer *layer; /* what is built or grows on it, or NULL */
} Probe;

/* One column, as a map at full scale has it. This redraws the sheet. */
Probe sheet_probe(Sheet *sheet, Point point);

/* For the files of the sheet: its steps after the sampling. */
void sheet_build(Sheet *sheet, const Site *site);
void sheet_paint(Sheet *sheet);

/* How far from its centre a site can change a column. */
int32_t sheet_reach(const Layer *layer);

#endif
