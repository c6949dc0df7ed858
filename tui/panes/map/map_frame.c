#include "tui/panes/map/map_frame.h"

/* A slice's work is counted in candidates, as by survey_effort. */
enum {
    SLICE_EFFORT = 2000,
    PIXELS_PER_CANDIDATE = 16,
    UPPER_HALF = 0x2580,
};

MapFrame map_frame_begin(const World *world, const MapView *view)
{
    MapFrame frame = {.world = world, .view = *view};
    const int32_t count = view->width * text_map_rows(view);
    frame.cells = ARENA_NEW(&frame.arena, MapCell, count);
    frame.inks = ARENA_NEW(&frame.arena, Ink, count);
    frame.census.layers = ARENA_NEW(&frame.arena, LayerCensus, world->layer_count);
    return frame;
}

static Ink ink_of(const MapCell *cell)
{
    return (Ink){(int16_t)rgb_to_terminal(cell->upper), (int16_t)rgb_to_terminal(cell->lower),
                 cell->marked ? EFFECT_BOLD : 0};
}

/* Large features take longer to build, and a planned kind must plan those before it too. */
static double layer_effort(const MapFrame *frame, const Layer *layer)
{
    const int32_t kinds = layer->method == METHOD_PLANNED ? frame->world->planner.kind_count : 1;
    const double weight =
        layer->feature ? MAXIMUM(layer->feature->largest / 8.0, 1) : (kinds + 1) / 2.0;
    return survey_effort(layer, view_area(&frame->view)) * weight;
}

static double row_effort(const MapFrame *frame)
{
    const MapView *view = &frame->view;
    double effort = (double)view->width * view->height / PIXELS_PER_CANDIDATE;
    for (int32_t i = 0; i < frame->world->layer_count; i++)
        if (view_shows(view, &frame->world->layers[i]))
            effort += layer_effort(frame, &frame->world->layers[i]);
    return effort / text_map_rows(view);
}

static void draw_rows(MapFrame *frame, Sheet *sheet)
{
    const MapView *view = &frame->view;
    const int32_t count = clamp((int32_t)(SLICE_EFFORT / row_effort(frame)), 1,
                                text_map_rows(view) - frame->rows_done);
    const int32_t first = frame->rows_done * view->width;
    text_map_draw(sheet, view, frame->rows_done, count, &frame->cells[first]);
    frame->rows_done += count;
    for (int32_t i = first; i < frame->rows_done * view->width; i++)
        frame->inks[i] = ink_of(&frame->cells[i]);
}

/* A layer that would take more than a slice is not counted. */
static void count_layers(MapFrame *frame, Sheet *sheet)
{
    const Area area = view_area(&frame->view);
    for (double spent = 0;
         spent < SLICE_EFFORT && frame->layers_done < frame->world->layer_count;) {
        const int32_t index = frame->layers_done++;
        const Layer *layer = &frame->world->layers[index];
        const double effort = layer_effort(frame, layer);
        if (layer->listed && effort <= SLICE_EFFORT) {
            frame->census.layers[index] =
                (LayerCensus){true, survey_layer(&sheet->surveyor, index, area, NULL)};
            spent += effort;
        }
    }
}

void map_frame_advance(MapFrame *frame, Sheet *sheet)
{
    if (frame->rows_done < text_map_rows(&frame->view)) {
        draw_rows(frame, sheet);
    } else if (frame->layers_done < frame->world->layer_count) {
        count_layers(frame, sheet);
    } else {
        frame->legend = legend_make(frame->world, &frame->view, &frame->census, &frame->arena);
        frame->complete = true;
    }
}

void map_frame_free(MapFrame *frame)
{
    arena_free(&frame->arena);
    *frame = (MapFrame){0};
}

bool map_frame_is_of(const MapFrame *frame, const World *world, const MapView *view)
{
    const MapView *own = &frame->view;
    return frame->world == world && point_key(own->corner) == point_key(view->corner) &&
           own->blocks == view->blocks && own->pixels == view->pixels &&
           own->width == view->width && own->height == view->height &&
           own->surface_only == view->surface_only && own->highlighting == view->highlighting &&
           own->highlight == view->highlight;
}

bool map_has_color(const Canvas *canvas)
{
    return canvas->unicode && canvas->colors >= 256;
}

static void put(Canvas *canvas, int32_t x, int32_t y, const MapCell *cell, Ink ink)
{
    if (map_has_color(canvas))
        canvas_put(canvas, x, y, cell->marked ? cell->glyph : UPPER_HALF, ink);
    else
        canvas_put(canvas, x, y, cell->glyph, INKS[cell->marked ? LOOK_STRONG : LOOK_PLAIN]);
}

void map_frame_draw(const MapFrame *frame, Canvas *canvas, Rect area)
{
    for (int32_t y = 0; y < MINIMUM(area.height, frame->rows_done); y++) {
        for (int32_t x = 0; x < MINIMUM(area.width, frame->view.width); x++) {
            const int32_t index = y * frame->view.width + x;
            put(canvas, area.x + x, area.y + y, &frame->cells[index], frame->inks[index]);
        }
    }
}

void map_put_cell(Canvas *canvas, int32_t x, int32_t y, const MapCell *cell)
{
    put(canvas, x, y, cell, ink_of(cell));
}
