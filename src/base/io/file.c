#include "config.h"

#include "base/io/file.h"
#include "base/io/guard.h"
#include "base/limits.h"
#include "base/random.h"
#include "base/text/span.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_STEP = 16 * 1024, MOST_LINKS = 40, MOST_DRAFTS = 100 };

static bool fail_with_errno(const char *path, const char *doing, Error *error)
{
    return FAIL(error, "%s: cannot %s: %s", path, doing, strerror(errno));
}

bool file_fits(size_t size, size_t limit, Error *error)
{
    return size <= limit || FAIL(error, "larger than the limit of %zu MiB", limit / MEBIBYTE);
}

bool file_read_stream(FILE *stream, size_t limit, Bytes *bytes, Error *error)
{
    char *data = NULL;
    size_t size = 0;
    size_t room = 0;
    if (fileno(stream) == STDIN_FILENO)
        guard_note_read("/dev/stdin", FILE_OTHER);
    do {
        room = MINIMUM(2 * room + READ_STEP, limit + 1);
        data = memory_checked(realloc(data, room + 1));
        size += fread(data + size, 1, room - size, stream);
    } while (size == room && size <= limit);
    if (ferror(stream))
        error_set(error, "cannot read: %s", strerror(errno));
    if (ferror(stream) || !file_fits(size, limit, error)) {
        free(data);
        return false;
    }
    data[size] = '\0';
    *bytes = (Bytes){data, size};
    return true;
}

bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return fail_with_errno(path, "read", error);
    guard_note_read(path, FILE_OTHER);
    const bool done = file_read_stream(stream, limit, bytes, error);
    fclose(stream);
    return done || FAIL_AT(error, "%s", path);
}

char *file_read_text(const char *path, Error *error)
{
    Bytes bytes = {0};
    if (!file_read(path, LIMIT_TEXT_BYTES, &bytes, error))
        return NULL;
    char *text = NULL;
    if (unicode_validate(bytes.data, bytes.size, error))
        text = text_copy(NULL, unicode_skip_bom(bytes.data));
    else
        error_prefix(error, "%s", path);
    free(bytes.data);
    return text;
}

/* The path up to and including its last slash. */
static char *folder_prefix(Arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    return text_slice(arena, path, slash ? (size_t)(slash - path) + 1 : 0);
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static const char *follow_links(Arena *arena, const char *path)
{
    for (int32_t i = 0; i < MOST_LINKS; i++) {
        char target[PATH_MAX] = "";
        if (readlink(path, target, sizeof target - 1) < 0)
            break;
        path = TEXT_JOIN(arena, target[0] == '/' ? "" : folder_prefix(arena, path), target);
    }
    return path;
}

/* Closes the descriptor in any case. On failure errno says why. */
static bool fill_and_close(int descriptor, FileFiller fill, void *context, bool durably)
{
    FILE *out = memory_checked(fdopen(descriptor, "wb"));
    const bool whole = fill(out, context);
    if (!whole && !ferror(out))
        errno = ECANCELED;
    const bool done =
        whole && !ferror(out) && fflush(out) == 0 && (!durably || fsync(descriptor) == 0);
    const int cause = errno;
    if (fclose(out) != 0)
        return false;
    errno = cause;
    return done;
}

/* A new file beside the target. mkstemp would ignore the user's umask. */
static int create_draft(Arena *arena, const char *target, mode_t mode, const char **draft)
{
    const char *folder = folder_prefix(arena, target);
    for (int32_t attempt = 0;; attempt++) {
        *draft = text_format(arena, "%s.binder-%ld-%d.tmp", folder, (long)getpid(), attempt);
        const int descriptor = open(*draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST || attempt == MOST_DRAFTS)
            return descriptor;
    }
}

/* `old` is NULL for a new file. On failure errno says why. */
static bool replace(Arena *arena, const char *target, const struct stat *old, FileFiller fill,
                    void *context)
{
    const char *draft = NULL;
    const int descriptor = create_draft(arena, target, old ? 0600 : 0666, &draft);
    if (descriptor < 0)
        return false;
    /* Only root may keep another's ownership, and some file systems have no modes to keep. */
    if (old && fchown(descriptor, old->st_uid, old->st_gid) != 0)
        errno = 0;
    if (old)
        fchmod(descriptor, old->st_mode & 07777);
    if (fill_and_close(descriptor, fill, context, true) && rename(draft, target) == 0)
        return true;
    const int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

bool file_fill(const char *path, FileFiller fill, void *context, Error *error)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    /* A rename would get past a read-only file, so its permission is asked first. */
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return fail_with_errno(path, "write", error);
    if (exists && !S_ISREG(old.st_mode)) {
        const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return (descriptor >= 0 && fill_and_close(descriptor, fill, context, false)) ||
               fail_with_errno(path, "write", error);
    }
    Arena arena = {0};
    const bool done =
        replace(&arena, follow_links(&arena, path), exists ? &old : NULL, fill, context) ||
        fail_with_errno(path, "write", error);
    arena_free(&arena);
    return done;
}

static bool put_bytes(FILE *out, void *span)
{
    const Span *bytes = span;
    return bytes->length == 0 || fwrite(bytes->start, bytes->length, 1, out) == 1;
}

bool file_write(const char *path, const void *data, size_t size, Error *error)
{
    return file_fill(path, put_bytes, &(Span){data, size}, error);
}

bool file_write_text(const char *path, const char *text, Error *error)
{
    return file_write(path, text, strlen(text), error);
}

bool file_make_folder(const char *path, Error *error)
{
    char *partial = TEXT_JOIN(NULL, path, "/");
    bool done = *path || FAIL(error, "the folder has no name");
    for (char *slash = strchr(partial + 1, '/'); slash && done; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        done = file_is_folder(partial) || mkdir(partial, 0777) == 0 || file_is_folder(partial) ||
               fail_with_errno(partial, "create the folder", error);
        *slash = '/';
    }
    free(partial);
    return done;
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
#ifdef HAVE_STRUCT_STAT_ST_MTIMESPEC
    const struct timespec changed = status.st_mtimespec;
#else
    const struct timespec changed = status.st_mtim;
#endif
    return random_derive(random_derive(status.st_ino, (uint64_t)status.st_size),
                         random_derive((uint64_t)changed.tv_sec, (uint64_t)changed.tv_nsec));
}

bool file_holds(const char *path, const void *data, size_t size)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return false;
    Bytes old = {0};
    Error unused;
    const bool same = file_read_stream(stream, size, &old, &unused) && old.size == size &&
                      memcmp(old.data, data, size) == 0;
    free(old.data);
    fclose(stream);
    return same;
}

bool file_is_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 &&
           (S_ISREG(first.st_mode) || S_ISDIR(first.st_mode)) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
