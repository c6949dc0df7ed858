#include "import/nbt/inflate.h"

#include "base/limits.h"
#include "base/text/buffer.h"
#include "import/nbt/nbt.h"

#include <lz4.h>
#include <stdlib.h>
#include <xxhash.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    EITHER_HEADER = 32,
    STEP_BYTES = 64 * 1024,
    GZIP_MAGIC = 0x1F8B,
    ZLIB_WITH_DICTIONARY = 0x20,
    ZLIB_CHECK = 31
};

/* A block of lz4-java's stream, which the game uses: this, a method, two sizes and a checksum. */
static const char LZ4_MAGIC[] = "LZ4Block";
enum {
    LZ4_METHOD_AT = 8,
    LZ4_SIZES_AT = 9,
    LZ4_SUM_AT = 17,
    LZ4_HEADER_BYTES = 21,
    LZ4_STORED = 1
};
/* The checksum is 28 bits of the XXH32 of the unpacked block. */
static const uint32_t LZ4_SEED = 0x9747B28C, LZ4_SUM_BITS = 0x0FFFFFFF;

typedef enum Unpacking { UNPACKING_GOES_ON, UNPACKED, CUT_SHORT, DAMAGED } Unpacking;

static bool is_lz4(Span bytes)
{
    return bytes.length >= LZ4_METHOD_AT && memcmp(bytes.start, LZ4_MAGIC, LZ4_METHOD_AT) == 0;
}

bool packed_recognise(Span bytes)
{
    const uint64_t magic = bytes.length >= 2 ? nbt_unsigned(bytes.start, 2) : 0;
    return magic == GZIP_MAGIC || is_lz4(bytes) ||
           (magic >> 8 == 'x' && magic % ZLIB_CHECK == 0 && !(magic & ZLIB_WITH_DICTIONARY));
}

static Unpacking inflate_all(Span packed, Buffer *out)
{
    z_stream stream = {.next_in = (const Bytef *)packed.start, .avail_in = (uInt)packed.length};
    int status = inflateInit2(&stream, MAX_WBITS + EITHER_HEADER);
    while (status == Z_OK && out->length <= LIMIT_UNPACKED_BYTES) {
        stream.next_out = (Bytef *)buffer_extend(out, STEP_BYTES);
        stream.avail_out = STEP_BYTES;
        status = inflate(&stream, Z_NO_FLUSH);
        out->length -= (int32_t)stream.avail_out;
        /* Joined files are one. */
        if (status == Z_STREAM_END &&
            packed_recognise((Span){(const char *)stream.next_in, stream.avail_in}))
            status = inflateReset(&stream);
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END ? UNPACKED : status == Z_BUF_ERROR ? CUT_SHORT : DAMAGED;
}

static uint32_t little_endian(const char *bytes)
{
    return __builtin_bswap32((uint32_t)nbt_unsigned(bytes, sizeof(uint32_t)));
}

static Unpacking take_lz4_block(Span *rest, Buffer *out)
{
    if (rest->length < LZ4_HEADER_BYTES)
        return rest->length == 0 ? UNPACKED : CUT_SHORT;
    const uint32_t packed = little_endian(rest->start + LZ4_SIZES_AT);
    const uint32_t size = little_endian(rest->start + LZ4_SIZES_AT + sizeof packed);
    const uint32_t sum = little_endian(rest->start + LZ4_SUM_AT);
    const bool stored = (uint8_t)rest->start[LZ4_METHOD_AT] >> 4U == LZ4_STORED;
    if (!is_lz4(*rest) || size > LIMIT_UNPACKED_BYTES || (stored && packed != size))
        return DAMAGED;
    if (packed > rest->length - LZ4_HEADER_BYTES)
        return CUT_SHORT;
    const char *data = rest->start + LZ4_HEADER_BYTES;
    *rest = (Span){data + packed, rest->length - LZ4_HEADER_BYTES - packed};
    if (size == 0)
        return UNPACKED;
    char *room = buffer_extend(out, (int32_t)size);
    if (stored)
        memcpy(room, data, size);
    else if (LZ4_decompress_safe(data, room, (int)packed, (int)size) != (int)size)
        return DAMAGED;
    return (XXH32(room, size, LZ4_SEED) ^ sum) & LZ4_SUM_BITS ? DAMAGED : UNPACKING_GOES_ON;
}

bool packed_read(Span packed, Bytes *bytes, Error *error)
{
    Buffer out = {0};
    Unpacking state = is_lz4(packed) ? UNPACKING_GOES_ON : inflate_all(packed, &out);
    while (state == UNPACKING_GOES_ON && out.length <= LIMIT_UNPACKED_BYTES)
        state = take_lz4_block(&packed, &out);
    buffer_extend(&out, 0);
    *bytes = (Bytes){out.text, (size_t)out.length};
    if (!file_fits(bytes->size, LIMIT_UNPACKED_BYTES, error))
        error_prefix(error, "unpacked");
    else if (state != UNPACKED)
        error_set(error, "the packed data is %s", state == CUT_SHORT ? "cut short" : "damaged");
    else
        return true;
    free(bytes->data);
    bytes->data = NULL;
    return false;
}
