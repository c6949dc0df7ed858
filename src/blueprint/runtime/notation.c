#include "blueprint/runtime/notation.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "blueprint/runtime/runtime.h"

#include <float.h>
#include <stdlib.h>

enum { NUMBER_BYTES = 32, LONGEST_QUOTE = 200 };

/* By hand, because printf would take a fifth of the time of a batch. */
static void add_whole(Buffer *buffer, int64_t whole)
{
    char digits[NUMBER_BYTES];
    int32_t start = NUMBER_BYTES;
    uint64_t rest = whole < 0 ? 0 - (uint64_t)whole : (uint64_t)whole;
    do
        digits[--start] = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    if (whole < 0)
        digits[--start] = '-';
    buffer_add(buffer, digits + start, NUMBER_BYTES - start);
}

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
    switch (value->kind) {
    case VALUE_WHOLE:
        add_whole(buffer, value->whole);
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

static bool needs_no_escape(char byte)
{
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

/* Adds the first character of the text, and returns the rest. */
static const char *add_escaped(Buffer *buffer, const char *text)
{
    static const char DIGITS[] = "0123456789abcdef";
    const char *rest = text;
    const int32_t character = unicode_next(&rest);
    if (character == '"' || character == '\\') {
        buffer_add(buffer, (const char[]){'\\', *text}, 2);
    } else if (character == '\n' || character == '\t') {
        buffer_add_text(buffer, character == '\n' ? "\\n" : "\\t");
    } else if (unicode_is_control(character)) {
        buffer_add_text(buffer, "\\u");
        for (int32_t shift = 12; shift >= 0; shift -= 4)
            buffer_add(buffer, &DIGITS[(character >> shift) & 0xF], 1);
    } else {
        buffer_add(buffer, text, (int32_t)(rest - text));
    }
    return rest;
}

static void add_json_text(Buffer *buffer, const char *text)
{
    buffer_add_text(buffer, "\"");
    while (*text) {
        const char *end = text;
        while (needs_no_escape(*end))
            end++;
        buffer_add(buffer, text, (int32_t)(end - text));
        text = *end ? add_escaped(buffer, end) : end;
    }
    buffer_add_text(buffer, "\"");
}

void notation_add_json_name(Buffer *buffer, const Symbol *name, int32_t from)
{
    if (!name->plain) {
        add_json_text(buffer, name->text + from);
        return;
    }
    const int32_t length = name->length - from;
    char *quoted = buffer_extend(buffer, length + 2);
    quoted[0] = quoted[length + 1] = '"';
    memcpy(quoted + 1, name->text + from, (size_t)length);
}

static void add_json_list(Buffer *buffer, const Value *list)
{
    buffer_add_text(buffer, "[");
    for (int32_t i = 0; i < list->count; i++) {
        if (i > 0)
            buffer_add_text(buffer, ",");
        notation_add_json(buffer, &list->items[i]);
    }
    buffer_add_text(buffer, "]");
}

void notation_add_json(Buffer *buffer, const Value *value)
{
    if (value->kind == VALUE_LIST)
        add_json_list(buffer, value);
    else if (value->kind == VALUE_TEXT)
        add_json_text(buffer, value->text);
    else if (value->kind == VALUE_REFERENCE)
        notation_add_json_name(buffer, value->blueprint->name, 0);
    else
        notation_add_plain(buffer, value);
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
