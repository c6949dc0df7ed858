/* Views, and the first two steps of drawing: sampling the land and finding what stands on it. */
#include "preview/sheet.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_REGIONS_PER_PIXEL = 32
};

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
    return floor_divide(MAXIMUM(-far, MINIMUM(halves, far)), (int64_t)2 * view->blocks);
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
    const double regions = scale / (layer->grid.spacing * CHUNK);
    const double gap = scale * view->mark_gap;
    return gap * gap * grid_rate(&layer->grid) <= 1 &&
           (layer->method == METHOD_RINGS || regions * regions <= MOST_REGIONS_PER_PIXEL);
}

/* Zoomed in, several pixels show one column, and it is sampled once. */
static void lay_axis(Axis *axis, const MapView *view, int32_t corner, int32_t first, int32_t count)
{
    RESERVE(axis->blocks, axis->block_capacity, count + 2);
    RESERVE(axis->of_pixel, axis->pixel_capacity, count);
    axis->count = 1;
    for (int32_t i = 0; i < count; i++) {
        const int32_t block = corner + blocks_to(view, 2 * (first + i) + 1);
        if (i == 0 || block != axis->blocks[axis->count - 1])
            axis->blocks[axis->count++] = block;
        axis->of_pixel[i] = axis->count - 1;
    }
    const int32_t before = corner + blocks_to(view, 2 * first - 1);
    const int32_t after = corner + blocks_to(view, 2 * (first + count) + 1);
    axis->blocks[0] = MINIMUM(before, axis->blocks[1] - 1);
    axis->blocks[axis->count] = MAXIMUM(after, axis->blocks[axis->count - 1] + 1);
    axis->count++;
}

/* Pixels wider than a tile would fall in step with the tiles, and show only some of the biomes. */
static void scatter_samples(Batch *batch, int32_t count, int32_t scale)
{
    for (int32_t i = 0; i < count; i++) {
        Random random = random_stream(0, point_key((Point){batch->x[i], batch->z[i]}));
        batch->x[i] += random_below(&random, scale) - scale / 2;
        batch->z[i] += random_below(&random, scale) - scale / 2;
    }
}

static void sample_line(const Sheet *sheet, int32_t z, Spot *spots)
{
    const Land *land = sheet->surveyor.world->land;
    const int32_t scale = sheet->view.blocks / sheet->view.pixels;
    Batch batch = {0};
    for (int32_t first = 0; first < sheet->across.count; first += MOST_SAMPLES) {
        const int32_t count = MINIMUM(sheet->across.count - first, MOST_SAMPLES);
        memcpy(batch.x, &sheet->across.blocks[first], (size_t)count * sizeof(int32_t));
        for (int32_t i = 0; i < MOST_SAMPLES; i++)
            batch.z[i] = z;
        if (land->controller->layout == LAYOUT_TILES && scale > land->controller->cell)
            scatter_samples(&batch, count, scale);
        land->kernel(land, &batch, count);
        for (int32_t i = 0; i < count; i++)
            spots[first + i] =
                (Spot){batch.level[i], batch.room[i], batch.grain[i], .biome = batch.biome[i]};
    }
}

static void add_layer(Sheet *sheet, int32_t index)
{
    const Layer *layer = &sheet->surveyor.world->layers[index];
    const Axis *across = &sheet->across;
    const Axis *down = &sheet->down;
    const Area sampled = {across->blocks[0], down->blocks[0], across->blocks[across->count - 1],
                          down->blocks[down->count - 1]};
    const double marks = layer->mark.icon ? MARK_REACH * view_scale(&sheet->view) : 0;
    const int32_t reach = sheet_reach(layer) + (int32_t)MINIMUM(ceil(marks), 2.0 * WORLD_EDGE);
    SiteList *sites = layer->mark.icon ? &sheet->marks : &sheet->scratch;
    sheet->scratch.count = 0;
    const int32_t first = sites->count;
    survey_layer(&sheet->surveyor, index, area_grown(sampled, reach), sites);
    for (int32_t i = first; i < sites->count; i++)
        sheet_build(sheet, &sites->items[i]);
}

void sheet_draw(Sheet *sheet, const MapView *view, int32_t first_row, int32_t row_count)
{
    const World *world = sheet->surveyor.world;
    sheet->view = *view;
    sheet->first_row = first_row;
    lay_axis(&sheet->across, view, view->corner.x, 0, view->width);
    lay_axis(&sheet->down, view, view->corner.z, first_row, row_count);
    RESERVE(sheet->spots, sheet->spot_capacity, sheet->across.count * sheet->down.count);
    Spot *spots = sheet->spots;
    for (int32_t line = 0; line < sheet->down.count; line++, spots += sheet->across.count)
        sample_line(sheet, sheet->down.blocks[line], spots);
    sheet->marks.count = 0;
    for (int32_t i = 0; i < world->layer_count; i++)
        if (view_shows(view, &world->layers[i]))
            add_layer(sheet, i);
    sheet_paint(sheet);
}

void sheet_free(Sheet *sheet)
{
    surveyor_free(&sheet->surveyor);
    free(sheet->across.blocks);
    free(sheet->across.of_pixel);
    free(sheet->down.blocks);
    free(sheet->down.of_pixel);
    free(sheet->spots);
    free(sheet->marks.items);
    free(sheet->scratch.items);
    *sheet = (Sheet){0};
}

Probe sheet_probe(Sheet *sheet, Point point)
{
    const World *world = sheet->surveyor.world;
    const MapView view = view_of_square(point, 1, 1, 1);
    sheet_draw(sheet, &view, 0, 1);
    const Spot *spot = sheet_spot(sheet, 0, 0);
    return (Probe){land_column(world->land, spot->level, spot->room, spot->biome),
                   spot->finish == FINISH_NATURAL ? NULL : &world->layers[spot->layer]};
}
