/* The one word wrapper, for the commands and the UI. */
#ifndef BINDER_BASE_TEXT_WRAP_H
#define BINDER_BASE_TEXT_WRAP_H

#include "base/memory.h"

/*
 * The length in bytes of the text's first row, which ends at a line end or fits `width` cells.
 * Moves `*text` to the next row, or to NULL. A word is broken only if it fills a row by itself.
 */
size_t wrap_next_row(const char **text, int32_t width);

#endif
