#include "preview/map/viewport.h"

enum { MOST_REGIONS_PER_PIXEL = 32 };

MapView view_of_square(Point centre, int32_t size, int32_t pixels, int32_t mark_gap)
{
    const Area area = area_around(centre, size, size);
    return (MapView){{area.x0, area.z0}, size, pixels, pixels, pixels, .mark_gap = mark_gap};
}

/* The blocks from the corner to a point that is so many half pixels from it. */
static int32_t blocks_to(const MapView *view, int32_t halves)
{
    return floor_divide((int64_t)halves * view->blocks, (int64_t)2 * view->pixels);
}

Area view_area(const MapView *view)
{
    return (Area){view->corner.x, view->corner.z,
                  view->corner.x - blocks_to(view, -2 * view->width) - 1,
                  view->corner.z - blocks_to(view, -2 * view->height) - 1};
}

double view_scale(const MapView *view)
{
    return (double)view->blocks / view->pixels;
}

Point view_column(const MapView *view, Point pixel)
{
    return (Point){view->corner.x + blocks_to(view, 2 * pixel.x + 1),
                   view->corner.z + blocks_to(view, 2 * pixel.z + 1)};
}

/* A column that is too far off for 32 bits of pixels is brought nearer, though not into view. */
static int32_t pixels_to(const MapView *view, int32_t blocks)
{
    const int64_t far = (int64_t)view->blocks << 28;
    const int64_t halves = ((int64_t)2 * blocks + 1) * view->pixels;
    return floor_divide(CLAMPED(halves, -far, far), (int64_t)2 * view->blocks);
}

Point view_pixel(const MapView *view, Point column)
{
    return (Point){pixels_to(view, column.x - view->corner.x),
                   pixels_to(view, column.z - view->corner.z)};
}

bool view_shows(const MapView *view, const Layer *layer)
{
    const double scale = view_scale(view);
    if (layer->method == METHOD_UNSEEN || layer->method == METHOD_FISSURE)
        return layer->method == METHOD_FISSURE;
    if (layer->method == METHOD_SCATTERED)
        return scale <= layer->feature->visible;
    if (view->surface_only && layer_is_underground(layer))
        return false;
    const double regions = scale / (layer->grid.spacing * CHUNK);
    const double gap = scale * view->mark_gap;
    return gap * gap * grid_rate(&layer->grid) <= 1 &&
           (layer->method == METHOD_RINGS || regions * regions <= MOST_REGIONS_PER_PIXEL);
}
