/* Data packed with gzip, zlib or LZ4. */
#ifndef BINDER_IMPORT_NBT_INFLATE_H
#define BINDER_IMPORT_NBT_INFLATE_H

#include "base/io/file.h"
#include "base/text/span.h"

/* Whether the bytes begin with the header of one of them. */
bool packed_recognise(Span bytes);

/*
 * Fails on damaged data, and as soon as it passes the limit for one unpacked document. There is
 * then no data, and the size says how much had been unpacked.
 */
bool packed_read(Span packed, Bytes *bytes, Error *error);

#endif
