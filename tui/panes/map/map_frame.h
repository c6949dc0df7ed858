/* One view of a world with its legend, which the worker makes. */
#ifndef BINDER_TUI_PANES_MAP_MAP_FRAME_H
#define BINDER_TUI_PANES_MAP_MAP_FRAME_H

#include "preview/map/text_map.h"
#include "preview/raster/image.h"
#include "tui/document/snapshot.h"
#include "tui/draw/canvas.h"
#include "tui/panes/map/map_camera.h"
#include "tui/state/worker.h"

typedef struct MapOrder {
    MapCamera camera; /* of at least one cell */
    bool seeks_spawn; /* the camera is to jump there first */
    bool surface_only;
    Display display;
    const char *highlight; /* a biome's ID, or NULL */
} MapOrder;

typedef struct MapFrame {
    BookSnapshot snapshot;
    MapOrder order;
    World *world; /* NULL in a finished frame if the plan cannot have one, because: */
    Error error;
    Sheet sheet;
    MapView view;
    MapCell *cells;
    Image image; /* where the terminal has real pixels, and made ready for it: */
    CellPicture *picture;
    int32_t rows_done, picture_rows_done, layers_done;
    Census census;
    Legend legend;
    Arena arena;
} MapFrame;

extern const JobKind MAP_DRAWING;

/* A job of that kind, for a book that is not rejected. It copies the order. */
MapFrame *map_frame_new(const Document *document, const MapOrder *order) NEVER_NULL;

/* A finished frame, from the area's top left and within it. */
void map_frame_draw(const MapFrame *frame, Canvas *canvas, Rect area);

/* Whether colour alone tells biomes apart. With fewer than 256 the map keeps its glyphs too. */
bool map_has_color(const Canvas *canvas);

/* For the signs of a legend. */
void map_put_cell(Canvas *canvas, int32_t x, int32_t y, const MapCell *cell);

#endif
