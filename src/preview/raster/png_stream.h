/*
 * A PNG file from bands of rows. libpng writes the file; the bands are deflated apart from it and
 * from each other, because one stream for the whole picture would keep all threads but one waiting.
 */
#ifndef BINDER_PREVIEW_RASTER_PNG_STREAM_H
#define BINDER_PREVIEW_RASTER_PNG_STREAM_H

#include "base/io/file.h"
#include "preview/raster/color.h"

/* Rows that are filtered and deflated. */
typedef struct PngBand {
    uint8_t *deflated;
    int32_t deflated_size, filtered_size;
    uint32_t checksum; /* Adler-32 of what was filtered */
} PngBand;

/* From any thread. */
PngBand png_band_pack(const Rgb *pixels, int32_t width, int32_t rows);

/* It must not move while it is open. */
typedef struct PngStream {
    int32_t width, height;
    struct png_struct_def *png;
    char *data;
    int32_t size, capacity;
    uint32_t checksum;
    PngBand *waiting; /* by number: those that came before their turn */
    int32_t written, band_count;
} PngStream;

void png_stream_begin(PngStream *stream, int32_t width, int32_t height, int32_t band_count,
                      const char *comment);

/* Takes over a band, numbered from the top. In any order, but from one thread at a time. */
void png_stream_add(PngStream *stream, int32_t number, PngBand band);

/* Closes the stream and hands over the file. */
Bytes png_stream_finish(PngStream *stream);

#endif
