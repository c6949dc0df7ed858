#include "base/io/png.h"

#include "base/text/buffer.h"
#include "base/text/text.h"

#include <png.h>
#include <stdlib.h>
#include <zlib.h>

struct PngWriter {
    png_structp png;
    png_infop info;
    int32_t width, rows_left;
    Buffer file;
};

static void append(png_structp png, png_bytep data, size_t size)
{
    buffer_add(png_get_io_ptr(png), (const char *)data, (int32_t)size);
}

/* Writing to memory, with a valid header, libpng can fail in one way only. */
static void run_out_of_memory(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
    memory_checked(NULL);
}

PngWriter *png_writer_open(int32_t width, int32_t height, const char *comment)
{
    PngWriter *writer = NEW(PngWriter, 1);
    png_structp png = memory_checked(
        png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, run_out_of_memory, NULL));
    png_infop info = memory_checked(png_create_info_struct(png));
    *writer = (PngWriter){.png = png, .info = info, .width = width, .rows_left = height};
    png_set_write_fn(png, &writer->file, append, NULL);
    png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Shaded land has no repeats worth searching for. */
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_text text = {PNG_TEXT_COMPRESSION_NONE, (char[]){"Comment"},
                     .text = text_copy(NULL, comment)};
    png_set_text(png, info, &text, 1);
    png_write_info(png, info);
    free(text.text);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    png_set_filler(png, 0, PNG_FILLER_BEFORE);
#else
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    png_set_bgr(png);
#endif
    return writer;
}

void png_writer_add(PngWriter *writer, const uint32_t *pixels, int32_t rows)
{
    for (int32_t row = 0; row < rows; row++, pixels += writer->width)
        png_write_row(writer->png, (png_const_bytep)pixels);
    writer->rows_left -= rows;
}

Bytes png_writer_close(PngWriter *writer)
{
    Bytes bytes = {0};
    if (writer->rows_left == 0) {
        png_write_end(writer->png, NULL);
        bytes = (Bytes){writer->file.text, (size_t)writer->file.length};
    } else {
        free(writer->file.text);
    }
    png_destroy_write_struct(&writer->png, &writer->info);
    free(writer);
    return bytes;
}
