#include "base/text/string_list.h"

#include "base/text/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static void adopt(StringList *list, char *text)
{
    RESERVE(list->items, list->capacity, list->count + 1);
    list->items[list->count++] = text;
}

void strings_add(StringList *list, const char *text)
{
    adopt(list, text_copy(NULL, text));
}

void strings_addf(StringList *list, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    adopt(list, text_vformat(NULL, format, values));
    va_end(values);
}

int32_t strings_find(const StringList *list, const char *text)
{
    return text_index(text, (const char *const *)list->items, list->count);
}

void strings_remove(StringList *list, int32_t index)
{
    free(list->items[index]);
    list->count--;
    memmove(&list->items[index], &list->items[index + 1],
            (size_t)(list->count - index) * sizeof *list->items);
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort_unique(StringList *list)
{
    if (list->count == 0)
        return;
    qsort(list->items, (size_t)list->count, sizeof *list->items, compare_strings);
    int32_t kept = 1;
    for (int32_t i = 1; i < list->count; i++) {
        char *text = list->items[i];
        if (text_equal(text, list->items[kept - 1]))
            free(text);
        else
            list->items[kept++] = text;
    }
    list->count = kept;
}

char *strings_join(Arena *arena, const StringList *list, const char *separator)
{
    const char **parts = NEW(const char *, 2 * list->count + 1);
    const char **end = parts;
    for (int32_t i = 0; i < list->count; i++) {
        *end++ = i > 0 ? separator : "";
        *end++ = list->items[i];
    }
    char *text = text_concatenate(arena, parts);
    free(parts);
    return text;
}

void strings_free(StringList *list)
{
    for (int32_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (StringList){0};
}
