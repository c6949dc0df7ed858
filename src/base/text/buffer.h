/*
 * Text that is built again and again in the same memory. Opening a TextBuilder each time would
 * cost thousands of instructions. A zeroed Buffer is empty and ready; its holder frees `text`.
 */
#ifndef BINDER_BASE_TEXT_BUFFER_H
#define BINDER_BASE_TEXT_BUFFER_H

#include "base/memory.h"

#include <string.h>

typedef struct Buffer {
    char *text; /* ends in a NUL once anything was added */
    int32_t length;
    int32_t capacity;
} Buffer;

/* Lengthens the text by `count` bytes, for the caller to fill. */
static inline char *buffer_extend(Buffer *buffer, int32_t count)
{
    const int32_t length = buffer->length + count;
    if (!buffer->text || length >= buffer->capacity)
        RESERVE(buffer->text, buffer->capacity, length + 1);
    char *end = buffer->text + length;
    buffer->length = length;
    *end = '\0';
    return end - count;
}

static inline void buffer_add(Buffer *buffer, const char *bytes, int32_t count)
{
    memcpy(buffer_extend(buffer, count), bytes, (size_t)count);
}

static inline void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, (int32_t)strlen(text));
}

#endif
