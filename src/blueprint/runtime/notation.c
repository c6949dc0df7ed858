#include "blueprint/runtime/notation.h"

#include "base/text/text.h"
#include "blueprint/runtime/runtime.h"

#include <float.h>
#include <inttypes.h>
#include <stdlib.h>

enum { LONGEST_QUOTE = 200 };

const char *notation_plain(const Value *value, char digits[NUMBER_BYTES])
{
    switch (value->kind) {
    case VALUE_WHOLE:
        snprintf(digits, NUMBER_BYTES, "%" PRId64, value->whole);
        return digits;
    case VALUE_FRACTION:
        /* With no more digits than it takes to read the same number back. */
        for (int precision = DBL_DIG;; precision++) {
            snprintf(digits, NUMBER_BYTES, "%.*g", precision, value->fraction + 0.0);
            if (precision == DBL_DECIMAL_DIG || strtod(digits, NULL) == value->fraction)
                return digits;
        }
    case VALUE_TRUTH:
        return value->truth ? "true" : "false";
    case VALUE_TEXT:
        return value->text;
    default:
        return value->blueprint->name->text;
    }
}

const char *notation_describe(const Value *value, Arena *arena)
{
    if (value->kind == VALUE_LIST)
        return "a list";
    if (value->kind == VALUE_TEXT)
        return text_format(arena, "the text \"" NAME_FORMAT "\"", value->text);
    if (value->kind == VALUE_REFERENCE)
        return text_format(arena, "the %s " NAME_FORMAT,
                           value->blueprint->page == NONE ? "blueprint" : "page",
                           value->blueprint->name->text);
    char digits[NUMBER_BYTES];
    return TEXT_JOIN(arena, value_is_number(value) ? "the number " : "",
                     notation_plain(value, digits));
}

const char *notation_quote(const Node *node, Arena *arena)
{
    char *quote = ARENA_NEW(arena, char, LONGEST_QUOTE + 1);
    int32_t length = 0;
    int32_t read = 0;
    for (; read < node->length && length < LONGEST_QUOTE; read++) {
        if ((uint8_t)node->at[read] > ' ')
            quote[length++] = node->at[read];
        else if (length > 0 && quote[length - 1] != ' ')
            quote[length++] = ' ';
    }
    return TEXT_JOIN(arena, quote, read < node->length ? "..." : "");
}
