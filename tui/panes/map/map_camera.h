/* Where the Map pane looks, and where its cursor is. Cells count from the map's top left. */
#ifndef BINDER_TUI_PANES_MAP_MAP_CAMERA_H
#define BINDER_TUI_PANES_MAP_MAP_CAMERA_H

#include "preview/map/viewport.h"

/* A pixel, which is half a cell, is 2 to the power of the zoom blocks wide. */
enum {
    NEAREST_ZOOM = -1,
    FIRST_ZOOM = 3,
    FURTHEST_ZOOM = 16,
};

typedef struct MapCamera {
    Point centre, cursor; /* columns, within the world's edge */
    int32_t zoom;
    int32_t columns, rows; /* cells */
} MapCamera;

/* Its pixels lie on the same grid wherever the centre is, so that panning changes none. */
MapView camera_view(const MapCamera *camera);

/* The cell that shows a column, perhaps outside the view, and a column that a cell shows. */
Point view_cell(const MapView *view, Point column);
Point view_cell_column(const MapView *view, Point cell);

/* Puts the centre and the cursor there. */
void camera_jump(MapCamera *camera, Point column);

/* By whole cells, or whole columns where those are larger. The cursor goes along. */
void camera_pan(MapCamera *camera, int32_t right, int32_t down);

/* Likewise; the view follows where it must. */
void camera_move_cursor(MapCamera *camera, int32_t right, int32_t down);
void camera_reveal_cursor(MapCamera *camera);

/* One step out (1) or in (-1), around the cursor. False at the end of the range. */
bool camera_zoom(MapCamera *camera, int32_t step);

#endif
