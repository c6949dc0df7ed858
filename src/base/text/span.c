#include "base/text/span.h"

#include <string.h>

Span span_of(const char *text)
{
    return (Span){text, strlen(text)};
}

static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool same_letters(const char *a, const char *b, size_t length)
{
    size_t same = 0;
    while (same < length && lower(a[same]) == lower(b[same]))
        same++;
    return same == length;
}

bool span_is(Span span, const char *word)
{
    return span.length == strlen(word) && same_letters(span.start, word, span.length);
}

bool span_starts_with(Span span, const char *prefix)
{
    const size_t length = strlen(prefix);
    return span.length >= length && same_letters(span.start, prefix, length);
}

bool span_ends_with(Span span, const char *suffix)
{
    const size_t length = strlen(suffix);
    return span.length >= length && same_letters(span.start + span.length - length, suffix, length);
}

bool span_has(Span span, const char *part)
{
    const size_t length = strlen(part);
    for (size_t at = 0; at + length <= span.length; at++)
        if (same_letters(span.start + at, part, length))
            return true;
    return false;
}

bool span_has_any(Span span, const char *const parts[])
{
    while (*parts && !span_has(span, *parts))
        parts++;
    return *parts != NULL;
}

Span span_after_namespace(Span span)
{
    const char *colon = span.length > 0 ? memchr(span.start, ':', span.length) : NULL;
    return colon ? (Span){colon + 1, span.length - (size_t)(colon + 1 - span.start)} : span;
}
