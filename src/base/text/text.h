/*
 * Strings as bytes. A function that takes an Arena allocates its result there; given NULL it
 * allocates on the heap, and the caller frees the result.
 */
#ifndef BINDER_BASE_TEXT_TEXT_H
#define BINDER_BASE_TEXT_TEXT_H

#include "base/error.h"
#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>

/* A copy of NULL is NULL. */
char *text_copy(Arena *arena, const char *text);

/* Replaces a string on the heap with a copy of the text, which may be NULL or part of it. */
void text_set(char **place, const char *text);

char *text_slice(Arena *arena, const char *start, size_t length) NEVER_NULL;
char *text_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3) NEVER_NULL;
char *text_vformat(Arena *arena, const char *format, va_list values) PRINTF_LIKE(2, 0) NEVER_NULL;

/* Joins the parts up to a NULL. Far cheaper than text_format. */
char *text_concatenate(Arena *arena, const char *const parts[]) NEVER_NULL;
#define TEXT_JOIN(arena, ...) text_concatenate((arena), (const char *const[]){__VA_ARGS__, NULL})

/* "a, b or c", with ", " as the joint and " or " as the last. */
char *text_list(Arena *arena, const char *const items[], int32_t count, const char *joint,
                const char *last) NEVER_NULL;

/* "mod:cave/snowy_plains" becomes "Snowy Plains". */
char *text_title(Arena *arena, const char *id) NEVER_NULL;

/* A copy of about `most` bytes at most, cut between characters, with "..." if it was cut. */
char *text_abridge(Arena *arena, const char *text, size_t most) NEVER_NULL;

/* Digits for TEXT_JOIN. The number is not negative. */
char *text_decimal(Arena *arena, int32_t number) NEVER_NULL;

/* 1234567 becomes "1,234,567", whatever the locale. */
char *text_thousands(Arena *arena, uint64_t number) NEVER_NULL;

/* NULL equals only NULL. */
bool text_equal(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

/* The part of "namespace:path" after the colon, or all of it. */
const char *text_after_namespace(const char *id);

/* The part after the last slash or colon, or all of it. */
const char *text_last_part(const char *id);

/* The position of `text` among `count` names, or NONE. */
int32_t text_index(const char *text, const char *const names[], int32_t count);

/* Reads a whole string as a signed 64-bit decimal; false if it is anything else. */
bool text_to_int64(const char *text, int64_t *number);

/* Cuts the next line off `*rest` in place, at LF, CRLF or CR. NULL when none is left. */
char *text_next_line(char **rest);

/* The line ends (LF, CRLF or CR) from `start` up to `end`, which may be read too. */
int32_t text_count_lines(const char *start, const char *end);

/* "" for one and "s" for any other count. */
const char *text_plural(int64_t count);

/* A string under construction: write to `stream` with stdio. It must not move while open. */
typedef struct TextBuilder {
    FILE *stream;
    char *text;
    size_t length;
} TextBuilder;

FILE *text_begin(TextBuilder *builder) NEVER_NULL;

/* Closes the builder and hands over its text, which the caller frees. */
char *text_finish(TextBuilder *builder) NEVER_NULL;

#endif
