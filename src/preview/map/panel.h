/* The legend beside a picture. */
#ifndef BINDER_PREVIEW_MAP_PANEL_H
#define BINDER_PREVIEW_MAP_PANEL_H

#include "preview/map/legend.h"
#include "preview/raster/raster.h"

/* In pixels, to the right of the view. */
int32_t panel_width(const MapView *view);

/* Draws what falls on the raster. Returns the panel's height, which is at least the view's. */
int32_t panel_draw(const Raster *raster, const World *world, const MapView *view,
                   const Legend *legend);

#endif
