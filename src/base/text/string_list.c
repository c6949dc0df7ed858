#include "base/text/string_list.h"

#include "base/table.h"
#include "base/text/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static void release(const StringList *list, void *block)
{
    if (!list->arena)
        free(block);
}

void strings_add(StringList *list, const char *text)
{
    ARENA_APPEND(list->arena, list, text_copy(list->arena, text));
}

void strings_addf(StringList *list, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    ARENA_APPEND(list->arena, list, text_vformat(list->arena, format, values));
    va_end(values);
}

int32_t strings_find(const StringList *list, const char *text)
{
    return text_index(text, strings_view(list), list->count);
}

void strings_remove(StringList *list, int32_t index)
{
    release(list, list->items[index]);
    list->count--;
    memmove(&list->items[index], &list->items[index + 1],
            (size_t)(list->count - index) * sizeof *list->items);
}

void strings_sort_unique(StringList *list)
{
    if (list->count == 0)
        return;
    SORT(list->items, list->count, sorted_compare);
    int32_t kept = 1;
    for (int32_t i = 1; i < list->count; i++) {
        char *text = list->items[i];
        if (text_equal(text, list->items[kept - 1]))
            release(list, text);
        else
            list->items[kept++] = text;
    }
    list->count = kept;
}

char *strings_join(Arena *arena, const StringList *list, const char *separator)
{
    return text_list(arena, strings_view(list), list->count, separator, separator);
}

void strings_free(StringList *list)
{
    for (int32_t i = 0; i < list->count; i++)
        release(list, list->items[i]);
    release(list, list->items);
    *list = (StringList){.arena = list->arena};
}
