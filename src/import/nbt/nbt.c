#include "import/nbt/nbt.h"

#include "base/limits.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>
#include <utf8proc.h>

typedef enum TagType {
    TYPE_END,
    TYPE_BYTE,
    TYPE_SHORT,
    TYPE_INT,
    TYPE_LONG,
    TYPE_FLOAT,
    TYPE_DOUBLE,
    TYPE_BYTE_ARRAY,
    TYPE_STRING,
    TYPE_LIST,
    TYPE_COMPOUND,
    TYPE_INT_ARRAY,
    TYPE_LONG_ARRAY,
} TagType;

/* The bytes of one number, alone or in an array. */
static const uint8_t WIDTHS[] = {
    [TYPE_BYTE] = 1,       [TYPE_SHORT] = 2,     [TYPE_INT] = 4,
    [TYPE_LONG] = 8,       [TYPE_FLOAT] = 4,     [TYPE_DOUBLE] = 8,
    [TYPE_BYTE_ARRAY] = 1, [TYPE_INT_ARRAY] = 4, [TYPE_LONG_ARRAY] = 8,
};

enum { TAGS_BETWEEN_WATCHES = 1 << 20 };

typedef struct NbtReader {
    const char *start, *next, *end;
    int32_t depth;
    uint32_t tags;
    NbtListener listener;
    NbtWatcher watcher;
    Error *error;
} NbtReader;

uint64_t nbt_unsigned(const char *bytes, size_t width)
{
    uint64_t number = 0;
    for (size_t i = 0; i < width; i++)
        number = number << 8 | (uint8_t)bytes[i];
    return number;
}

static bool skip(NbtReader *reader, uint64_t length)
{
    if (length > (uint64_t)(reader->end - reader->next))
        return FAIL(reader->error, "the NBT data is cut short");
    reader->next += length;
    return true;
}

static bool read_unsigned(NbtReader *reader, size_t width, uint64_t *number)
{
    if (!skip(reader, width))
        return false;
    *number = nbt_unsigned(reader->next - width, width);
    return true;
}

static bool read_type(NbtReader *reader, TagType *type)
{
    if (!skip(reader, 1))
        return false;
    *type = (TagType)(uint8_t)reader->next[-1];
    return *type <= TYPE_LONG_ARRAY ||
           FAIL(reader->error, "the NBT data is damaged: there is no tag type %d", (int)*type);
}

static bool read_count(NbtReader *reader, uint64_t *count)
{
    return read_unsigned(reader, sizeof(int32_t), count) &&
           (*count <= INT32_MAX ||
            FAIL(reader->error, "the NBT data is damaged: a length is negative"));
}

static bool read_string(NbtReader *reader, Span *text)
{
    uint64_t length = 0;
    if (!read_unsigned(reader, sizeof(uint16_t), &length))
        return false;
    *text = (Span){reader->next, length};
    return skip(reader, length);
}

static bool read_integer(NbtReader *reader, size_t width, int64_t *number)
{
    const uint64_t sign = UINT64_C(1) << (8 * width - 1);
    uint64_t bits = 0;
    const bool done = read_unsigned(reader, width, &bits);
    *number = (int64_t)((bits ^ sign) - sign);
    return done;
}

static bool watch(const NbtReader *reader)
{
    const double done =
        (double)(reader->next - reader->start) / (double)(reader->end - reader->start);
    return !reader->watcher.watch || reader->watcher.watch(reader->watcher.context, done) ||
           FAIL(reader->error, "interrupted");
}

static inline bool tell(NbtReader *reader, const NbtTag *tag)
{
    reader->listener.hear(reader->listener.context, tag);
    return ++reader->tags % TAGS_BETWEEN_WATCHES != 0 || watch(reader);
}

static bool enter(NbtReader *reader, NbtKind kind, Span key)
{
    return nbt_depth_fits(++reader->depth, reader->error) &&
           tell(reader, &(NbtTag){.kind = kind, .key = key});
}

static bool leave(NbtReader *reader)
{
    static const NbtTag CLOSE = {.kind = NBT_CLOSE};
    reader->depth--;
    return tell(reader, &CLOSE);
}

static bool read_value(NbtReader *reader, TagType type, Span key);

static bool read_compound(NbtReader *reader, Span key)
{
    if (reader->next < reader->end && *reader->next == TYPE_END && reader->depth < LIMIT_NBT_DEPTH)
        return skip(reader, 1) && tell(reader, &(NbtTag){.kind = NBT_EMPTY, .key = key});
    if (!enter(reader, NBT_COMPOUND, key))
        return false;
    for (TagType type = TYPE_END; read_type(reader, &type);) {
        if (type == TYPE_END)
            return leave(reader);
        if (!read_string(reader, &key) || !read_value(reader, type, key))
            return false;
    }
    return false;
}

static bool read_list(NbtReader *reader, Span key)
{
    TagType type = TYPE_END;
    uint64_t count = 0;
    if (!read_type(reader, &type) || !read_count(reader, &count))
        return false;
    if (type == TYPE_END && count > 0)
        return FAIL(reader->error, "the NBT data is damaged: a list has entries of no type");
    if (type <= TYPE_DOUBLE)
        return nbt_depth_fits(reader->depth + 1, reader->error) &&
               skip(reader, count * WIDTHS[type]) &&
               tell(reader, &(NbtTag){.kind = NBT_OTHER, .key = key});
    bool done = enter(reader, NBT_LIST, key);
    for (; done && count > 0; count--)
        done = read_value(reader, type, (Span){"", 0});
    return done && leave(reader);
}

static bool read_value(NbtReader *reader, TagType type, Span key)
{
    if (type == TYPE_COMPOUND)
        return read_compound(reader, key);
    if (type == TYPE_LIST)
        return read_list(reader, key);
    NbtTag tag = {.kind = NBT_OTHER, .key = key};
    if (type == TYPE_STRING) {
        tag.kind = NBT_STRING;
        return read_string(reader, &tag.text) && tell(reader, &tag);
    }
    if (type >= TYPE_BYTE && type <= TYPE_LONG) {
        tag.kind = NBT_INTEGER;
        return read_integer(reader, WIDTHS[type], &tag.number) && tell(reader, &tag);
    }
    uint64_t count = 1;
    return (type <= TYPE_DOUBLE || read_count(reader, &count)) &&
           skip(reader, count * WIDTHS[type]) && tell(reader, &tag);
}

bool nbt_recognise(Span bytes)
{
    /* The type is also a line end, but no text goes on with a NUL, as a name's length does. */
    return bytes.length >= 2 && bytes.start[0] == TYPE_COMPOUND && bytes.start[1] == '\0';
}

bool nbt_read(Span bytes, NbtListener listener, NbtWatcher watcher, Error *error)
{
    if (bytes.length == 0 || bytes.start[0] != TYPE_COMPOUND)
        return FAIL(error, "this is not NBT data");
    NbtReader reader = {.start = bytes.start,
                        .next = bytes.start + 1,
                        .end = bytes.start + bytes.length,
                        .listener = listener,
                        .watcher = watcher,
                        .error = error};
    Span name;
    return read_string(&reader, &name) && read_compound(&reader, span_of(""));
}

bool nbt_depth_fits(int32_t depth, Error *error)
{
    return depth <= LIMIT_NBT_DEPTH ||
           FAIL(error, "nested deeper than the limit of %d levels", LIMIT_NBT_DEPTH);
}

/* The ten bits of a surrogate whose second byte begins with the nibble, or NONE. */
static int32_t surrogate_bits(const char *text, uint8_t nibble)
{
    const uint8_t *bytes = (const uint8_t *)text;
    if (bytes[0] != 0xED || bytes[1] >> 4 != nibble || bytes[2] >> 6 != 2)
        return NONE;
    return (bytes[1] & 0x0F) << 6 | (bytes[2] & 0x3F);
}

/* Java writes a character above U+FFFF as two surrogates of three bytes each. */
static int32_t next_character(const char **text)
{
    const int32_t high = surrogate_bits(*text, 0xA);
    const int32_t low = high == NONE ? NONE : surrogate_bits(*text + 3, 0xB);
    if (low == NONE)
        return unicode_next(text);
    *text += 6;
    return 0x10000 + (high << 10 | low);
}

char *nbt_text(Arena *arena, Span text)
{
    char *raw = text_slice(NULL, text.start, text.length);
    uint8_t *bytes = NEW(uint8_t, 3 * text.length + 1);
    uint8_t *end = bytes;
    for (const char *rest = raw; *rest;)
        end += utf8proc_encode_char(next_character(&rest), end);
    char *result = text_slice(arena, (const char *)bytes, (size_t)(end - bytes));
    free(bytes);
    free(raw);
    return result;
}
