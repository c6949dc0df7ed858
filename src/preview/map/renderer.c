#include "preview/map/renderer.h"

#include <math.h>
#include <stdlib.h>

/* Zoomed in, several pixels show one column, and it is sampled once. */
static void lay_axis(Axis *axis, MapView view, int32_t corner, int32_t first, int32_t count)
{
    RESERVE(axis->blocks, axis->block_capacity, count + 2 + MOST_SAMPLES);
    RESERVE(axis->of_pixel, axis->pixel_capacity, count);
    view.corner.x = corner;
    int32_t *blocks = axis->blocks;
    int32_t last = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t block = view_column(&view, (Point){first + i, 0}).x;
        if (i == 0 || block != blocks[last])
            blocks[++last] = block;
        axis->of_pixel[i] = last;
    }
    const int32_t before = view_column(&view, (Point){first - 1, 0}).x;
    const int32_t after = view_column(&view, (Point){first + count, 0}).x;
    blocks[0] = MINIMUM(before, blocks[1] - 1);
    for (int32_t i = 1; i <= 1 + MOST_SAMPLES; i++)
        blocks[last + i] = MAXIMUM(after, blocks[last] + 1) + i - 1;
    axis->count = last + 2;
}

/* All planes are in one block, which starts with `level`. */
static void reserve_planes(Planes *planes, int32_t count)
{
    if (count <= planes->capacity)
        return;
    free(planes->level);
    const size_t size = ((size_t)count + MOST_SAMPLES) * sizeof(int32_t);
    char *block = memory_allocate(10, size);
    *planes = (Planes){
        .level = (void *)block,
        .room = (void *)(block + size),
        .grain = (void *)(block + 2 * size),
        .biome = (void *)(block + 3 * size),
        .finish = (void *)(block + 4 * size),
        .rise = (void *)(block + 5 * size),
        .layer = (void *)(block + 6 * size),
        .cover = (void *)(block + 7 * size),
        .shadow = (void *)(block + 8 * size),
        .color = (void *)(block + 9 * size),
        .capacity = count,
    };
}

/* Pixels wider than a tile would fall in step with the tiles, and show only some of the biomes. */
static void scatter_samples(LandBatch *batch, int32_t count, int32_t scale)
{
    for (int32_t i = 0; i < count; i++) {
        Random random = random_stream(0, point_key((Point){batch->x[i], batch->z[i]}));
        batch->x[i] += random_below(&random, scale) - scale / 2;
        batch->z[i] += random_below(&random, scale) - scale / 2;
    }
}

static void sample_line(const Sheet *sheet, int32_t line)
{
    const Land *land = sheet->surveyor.world->land;
    const Planes *planes = &sheet->planes;
    const int32_t scale = sheet->view.blocks / sheet->view.pixels;
    const int32_t z = sheet->down.blocks[line];
    LandBatch batch = {0};
    for (int32_t first = 0; first < sheet->across.count; first += MOST_SAMPLES) {
        const int32_t count = MINIMUM(sheet->across.count - first, MOST_SAMPLES);
        memcpy(batch.x, &sheet->across.blocks[first], sizeof batch.x);
        for (int32_t i = 0; i < MOST_SAMPLES; i++)
            batch.z[i] = z;
        if (land->controller->layout == LAYOUT_TILES && scale > land->controller->cell)
            scatter_samples(&batch, count, scale);
        land_sample(land, &batch, count);
        const int32_t index = line * sheet->across.count + first;
        memcpy(&planes->level[index], batch.level, sizeof batch.level);
        memcpy(&planes->room[index], batch.room, sizeof batch.room);
        memcpy(&planes->grain[index], batch.grain, sizeof batch.grain);
        memcpy(&planes->biome[index], batch.biome, sizeof batch.biome);
        memset(&planes->finish[index], 0, sizeof batch.biome);
        memset(&planes->rise[index], 0, sizeof batch.level);
        memset(&planes->shadow[index], 0, sizeof batch.biome);
    }
}

static Area sampled_area(const Sheet *sheet)
{
    const Axis *across = &sheet->across;
    const Axis *down = &sheet->down;
    return (Area){across->blocks[0], down->blocks[0], across->blocks[across->count - 1],
                  down->blocks[down->count - 1]};
}

static void add_layer(Sheet *sheet, int32_t index)
{
    const Layer *layer = &sheet->surveyor.world->layers[index];
    const double marks =
        layer->mark.icon ? (sheet->view.mark_reach + 1) * view_scale(&sheet->view) : 0;
    const int32_t reach = sheet_reach(layer) + (int32_t)MINIMUM(ceil(marks), 2.0 * WORLD_EDGE);
    SiteList *sites = &sheet->marks;
    const int32_t first = sites->count;
    survey_layer(&sheet->surveyor, index, area_grown(sampled_area(sheet), reach), sites);
    for (int32_t i = first; i < sites->count; i++)
        sheet_build(sheet, &sites->items[i]);
    if (!layer->mark.icon)
        sites->count = first;
}

static void paint(const Sheet *sheet)
{
    const Land *land = sheet->surveyor.world->land;
    const float scale = (float)MAXIMUM(view_scale(&sheet->view), 1);
    const Painting painting = {
        .land = land,
        .planes = sheet->planes,
        .xs = sheet->across.blocks,
        .zs = sheet->down.blocks,
        .stride = sheet->across.count,
        .steepening = 1.5F * sqrtf(sqrtf(scale)) / (1 + land->terrain->peaks / 550),
        .mottling = 1 / sqrtf(scale),
        .chunk_lines = land->terrain->landform == LANDFORM_FLAT && scale == 1,
    };
    for (int32_t line = 1; line < sheet->down.count - 1; line++)
        (land->wide ? paint_line_wide : paint_line_portable)(&painting, line);
}

/* Blacks out what lies past the world's edge, and dims what is not highlighted. */
static void veil(const Sheet *sheet)
{
    const MapView *view = &sheet->view;
    const Planes *planes = &sheet->planes;
    const Area sampled = sampled_area(sheet);
    const Area world = area_in_world(sampled);
    if (!view->highlighting && area_size(world) == area_size(sampled))
        return;
    for (int32_t line = 0, index = 0; line < sheet->down.count; line++) {
        for (int32_t i = 0; i < sheet->across.count; i++, index++) {
            if (!area_holds(world, (Point){sheet->across.blocks[i], sheet->down.blocks[line]})) {
                planes->color[index] = 0;
                planes->room[index] = -1;
            } else if (sheet_is_dimmed(sheet, index)) {
                planes->color[index] = rgb_dimmed(planes->color[index]);
            }
        }
    }
}

void sheet_draw(Sheet *sheet, const MapView *view, int32_t first_row, int32_t row_count)
{
    const World *world = sheet->surveyor.world;
    sheet->view = *view;
    sheet->first_row = first_row;
    sheet->row_count = row_count;
    lay_axis(&sheet->across, *view, view->corner.x, 0, view->width);
    lay_axis(&sheet->down, *view, view->corner.z, first_row, row_count);
    reserve_planes(&sheet->planes, sheet->across.count * sheet->down.count);
    for (int32_t line = 0; line < sheet->down.count; line++)
        sample_line(sheet, line);
    sheet->marks.count = 0;
    for (int32_t i = 0; i < world->layer_count; i++)
        if (view_shows(view, &world->layers[i]))
            add_layer(sheet, i);
    paint(sheet);
    veil(sheet);
}

void sheet_free(Sheet *sheet)
{
    surveyor_free(&sheet->surveyor);
    free(sheet->across.blocks);
    free(sheet->across.of_pixel);
    free(sheet->down.blocks);
    free(sheet->down.of_pixel);
    free(sheet->planes.level);
    free(sheet->marks.items);
    *sheet = (Sheet){0};
}

Probe sheet_read(const Sheet *sheet, int32_t index)
{
    const World *world = sheet->surveyor.world;
    const Planes *planes = &sheet->planes;
    return (Probe){
        land_column(world->land, planes->level[index], planes->room[index], planes->biome[index]),
        planes->finish[index] == FINISH_NATURAL ? NULL : &world->layers[planes->layer[index]]};
}

Probe sheet_probe(Sheet *sheet, Point point)
{
    const MapView view = view_of_square(point, 1, 1, 1);
    sheet_draw(sheet, &view, 0, 1);
    return sheet_read(sheet, sheet_index(sheet, 0, 0));
}
