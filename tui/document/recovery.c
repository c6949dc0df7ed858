#include "tui/document/recovery.h"

#include "base/io/file.h"
#include "base/io/json.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "book/book_text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file is named unsaved-N.book, and its owner locks byte N of the file of locks. */
static const char LOCKS[] = "/.locks";
static const char PREFIX[] = "unsaved-";
static const char SUFFIX[] = ".book";

/* Its first line is this comment, then JSON that says which file the book belongs in. */
static const char LABEL[] = "# Unsaved work: ";

/* The content of such a file. Its strings live in an arena. */
typedef struct Kept {
    const char *path;
    int64_t stamp;
    const char *text;
} Kept;

static char *absolute(const char *path, Arena *arena)
{
    char *full = realpath(path, NULL);
    char *here = full || path[0] == '/' ? NULL : realpath(".", NULL);
    char *result = here ? TEXT_JOIN(arena, here, "/", path) : text_copy(arena, full ? full : path);
    free(full);
    free(here);
    return result;
}

static struct flock lock_on(int64_t number, short type)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = number, .l_len = 1};
}

/* It stays open, since closing any descriptor of a file ends all of a process's locks on it. */
static bool open_locks(Recovery *recovery)
{
    char *path = TEXT_JOIN(NULL, recovery->folder, LOCKS);
    if (recovery->locks > 0 && file_stamp(path) == 0) { /* the folder was removed */
        close(recovery->locks);
        recovery->locks = 0;
    }
    if (recovery->locks <= 0)
        recovery->locks = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    free(path);
    return recovery->locks > 0;
}

/* Takes the first number that has neither a file nor an owner. */
static bool claim_name(Recovery *recovery, Error *error)
{
    if (!file_make_folder(recovery->folder, error))
        return false;
    chmod(recovery->folder, S_IRWXU);
    if (!open_locks(recovery))
        return FAIL(error, "%s: cannot write: %s", recovery->folder, strerror(errno));
    for (int32_t number = getpid(); !recovery->file; number++) {
        char *file = text_format(NULL, "%s/%s%d%s", recovery->folder, PREFIX, number, SUFFIX);
        struct flock range = lock_on(number, F_WRLCK);
        /* Where there are no locks, work is at worst offered twice. */
        if (file_stamp(file) == 0 &&
            (fcntl(recovery->locks, F_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES)))
            recovery->file = file;
        else
            free(file);
    }
    return true;
}

bool recovery_is_behind(const Recovery *recovery, const Document *document)
{
    return recovery->folder && document->unsaved && recovery->revision != document->revision;
}

static char *format_kept(const Document *document)
{
    Error unused;
    char *path = document->path ? absolute(document->path, NULL) : NULL;
    cJSON *json = json_new_object();
    json_add_string(json, "file",
                    path && unicode_validate(path, strlen(path), &unused) ? path : NULL);
    json_add_seed(json, "stamp", (int64_t)document->stamp);
    char *about = json_print(json, false);
    char *book = book_format(document->catalog, &document->book);
    char *text = TEXT_JOIN(NULL, LABEL, about, book);
    free(book);
    free(about);
    cJSON_Delete(json);
    free(path);
    return text;
}

bool recovery_keep(Recovery *recovery, const Document *document, Error *error)
{
    recovery->revision = document->revision;
    if (recovery->file && file_stamp(recovery->file) == 0) /* the folder may have gone with it */
        text_set(&recovery->file, NULL);
    char *text = format_kept(document);
    const mode_t usual = umask(S_IRWXG | S_IRWXO);
    const bool done = (recovery->file || claim_name(recovery, error)) &&
                      file_write_text(recovery->file, text, error);
    umask(usual);
    free(text);
    return done;
}

void recovery_drop(Recovery *recovery)
{
    if (recovery->file)
        unlink(recovery->file);
    text_set(&recovery->file, NULL);
    recovery->revision = 0;
}

void recovery_free(Recovery *recovery)
{
    free(recovery->file);
    if (recovery->locks > 0)
        close(recovery->locks);
    free(recovery->folder);
    *recovery = (Recovery){0};
}

static bool read_kept(const char *file, Kept *kept, Arena *arena, Error *error)
{
    char *whole = file_read_text(file, error);
    if (!whole)
        return false;
    char *rest = text_copy(arena, whole);
    free(whole);
    *kept = (Kept){0};
    if (text_starts_with(rest, LABEL)) {
        const char *about = text_next_line(&rest) + strlen(LABEL);
        cJSON *json = json_parse(about, strlen(about), error);
        JsonReader reader = {error, true};
        kept->path = text_copy(arena, json_string_or(&reader, json, "file", NULL));
        text_to_int64(json_string_or(&reader, json, "stamp", "0"), &kept->stamp);
        cJSON_Delete(json);
    }
    kept->text = rest;
    return true;
}

static bool is_orphan(Recovery *recovery, const char *name, Arena *arena)
{
    int64_t number = 0;
    if (!text_starts_with(name, PREFIX) || !text_ends_with(name, SUFFIX))
        return false;
    name += strlen(PREFIX);
    if (!text_to_int64(text_slice(arena, name, strcspn(name, ".")), &number))
        return false;
    struct flock range = lock_on(number, F_WRLCK);
    return !open_locks(recovery) || fcntl(recovery->locks, F_GETLK, &range) != 0 ||
           range.l_type == F_UNLCK;
}

bool orphan_belongs_to(const Orphan *orphan, const Document *document)
{
    char *path = document->path ? absolute(document->path, NULL) : NULL;
    const bool same = text_equal(path, orphan->path);
    free(path);
    return same;
}

static bool is_better(const Orphan *a, const Orphan *b, const Document *document)
{
    const bool belongs = orphan_belongs_to(a, document);
    return belongs == orphan_belongs_to(b, document) ? a->written > b->written : belongs;
}

bool recovery_find(Recovery *recovery, const Document *document, Orphan *orphan, Arena *arena)
{
    DIR *folder = recovery->folder ? opendir(recovery->folder) : NULL;
    if (!folder)
        return false;
    bool found = false;
    for (const struct dirent *entry = NULL; (entry = readdir(folder));) {
        const char *file = TEXT_JOIN(arena, recovery->folder, "/", entry->d_name);
        Kept kept;
        Error unused;
        struct stat status;
        if (text_equal(file, recovery->file) || !is_orphan(recovery, entry->d_name, arena) ||
            stat(file, &status) != 0 || !read_kept(file, &kept, arena, &unused))
            continue;
        const Orphan candidate = {file, kept.path, status.st_mtime};
        if (!found || is_better(&candidate, orphan, document))
            *orphan = candidate;
        found = true;
    }
    closedir(folder);
    return found;
}

/* What undoing the recovery goes back to. */
static Book book_on_disk(const Catalog *catalog, const char *path)
{
    Error unused;
    Book book = {0};
    char *text = path ? file_read_text(path, &unused) : NULL;
    const bool read = text && book_parse(catalog, text, strlen(text), &book, &unused);
    free(text);
    return read ? book : document_new_book(catalog);
}

bool recovery_adopt(Recovery *recovery, const char *file, Document *document, Error *error)
{
    Arena arena = {0};
    Kept kept;
    Book book = {0};
    const bool done = read_kept(file, &kept, &arena, error) &&
                      (book_parse(document->catalog, kept.text, strlen(kept.text), &book, error) ||
                       FAIL_AT(error, "%s", file));
    if (done) {
        if (!orphan_belongs_to(&(Orphan){.path = kept.path}, document))
            document_open(document, book_on_disk(document->catalog, kept.path), kept.path,
                          kept.path);
        document_change(document, book, book.count - 1);
        document->stamp = (Stamp)kept.stamp;
        Error unused;
        if (recovery_keep(recovery, document, &unused))
            unlink(file);
    }
    arena_free(&arena);
    return done;
}
