/* Whole files in and out. The path "-" is not special here. */
#ifndef BINDER_BASE_IO_FILE_H
#define BINDER_BASE_IO_FILE_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* `data` has a NUL after its `size` bytes. Its holder frees it. */
typedef struct Bytes {
    char *data;
    size_t size;
} Bytes;

/* Fails with a message that names the limit, which is a whole number of mebibytes. */
bool file_fits(size_t size, size_t limit, Error *error);

/* Reads to the end, but no further than `limit`. The message does not name the stream. */
bool file_read_stream(FILE *stream, size_t limit, Bytes *bytes, Error *error);

/* Tells the guard. The message starts with the path, here and below. */
bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error);

/* A UTF-8 file within the text limit, without its byte-order mark; NULL on failure. */
char *file_read_text(const char *path, Error *error);

/*
 * For the program's own files: a user's output goes through base/io/guard.h.
 * Replaces or creates the file atomically: on failure, or if the program dies, an old file stays
 * whole. Keeps its permissions and follows symbolic links. A device or pipe is written to directly.
 */
bool file_write(const char *path, const void *data, size_t size, Error *error);
bool file_write_text(const char *path, const char *text, Error *error);

/* The same for content that is too large to hold. If `fill` gives up, errno is ECANCELED. */
typedef bool (*FileFiller)(FILE *out, void *context);
bool file_fill(const char *path, FileFiller fill, void *context, Error *error);

/* Creates the folder and any missing parents. */
bool file_make_folder(const char *path, Error *error);

bool file_is_folder(const char *path);
bool file_is_regular(const char *path);

/* A number that changes whenever the file is written or replaced; 0 if there is no such file. */
uint64_t file_stamp(const char *path);

/* Whether the file has exactly this content. */
bool file_holds(const char *path, const void *data, size_t size);

/* Whether both paths lead to one regular file or folder. */
bool file_is_same(const char *a, const char *b);

#endif
