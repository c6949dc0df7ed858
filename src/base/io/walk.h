/* Visits the files of a folder or an archive alike. An archive is never unpacked to disk. */
#ifndef BINDER_BASE_IO_WALK_H
#define BINDER_BASE_IO_WALK_H

#include "base/io/file.h"

#include <stdint.h>

/* Valid during its visit only. */
typedef struct Member {
    const char *path; /* from the root of the walk, with forward slashes */
    uint64_t size;    /* unpacked, as the folder or archive claims */

    /* Why this file, link or whole subfolder cannot be read, or NULL. Visitors must name it. */
    const char *fault;

    double before, share;  /* roughly, the parts of the walk that are done and that it is */
    const char *disk_path; /* in a folder; else NULL */
    bool (*read)(const struct Member *member, size_t limit, Bytes *bytes, Error *error);
    void *source; /* for `read` */
} Member;

/* Returning false ends the walk with the error that the visitor has set. */
typedef bool (*MemberVisitor)(const Member *member, void *context, Error *error);

/* Every regular file at any depth, sorted by path. Links are followed, to each folder once. */
bool walk_folder(const char *path, MemberVisitor visit, void *context, Error *error);

/* The member's content, if it is within `limit` and intact; once. The message does not name it. */
bool member_read(const Member *member, size_t limit, Bytes *bytes, Error *error);

#endif
