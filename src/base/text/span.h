/* Pieces of a document, compared without being copied. */
#ifndef BINDER_BASE_TEXT_SPAN_H
#define BINDER_BASE_TEXT_SPAN_H

#include <stdbool.h>
#include <stddef.h>

/* Borrowed bytes, without a NUL after them. */
typedef struct Span {
    const char *start;
    size_t length;
} Span;

Span span_of(const char *text);

/* These ignore the case of ASCII letters in any locale, which strncasecmp does not in Turkish. */
bool span_is(Span span, const char *word);
bool span_starts_with(Span span, const char *prefix);
bool span_ends_with(Span span, const char *suffix);
bool span_has(Span span, const char *part);

/* Whether the span has any of the parts, up to a NULL. */
bool span_has_any(Span span, const char *const parts[]);

/* The part after the first colon, or all of it. */
Span span_after_namespace(Span span);

#endif
