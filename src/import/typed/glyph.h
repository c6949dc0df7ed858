/* What single characters and bits of markup mean in a typed list. */
#ifndef BINDER_IMPORT_TYPED_GLYPH_H
#define BINDER_IMPORT_TYPED_GLYPH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum Glyph {
    GLYPH_IGNORED, /* spaces, quotes, emphasis, emoji */
    GLYPH_LETTER,  /* or digit, of any script */
    GLYPH_SEPARATOR,
    GLYPH_COLON,
    GLYPH_STOP,
    GLYPH_TIMES,
} Glyph;

/* The first character's kind. Advances `*after` past it, unless that is NULL. */
Glyph glyph_at(const char *text, const char **after);

/* The length of a tag, a tick box, an emoji's name or a colour code at the start, or 0. */
size_t glyph_markup_length(const char *text, bool *separates);

/* The length of "{...}", "<...>" or "~~struck out~~" at the start, or 0. */
size_t glyph_placeholder_length(const char *text);

#endif
