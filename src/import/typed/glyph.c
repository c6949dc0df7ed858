#include "import/typed/glyph.h"

#include "base/text/span.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <string.h>
#include <utf8proc.h>

enum { LONGEST_MARKUP = 200, SOFT_HYPHEN = 0xAD };

typedef struct GlyphRange {
    int32_t first, last;
    Glyph glyph;
} GlyphRange;

static const GlyphRange RANGES[] = {
    {0x00B7, 0x00B7, GLYPH_SEPARATOR}, /* middle dot */
    {0x00BB, 0x00BB, GLYPH_SEPARATOR}, /* guillemet, as an arrow */
    {0x00D7, 0x00D7, GLYPH_TIMES},
    {0x2012, 0x2015, GLYPH_SEPARATOR}, /* dashes */
    {0x2022, 0x2023, GLYPH_SEPARATOR}, /* bullets */
    {0x2026, 0x2026, GLYPH_STOP},      /* ellipsis */
    {0x2028, 0x2029, GLYPH_SEPARATOR},
    {0x203A, 0x203A, GLYPH_SEPARATOR},
    {0x2190, 0x21FF, GLYPH_SEPARATOR}, /* arrows */
    {0x25A0, 0x25FF, GLYPH_SEPARATOR}, /* shapes, as bullets */
    {0x2715, 0x2716, GLYPH_TIMES},
    {0x2794, 0x27FF, GLYPH_SEPARATOR}, /* more arrows */
    {0x3001, 0x3001, GLYPH_SEPARATOR}, /* the rest are the wide forms of ASCII's */
    {0x3002, 0x3002, GLYPH_STOP},
    {0xFE00, 0xFE0F, GLYPH_IGNORED}, /* these choose an emoji's look */
    {0xFF0C, 0xFF0C, GLYPH_SEPARATOR},
    {0xFF1A, 0xFF1A, GLYPH_COLON},
    {0xFF1B, 0xFF1B, GLYPH_SEPARATOR},
};

static Glyph glyph_of(int32_t character)
{
    if (character > 0 && character < 0x80 && strchr(",;+>|&=/\\", character))
        return GLYPH_SEPARATOR;
    if (character == '.' || character == '!' || character == '?')
        return GLYPH_STOP;
    if (character == ':')
        return GLYPH_COLON;
    for (int32_t i = 0; i < COUNT_OF(RANGES) && character >= RANGES[i].first; i++)
        if (character <= RANGES[i].last)
            return RANGES[i].glyph;
    const utf8proc_category_t category = utf8proc_category(character);
    const bool letter = (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC) ||
                        category == UTF8PROC_CATEGORY_ND || character == SOFT_HYPHEN;
    return letter ? GLYPH_LETTER : GLYPH_IGNORED;
}

Glyph glyph_at(const char *text, const char **after)
{
    const int32_t character = unicode_next(&text);
    if (after)
        *after = text;
    return glyph_of(character);
}

/* The length up to and including the next `closing` after the opening mark, or 0. */
static size_t enclosed_length(const char *text, const char *closing)
{
    const size_t mark = strlen(closing);
    const char *end = memmem(text + mark, strnlen(text + mark, LONGEST_MARKUP), closing, mark);
    return end ? (size_t)(end - text) + mark : 0;
}

/* BBCode's and HTML's. */
static size_t tag_length(const char *text, bool *separates)
{
    static const char *const STYLES[] = {"b",    "i",    "u",    "em",  "strong", "color",
                                         "size", "font", "span", "url", "x",      ""};
    static const char *const BLOCKS[] = {"*",    "li",   "br",  "p",     "ul",      "ol",
                                         "list", "code", "pre", "quote", "spoiler", "div"};
    const char *name = text + 1 + (text[1] == '/');
    const Span span = {name, strcspn(name, "]>= /[<")};
    const size_t length = enclosed_length(text, *text == '[' ? "]" : ">");
    if (length == 0)
        return 0;
    for (int32_t i = 0; i < COUNT_OF(BLOCKS); i++)
        *separates = *separates || span_is(span, BLOCKS[i]);
    bool known = *separates;
    for (int32_t i = 0; i < COUNT_OF(STYLES); i++)
        known = known || (span_is(span, STYLES[i]) &&
                          (name[span.length] != ' ' || strchr("]sc", name[span.length + 1])));
    return known && (span.length > 0 || length <= strlen("[ ]")) ? length : 0;
}

size_t glyph_markup_length(const char *text, bool *separates)
{
    static const char SECTION[] = "\u00A7";
    *separates = false;
    if (*text == '[' || *text == '<')
        return tag_length(text, separates);
    if (*text == '\033' && text[1] == '[') {
        const size_t length = 2 + strspn(text + 2, "0123456789;");
        return text[length] == 'm' ? length + 1 : 0;
    }
    if (*text == SECTION[0] && text[1] == SECTION[1] && text[2] &&
        strchr("0123456789abcdefklmnor", text[2]))
        return strlen(SECTION) + 1;
    const size_t name = *text == ':' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz_") : 0;
    return name > 0 && text[name + 1] == ':' && glyph_at(text + name + 2, NULL) != GLYPH_LETTER
               ? name + 2
               : 0;
}

size_t glyph_placeholder_length(const char *text)
{
    if (*text == '{' || (*text == '<' && text[1] != '-' && text[1] != ' '))
        return enclosed_length(text, *text == '{' ? "}" : ">");
    return *text == '~' && text[1] == '~' ? enclosed_length(text, "~~") : 0;
}
