/* Zip, jar, 7z, RAR and tar files, the last also under gzip, bzip2 or xz: all by libarchive. */
#ifndef BINDER_BASE_IO_ARCHIVES_H
#define BINDER_BASE_IO_ARCHIVES_H

#include "base/io/bundle.h"
#include "base/io/walk.h"
#include "base/text/span.h"

/* Whether the bytes begin an archive. */
bool is_archive(Span bytes);

/* The same of a stream, which is left where it was. False unless it is seekable and unread. */
bool is_archive_stream(FILE *stream);

/*
 * Every file in stored order. A damaged member fails to be read, and the walk goes on if the
 * format allows. It fails at once where the archive would unpack past LIMIT_EXPANSION.
 */
bool walk_archive(const char *path, MemberVisitor visit, void *context, Error *error);
bool walk_archive_bytes(Span bytes, MemberVisitor visit, void *context, Error *error);

/* The stream must be seekable, and stays open. */
bool walk_archive_stream(FILE *stream, MemberVisitor visit, void *context, Error *error);

/* Fails, naming the limit, if so many bytes are too many to have come from so few. */
bool expansion_fits(double unpacked, double packed, Error *error);

/* A zip of the files, up to one without a path. The same files give the same bytes. */
Bytes zip_pack(const BundledFile *files);

#endif
