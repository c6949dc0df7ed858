/*
 * Minecraft's NBT as a stream of tags. No tree is built, because a small file may unpack to a
 * hundred million tags.
 */
#ifndef BINDER_IMPORT_NBT_NBT_H
#define BINDER_IMPORT_NBT_NBT_H

#include "base/error.h"
#include "base/memory.h"
#include "base/text/span.h"

typedef enum NbtKind {
    NBT_COMPOUND, /* its tags follow, and then an NBT_CLOSE */
    NBT_LIST,     /* likewise */
    NBT_CLOSE,
    NBT_EMPTY, /* a compound without tags, told at once: each byte of a file may be one */
    NBT_STRING,
    NBT_INTEGER,
    NBT_OTHER, /* a fraction, an array or a list of numbers */
    NBT_CUT,   /* the "<...>" with which the game ends what it does not print */
} NbtKind;

/* Its spans live as long as the document. */
typedef struct NbtTag {
    NbtKind kind;
    Span key; /* empty for the root and in a list */
    Span text;
    int64_t number;
} NbtTag;

typedef struct NbtListener {
    void (*hear)(void *context, const NbtTag *tag);
    void *context;
} NbtListener;

/* Whether the bytes begin as an unpacked NBT file does. */
bool nbt_recognise(Span bytes);

/* Told now and then how much of a long document is read, from 0 to 1. False ends the reading. */
typedef struct NbtWatcher {
    bool (*watch)(void *context, double done); /* may be NULL */
    void *context;
} NbtWatcher;

/* Reads one unpacked binary document. After a failure, compounds and lists may be left open. */
bool nbt_read(Span bytes, NbtListener listener, NbtWatcher watcher, Error *error);

/* Fails, naming the limit, if `depth` compounds and lists within each other are too many. */
bool nbt_depth_fits(int32_t depth, Error *error);

/* A string in Java's modified UTF-8 or the plain kind, as valid UTF-8. As in base/text/text.h. */
char *nbt_text(Arena *arena, Span text) NEVER_NULL;

/* The number in the next `width` bytes, from 1 to 8: big-endian and unsigned. */
uint64_t nbt_unsigned(const char *bytes, size_t width);

#endif
