#include "tests/import/game_files.h"

#include "base/io/archives.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#include <string.h>
#include <zlib.h>

enum { SECTOR = 4096, GZIP_HEADER = 16 };

enum {
    END,
    BYTE,
    SHORT,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    BYTE_ARRAY,
    STRING,
    LIST,
    COMPOUND,
    INT_ARRAY,
    LONG_ARRAY
};

static Span finish(TextBuilder *builder)
{
    const char *bytes = fixture_keep(text_finish(builder));
    return (Span){bytes, builder->length};
}

static void put_number(FILE *out, uint64_t number, int32_t width)
{
    while (width-- > 0)
        fputc((int)(number >> (8 * width) & 0xFF), out);
}

static void put_span(FILE *out, Span bytes)
{
    fwrite(bytes.start, 1, bytes.length, out);
}

static void put_string(FILE *out, const char **text)
{
    const bool quoted = **text == '"' || **text == '\'';
    const char *start = *text + quoted;
    const size_t length = strcspn(start, quoted ? (const char[]){**text, '\0'} : ":,}]");
    put_number(out, length, 2);
    put_span(out, (Span){start, length});
    *text = start + length + quoted;
}

static int32_t type_of(const char *value)
{
    if (*value == '[' && value[1] && value[2] == ';')
        return value[1] == 'B' ? BYTE_ARRAY : value[1] == 'I' ? INT_ARRAY : LONG_ARRAY;
    if (strchr("{[]", *value))
        return *value == '{' ? COMPOUND : *value == '[' ? LIST : END;
    static const char SUFFIXES[] = " bs Lfd";
    const size_t digits = strspn(value, "-0123456789.");
    const char *suffix = strchr(SUFFIXES, value[digits]);
    return digits == 0 ? STRING : suffix ? (int32_t)(suffix - SUFFIXES) : INT;
}

static void put_value(FILE *out, const char **text, int32_t type);

static void put_entries(FILE *out, const char **text, int32_t type)
{
    TextBuilder builder;
    FILE *entries = text_begin(&builder);
    uint64_t count = 0;
    for (; **text != ']'; *text += **text == ',', count++)
        put_value(entries, text, type);
    ++*text;
    put_number(out, count, 4);
    put_span(out, finish(&builder));
}

static void put_fields(FILE *out, const char **text)
{
    for (++*text; **text != '}'; *text += **text == ',') {
        TextBuilder key;
        put_string(text_begin(&key), text);
        require(*(*text)++ == ':');
        fputc(type_of(*text), out);
        put_span(out, finish(&key));
        put_value(out, text, type_of(*text));
    }
    ++*text;
    fputc(END, out);
}

static void put_value(FILE *out, const char **text, int32_t type)
{
    static const int32_t WIDTHS[] = {0, 1, 2, 4, 8, 4, 8};
    if (type == COMPOUND) {
        put_fields(out, text);
    } else if (type == STRING) {
        put_string(out, text);
    } else if (type == LIST) {
        fputc(type_of(++*text), out);
        put_entries(out, text, type_of(*text));
    } else if (type > DOUBLE) {
        *text += strlen("[I;");
        put_entries(out, text, type == BYTE_ARRAY ? BYTE : type == INT_ARRAY ? INT : LONG);
    } else {
        put_number(out, (uint64_t)strtoll(*text, NULL, 10), WIDTHS[type]);
        *text += strcspn(*text, ",}]");
    }
}

Span game_nbt(const char *snbt)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    put_span(out, BYTES("\n\0\0"));
    put_fields(out, &snbt);
    require(!*snbt);
    return finish(&builder);
}

static Span pack(Span bytes, int header)
{
    z_stream stream = {.next_in = (Bytef *)bytes.start, .avail_in = (uInt)bytes.length};
    require(deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + header, 8, Z_DEFAULT_STRATEGY) ==
            Z_OK);
    stream.avail_out = (uInt)deflateBound(&stream, bytes.length);
    char *packed = NEW(char, stream.avail_out);
    stream.next_out = (Bytef *)packed;
    fixture_keep(packed);
    require(deflate(&stream, Z_FINISH) == Z_STREAM_END && deflateEnd(&stream) == Z_OK);
    return (Span){packed, stream.total_out};
}

Span game_gzip(Span bytes)
{
    return pack(bytes, GZIP_HEADER);
}

Span game_zlib(Span bytes)
{
    return pack(bytes, 0);
}

Span game_repeat(Span head, Span middle, int32_t times, Span tail)
{
    const size_t length = head.length + middle.length * (size_t)times + tail.length;
    char *bytes = NEW(char, length + 1);
    char *end = (char *)memcpy(bytes, head.start, head.length) + head.length;
    for (int32_t i = 0; i < times; i++, end += middle.length)
        memcpy(end, middle.start, middle.length);
    memcpy(end, tail.start, tail.length);
    return (Span){fixture_keep(bytes), length};
}

Span game_region(const GameChunk *chunks, int32_t count)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    uint64_t entries[2 * SECTOR / 4] = {0};
    for (int32_t i = 0; i < count; i++)
        entries[chunks[i].index] = (uint64_t)(2 + i) << 8 | 1;
    for (int32_t i = 0; i < COUNT_OF(entries); i++)
        put_number(out, entries[i], 4);
    for (int32_t i = 0; i < count; i++) {
        const GameChunk *chunk = &chunks[i];
        require(chunk->bytes.length + 5 <= SECTOR);
        put_number(out, chunk->bytes.length + 1, 4);
        fputc(chunk->packing, out);
        put_span(out, chunk->bytes);
        while (ftell(out) % SECTOR != 0)
            fputc(0, out);
    }
    return finish(&builder);
}

const char *game_file(const char *name, Span bytes)
{
    return fixture_bytes(name, bytes.start, bytes.length);
}

const char *game_folder(const char *name, const GameFile *files, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        game_file(TEXT_JOIN(fixture_arena(), name, "/", files[i].path), files[i].bytes);
    return fixture_path(name);
}

const char *game_zip(const char *name, const GameFile *files, int32_t count)
{
    BundledFile *members = ARENA_NEW(fixture_arena(), BundledFile, count + 1);
    for (int32_t i = 0; i < count; i++)
        members[i] = (BundledFile){files[i].path, files[i].bytes.start, files[i].bytes.length};
    const Bytes zip = zip_pack(members);
    return fixture_bytes(name, fixture_keep(zip.data), zip.size);
}

Span game_read(const char *path)
{
    Bytes bytes = {0};
    Error error;
    require(file_read(path, LIMIT_UNPACKED_BYTES, &bytes, &error));
    return (Span){fixture_keep(bytes.data), bytes.size};
}
