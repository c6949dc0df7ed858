#include "tui/draw/display.h"

#include "base/memory.h"

#include <math.h>

enum {
    SAMPLES_ACROSS_A_BLOCK = 4,
    MOST_PIXELS = 1600 * 1000, /* a larger picture is drawn smaller, and stretched */
};

bool display_has_pixels(const Display *display)
{
    return display->graphics != GRAPHICS_AUTO && display->graphics != GRAPHICS_BLOCKS;
}

bool display_equal(const Display *a, const Display *b)
{
    return a->graphics == b->graphics && a->colors == b->colors && a->unicode == b->unicode &&
           a->cell.width == b->cell.width && a->cell.height == b->cell.height &&
           a->largest.width == b->largest.width && a->largest.height == b->largest.height;
}

PixelSize display_cell(const Display *display)
{
    return display->cell.width > 0 ? display->cell : (PixelSize){8, 16};
}

PixelSize display_picture_size(const Display *display, int32_t columns, int32_t rows)
{
    const PixelSize cell = display_cell(display);
    const double width = (double)columns * cell.width;
    const double height = (double)rows * cell.height;
    double scale = display_has_pixels(display) ? 1 : (double)SAMPLES_ACROSS_A_BLOCK / cell.width;
    scale = fmin(scale, sqrt(MOST_PIXELS / fmax(width * height, 1)));
    return (PixelSize){MAXIMUM((int32_t)lround(width * scale), 1),
                       MAXIMUM((int32_t)lround(height * scale), 1)};
}
