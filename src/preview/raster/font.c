#include "preview/raster/font.h"

#include "base/io/json.h"
#include "base/table.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static struct {
    const cJSON *tree;
    const char **bitmaps;
    Table index;
} font;

static void load_font(void)
{
    const BundledFile *file = bundle_next("symbols/preview/font.json", NULL);
    font.tree = memory_checked(cJSON_Parse(file->data));
    font.bitmaps = NEW(const char *, cJSON_GetArraySize(font.tree));
    int32_t count = 0;
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, font.tree) {
        font.bitmaps[count] = cJSON_IsString(entry) ? entry->valuestring : "";
        *table_slot(&font.index, entry->string) = count++;
    }
}

const char *font_bitmap(const char *name)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_font);
    const int32_t index = table_get(&font.index, name);
    return index == NONE ? "" : font.bitmaps[index];
}

int32_t font_width(const char *bitmap)
{
    return (int32_t)strcspn(bitmap, " ");
}

char *font_spell(Arena *arena, const char *text)
{
    const char *printable = unicode_printable(arena, text);
    utf8proc_uint8_t *plain = NULL;
    utf8proc_map((const utf8proc_uint8_t *)printable, 0, &plain,
                 UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK |
                     UTF8PROC_LUMP);
    char *spelled = text_copy(arena, memory_checked(plain));
    char *end = spelled;
    for (const char *rest = (const char *)plain; *rest;) {
        const int32_t character = unicode_next(&rest);
        *end++ = (char)(character <= '~' ? character : '?');
    }
    *end = '\0';
    free(plain);
    return spelled;
}

static int32_t advance(char character)
{
    return font_width(font_bitmap((const char[]){character, '\0'})) + 1;
}

int32_t font_measure(const char *text)
{
    Arena arena = {0};
    int32_t dots = 0;
    for (const char *rest = font_spell(&arena, text); *rest; rest++)
        dots += advance(*rest);
    arena_free(&arena);
    return dots;
}

/* How much of the text goes on a line: whole words, if one fits. */
static size_t fitting(const char *text, int32_t dots)
{
    size_t words = 0;
    size_t length = 0;
    for (; text[length]; length++) {
        words = text[length] == ' ' ? length : words;
        dots -= advance(text[length]);
        if (dots < -1)
            return words > 0 ? words : length;
    }
    return length;
}

const char *font_next_line(const char **rest, int32_t dots, bool last, Arena *arena)
{
    const char *text = *rest;
    const bool cut = last && text[fitting(text, dots)];
    const size_t length = fitting(text, cut ? dots - font_measure("...") : dots);
    *rest += length + strspn(text + length, " ");
    return TEXT_JOIN(arena, text_slice(arena, text, length), cut ? "..." : "");
}
