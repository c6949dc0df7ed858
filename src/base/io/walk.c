#include "base/io/walk.h"

#include "base/io/guard.h"
#include "base/table.h"
#include "base/text/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef enum FolderState { FOLDER_UNSEEN = NONE, FOLDER_OPEN, FOLDER_DONE } FolderState;

typedef struct FolderScan {
    Arena arena;
    Table folders; /* FolderStates, by device and inode */
    LIST_OF(Member) members;
    double bytes;
} FolderScan;

static bool read_from_disk(const Member *member, size_t limit, Bytes *bytes, Error *error)
{
    FILE *stream = fopen(member->disk_path, "rb");
    if (!stream)
        return FAIL(error, "cannot read: %s", strerror(errno));
    const bool done = file_read_stream(stream, limit, bytes, error);
    fclose(stream);
    return done;
}

static void add_member(FolderScan *scan, const char *disk_path, uint64_t size, const char *cause)
{
    const Member member = {
        .size = size,
        .fault = cause ? TEXT_JOIN(&scan->arena, "cannot read: ", cause) : NULL,
        .disk_path = disk_path,
        .read = read_from_disk,
    };
    ARENA_APPEND(&scan->arena, &scan->members, member);
    scan->bytes += (double)size;
}

static void scan_entry(FolderScan *scan, const char *path);

/* Returns why it cannot be read, or NULL. */
static const char *scan_folder(FolderScan *scan, const char *path, const struct stat *status)
{
    const char *key =
        text_format(&scan->arena, "%jx:%jx", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
    const int32_t state = table_get(&scan->folders, key);
    if (state != FOLDER_UNSEEN)
        return state == FOLDER_OPEN ? "the link leads in a circle" : NULL;
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0)
        return strerror(errno);
    *table_slot(&scan->folders, key) = FOLDER_OPEN;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (!text_equal(name, ".") && !text_equal(name, ".."))
            scan_entry(scan, TEXT_JOIN(&scan->arena, path, "/", name));
        free(entries[i]);
    }
    free(entries);
    *table_slot(&scan->folders, key) = FOLDER_DONE;
    return NULL;
}

static void scan_entry(FolderScan *scan, const char *path)
{
    struct stat status;
    bool found = lstat(path, &status) == 0;
    if (found && S_ISLNK(status.st_mode)) {
        /* What it leads to may lie outside the folder. */
        guard_note_read(path, FILE_OTHER);
        found = stat(path, &status) == 0;
    }
    const char *cause = !found                    ? strerror(errno)
                        : S_ISDIR(status.st_mode) ? scan_folder(scan, path, &status)
                                                  : NULL;
    if (cause || S_ISREG(status.st_mode))
        add_member(scan, path, cause ? 0 : (uint64_t)status.st_size, cause);
}

static int compare_members(const void *a, const void *b)
{
    return strcmp(((const Member *)a)->disk_path, ((const Member *)b)->disk_path);
}

bool walk_folder(const char *path, MemberVisitor visit, void *context, Error *error)
{
    guard_note_read(path, FILE_OTHER);
    FolderScan scan = {.folders.arena = &scan.arena};
    struct stat status;
    const char *cause =
        stat(path, &status) == 0 ? scan_folder(&scan, path, &status) : strerror(errno);
    bool done = !cause || FAIL(error, "cannot read: %s", cause);
    SORT(scan.members.items, scan.members.count, compare_members);
    double before = 0;
    for (int32_t i = 0; done && i < scan.members.count; i++) {
        Member *member = &scan.members.items[i];
        member->path = member->disk_path + strlen(path) + 1;
        member->before = before;
        member->share = (double)member->size / (scan.bytes + 1);
        before += member->share;
        done = visit(member, context, error);
    }
    arena_free(&scan.arena);
    return done;
}

bool member_read(const Member *member, size_t limit, Bytes *bytes, Error *error)
{
    if (member->fault)
        return FAIL(error, "%s", member->fault);
    return file_fits((size_t)MINIMUM(member->size, SIZE_MAX), limit, error) &&
           member->read(member, limit, bytes, error);
}
