/* The strings and numbers of SNBT. */
#ifndef BINDER_IMPORT_NBT_SNBT_SCALAR_H
#define BINDER_IMPORT_NBT_SNBT_SCALAR_H

#include "import/nbt/nbt.h"

/* The length of the unquoted key at the start of the text, and of an ID, which may have : and /. */
size_t snbt_key_length(const char *text);
size_t snbt_id_length(const char *text);

/* The length of the quoted string at the start, with its quotes; 0 if there is no whole one. */
size_t snbt_quoted_length(const char *text);

/* What such a string says. The result is borrowed from it, or else made in the arena. */
Span snbt_unquote(Span quoted, Arena *arena);

/* Whether an unquoted value is a boolean or an integer of at most 64 bits, in any spelling. */
bool snbt_integer(Span word, int64_t *number);

#endif
