#include "tui/panes/map/map_camera.h"

#include "preview/map/text_map.h"

static int32_t cell_width(const MapCamera *camera)
{
    return 1 << MAXIMUM(camera->zoom, 0);
}

static int32_t cell_height(const MapCamera *camera)
{
    return 1 << (camera->zoom + 1);
}

static Point moved(Point point, int64_t east, int64_t south)
{
    return (Point){(int32_t)CLAMPED(point.x + east, -WORLD_EDGE, WORLD_EDGE),
                   (int32_t)CLAMPED(point.z + south, -WORLD_EDGE, WORLD_EDGE)};
}

MapView camera_view(const MapCamera *camera)
{
    const int32_t pixels = camera->zoom < 0 ? 2 : 1;
    const int32_t width = cell_width(camera);
    const int32_t height = cell_height(camera);
    return (MapView){
        .corner = {(floor_divide(camera->centre.x, width) - camera->columns / 2 / pixels) * width,
                   (floor_divide(camera->centre.z, height) - camera->rows / 2) * height},
        .blocks = width,
        .pixels = pixels,
        .width = camera->columns,
        .height = 2 * camera->rows,
        .mark_gap = TEXT_MARK_GAP,
    };
}

Point view_cell(const MapView *view, Point column)
{
    const Point pixel = view_pixel(view, column);
    return (Point){pixel.x, floor_divide(pixel.z, 2)};
}

Point view_cell_column(const MapView *view, Point cell)
{
    return moved(view_column(view, (Point){cell.x, 2 * cell.z}), 0, 0);
}

void camera_jump(MapCamera *camera, Point column)
{
    camera->centre = camera->cursor = moved(column, 0, 0);
}

static Point moved_by_cells(const MapCamera *camera, Point point, int32_t right, int32_t down)
{
    return moved(point, (int64_t)right * cell_width(camera), (int64_t)down * cell_height(camera));
}

void camera_pan(MapCamera *camera, int32_t right, int32_t down)
{
    camera->centre = moved_by_cells(camera, camera->centre, right, down);
    camera->cursor = moved_by_cells(camera, camera->cursor, right, down);
    camera_reveal_cursor(camera);
}

void camera_move_cursor(MapCamera *camera, int32_t right, int32_t down)
{
    camera->cursor = moved_by_cells(camera, camera->cursor, right, down);
    camera_reveal_cursor(camera);
}

/* How far a cell lies outside a row of `count`. */
static int32_t overshoot(int32_t cell, int32_t count)
{
    return cell < 0 ? cell : MAXIMUM(cell - count + 1, 0);
}

void camera_reveal_cursor(MapCamera *camera)
{
    if (camera->columns == 0 || camera->rows == 0) {
        camera->centre = camera->cursor;
        return;
    }
    const MapView view = camera_view(camera);
    const Point cell = view_cell(&view, camera->cursor);
    const int32_t right = overshoot(cell.x, camera->columns);
    const int32_t columns = floor_divide(right > 0 ? right + view.pixels - 1 : right, view.pixels);
    camera->centre =
        moved_by_cells(camera, camera->centre, columns, overshoot(cell.z, camera->rows));
}

bool camera_zoom(MapCamera *camera, int32_t step)
{
    if (camera->zoom + step < NEAREST_ZOOM || camera->zoom + step > FURTHEST_ZOOM)
        return false;
    camera->zoom += step;
    const int64_t east = (int64_t)camera->centre.x - camera->cursor.x;
    const int64_t south = (int64_t)camera->centre.z - camera->cursor.z;
    camera->centre = step > 0 ? moved(camera->cursor, east * 2, south * 2)
                              : moved(camera->cursor, east / 2, south / 2);
    camera_reveal_cursor(camera);
    return true;
}
