#include "import/nbt/inflate.h"

#include "base/limits.h"
#include "base/memory.h"
#include "import/nbt/nbt.h"

#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    EITHER_HEADER = 32,
    FIRST_ROOM = 64 * 1024,
    GZIP_MAGIC = 0x1F8B,
    ZLIB_WITH_DICTIONARY = 0x20,
    ZLIB_CHECK = 31
};

bool packed_recognise(Span bytes)
{
    const uint64_t magic = bytes.length >= 2 ? nbt_unsigned(bytes.start, 2) : 0;
    return magic == GZIP_MAGIC ||
           (magic >> 8 == 'x' && magic % ZLIB_CHECK == 0 && !(magic & ZLIB_WITH_DICTIONARY));
}

/* Returns zlib's last status. Stops one byte past the limit. */
static int inflate_all(z_stream *stream, Bytes *bytes)
{
    int status = Z_OK;
    for (size_t room = 0; status == Z_OK && bytes->size <= LIMIT_UNPACKED_BYTES;) {
        if (bytes->size == room) {
            room = MINIMUM(2 * room + FIRST_ROOM, (size_t)LIMIT_UNPACKED_BYTES + 1);
            bytes->data = memory_checked(realloc(bytes->data, room + 1));
        }
        stream->next_out = (Bytef *)bytes->data + bytes->size;
        stream->avail_out = (uInt)(room - bytes->size);
        status = inflate(stream, Z_NO_FLUSH);
        bytes->size = room - stream->avail_out;
        bytes->data[bytes->size] = '\0';
        /* Joined files are one. */
        if (status == Z_STREAM_END &&
            packed_recognise((Span){(const char *)stream->next_in, stream->avail_in}))
            status = inflateReset(stream);
    }
    return status;
}

bool packed_read(Span packed, Bytes *bytes, Error *error)
{
    z_stream stream = {.next_in = (const Bytef *)packed.start, .avail_in = (uInt)packed.length};
    *bytes = (Bytes){0};
    int status = inflateInit2(&stream, MAX_WBITS + EITHER_HEADER);
    if (status == Z_OK)
        status = inflate_all(&stream, bytes);
    inflateEnd(&stream);
    if (!file_fits(bytes->size, LIMIT_UNPACKED_BYTES, error))
        error_prefix(error, "unpacked");
    else if (status != Z_STREAM_END)
        error_set(error, "the packed data is %s", status == Z_BUF_ERROR ? "cut short" : "damaged");
    else
        return true;
    free(bytes->data);
    bytes->data = NULL;
    return false;
}
