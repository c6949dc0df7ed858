/* Values in writing. */
#ifndef BINDER_BLUEPRINT_RUNTIME_NOTATION_H
#define BINDER_BLUEPRINT_RUNTIME_NOTATION_H

#include "blueprint/runtime/value.h"

enum { NUMBER_BYTES = 32 };

/* Of any value but a list: bare text, a reference by name, or a number written into `digits`. */
const char *notation_plain(const Value *value, char digits[NUMBER_BYTES]);

/* For a message: "the number 3", "a list". */
const char *notation_describe(const Value *value, Arena *arena);

/* For a message: the start of an expression as it was written, on one line. */
const char *notation_quote(const Node *node, Arena *arena);

#endif
