#include "preview/raster/png_stream.h"

#include "base/memory.h"
#include "base/text/text.h"

#include <endian.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    CHANNELS = 3,
    RAW_DEFLATE = -15, /* zlib's window bits for a stream without header or checksum */
    MEMORY_LEVEL = 9,
    RUN_SAMPLING = 16,   /* one byte in so many is looked at to choose a strategy */
    PIECE_BYTES = 65000, /* zlib's buffer holds so many without sliding, which is slow */
    FLUSH_BYTES = 16,    /* that it may add to each piece */
};

/* Writes one byte more than the pixels take. */
static void spell_out(uint8_t *out, const Rgb *pixels, int32_t count)
{
#pragma GCC unroll 4
    for (int32_t i = 0; i < count; i++, out += CHANNELS) {
        const uint32_t bytes = htobe32(pixels[i] << 8);
        memcpy(out, &bytes, sizeof bytes);
    }
}

/* Takes from each byte the one above it; returns how many became zero. */
static int32_t subtract(uint8_t *restrict row, const uint8_t *restrict above, int32_t count)
{
    int32_t zeros = 0;
#pragma omp simd
    for (int32_t i = 0; i < count; i++)
        row[i] -= above[i];
    for (int32_t i = 0; i < count; i += RUN_SAMPLING)
        zeros += row[i] == 0;
    return zeros * RUN_SAMPLING;
}

/* Returns about how many bytes are zero. The first row cannot look up into another band. */
static int32_t filter(uint8_t *out, const Rgb *pixels, int32_t width, int32_t rows)
{
    const ptrdiff_t stride = width * CHANNELS + 1;
    int32_t zeros = 0;
    for (int32_t row = 0; row < rows; row++, pixels += width) {
        out[row * stride] = row > 0 ? PNG_FILTER_VALUE_UP : PNG_FILTER_VALUE_NONE;
        spell_out(&out[row * stride + 1], pixels, width);
    }
    for (int32_t row = rows - 1; row > 0; row--)
        zeros += subtract(&out[row * stride + 1], &out[(row - 1) * stride + 1], width * CHANNELS);
    return zeros;
}

static void deflate_band(PngBand *band, const uint8_t *filtered, int strategy)
{
    z_stream zlib = {.next_in = filtered};
    if (deflateInit2(&zlib, Z_BEST_SPEED, Z_DEFLATED, RAW_DEFLATE, MEMORY_LEVEL, strategy) != Z_OK)
        memory_checked(NULL);
    const uInt pieces = (uInt)band->filtered_size / PIECE_BYTES + 1;
    zlib.avail_out = pieces * ((uInt)deflateBound(&zlib, PIECE_BYTES) + FLUSH_BYTES);
    zlib.next_out = band->deflated = memory_checked(malloc(zlib.avail_out));
    for (int32_t left = band->filtered_size; left > 0; left -= PIECE_BYTES) {
        zlib.avail_in = (uInt)MINIMUM(left, PIECE_BYTES);
        deflate(&zlib, Z_FULL_FLUSH);
    }
    band->deflated_size = (int32_t)zlib.total_out;
    deflateEnd(&zlib);
}

PngBand png_band_pack(const Rgb *pixels, int32_t width, int32_t rows)
{
    PngBand band = {.filtered_size = (width * CHANNELS + 1) * rows};
    uint8_t *filtered = memory_checked(malloc((size_t)band.filtered_size + 1));
    const int32_t zeros = filter(filtered, pixels, width, rows);
    band.checksum = (uint32_t)adler32(1, filtered, (uInt)band.filtered_size);
    /* Shaded relief has no repeats to search for, and only beside a plain part has it runs. */
    deflate_band(&band, filtered, zeros > band.filtered_size * 0.5 ? Z_RLE : Z_HUFFMAN_ONLY);
    free(filtered);
    return band;
}

static void append(png_structp png, png_bytep data, size_t size)
{
    PngStream *stream = png_get_io_ptr(png);
    const int32_t needed = stream->size + (int32_t)size + 1;
    if (needed > stream->capacity) {
        /* Doubling would ask for a gibibyte for the largest picture. */
        stream->capacity = needed + needed / 8;
        stream->data = memory_checked(realloc(stream->data, (size_t)stream->capacity));
    }
    memcpy(stream->data + stream->size, data, size);
    stream->size += (int32_t)size;
    stream->data[stream->size] = '\0';
}

/* Writing to memory, with a valid header, libpng can fail in one way only. */
static void run_out_of_memory(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
    memory_checked(NULL);
}

static void add_data(PngStream *stream, const uint8_t *data, size_t size)
{
    png_write_chunk(stream->png, (png_const_bytep) "IDAT", data, size);
}

void png_stream_begin(PngStream *stream, int32_t width, int32_t height, int32_t band_count,
                      const char *comment)
{
    static const uint8_t ZLIB_HEADER[] = {0x78, 0x01};
    *stream = (PngStream){width, height, .checksum = 1, .waiting = NEW(PngBand, band_count),
                          .band_count = band_count};
    png_structp png = stream->png = memory_checked(
        png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, run_out_of_memory, NULL));
    png_infop info = memory_checked(png_create_info_struct(png));
    png_set_write_fn(png, stream, append, NULL);
    png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_text text = {PNG_TEXT_COMPRESSION_NONE, (char[]){"Comment"},
                     .text = text_copy(NULL, comment)};
    png_set_text(png, info, &text, 1);
    png_write_info(png, info);
    free(text.text);
    png_destroy_info_struct(png, &info);
    add_data(stream, ZLIB_HEADER, sizeof ZLIB_HEADER);
}

void png_stream_add(PngStream *stream, int32_t number, PngBand band)
{
    stream->waiting[number] = band;
    while (stream->written < stream->band_count && stream->waiting[stream->written].deflated) {
        band = stream->waiting[stream->written++];
        add_data(stream, band.deflated, (size_t)band.deflated_size);
        stream->checksum =
            (uint32_t)adler32_combine(stream->checksum, band.checksum, band.filtered_size);
        free(band.deflated);
    }
}

Bytes png_stream_finish(PngStream *stream)
{
    /* An empty last block, then the checksum. */
    uint8_t ending[] = {0x03, 0x00, 0, 0, 0, 0};
    png_save_uint_32(ending + 2, stream->checksum);
    add_data(stream, ending, sizeof ending);
    png_write_chunk(stream->png, (png_const_bytep) "IEND", NULL, 0);
    png_destroy_write_struct(&stream->png, NULL);
    for (int32_t i = stream->written; i < stream->band_count; i++)
        free(stream->waiting[i].deflated);
    free(stream->waiting);
    return (Bytes){stream->data, (size_t)stream->size};
}
