#include "base/io/archives.h"

#include "base/io/guard.h"
#include "base/limits.h"
#include "base/text/text.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    BLOCK_BYTES = 16 * 1024,
    HEAD_BYTES = 4096,
    TAR_MAGIC_AT = 257,
    TAR_HEADER_BYTES = 512,
    GZIP_ONLY = 16,
    MOST_RESTARTS = 8,
};

typedef struct ArchiveWalk {
    FILE *stream;
    struct archive *reader;
    double packed, unpacked; /* bytes of the archive, and those that came out of it so far */
    int64_t visited;         /* entries */
    bool broken;             /* by a member, so that the reader can go no further */
    bool too_large;
    char block[BLOCK_BYTES];
} ArchiveWalk;

static bool has_magic(Span bytes, size_t at, const char *magic)
{
    return bytes.length >= at + strlen(magic) &&
           memcmp(bytes.start + at, magic, strlen(magic)) == 0;
}

/* Saves are full of gzip that is no tar. */
static bool is_gzipped_tar(Span bytes)
{
    char header[TAR_HEADER_BYTES];
    z_stream stream = {.next_in = (const Bytef *)bytes.start,
                       .avail_in = (uInt)MINIMUM(bytes.length, HEAD_BYTES),
                       .next_out = (Bytef *)header,
                       .avail_out = sizeof header};
    if (inflateInit2(&stream, MAX_WBITS + GZIP_ONLY) != Z_OK)
        return false;
    inflate(&stream, Z_SYNC_FLUSH);
    inflateEnd(&stream);
    return has_magic((Span){header, stream.total_out}, TAR_MAGIC_AT, "ustar");
}

bool is_archive(Span bytes)
{
    static const char *const MAGICS[] = {"PK\3\4", "PK\5\6", "7z\xBC\xAF", "Rar!\x1A", "\3757zXZ"};
    for (int32_t i = 0; i < COUNT_OF(MAGICS); i++)
        if (has_magic(bytes, 0, MAGICS[i]))
            return true;
    if (has_magic(bytes, 0, "\x1F\x8B"))
        return is_gzipped_tar(bytes);
    return (has_magic(bytes, 0, "BZh") && has_magic(bytes, 4, "1AY&SY")) ||
           (has_magic(bytes, TAR_MAGIC_AT, "ustar") && memchr(bytes.start, '\0', TAR_MAGIC_AT));
}

bool is_archive_stream(FILE *stream)
{
    char head[HEAD_BYTES];
    if (ftello(stream) != 0)
        return false;
    const size_t length = fread(head, 1, sizeof head, stream);
    return fseeko(stream, 0, SEEK_SET) == 0 && is_archive((Span){head, length});
}

bool expansion_fits(double unpacked, double packed, Error *error)
{
    return unpacked <= 2.0 * LIMIT_UNPACKED_BYTES + LIMIT_EXPANSION * packed ||
           FAIL(error, "it unpacks to more than the limit of %d MiB plus %d times its size",
                2 * LIMIT_UNPACKED_BYTES / MEBIBYTE, LIMIT_EXPANSION);
}

static la_ssize_t read_block(struct archive *reader, void *context, const void **block)
{
    (void)reader;
    ArchiveWalk *walk = context;
    *block = walk->block;
    const size_t size = fread(walk->block, 1, sizeof walk->block, walk->stream);
    return ferror(walk->stream) ? ARCHIVE_FATAL : (la_ssize_t)size;
}

static la_int64_t seek(struct archive *reader, void *context, la_int64_t offset, int whence)
{
    (void)reader;
    const ArchiveWalk *walk = context;
    return fseeko(walk->stream, offset, whence) == 0 ? ftello(walk->stream) : ARCHIVE_FATAL;
}

/* Not past the end, so that an archive that is cut short shows as such. */
static la_int64_t skip(struct archive *reader, void *context, la_int64_t count)
{
    const ArchiveWalk *walk = context;
    const bool inside = (double)ftello(walk->stream) + (double)count <= walk->packed;
    return inside && seek(reader, context, count, SEEK_CUR) >= 0 ? count : 0;
}

static locale_t utf8_locale;

static void make_utf8_locale(void)
{
    utf8_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

/* libarchive converts names to the thread's locale, and loses those that do not fit it. */
static locale_t enter_utf8(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_utf8_locale);
    return uselocale(utf8_locale);
}

static bool fail_damaged(const ArchiveWalk *walk, Error *error)
{
    if (archive_read_has_encrypted_entries(walk->reader) > 0)
        return FAIL(error, "it is locked with a password");
    const char *cause = archive_error_string(walk->reader);
    if (cause && span_has(span_of(cause), "support"))
        return FAIL(error, "it is packed in a way that cannot be read (%s): unpack it first",
                    cause);
    return FAIL(error, "the archive is damaged or cut short");
}

/* Only in a zip or a bare tar can a member be passed without unpacking it. */
static bool is_solid(const ArchiveWalk *walk)
{
    const int format = archive_format(walk->reader) & ARCHIVE_FORMAT_BASE_MASK;
    return archive_filter_count(walk->reader) > 1 ||
           (format != ARCHIVE_FORMAT_ZIP && format != ARCHIVE_FORMAT_TAR);
}

static bool charge(ArchiveWalk *walk, uint64_t size, Error *error)
{
    walk->unpacked += (double)size;
    walk->too_large = !expansion_fits(walk->unpacked, walk->packed, error);
    return !walk->too_large;
}

static bool read_entry(const Member *member, size_t limit, Bytes *bytes, Error *error)
{
    (void)limit;
    ArchiveWalk *walk = member->source;
    if (!is_solid(walk) && !charge(walk, member->size, error))
        return false;
    char *data = NEW(char, member->size + 1);
    size_t size = 0;
    la_ssize_t step = 0;
    /* Asking for a byte too many has the checksum tested, and shows a size that is a lie. */
    do {
        step = archive_read_data(walk->reader, data + size, member->size + 1 - size);
        size += (size_t)MAXIMUM(step, 0);
    } while (step > 0 && size <= member->size);
    if (step == 0 && size == member->size) {
        *bytes = (Bytes){data, size};
        return true;
    }
    free(data);
    walk->broken = step == ARCHIVE_FATAL || step > 0;
    return fail_damaged(walk, error);
}

static bool visit_entry(ArchiveWalk *walk, struct archive_entry *entry, const char *stored_name,
                        MemberVisitor visit, void *context, Error *error)
{
    char *name = text_copy(NULL, stored_name ? stored_name : "(a name that is no text)");
    /* Some Windows tools store backslashes. */
    for (char *slash = strchr(name, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    const Member member = {
        .path = name + (text_starts_with(name, "./") ? 2 : 0),
        .size = (uint64_t)MAXIMUM(archive_entry_size(entry), 0),
        .fault = archive_entry_filetype(entry) == AE_IFLNK ? "it is only a link to a file" : NULL,
        .before = MINIMUM((double)ftello(walk->stream) / (walk->packed + 1), 1),
        .read = read_entry,
        .source = walk,
    };
    const bool wanted =
        member.fault || (archive_entry_filetype(entry) == AE_IFREG && !text_ends_with(name, "/"));
    bool done = charge(walk, TAR_HEADER_BYTES + (is_solid(walk) ? member.size : 0), error) &&
                (!wanted || visit(&member, context, error));
    if (walk->too_large)
        done = expansion_fits(walk->unpacked, walk->packed, error) || FAIL_AT(error, "%s", name);
    free(name);
    return done;
}

/* Only these, since libarchive would run other programs for the rest. */
static int (*const SUPPORT[])(struct archive *) = {
    archive_read_support_format_zip_seekable, archive_read_support_format_7zip,
    archive_read_support_format_rar,          archive_read_support_format_rar5,
    archive_read_support_format_tar,          archive_read_support_filter_gzip,
    archive_read_support_filter_bzip2,        archive_read_support_filter_xz,
};

/* Visits the entries that were not visited yet, until one breaks the reader. */
static bool read_entries(ArchiveWalk *walk, MemberVisitor visit, void *context, Error *error)
{
    for (int32_t i = 0; i < COUNT_OF(SUPPORT); i++)
        SUPPORT[i](walk->reader);
    archive_read_set_seek_callback(walk->reader, seek);
    if (fseeko(walk->stream, 0, SEEK_SET) != 0 ||
        archive_read_open2(walk->reader, walk, NULL, read_block, skip, NULL) < ARCHIVE_WARN)
        return FAIL(
            error, "not a zip, tar, 7z or RAR archive, or one that is empty, damaged or cut short");
    for (int64_t index = 0; !walk->broken; index++) {
        struct archive_entry *entry = NULL;
        const locale_t outer = enter_utf8();
        const int status = archive_read_next_header(walk->reader, &entry);
        const bool found = status == ARCHIVE_OK || status == ARCHIVE_WARN;
        const char *name = found ? archive_entry_pathname(entry) : NULL;
        uselocale(outer);
        if (!found)
            return status == ARCHIVE_EOF || fail_damaged(walk, error);
        if (index < walk->visited)
            continue;
        walk->visited++;
        if (!visit_entry(walk, entry, name, visit, context, error))
            return false;
    }
    return !is_solid(walk) || fail_damaged(walk, error);
}

bool walk_archive_stream(FILE *stream, MemberVisitor visit, void *context, Error *error)
{
    ArchiveWalk *walk = NEW(ArchiveWalk, 1);
    walk->stream = stream;
    walk->packed = fseeko(stream, 0, SEEK_END) == 0 ? (double)ftello(stream) : 0;
    bool done = true;
    /* A new reader gets past a damaged member, so that it hides no sound one. */
    for (int32_t restarts = 0; done && (restarts == 0 || walk->broken); restarts++) {
        walk->reader = memory_checked(archive_read_new());
        walk->broken = false;
        done = restarts <= MOST_RESTARTS ? read_entries(walk, visit, context, error)
                                         : fail_damaged(walk, error);
        archive_read_free(walk->reader);
    }
    free(walk);
    return done;
}

static bool walk_and_close(FILE *stream, MemberVisitor visit, void *context, Error *error)
{
    if (!stream)
        return FAIL(error, "cannot read: %s", strerror(errno));
    const bool done = walk_archive_stream(stream, visit, context, error);
    fclose(stream);
    return done;
}

bool walk_archive(const char *path, MemberVisitor visit, void *context, Error *error)
{
    guard_note_read(path, FILE_OTHER);
    return walk_and_close(fopen(path, "rb"), visit, context, error);
}

bool walk_archive_bytes(Span bytes, MemberVisitor visit, void *context, Error *error)
{
    return bytes.length == 0 ? FAIL(error, "the file is empty")
                             : walk_and_close(fmemopen((void *)bytes.start, bytes.length, "rb"),
                                              visit, context, error);
}

Bytes zip_pack(const BundledFile *files)
{
    TextBuilder builder;
    struct archive *writer = memory_checked(archive_write_new());
    const locale_t outer = enter_utf8();
    archive_write_set_format_zip(writer);
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open_FILE(writer, text_begin(&builder));
    for (const BundledFile *file = files; file->path; file++) {
        struct archive_entry *entry = memory_checked(archive_entry_new());
        archive_entry_set_pathname(entry, file->path);
        archive_entry_set_mode(entry, AE_IFREG | 0644);
        archive_entry_set_size(entry, (la_int64_t)file->size);
        archive_write_header(writer, entry);
        archive_write_data(writer, file->data, file->size);
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    uselocale(outer);
    char *data = text_finish(&builder);
    return (Bytes){data, builder.length};
}
