/* Which blocks a map's pixels show. */
#ifndef BINDER_PREVIEW_MAP_VIEWPORT_H
#define BINDER_PREVIEW_MAP_VIEWPORT_H

#include "preview/world/world.h"

/* A grid of pixels over a world. Each shows the column at its middle. */
typedef struct MapView {
    Point corner;           /* the north-western one */
    int32_t blocks, pixels; /* the scale: so many blocks to so many pixels */
    int32_t width, height;  /* in pixels */
    int32_t mark_gap;       /* kinds whose sites are fewer pixels apart are left off */
    int32_t mark_reach;     /* pixels that a mark may cover beyond its site */
    bool surface_only;      /* and so is what lies underground */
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

#endif
