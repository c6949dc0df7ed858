/*
 *   any        = all {"or" all}
 *   all        = unary {"and" unary}
 *   unary      = "not" unary | "(" any ")" | comparison
 *   comparison = KEY SIGN option {"|" option}
 *   option     = NUMBER | "none" | values ["x" COUNT | "of" values]
 *   values     = NAME | "[" SET "]"
 */
#include "age/conditions/condition_parser.h"

#include "base/text/span.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#define WORD_BYTES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS

/* Each before those that it begins with. */
static const ComparisonSign SIGNS[] = {
    {"!=", true, false, true}, {"≠", true, false, true},  {"==", false, true, false},
    {"=", false, true, false}, {"<=", true, true, false}, {"≤", true, true, false},
    {">=", false, true, true}, {"≥", false, true, true},  {"<", true, false, false},
    {">", false, false, true},
};

static const Condition *read_chain(ConditionParser *parser, ConditionKind kind, bool negated);

bool parser_blame(const ConditionParser *parser, const char *start, size_t length)
{
    parser->fault->at = (int32_t)(start - parser->fault->text);
    parser->fault->length = (int32_t)length;
    return false;
}

const char *parser_skip_spaces(const char *text)
{
    for (const char *next = text; unicode_is_space(unicode_next(&next));)
        text = next;
    return text;
}

bool parser_sees_word(const char *text, const char *word)
{
    return span_is((Span){text, strspn(text, WORD_BYTES)}, word);
}

bool parser_take_word(ConditionParser *parser, const char *word)
{
    const char *start = parser_skip_spaces(parser->at);
    const bool found = parser_sees_word(start, word);
    parser->at = found ? start + strlen(word) : parser->at;
    return found;
}

bool parser_take(ConditionParser *parser, const char *text)
{
    const char *start = parser_skip_spaces(parser->at);
    const bool found = text_starts_with(start, text);
    parser->at = found ? start + strlen(text) : parser->at;
    return found;
}

static const ConditionKey *read_key(ConditionParser *parser)
{
    const char *start = parser->at;
    const size_t length = strspn(start, WORD_BYTES);
    const char *typed = unicode_fold(parser->arena, text_slice(parser->arena, start, length));
    parser->at += length;
    if (key_named(typed))
        return key_named(typed);
    const char *names[CONDITION_KEY_COUNT];
    for (int32_t i = 0; i < CONDITION_KEY_COUNT; i++)
        names[i] = CONDITION_KEYS[i].name;
    const char *nearest = spelling_nearest(typed, names, CONDITION_KEY_COUNT);
    BLAME(parser, start, length,
          "%s%s: a condition is KEY=VALUE, as in weather=rain|storm, where KEY is one of %s",
          length ? "no such key" : "a key is missing",
          spelling_offer(parser->arena, length ? nearest : NULL),
          text_list(parser->arena, names, CONDITION_KEY_COUNT, ", ", ", "));
    return NULL;
}

static const ComparisonSign *read_sign(ConditionParser *parser, const ConditionKey *key)
{
    const char *start = parser_skip_spaces(parser->at);
    const ComparisonSign *sign = SIGNS;
    while (sign < SIGNS + COUNT_OF(SIGNS) && !parser_take(parser, sign->text))
        sign++;
    if (sign < SIGNS + COUNT_OF(SIGNS) && (key_is_number(key) || sign->below == sign->above))
        return sign;
    BLAME(parser, start, (size_t)(parser_skip_spaces(parser->at) > start ? parser->at - start : 0),
          key_is_number(key) ? "%s takes =, !=, <, <=, > or >=, and then a number"
                             : "%s takes = or !=, as in KEY=VALUE",
          key->name);
    return NULL;
}

/* Plain alternatives become one clause, so that they are proved and explained together. */
static bool merge_option(const ConditionList *options, const Condition *option, bool denies)
{
    const Clause *added = &option->clause;
    if (!added->values || added->materials || option->negated != denies)
        return false;
    for (int32_t i = 0; i < options->count; i++) {
        const Clause *old = &options->items[i]->clause;
        if (options->items[i]->negated != denies || old->materials ||
            old->least_pages != added->least_pages)
            continue;
        for (int32_t word = 0; word < old->words; word++)
            ((uint64_t *)old->values)[word] |= added->values[word];
        return true;
    }
    return false;
}

/* The one part, or else `whole` with all of them. */
static const Condition *join_parts(Condition whole, const ConditionList *parts, Arena *arena)
{
    if (parts->count == 1)
        return parts->items[0];
    whole.parts = parts->items;
    whole.count = parts->count;
    for (int32_t i = 0; i < parts->count; i++)
        whole.levers |= parts->items[i]->levers;
    return ARENA_COPY(arena, &whole, 1);
}

static const char *text_since(const ConditionParser *parser, const char *start, const char *before,
                              const char *after)
{
    const char *typed = text_slice(parser->arena, start, (size_t)(parser->at - start));
    return TEXT_JOIN(parser->arena, before, unicode_trim(unicode_printable(parser->arena, typed)),
                     after);
}

static const Condition *read_comparison(ConditionParser *parser, bool negated)
{
    const char *start = parser->at = parser_skip_spaces(parser->at);
    const ConditionKey *key = read_key(parser);
    const ComparisonSign *sign = key ? read_sign(parser, key) : NULL;
    if (!sign)
        return NULL;
    const bool denies = negated != (sign->below && sign->above);
    ConditionList options = {0};
    do {
        Condition *option = ARENA_NEW(parser->arena, Condition, 1);
        *option = (Condition){
            .clause.key = key, .negated = denies, .comparison = true, .levers = key->levers};
        if (!parser_read_option(parser, sign, option))
            return NULL;
        if (!merge_option(&options, option, denies))
            ARENA_APPEND(parser->arena, &options, option);
    } while (sign->below == sign->above && parser_take(parser, "|"));
    const Condition whole = {text_since(parser, start, negated ? "not " : "", ""),
                             denies ? CONDITION_ALL : CONDITION_ANY, .comparison = true};
    for (int32_t i = 0; i < options.count; i++)
        ((Condition *)options.items[i])->text = whole.text;
    return join_parts(whole, &options, parser->arena);
}

static bool blame_rest(const ConditionParser *parser)
{
    const char *rest = parser_skip_spaces(parser->at);
    if (*rest == ')')
        return BLAME(parser, rest, 1, "this ) closes nothing");
    if (*rest == '|')
        return BLAME(parser, rest, 1, "only = and != take alternatives; join conditions with `or`");
    return BLAME(parser, rest, strlen(rest), "`and`, `or` or the end must follow a condition");
}

static const Condition *read_unary(ConditionParser *parser, bool negated)
{
    const char *start = parser_skip_spaces(parser->at);
    const bool denial = parser_take_word(parser, "not");
    if (!denial && !parser_take(parser, "("))
        return read_comparison(parser, negated);
    if (++parser->depth > LIMIT_CONDITION_DEPTH) {
        BLAME(parser, start, (size_t)(parser->at - start),
              "brackets and `not` are nested deeper than the limit of %d", LIMIT_CONDITION_DEPTH);
        return NULL;
    }
    const Condition *inner =
        denial ? read_unary(parser, !negated) : read_chain(parser, CONDITION_ANY, negated);
    parser->depth--;
    if (!inner || denial || parser_take(parser, ")"))
        return inner;
    if (*parser_skip_spaces(parser->at))
        blame_rest(parser);
    else
        BLAME(parser, start, 1, "this ( is never closed");
    return NULL;
}

/* `kind` is as typed: under a `not`, `and` becomes `or` and the reverse. */
static const Condition *read_chain(ConditionParser *parser, ConditionKind kind, bool negated)
{
    const char *start = parser->at;
    ConditionList parts = {0};
    do {
        const Condition *part = kind == CONDITION_ANY ? read_chain(parser, CONDITION_ALL, negated)
                                                      : read_unary(parser, negated);
        if (!part)
            return NULL;
        ARENA_APPEND(parser->arena, &parts, part);
    } while (parser_take_word(parser, kind == CONDITION_ANY ? "or" : "and"));
    const Condition whole = {text_since(parser, start, negated ? "not (" : "", negated ? ")" : ""),
                             .kind = (kind == CONDITION_ANY) != negated ? CONDITION_ANY
                                                                        : CONDITION_ALL};
    return join_parts(whole, &parts, parser->arena);
}

static const Condition *read_whole(ValueFinder *finder, const char *text, ConditionFault *fault)
{
    ConditionParser parser = {text, finder, finder->legacy.catalog, finder->arena, fault, 0};
    *fault = (ConditionFault){.text = text};
    if (strlen(text) > LIMIT_CONDITION_BYTES) {
        BLAME(&parser, text, 0, "a condition is longer than the limit of %d bytes",
              LIMIT_CONDITION_BYTES);
        return NULL;
    }
    const Condition *condition = read_chain(&parser, CONDITION_ANY, false);
    if (!condition || (*parser_skip_spaces(parser.at) && !blame_rest(&parser)))
        return NULL;
    Condition *whole = ARENA_COPY(parser.arena, condition, 1);
    whole->text = text_since(&parser, text, "", "");
    return whole;
}

const Condition *condition_parse(const Catalog *catalog, const char *text, Arena *arena,
                                 ConditionFault *fault)
{
    ValueFinder finder = {.legacy.catalog = catalog, .arena = arena};
    const Condition *condition = read_whole(&finder, text, fault);
    value_finder_close(&finder);
    return condition;
}

const Condition *condition_parse_all(const Catalog *catalog, const char *const *texts,
                                     int32_t count, Arena *arena, ConditionFault *fault)
{
    ValueFinder finder = {.legacy.catalog = catalog, .arena = arena};
    const Condition **parts = ARENA_NEW(arena, const Condition *, count);
    bool sound = true;
    for (int32_t i = 0; i < count && sound; i++) {
        parts[i] = read_whole(&finder, texts[i], fault);
        sound = parts[i] != NULL;
    }
    value_finder_close(&finder);
    return sound ? condition_all(parts, count, arena) : NULL;
}
