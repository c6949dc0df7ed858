#include "tui/panes/map/map_frame.h"

#include "base/text/text.h"

#include <stdlib.h>

/* A slice's work is counted in candidates, as by survey_effort. */
enum {
    SLICE_EFFORT = 2000,
    PIXELS_PER_CANDIDATE = 16,
    UPPER_HALF = 0x2580,
};

MapFrame *map_frame_new(const Document *document, const MapOrder *order)
{
    MapFrame *frame = NEW(MapFrame, 1);
    frame->snapshot = snapshot_of(document);
    frame->order = *order;
    frame->order.highlight = text_copy(&frame->arena, order->highlight);
    return frame;
}

static bool begin(MapFrame *frame)
{
    const Plan *plan = snapshot_binding(&frame->snapshot)->plan;
    const World *world = frame->world = world_make(frame->snapshot.catalog, plan, &frame->error);
    if (!world)
        return false;
    frame->sheet = sheet_for(world);
    if (frame->order.seeks_spawn)
        camera_jump(&frame->order.camera, world->spawn);
    MapView *view = &frame->view;
    *view = camera_view(&frame->order.camera);
    view->surface_only = frame->order.surface_only;
    for (int32_t i = 0; i < world->land->biome_count; i++) {
        if (text_equal(world->land->biomes[i].look.id, frame->order.highlight)) {
            view->highlighting = true;
            view->highlight = i;
        }
    }
    const int32_t count = view->width * text_map_rows(view);
    frame->cells = ARENA_NEW(&frame->arena, MapCell, count);
    frame->inks = ARENA_NEW(&frame->arena, Ink, count);
    frame->census.layers = ARENA_NEW(&frame->arena, LayerCensus, world->layer_count);
    return true;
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

static void draw_rows(MapFrame *frame)
{
    const MapView *view = &frame->view;
    const int32_t count = clamp((int32_t)(SLICE_EFFORT / row_effort(frame)), 1,
                                text_map_rows(view) - frame->rows_done);
    const int32_t first = frame->rows_done * view->width;
    text_map_draw(&frame->sheet, view, frame->rows_done, count, &frame->cells[first]);
    frame->rows_done += count;
    for (int32_t i = first; i < frame->rows_done * view->width; i++)
        frame->inks[i] = ink_of(&frame->cells[i]);
}

/* A layer that would take more than a slice is not counted. */
static void count_layers(MapFrame *frame)
{
    const Area area = view_area(&frame->view);
    for (double spent = 0;
         spent < SLICE_EFFORT && frame->layers_done < frame->world->layer_count;) {
        const int32_t index = frame->layers_done++;
        const Layer *layer = &frame->world->layers[index];
        const double effort = layer_effort(frame, layer);
        if (layer->listed && effort <= SLICE_EFFORT) {
            frame->census.layers[index] =
                (LayerCensus){true, survey_layer(&frame->sheet.surveyor, index, area, NULL)};
            spent += effort;
        }
    }
}

static bool advance(void *job)
{
    MapFrame *frame = job;
    if (!frame->world)
        return begin(frame);
    if (frame->rows_done < text_map_rows(&frame->view)) {
        draw_rows(frame);
    } else if (frame->layers_done < frame->world->layer_count) {
        count_layers(frame);
    } else {
        frame->legend = legend_make(frame->world, &frame->view, &frame->census, &frame->arena);
        return false;
    }
    return true;
}

static void free_frame(void *job)
{
    MapFrame *frame = job;
    if (!frame)
        return;
    sheet_free(&frame->sheet);
    world_free(frame->world);
    snapshot_free(&frame->snapshot);
    arena_free(&frame->arena);
    free(frame);
}

const JobKind MAP_DRAWING = {advance, free_frame};

bool map_has_color(const Canvas *canvas)
{
    return canvas->display.unicode && canvas->display.colors >= 256;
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
