/* One view of a world with its legend, made a slice at a time. */
#ifndef BINDER_TUI_PANES_MAP_MAP_FRAME_H
#define BINDER_TUI_PANES_MAP_MAP_FRAME_H

#include "preview/map/text_map.h"
#include "tui/draw/canvas.h"

/* A zeroed frame has no world and nothing to free. */
typedef struct MapFrame {
    const World *world; /* borrowed */
    MapView view;
    MapCell *cells;
    Ink *inks; /* of the cells */
    int32_t rows_done, layers_done;
    Census census;
    Legend legend;
    bool complete;
    Arena arena;
} MapFrame;

/* The view has at least one cell. */
MapFrame map_frame_begin(const World *world, const MapView *view);

/* Does a few milliseconds of an incomplete frame, with a sheet of the same world. */
void map_frame_advance(MapFrame *frame, Sheet *sheet);

/* Leaves it zeroed. */
void map_frame_free(MapFrame *frame);

bool map_frame_is_of(const MapFrame *frame, const World *world, const MapView *view);

/* A complete frame, from the area's top left and within it. */
void map_frame_draw(const MapFrame *frame, Canvas *canvas, Rect area);

/* Half blocks need Unicode and 256 colours; otherwise the map is in glyphs. */
bool map_has_color(const Canvas *canvas);

/* For the signs of a legend. */
void map_put_cell(Canvas *canvas, int32_t x, int32_t y, const MapCell *cell);

#endif
