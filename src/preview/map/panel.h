/* The legend beside a picture: laid out once, then drawn a few rows at a time. */
#ifndef BINDER_PREVIEW_MAP_PANEL_H
#define BINDER_PREVIEW_MAP_PANEL_H

#include "preview/map/legend.h"
#include "preview/raster/raster.h"

typedef struct Panel {
    int32_t left, width, height; /* in the picture's pixels; it is at least as high as the map */
    int32_t zoom;                /* pixels for each unit of the layout */
    struct PanelItem *items;
    int32_t item_count, item_capacity;
    Arena arena;
} Panel;

/* To the right of the view. It borrows from the world. */
Panel panel_make(const World *world, const MapView *view, const Legend *legend);
void panel_draw(const Panel *panel, const Raster *raster);
void panel_free(Panel *panel);

#endif
