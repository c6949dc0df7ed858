#include "import/nbt/snbt_scalar.h"

#include "base/text/unicode.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_NUMBER = 80 };

size_t snbt_key_length(const char *text)
{
    size_t length = 0;
    while (g_ascii_isalnum(text[length]) || (text[length] && strchr("_.+-", text[length])))
        length++;
    return length;
}

size_t snbt_id_length(const char *text)
{
    size_t length = snbt_key_length(text);
    while (length > 0 && (text[length] == ':' || text[length] == '/'))
        length += 1 + snbt_key_length(text + length + 1);
    return length;
}

size_t snbt_quoted_length(const char *text)
{
    if (*text != '"' && *text != '\'')
        return 0;
    /* A log has one message a line, so a stray quote must not reach into the next. */
    const char *end = text + 1;
    while (*end && *end != *text && *end != '\n' && *end != '\r')
        end += *end == '\\' && end[1] ? 2 : 1;
    return *end == *text ? (size_t)(end + 1 - text) : 0;
}

static int32_t read_hex(const char **text, size_t count)
{
    char digits[sizeof "0010FFFF"] = "";
    for (size_t i = 0; i < count && g_ascii_isxdigit(**text); i++)
        digits[i] = *(*text)++;
    const unsigned long character = strtoul(digits, NULL, 16);
    return strlen(digits) == count && character > 0 && character <= 0x10FFFF ? (int32_t)character
                                                                             : '?';
}

/* Reads what follows a backslash. The closing quote ends every scan. */
static int32_t read_escape(const char **text, const char *end)
{
    static const char LETTERS[] = "bstnfr\\'\"/";
    static const char MEANINGS[] = "\b \t\n\f\r\\'\"/";
    const char letter = *(*text)++;
    const char *simple = strchr(LETTERS, letter);
    if (simple)
        return MEANINGS[simple - LETTERS];
    if (letter == 'x' || letter == 'u' || letter == 'U')
        return read_hex(text, letter == 'x' ? 2 : letter == 'u' ? 4 : 8);
    /* \N{name} would need Unicode's table of names. */
    if (letter == 'N' && **text == '{') {
        while (*text < end && *(*text)++ != '}')
            continue;
        return UNICODE_REPLACEMENT;
    }
    --*text;
    return '\\';
}

Span snbt_unquote(Span quoted, Arena *arena)
{
    const Span inner = {quoted.start + 1, quoted.length - 2};
    if (!memchr(inner.start, '\\', inner.length))
        return inner;
    /* No escape is shorter than what it stands for. */
    uint8_t *bytes = ARENA_NEW(arena, uint8_t, inner.length);
    uint8_t *next = bytes;
    for (const char *rest = inner.start, *end = rest + inner.length; rest < end;) {
        if (*rest++ == '\\')
            next += utf8proc_encode_char(read_escape(&rest, end), next);
        else
            *next++ = (uint8_t)rest[-1];
    }
    return (Span){(const char *)bytes, (size_t)(next - bytes)};
}

/* Whether the text is a type suffix, such as "L" or "ub", or nothing. */
static bool is_suffix(const char *text)
{
    if (text[0] && text[1] && strchr("suSU", text[0]))
        text++;
    return !text[0] || (strchr("bsilBSIL", text[0]) && !text[1]);
}

static int base_of(const char *digits)
{
    if (digits[0] != '0' || !digits[1] || !digits[2])
        return 10;
    return strchr("xX", digits[1]) ? 16 : strchr("bB", digits[1]) ? 2 : 10;
}

bool snbt_integer(Span word, int64_t *number)
{
    *number = span_is(word, "true");
    if (*number || span_is(word, "false"))
        return true;
    char text[LONGEST_NUMBER + 1] = "";
    for (size_t i = 0, kept = 0; i < word.length && word.length <= LONGEST_NUMBER; i++)
        if (word.start[i] != '_' || i == 0)
            text[kept++] = word.start[i];
    const bool negative = text[0] == '-';
    const char *digits = text + (negative || text[0] == '+');
    if (!g_ascii_isdigit(*digits))
        return false;
    const int base = base_of(digits);
    char *suffix = NULL;
    errno = 0;
    const uint64_t size = strtoull(digits + (base == 10 ? 0 : 2), &suffix, base);
    const bool is_unsigned = base != 10 || *suffix == 'u' || *suffix == 'U';
    *number = (int64_t)(negative ? 0 - size : size);
    return errno == 0 && is_suffix(suffix) &&
           (is_unsigned || size <= (uint64_t)INT64_MAX + negative);
}
