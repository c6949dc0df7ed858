/* A PNG file, built in memory from rows of 0xRRGGBB pixels. */
#ifndef BINDER_BASE_IO_PNG_H
#define BINDER_BASE_IO_PNG_H

#include "base/io/file.h"

#include <stdint.h>

typedef struct PngWriter PngWriter;

/* The comment is ASCII. */
PngWriter *png_writer_open(int32_t width, int32_t height, const char *comment);

/* Adds the next rows, from the top. */
void png_writer_add(PngWriter *writer, const uint32_t *pixels, int32_t rows);

/* Frees the writer and hands over the file, which has no data if rows are missing. */
Bytes png_writer_close(PngWriter *writer);

#endif
