#include "blueprint/runtime/notation.h"

#include "base/text/text.h"
#include "blueprint/runtime/runtime.h"

#include <float.h>
#include <inttypes.h>
#include <stdlib.h>

enum { NUMBER_BYTES = 32, LONGEST_QUOTE = 200 };

/* With no more digits than it takes to read the same number back. */
static void add_fraction(Buffer *buffer, double fraction)
{
    char digits[NUMBER_BYTES];
    for (int precision = DBL_DIG; precision <= DBL_DECIMAL_DIG; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, fraction + 0.0);
        if (precision == DBL_DECIMAL_DIG || strtod(digits, NULL) == fraction)
            break;
    }
    buffer_add_text(buffer, digits);
}

void notation_add_plain(Buffer *buffer, const Value *value)
{
    char digits[NUMBER_BYTES];
    switch (value->kind) {
    case VALUE_WHOLE:
        snprintf(digits, sizeof digits, "%" PRId64, value->whole);
        buffer_add_text(buffer, digits);
        break;
    case VALUE_FRACTION:
        add_fraction(buffer, value->fraction);
        break;
    case VALUE_TRUTH:
        buffer_add_text(buffer, value->truth ? "true" : "false");
        break;
    case VALUE_TEXT:
        buffer_add(buffer, value->text, value->count);
        break;
    case VALUE_REFERENCE:
        buffer_add_text(buffer, value->blueprint->name->text);
        break;
    default:
        for (int32_t i = 0; i < value->count; i++)
            notation_add_plain(buffer, &value->items[i]);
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
    Buffer plain = {0};
    notation_add_plain(&plain, value);
    const char *words = TEXT_JOIN(arena, value_is_number(value) ? "the number " : "", plain.text);
    free(plain.text);
    return words;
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
