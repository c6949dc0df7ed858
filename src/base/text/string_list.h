/* A growing list that owns its strings. A zeroed StringList is empty and ready. */
#ifndef BINDER_BASE_TEXT_STRING_LIST_H
#define BINDER_BASE_TEXT_STRING_LIST_H

#include "base/error.h"
#include "base/memory.h"

typedef struct StringList {
    char **items;
    int32_t count;
    int32_t capacity;
    Arena *arena; /* that holds all of it, so that it need not be freed; or NULL */
} StringList;

static inline const char *const *strings_view(const StringList *list)
{
    return (const char *const *)list->items;
}

/* Appends a copy. */
void strings_add(StringList *list, const char *text);
void strings_addf(StringList *list, const char *format, ...) PRINTF_LIKE(2, 3);

/* The position of the first equal string, or NONE. */
int32_t strings_find(const StringList *list, const char *text);
void strings_remove(StringList *list, int32_t index);

/* Sorts by bytes and drops repeats. */
void strings_sort_unique(StringList *list);

/* The arena is used as in base/text/text.h. */
char *strings_join(Arena *arena, const StringList *list, const char *separator) NEVER_NULL;

/* Leaves the list empty and ready. */
void strings_free(StringList *list);

#endif
