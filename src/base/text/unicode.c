#include "base/text/unicode.h"

#include "base/text/text.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    ZERO_WIDTH_SPACE = 0x200B,
    ASCII_END = 0x80,
    LONGEST_NORMALISED = 256
};

bool unicode_validate(const char *bytes, size_t size, Error *error)
{
    const char *fault = NULL;
    return g_utf8_validate_len(bytes, size, &fault) ||
           FAIL(error, "line %d is not UTF-8 text: save the file as UTF-8",
                1 + text_count_lines(bytes, fault));
}

char *unicode_decode(const char *bytes, size_t size, Error *error)
{
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0)) {
        error_set(error, "this is UTF-16, not UTF-8 text: save the file as UTF-8");
        return NULL;
    }
    return g_utf8_make_valid(bytes, (gssize)size);
}

const char *unicode_skip_bom(const char *text)
{
    const char *rest = text;
    return unicode_next(&rest) == BYTE_ORDER_MARK ? rest : text;
}

int32_t unicode_next(const char **text)
{
    int32_t character = (uint8_t)(*text)[0];
    if (character < ASCII_END) {
        *text += character != 0;
        return character;
    }
    const utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, 4), &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? character : UNICODE_REPLACEMENT;
}

bool unicode_is_control(int32_t character)
{
    return character < ' ' || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) || /* separators and overrides */
           (character >= 0x2066 && character <= 0x2069);   /* isolates */
}

bool unicode_is_space(int32_t character)
{
    if (character < ASCII_END)
        return character == ' ' || (character >= '\t' && character <= '\r');
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS || character == BYTE_ORDER_MARK ||
           character == ZERO_WIDTH_SPACE;
}

static bool is_visible_ascii(char byte)
{
    return byte > ' ' && byte <= '~';
}

char *unicode_trim(char *text)
{
    const size_t length = strlen(text);
    if (length > 0 && is_visible_ascii(text[0]) && is_visible_ascii(text[length - 1]))
        return text;
    size_t start = 0;
    size_t end = 0;
    for (const char *rest = text; *rest;) {
        const char *here = rest;
        if (unicode_is_space(unicode_next(&rest)))
            continue;
        if (end == 0)
            start = (size_t)(here - text);
        end = (size_t)(rest - text);
    }
    text[end] = '\0';
    return text + start;
}

/* Folds the ASCII in a string, in place; true if that was all of it. */
static bool fold_ascii(char *text)
{
    bool all = true;
    char *end = text;
    for (const char *rest = text; *rest; rest++) {
        const uint8_t byte = (uint8_t)*rest;
        if (byte > 'Z' && byte < ASCII_END) {
            *end++ = (char)byte;
        } else if (byte > ' ' || !unicode_is_space(byte)) {
            *end++ = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
            all = all && byte < ASCII_END;
        } else if (end > text && end[-1] != ' ') {
            *end++ = ' ';
        }
    }
    end[end > text && end[-1] == ' ' ? -1 : 0] = '\0';
    return all;
}

char *unicode_fold(Arena *arena, const char *text)
{
    /* Start-up folds every name in the catalog, and utf8proc costs ten times as much. */
    char *folded = text_slice(arena, text, strlen(text));
    /* It is also quadratic in a run of accents, so it is spared what is too long to be a name. */
    if (fold_ascii(folded) || strlen(folded) > LONGEST_NORMALISED)
        return folded;
    char *mapped = (char *)utf8proc_NFKC_Casefold((const uint8_t *)folded);
    if (!mapped)
        return folded;
    if (!arena)
        free(folded);
    fold_ascii(mapped);
    folded = text_slice(arena, mapped, strlen(mapped));
    free(mapped);
    return folded;
}

static int32_t printable(int32_t character)
{
    if (!unicode_is_control(character))
        return character;
    return unicode_is_space(character) ? ' ' : UNICODE_REPLACEMENT;
}

/* The printable form, with a backslash before each of `escaped`. */
static char *rewrite(Arena *arena, const char *text, const char *escaped)
{
    uint8_t *bytes = NEW(uint8_t, 3 * strlen(text) + 1);
    uint8_t *end = bytes;
    while (*text) {
        const int32_t character = printable(unicode_next(&text));
        if (*escaped && character < ASCII_END && strchr(escaped, character))
            *end++ = '\\';
        if (character < ASCII_END)
            *end++ = (uint8_t)character;
        else
            end += utf8proc_encode_char(character, end);
    }
    char *result = text_slice(arena, (const char *)bytes, (size_t)(end - bytes));
    free(bytes);
    return result;
}

size_t unicode_plain_length(const char *text)
{
    size_t length = 0;
    while (text[length] >= ' ' && text[length] <= '~')
        length++;
    return length;
}

bool unicode_is_plain(const char *text)
{
    return !text[unicode_plain_length(text)];
}

char *unicode_printable(Arena *arena, const char *text)
{
    return unicode_is_plain(text) ? text_slice(arena, text, strlen(text))
                                  : rewrite(arena, text, "");
}

int32_t unicode_width(const char *text)
{
    int32_t cells = (int32_t)unicode_plain_length(text);
    for (text += cells; *text;) {
        const int32_t character = printable(unicode_next(&text));
        cells += character < ASCII_END ? 1 : utf8proc_charwidth(character);
    }
    return cells;
}

char *unicode_markdown(Arena *arena, const char *text)
{
    return rewrite(arena, text, "\\`*_[]<>#|~&!$@");
}

char *unicode_code_span(Arena *arena, const char *text)
{
    char *shown = unicode_printable(NULL, text);
    size_t longest = 0;
    for (const char *run = strchr(shown, '`'); run; run = strchr(run + strspn(run, "`"), '`'))
        longest = MAXIMUM(longest, strspn(run, "`"));
    char *fence = memset(NEW(char, longest + 2), '`', longest + 1);
    const char *gap = longest > 0 || !*shown || text_ends_with(shown, "\\") ? " " : "";
    char *span = TEXT_JOIN(arena, fence, gap, shown, gap, fence);
    free(fence);
    free(shown);
    return span;
}
