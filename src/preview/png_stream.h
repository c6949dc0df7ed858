/*
 * A PNG file from bands of rows. libpng writes the file; the bands are deflated apart from it and
 * from each other, because one stream for the whole picture would keep all threads but one waiting.
 */
#ifndef BINDER_PREVIEW_PNG_STREAM_H
#define BINDER_PREVIEW_PNG_STREAM_H

#include "base/file.h"
#include "preview/color.h"

/* Rows that are filtered and deflated. A zeroed one is ready, and can be packed again and again. */
typedef struct PngBand {
    uint8_t *filtered, *deflated;
    int32_t filtered_size, deflated_size;
    int32_t filtered_capacity, deflated_capacity;
    uint32_t checksum; /* Adler-32 of what was filtered */
} PngBand;

void png_band_pack(PngBand *band, const Rgb *pixels, int32_t width, int32_t rows);
void png_band_free(PngBand *band);

/* It must not move while it is open. */
typedef struct PngStream {
    int32_t width, height;
    struct png_struct_def *png;
    char *data;
    int32_t size, capacity;
    uint32_t checksum;
} PngStream;

void png_stream_begin(PngStream *stream, int32_t width, int32_t height, const char *comment);

/* From the top down, from one thread at a time. */
void png_stream_add(PngStream *stream, const PngBand *band);

/* Closes the stream and hands over the file. */
Bytes png_stream_finish(PngStream *stream);

#endif
