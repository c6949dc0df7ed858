/* A square view as a PNG file. The bytes do not depend on the number of threads. */
#ifndef BINDER_PREVIEW_MAP_PICTURE_H
#define BINDER_PREVIEW_MAP_PICTURE_H

#include "base/io/file.h"
#include "preview/map/legend.h"

enum { PICTURE_MARK_GAP = 14 };

typedef struct PictureOrder {
    MapView view;
    const Legend *legend; /* NULL for the map alone */
    int32_t threads;
    Progress *progress; /* or NULL */
} PictureOrder;

/* No data if it was cancelled. */
Bytes picture_make(const World *world, const PictureOrder *order);

#endif
