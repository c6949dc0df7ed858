/* A whole picture in memory. */
#ifndef BINDER_PREVIEW_RASTER_IMAGE_H
#define BINDER_PREVIEW_RASTER_IMAGE_H

#include "base/io/file.h"
#include "preview/raster/raster.h"

/* Rows from the top. Its holder frees `pixels`. */
typedef struct Image {
    Rgb *pixels;
    int32_t width, height;
} Image;

Image image_filled(int32_t width, int32_t height, Rgb color);

/* To draw on all of it. */
Raster image_raster(const Image *image);

/* The part must fit, with its top left at the corner. */
void image_paste(const Image *image, Point corner, const Image *part);

/* As a file. The comment is one line of ASCII. */
Bytes image_png(const Image *image, const char *comment);
Bytes image_ppm(const Image *image);

#endif
