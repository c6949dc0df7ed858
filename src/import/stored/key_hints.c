#include "import/stored/key_hints.h"

#include "base/memory.h"

enum { MOST_DIGITS = 8 };

typedef struct KeyRule {
    Span text;
    KeyKind kind;
} KeyRule;

#define RULE(text, kind)                                                                           \
    {                                                                                              \
        {(text), sizeof(text) - 1}, (kind)                                                         \
    }

static const KeyRule WHOLE_KEYS[] = {
    RULE("id", KEY_ID),
    RULE("count", KEY_OF_STACK),
    RULE("tag", KEY_OF_STACK),
    RULE("components", KEY_OF_STACK),
    RULE("slot", KEY_SLOT),
    RULE("index", KEY_SLOT),
    RULE("page", KEY_PAGE),
    RULE("page_id", KEY_PAGE),
    RULE("symbol", KEY_SYMBOL),
    RULE("symbol_id", KEY_SYMBOL),
    RULE("symbolid", KEY_SYMBOL),
    RULE("linkpanel", KEY_PANEL),
    RULE("link_panel", KEY_PANEL),
    RULE("modifiers", KEY_MODIFIERS),
    RULE("discovered", KEY_DISCOVERED),
    RULE("seed", KEY_SEED),
    RULE("age_seed", KEY_SEED),
    RULE("text", KEY_TEXT),
    RULE("name", KEY_NAME),
    RULE("custom_name", KEY_NAME),
    RULE("item_name", KEY_NAME),
    RULE("agename", KEY_AGE_NAME),
    RULE("age_name", KEY_AGE_NAME),
    RULE("displayname", KEY_TITLE),
    RULE("display_name", KEY_TITLE),
    RULE("title", KEY_TITLE),
    RULE("item_title", KEY_TITLE),
    RULE("pendingtitle", KEY_TITLE),
};

/* What may stand before a number. */
static const KeyRule PREFIXES[] = {
    RULE("", KEY_NUMBER),
    RULE("slot", KEY_NUMBER),
    RULE("slot_", KEY_NUMBER),
    RULE("page", KEY_PAGE_NUMBER),
    RULE("page_", KEY_PAGE_NUMBER),
    RULE("symbol", KEY_PAGE_NUMBER),
    RULE("biome", KEY_BIOME_NUMBER),
};

static KeyKind kind_among(Span text, const KeyRule *rules, int32_t count)
{
    for (const KeyRule *rule = rules; rule < rules + count; rule++)
        if (rule->text.length == text.length && span_is(text, rule->text.start))
            return rule->kind;
    return KEY_OTHER;
}

Key key_read(Span text)
{
    /* A list of mixed types wraps each odd entry in a compound, under the empty key. */
    Key key = {.text = text, .kind = KEY_PAGE};
    if (text.length == 0)
        return key;
    Span stem = span_after_namespace(text);
    int32_t digits = 0;
    for (int32_t unit = 1; stem.length > 0 && digits < MOST_DIGITS;
         unit *= 10, digits++, stem.length--) {
        const char digit = stem.start[stem.length - 1];
        if (digit < '0' || digit > '9')
            break;
        key.number += (digit - '0') * unit;
    }
    key.kind = digits > 0 ? kind_among(stem, PREFIXES, COUNT_OF(PREFIXES))
                          : kind_among(stem, WHOLE_KEYS, COUNT_OF(WHOLE_KEYS));
    return key;
}

bool key_lends_headers(Key key)
{
    static const char *const PARTS[] = {"props", "link", "display", "custom_data", "components",
                                        "book",  "plan", "age_",    NULL};
    return key.kind >= KEY_NAME || span_is(span_after_namespace(key.text), "age") ||
           span_has_any(span_after_namespace(key.text), PARTS);
}
