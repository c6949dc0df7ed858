/* The limits on input. Past one of them the input is refused, with a message that names it. */
#ifndef BINDER_BASE_LIMITS_H
#define BINDER_BASE_LIMITS_H

enum {
    MEBIBYTE = 1 << 20,
    LIMIT_BOOK_PAGES = 10000,              /* in one book file, repeats counted */
    LIMIT_TEXT_BYTES = 16 * MEBIBYTE,      /* a text or JSON file */
    LIMIT_UNPACKED_BYTES = 128 * MEBIBYTE, /* one NBT document or archive member */
    LIMIT_EXPANSION = 200,   /* unpacked bytes for each of an archive, after the first 256 MiB */
    LIMIT_ARCHIVE_DEPTH = 2, /* archives within each other, in a save */
    LIMIT_JSON_VALUES = 4000000, /* in one JSON file: its tree stays under 512 MiB */
    LIMIT_NBT_DEPTH = 512,       /* binary NBT and SNBT */
    LIMIT_BLUEPRINT_DEPTH = 256,
    LIMIT_BLUEPRINT_STEPS = 10000000, /* in one evaluation */
    LIMIT_PICTURE_SIDE = 16384,       /* pixels */
};

#endif
