/* Strings as characters. Text is UTF-8 everywhere. Arenas are used as in base/text/text.h. */
#ifndef BINDER_BASE_TEXT_UNICODE_H
#define BINDER_BASE_TEXT_UNICODE_H

#include "base/error.h"
#include "base/memory.h"

enum { UNICODE_REPLACEMENT = 0xFFFD };

/* Fails, naming the line and saying to save as UTF-8, on invalid bytes and on NUL. */
bool unicode_validate(const char *bytes, size_t size, Error *error);

/* What a player sent, on the heap, with U+FFFD for each bad byte. NULL for UTF-16. */
char *unicode_decode(const char *bytes, size_t size, Error *error);

/* The text after its byte-order mark, if it has one. */
const char *unicode_skip_bom(const char *text);

/* Decodes one character and advances. An invalid byte gives U+FFFD; the end gives 0 and stays. */
int32_t unicode_next(const char **text);

/* Whether a terminal would obey it, or break or reorder the line, rather than show it. */
bool unicode_is_control(int32_t character);

/* White space of any script, no-break and zero-width spaces included. */
bool unicode_is_space(int32_t character);

/* Removes white space of any script from both ends, in place. Returns the new start. */
char *unicode_trim(char *text);

/* The form in which names are compared: NFKC, case-folded, trimmed, with single spaces. */
char *unicode_fold(Arena *arena, const char *text) NEVER_NULL;

/* How many bytes of printable ASCII the text starts with. */
size_t unicode_plain_length(const char *text);

/* Whether the text is all printable ASCII, and so is its own printable form. */
bool unicode_is_plain(const char *text);

/* One line that is safe to show: tabs and line ends become spaces, other controls U+FFFD. */
char *unicode_printable(Arena *arena, const char *text) NEVER_NULL;

/* The terminal cells that the printable form of the text takes. */
int32_t unicode_width(const char *text);

/* Markdown that renders as exactly the printable form of the text, also inside a table. */
char *unicode_markdown(Arena *arena, const char *text) NEVER_NULL;

/* The same as a code span, in which no site makes a link or a mention of it. */
char *unicode_code_span(Arena *arena, const char *text) NEVER_NULL;

#endif
