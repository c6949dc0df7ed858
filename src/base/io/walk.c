#include "base/io/walk.h"

#include "base/text/string_list.h"
#include "base/text/text.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <unzip.h>

enum { OPEN_FOLDERS = 32, ZIP_ENCRYPTED = 1, ZIP_NAME_BYTES = 4096 };

/* nftw has no argument for its callback. */
static _Thread_local StringList *collected;

static int collect(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)place;
    if (kind == FTW_F && S_ISREG(status->st_mode))
        strings_add(collected, path);
    return 0;
}

static bool visit_file(const char *path, size_t root_length, MemberVisitor visit, void *context,
                       Error *error)
{
    struct stat status;
    const Member member = {
        .path = path + root_length + strspn(path + root_length, "/"),
        .size = stat(path, &status) == 0 ? (uint64_t)status.st_size : 0,
        .disk_path = path,
    };
    return visit(&member, context, error);
}

bool walk_folder(const char *path, MemberVisitor visit, void *context, Error *error)
{
    size_t root_length = strlen(path);
    while (root_length > 0 && path[root_length - 1] == '/')
        root_length--;
    StringList paths = {0};
    collected = &paths;
    bool done = (access(path, R_OK | X_OK) == 0 && nftw(path, collect, OPEN_FOLDERS, 0) == 0) ||
                FAIL(error, "cannot read: %s", strerror(errno));
    collected = NULL;
    strings_sort_unique(&paths);
    for (int32_t i = 0; done && i < paths.count; i++)
        done = visit_file(paths.items[i], root_length, visit, context, error);
    strings_free(&paths);
    return done;
}

static voidpf lend_stream(voidpf stream, const void *name, int mode)
{
    (void)name;
    (void)mode;
    return stream;
}

static int keep_stream(voidpf opaque, voidpf stream)
{
    (void)opaque;
    (void)stream;
    return 0;
}

static bool fail_damaged(Error *error)
{
    return FAIL(error, "the zip archive is damaged or cut short");
}

static bool visit_entry(unzFile archive, MemberVisitor visit, void *context, Error *error)
{
    char name[ZIP_NAME_BYTES] = "";
    unz_file_info64 info;
    if (unzGetCurrentFileInfo64(archive, &info, name, sizeof name - 1, NULL, 0, NULL, 0) != UNZ_OK)
        return fail_damaged(error);
    /* Some Windows tools store backslashes. */
    for (char *slash = strchr(name, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    const Member member = {.path = name, .size = info.uncompressed_size, .archive = archive};
    return text_ends_with(name, "/") || visit(&member, context, error);
}

bool walk_zip(FILE *stream, MemberVisitor visit, void *context, Error *error)
{
    zlib_filefunc64_def access;
    fill_fopen64_filefunc(&access);
    access.zopen64_file = lend_stream;
    access.zclose_file = keep_stream;
    access.opaque = stream;
    unzFile archive = unzOpen2_64("", &access);
    if (!archive)
        return FAIL(error, "not a zip archive, or one that is empty or cut short");
    unz_global_info64 info = {0};
    bool done = unzGetGlobalInfo64(archive, &info) == UNZ_OK || fail_damaged(error);
    for (uint64_t i = 0; done && i < info.number_entry; i++) {
        const int step = i == 0 ? unzGoToFirstFile(archive) : unzGoToNextFile(archive);
        done = step == UNZ_OK ? visit_entry(archive, visit, context, error) : fail_damaged(error);
    }
    unzClose(archive);
    return done;
}

static bool read_entry(unzFile archive, size_t size, Bytes *bytes, Error *error)
{
    unz_file_info64 info;
    if (unzGetCurrentFileInfo64(archive, &info, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK)
        return fail_damaged(error);
    if (info.flag & ZIP_ENCRYPTED)
        return FAIL(error, "it is locked with a password");
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
        return FAIL(error, "it is packed by a method other than Deflate");
    if (unzOpenCurrentFile(archive) != UNZ_OK)
        return fail_damaged(error);
    char *data = NEW(char, size + 1);
    const int length = unzReadCurrentFile(archive, data, (unsigned)size);
    if (unzCloseCurrentFile(archive) != UNZ_OK || length < 0 || (size_t)length != size) {
        free(data);
        return fail_damaged(error);
    }
    *bytes = (Bytes){data, size};
    return true;
}

bool member_read(const Member *member, size_t limit, Bytes *bytes, Error *error)
{
    if (!file_fits((size_t)MINIMUM(member->size, SIZE_MAX), limit, error))
        return false;
    if (member->archive)
        return read_entry(member->archive, (size_t)member->size, bytes, error);
    FILE *stream = fopen(member->disk_path, "rb");
    if (!stream)
        return FAIL(error, "cannot read: %s", strerror(errno));
    const bool done = file_read_stream(stream, limit, bytes, error);
    fclose(stream);
    return done;
}
