/* A picture is drawn in bands of rows, which threads take in turn. */
#include "preview/map/picture.h"

#include "base/io/png.h"
#include "preview/map/panel.h"
#include "preview/threads.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    BAND_ROWS = 64,
    MOST_BAND_PIXELS = 1 << 18, /* in a wide picture, bands are lower */
    BADGE_GAP = 48,             /* sites that are fewer pixels apart get dots instead */
    LEGIBLE_FOOTPRINT = 14,     /* pixels: a badge would hide it, so it floats above */
};

static void draw_mark(const Raster *raster, const MapView *view, const Layer *layer,
                      const Site *site)
{
    Point at = view_pixel(view, site->plot.centre);
    const double gap = 1 / (sqrt(grid_rate(&layer->grid)) * view_scale(view));
    if (layer->method != METHOD_FISSURE && gap < BADGE_GAP) {
        const float radius = gap < BADGE_GAP / 2.0 ? 1.7F : 2.8F;
        raster_disc(raster, at, radius + 1.1F, MARK_INK, 0.85F);
        raster_disc(raster, at, radius, layer->mark.color, 1);
        return;
    }
    const int32_t top = view_pixel(view, (Point){site->footprint.x0, site->footprint.z0}).z;
    const int32_t bottom = view_pixel(view, (Point){site->footprint.x0, site->footprint.z1}).z;
    if (layer->method == METHOD_FISSURE)
        at.z = bottom + BADGE_RADIUS + 4; /* south of it, clear of the spawn */
    else if (layer->method == METHOD_PLANNED && bottom - top >= LEGIBLE_FOOTPRINT)
        at.z = top - BADGE_RADIUS - 1;
    raster_badge(raster, at, 1, &layer->mark, layer->method != METHOD_PLANNED);
}

/* What stands on the surface is marked over what lies below it. */
static void draw_marks(const Raster *raster, const Sheet *sheet)
{
    const World *world = sheet->surveyor.world;
    for (int32_t pass = 0; pass < 2; pass++) {
        if (pass == 1)
            raster_badge(raster, view_pixel(&sheet->view, world->spawn), 1, &SPAWN_MARK, false);
        for (int32_t i = 0; i < sheet->marks.count; i++) {
            const Layer *layer = &world->layers[sheet->marks.items[i].layer];
            if (layer_is_underground(layer) == (pass == 0))
                draw_mark(raster, &sheet->view, layer, &sheet->marks.items[i]);
        }
    }
}

static void draw_map(Raster raster, Sheet *sheet, const MapView *view)
{
    raster.clip.x1 = view->width - 1;
    raster.clip.z1 = MINIMUM(raster.clip.z1, view->height - 1);
    if (raster.clip.z0 > raster.clip.z1)
        return;
    MapView with_badges = *view;
    with_badges.mark_reach = 2 * BADGE_RADIUS + 6;
    sheet_draw(sheet, &with_badges, raster.clip.z0, raster.clip.z1 - raster.clip.z0 + 1);
    const int32_t *columns = sheet->across.of_pixel;
    const int32_t width = view->width;
    Rgb *pixels = raster.pixels;
    for (int32_t row = raster.clip.z0; row <= raster.clip.z1; row++, pixels += raster.stride) {
        const Rgb *line = &sheet->planes.color[sheet_index(sheet, 0, row) - columns[0]];
        for (int32_t x = 0; x < width; x++)
            pixels[x] = line[columns[x]];
    }
    draw_marks(&raster, sheet);
}

Image picture_draw(const World *world, const MapView *view)
{
    const Image image = image_filled(view->width, view->height, 0);
    Sheet sheet = sheet_for(world);
    for (int32_t row = 0; row < image.height; row += BAND_ROWS)
        draw_map((Raster){&image.pixels[(ptrdiff_t)row * image.width],
                          image.width,
                          {0, row, image.width - 1, row + BAND_ROWS - 1}},
                 &sheet, view);
    sheet_free(&sheet);
    return image;
}

Bytes picture_make(const World *world, const PictureOrder *order)
{
    const MapView *view = &order->view;
    const Legend *legend = order->legend;
    const int32_t width = view->width + (legend ? panel_width(view) : 0);
    const int32_t height = legend ? panel_draw(&NO_RASTER, world, view, legend) : view->height;
    PngWriter *png = png_writer_open(width, height, WORLD_DISCLAIMER);
    const int32_t rows = MINIMUM(BAND_ROWS, MOST_BAND_PIXELS / width);
    const int32_t band_count = (height - 1) / rows + 1;
    atomic_bool cancelled = false;
#pragma omp parallel num_threads(MINIMUM(order->threads, band_count))
    {
        Sheet sheet = sheet_for(world);
        Raster raster = {.pixels = NEW(Rgb, width * rows), .stride = width};
#pragma omp for ordered schedule(dynamic)
        for (int32_t band = 0; band < band_count; band++) {
            if (cancelled)
                continue;
            const int32_t count = MINIMUM(rows, height - band * rows);
            raster.clip = area_from((Point){0, band * rows}, width, count);
            if (legend)
                panel_draw(&raster, world, view, legend);
            draw_map(raster, &sheet, view);
#pragma omp ordered
            png_writer_add(png, raster.pixels, count);
            if (order->progress && threads_is_first() &&
                !order->progress((double)band / band_count))
                cancelled = true;
        }
        free(raster.pixels);
        sheet_free(&sheet);
    }
    return png_writer_close(png);
}
