/* A square view as a PNG file. The bytes do not depend on the number of threads. */
#ifndef BINDER_PREVIEW_MAP_PICTURE_H
#define BINDER_PREVIEW_MAP_PICTURE_H

#include "preview/map/legend.h"
#include "preview/raster/image.h"

enum { PICTURE_MARK_GAP = 14 };

typedef struct PictureOrder {
    MapView view;
    const Legend *legend; /* NULL for the map alone */
    int32_t threads;
    Progress *progress; /* or NULL */
} PictureOrder;

/* The map alone, with its marks, in memory. */
Image picture_draw(const World *world, const MapView *view);

/* No data if it was cancelled. */
Bytes picture_make(const World *world, const PictureOrder *order);

#endif
