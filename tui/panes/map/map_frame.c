#include "tui/panes/map/map_frame.h"

#include "base/text/text.h"
#include "preview/map/picture.h"
#include "tui/terminal/graphics.h"

#include <math.h>
#include <stdlib.h>

/* A slice's work is counted in candidates, as by survey_effort. */
enum {
    SLICE_EFFORT = 2000,
    PIXELS_PER_CANDIDATE = 16,
    PICTURE_ROWS = 4,      /* of cells, in a step */
    MOST_PIXELS = 1 << 19, /* of a picture, which a larger pane stretches */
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
    frame->census.layers = ARENA_NEW(&frame->arena, LayerCensus, world->layer_count);
    return true;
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
    const int32_t count = CLAMPED((int32_t)(SLICE_EFFORT / row_effort(frame)), 1,
                                  text_map_rows(view) - frame->rows_done);
    const int32_t first = frame->rows_done * view->width;
    text_map_draw(&frame->sheet, view, frame->rows_done, count, &frame->cells[first]);
    frame->rows_done += count;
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

/* The same ground as some rows of the cells, in finer pixels. */
static void draw_pixels(MapFrame *frame)
{
    const MapCamera *camera = &frame->order.camera;
    const int32_t wanted =
        display_picture_size(&frame->order.display, camera->columns, camera->rows).width;
    const int32_t most =
        (int32_t)sqrt((double)MOST_PIXELS / frame->view.width / frame->view.height);
    const int32_t fine = CLAMPED(wanted / camera->columns, 1, most);
    const int32_t first = frame->picture_rows_done;
    const int32_t rows = MINIMUM(PICTURE_ROWS, camera->rows - first);
    MapView band = frame->view;
    band.corner.z += first * 2 * band.blocks / band.pixels;
    band.pixels *= fine;
    band.width *= fine;
    band.height = 2 * rows * fine;
    band.mark_gap = TEXT_MARK_GAP * fine; /* the legend names the kinds that the cells mark */
    if (first == 0)
        frame->image = image_filled(band.width, frame->view.height * fine, 0);
    const Image part = picture_draw(frame->world, &band);
    image_paste(&frame->image, (Point){0, 2 * first * fine}, &part);
    free(part.pixels);
    frame->picture_rows_done += rows;
}

static bool advance(void *job)
{
    MapFrame *frame = job;
    if (!frame->world)
        return begin(frame);
    const MapCamera *camera = &frame->order.camera;
    const bool in_pixels = display_has_pixels(&frame->order.display);
    if (frame->rows_done < text_map_rows(&frame->view)) {
        draw_rows(frame);
    } else if (in_pixels && frame->picture_rows_done < camera->rows) {
        draw_pixels(frame);
    } else if (in_pixels && !frame->picture) {
        frame->picture =
            graphics_encode(&frame->order.display, &frame->image, camera->columns, camera->rows);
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
    cell_picture_free(frame->picture);
    free(frame->image.pixels);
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

static Ink ink_for_few_colors(const MapCell *cell, int32_t colors)
{
    const Rgb back = cell->lower;
    const bool light = 2 * (back >> 16 & 0xFF) + 5 * (back >> 8 & 0xFF) + (back & 0xFF) > 4 * 0xFF;
    const Hue ground = hue_of_rgb(back, colors);
    const Hue glyph = hue_of_rgb(light ? 0 : 0xFFFFFF, colors);
    return (Ink){glyph == ground ? hue_of_rgb(light ? 0xFFFFFF : 0, colors) : glyph, ground,
                 cell->marked ? EFFECT_REVERSE : 0};
}

void map_put_cell(Canvas *canvas, int32_t x, int32_t y, const MapCell *cell)
{
    if (map_has_color(canvas))
        canvas_put(canvas, x, y, cell->marked ? cell->glyph : UPPER_HALF,
                   (Ink){HUE_RGB | (Hue)cell->upper, HUE_RGB | (Hue)cell->lower,
                         cell->marked ? EFFECT_BOLD : EFFECT_PICTURE});
    else if (canvas->display.colors > 0)
        canvas_put(canvas, x, y, cell->glyph, ink_for_few_colors(cell, canvas->display.colors));
    else
        canvas_put(canvas, x, y, cell->glyph, INKS[cell->marked ? LOOK_STRONG : LOOK_PLAIN]);
}

void map_frame_draw(const MapFrame *frame, Canvas *canvas, Rect area)
{
    if (frame->picture) {
        canvas_picture(canvas, area, frame->picture);
        return;
    }
    for (int32_t y = 0; y < MINIMUM(area.height, frame->rows_done); y++)
        for (int32_t x = 0; x < MINIMUM(area.width, frame->view.width); x++)
            map_put_cell(canvas, area.x + x, area.y + y, &frame->cells[y * frame->view.width + x]);
}
