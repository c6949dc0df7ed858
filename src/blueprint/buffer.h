/*
 * Text that is built again and again in the same memory. Opening a TextBuilder would cost as much
 * as a whole master. A zeroed Buffer is empty and ready; its holder frees `text`.
 */
#ifndef BINDER_BLUEPRINT_BUFFER_H
#define BINDER_BLUEPRINT_BUFFER_H

#include "base/memory.h"

#include <string.h>

typedef struct Buffer {
    char *text; /* ends in a NUL once anything was added */
    int32_t length;
    int32_t capacity;
} Buffer;

static inline void buffer_add(Buffer *buffer, const char *bytes, int32_t count)
{
    if (!buffer->text || buffer->length + count >= buffer->capacity)
        RESERVE(buffer->text, buffer->capacity, buffer->length + count + 1);
    memcpy(buffer->text + buffer->length, bytes, (size_t)count);
    buffer->length += count;
    buffer->text[buffer->length] = '\0';
}

static inline void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, (int32_t)strlen(text));
}

#endif
