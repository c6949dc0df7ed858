/* Visits the files of a folder or a zip alike. An archive is never unpacked to disk. */
#ifndef BINDER_BASE_IO_WALK_H
#define BINDER_BASE_IO_WALK_H

#include "base/io/file.h"

#include <stdint.h>

/* Valid during its visit only. */
typedef struct Member {
    const char *path;      /* from the root of the walk, with forward slashes */
    uint64_t size;         /* unpacked, as the folder or archive claims */
    const char *disk_path; /* in a folder; NULL in a zip */
    void *archive;         /* in a zip; NULL in a folder */
} Member;

/* Returning false ends the walk with the error that the visitor has set. */
typedef bool (*MemberVisitor)(const Member *member, void *context, Error *error);

/* Every regular file at any depth, sorted by path. Symbolic links are followed. */
bool walk_folder(const char *path, MemberVisitor visit, void *context, Error *error);

/* Every file in stored order. The stream must be seekable (fmemopen will do), and stays open. */
bool walk_zip(FILE *stream, MemberVisitor visit, void *context, Error *error);

/* The member's content, if it is within `limit` and intact. The message does not name it. */
bool member_read(const Member *member, size_t limit, Bytes *bytes, Error *error);

#endif
