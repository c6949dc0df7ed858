#include "preview/raster/image.h"

#include "base/io/png.h"

#include <stdlib.h>
#include <string.h>

Image image_filled(int32_t width, int32_t height, Rgb color)
{
    const Image image = {NEW(Rgb, width * height), width, height};
    const Raster raster = image_raster(&image);
    raster_fill(&raster, raster.clip, color);
    return image;
}

Raster image_raster(const Image *image)
{
    return (Raster){image->pixels, image->width, {0, 0, image->width - 1, image->height - 1}};
}

void image_paste(const Image *image, Point corner, const Image *part)
{
    for (ptrdiff_t row = 0; row < part->height; row++)
        memcpy(&image->pixels[(corner.z + row) * image->width + corner.x],
               &part->pixels[row * part->width], (size_t)part->width * sizeof(Rgb));
}

Bytes image_png(const Image *image, const char *comment)
{
    PngWriter *writer = png_writer_open(image->width, image->height, comment);
    png_writer_add(writer, image->pixels, image->height);
    return png_writer_close(writer);
}

Bytes image_ppm(const Image *image)
{
    enum { HEADER_ROOM = 32 };
    const size_t count = (size_t)image->width * (size_t)image->height;
    char *data = memory_checked(malloc(HEADER_ROOM + 3 * count));
    char *end = data + snprintf(data, HEADER_ROOM, "P6\n%d %d\n255\n", image->width, image->height);
    for (const Rgb *pixel = image->pixels; pixel < image->pixels + count; pixel++, end += 3) {
        const Rgb rgb = *pixel;
        end[0] = (char)(rgb >> 16);
        end[1] = (char)(rgb >> 8);
        end[2] = (char)rgb;
    }
    *end = '\0';
    return (Bytes){data, (size_t)(end - data)};
}
