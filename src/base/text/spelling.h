/* How near two spellings are, for "did you mean". Compare folded text (base/text/unicode.h). */
#ifndef BINDER_BASE_TEXT_SPELLING_H
#define BINDER_BASE_TEXT_SPELLING_H

#include "base/memory.h"

/* A spelling with what lets most comparisons end at once. It borrows the text. */
typedef struct Spelling {
    const char *text;
    int32_t length;
    uint64_t letters; /* a bit for each byte value that occurs, modulo 64 */
} Spelling;

Spelling spelling_of(const char *text);

/* The edits that a typist may plausibly have made in a word of this length. */
int32_t spelling_tolerance(const Spelling *typed);

/* Bytes inserted, removed, replaced or swapped with a neighbour; at most `limit` + 1. */
int32_t spelling_distance(const Spelling *a, const Spelling *b, int32_t limit);

/* The nearest of `count` names within the tolerance, or NULL. */
const char *spelling_nearest(const char *typed, const char *const names[], int32_t count);

/* " (did you mean NAME?)", to end a message with; "" for NULL. */
const char *spelling_offer(Arena *arena, const char *name);

#endif
