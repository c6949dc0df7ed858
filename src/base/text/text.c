#include "base/text/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_LENGTH = 256 };

/* Only its last byte is set, to end the text. */
static char *room_for(Arena *arena, size_t length)
{
    char *room = arena ? arena_take(arena, length + 1) : memory_checked(malloc(length + 1));
    room[length] = '\0';
    return room;
}

char *text_copy(Arena *arena, const char *text)
{
    return text ? text_slice(arena, text, strlen(text)) : NULL;
}

void text_set(char **place, const char *text)
{
    char *copy = text_copy(NULL, text);
    free(*place);
    *place = copy;
}

char *text_slice(Arena *arena, const char *start, size_t length)
{
    return memcpy(room_for(arena, length), start, length);
}

char *text_format(Arena *arena, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = text_vformat(arena, format, values);
    va_end(values);
    return text;
}

char *text_vformat(Arena *arena, const char *format, va_list values)
{
    char usual[USUAL_LENGTH];
    va_list again;
    va_copy(again, values);
    const int written = vsnprintf(usual, sizeof usual, format, values);
    const size_t length = (size_t)MAXIMUM(written, 0);
    char *text = room_for(arena, length);
    if (length < sizeof usual)
        memcpy(text, usual, length);
    else
        vsnprintf(text, length + 1, format, again);
    va_end(again);
    return text;
}

char *text_concatenate(Arena *arena, const char *const parts[])
{
    size_t length = 0;
    for (const char *const *part = parts; *part; part++)
        length += strlen(*part);
    char *text = room_for(arena, length);
    char *end = text;
    for (const char *const *part = parts; *part; part++)
        end = stpcpy(end, *part);
    return text;
}

char *text_list(Arena *arena, const char *const items[], int32_t count, const char *joint,
                const char *last)
{
    const char **parts = NEW(const char *, 2 * count + 1);
    const char **end = parts;
    for (int32_t i = 0; i < count; i++) {
        if (i > 0)
            *end++ = i == count - 1 ? last : joint;
        *end++ = items[i];
    }
    char *text = text_concatenate(arena, parts);
    free(parts);
    return text;
}

char *text_title(Arena *arena, const char *id)
{
    const char *name = text_last_part(id);
    char *title = text_slice(arena, name, strlen(name));
    for (char *letter = title; *letter; letter++) {
        if (*letter == '_')
            *letter = ' ';
        else if (*letter >= 'a' && *letter <= 'z' && (letter == title || letter[-1] == ' '))
            *letter = (char)(*letter - 'a' + 'A');
    }
    return title;
}

char *text_abridge(Arena *arena, const char *text, size_t most)
{
    static const char ELLIPSIS[] = "...";
    size_t length = strnlen(text, most);
    while (length > 0 && ((uint8_t)text[length] & 0xC0U) == 0x80U)
        length--;
    char *copy = memcpy(room_for(arena, length + strlen(ELLIPSIS)), text, length);
    stpcpy(copy + length, text[length] ? ELLIPSIS : "");
    return copy;
}

char *text_decimal(Arena *arena, int32_t number)
{
    char digits[sizeof "2147483647"];
    size_t start = sizeof digits;
    do
        digits[--start] = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    return text_slice(arena, digits + start, sizeof digits - start);
}

char *text_thousands(Arena *arena, uint64_t number)
{
    char digits[sizeof "18446744073709551615"];
    const int count = snprintf(digits, sizeof digits, "%" PRIu64, number);
    char *text = room_for(arena, (size_t)count + (size_t)count / 3);
    char *end = text;
    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0)
            *end++ = ',';
        *end++ = digits[i];
    }
    *end = '\0';
    return text;
}

bool text_equal(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    const size_t length = strlen(text);
    const size_t suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(text + length - suffix_length, suffix) == 0;
}

const char *text_after_namespace(const char *id)
{
    const char *colon = strchr(id, ':');
    return colon ? colon + 1 : id;
}

const char *text_last_part(const char *id)
{
    const char *slash = strrchr(id, '/');
    return slash ? slash + 1 : text_after_namespace(id);
}

int32_t text_index(const char *text, const char *const names[], int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (text_equal(text, names[i]))
            return i;
    return NONE;
}

bool text_to_int64(const char *text, int64_t *number)
{
    const char *digits = text + (*text == '-' || *text == '+');
    if (!*digits || digits[strspn(digits, "0123456789")])
        return false;
    errno = 0;
    const int64_t value = strtoll(text, NULL, 10);
    if (errno)
        return false;
    *number = value;
    return true;
}

char *text_next_line(char **rest)
{
    char *line = *rest;
    if (!*line)
        return NULL;
    char *end = line + strcspn(line, "\r\n");
    *rest = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    return line;
}

int32_t text_count_lines(const char *start, const char *end)
{
    int32_t count = 0;
    for (; start < end; start++)
        count += *start == '\n' || (*start == '\r' && start[1] != '\n');
    return count;
}

const char *text_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

FILE *text_begin(TextBuilder *builder)
{
    builder->stream = memory_checked(open_memstream(&builder->text, &builder->length));
    return builder->stream;
}

char *text_finish(TextBuilder *builder)
{
    const bool failed = ferror(builder->stream) != 0;
    return memory_checked(fclose(builder->stream) != 0 || failed ? NULL : builder->text);
}
