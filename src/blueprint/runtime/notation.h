/* Values in writing. */
#ifndef BINDER_BLUEPRINT_RUNTIME_NOTATION_H
#define BINDER_BLUEPRINT_RUNTIME_NOTATION_H

#include "base/text/buffer.h"
#include "blueprint/runtime/value.h"

/* As `str` joins it: bare text, a reference by name, a list's items with nothing between. */
void notation_add_plain(Buffer *buffer, const Value *value);

/* For a message: "the number 3", "a list". */
const char *notation_describe(const Value *value, Arena *arena);

/* For a message: the start of an expression as it was written, on one line. */
const char *notation_quote(const Node *node, Arena *arena);

#endif
