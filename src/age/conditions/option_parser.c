/* What follows a comparison's sign: numbers, names, sets, rates and pairs. */
#include "age/conditions/condition_parser.h"

#include "base/bitset.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST_NAME = 120 };

/* The digits of a rate such as "x3" that starts here, or NULL. */
static const char *rate_at(const char *text)
{
    const size_t sign = *text == 'x' || *text == 'X' ? 1 : text_starts_with(text, "×") ? 2 : 0;
    const char *digits = parser_skip_spaces(text + sign);
    return sign && strspn(digits, DIGITS) ? digits : NULL;
}

/* The next place, from `text` on, at which a name could end. Names may hold spaces. */
static const char *name_end(const char *text)
{
    for (;; unicode_next(&text)) {
        const char *next = parser_skip_spaces(text);
        if (!*next || *next == '|' || *next == ')')
            return text;
        if (next > text && (parser_sees_word(next, "and") || parser_sees_word(next, "or") ||
                            parser_sees_word(next, "of") || rate_at(next)))
            return text;
        text = next;
    }
}

static const char *unquoted(const ConditionParser *parser, const char *start, const char *end)
{
    const bool quoted = end - start >= 2 && (*start == '"' || *start == '\'') && end[-1] == *start;
    return text_slice(parser->arena, start + quoted, (size_t)(end - start) - 2 * (size_t)quoted);
}

/* A page's name may go on past such a place, as "Block of Gold" does: the longest that is one. */
static int32_t read_long_name(ConditionParser *parser, const ConditionKey *key, const char *start)
{
    int32_t found = NONE;
    const char *end = name_end(start);
    while (!key->word && *parser_skip_spaces(end) && *parser_skip_spaces(end) != '|') {
        end = name_end(parser_skip_spaces(end) + 1);
        if (end - start > LONGEST_NAME || memchr(start, '=', (size_t)(end - start)))
            break;
        const int32_t value = value_find_exactly(parser->finder, key, unquoted(parser, start, end));
        if (value != NONE) {
            found = value;
            parser->at = end;
        }
    }
    return found;
}

static bool read_name(ConditionParser *parser, const ConditionKey *key, int32_t *value)
{
    const char *start = parser->at;
    *value = read_long_name(parser, key, start);
    if (*value != NONE)
        return true;
    parser->at = name_end(start);
    while (key->role != ROLE_FEATURE && parser_take_word(parser, "of"))
        parser->at = name_end(parser->at);
    const size_t length = (size_t)(parser->at - start);
    const char *name = unquoted(parser, start, parser->at);
    *value = value_find(parser->finder, key, name, &parser->fault->error);
    if (*value == NONE && strpbrk(name, "=<>,&;"))
        error_set(&parser->fault->error, "join conditions with `and` or `or`, and values with |");
    return *value != NONE || parser_blame(parser, start, length);
}

static bool read_values(ConditionParser *parser, const ConditionKey *key, uint64_t *values)
{
    const char *start = parser->at = parser_skip_spaces(parser->at);
    if (*start == '[') {
        const size_t length = strcspn(start, "]");
        if (!start[length])
            return BLAME(parser, start, 1, "this [ is never closed");
        parser->at += length + 1;
        return value_add_set(parser->finder, key, text_slice(parser->arena, start + 1, length - 1),
                             values, &parser->fault->error) ||
               parser_blame(parser, start, length + 1);
    }
    int32_t value = NONE;
    if (!read_name(parser, key, &value))
        return false;
    bitset_add(values, value);
    if (key_is(key, ABOUT_TIME) && value == TIME_STOPPED)
        *values |= 1U << TIME_DAY | 1U << TIME_NIGHT;
    return true;
}

static bool read_rate(ConditionParser *parser, Clause *clause)
{
    const char *start = parser_skip_spaces(parser->at);
    const char *digits = rate_at(start);
    if (!digits)
        return true;
    parser->at = digits + strspn(digits, DIGITS);
    const long pages = strtol(digits, NULL, 10);
    if (clause->key->role != ROLE_STRUCTURE)
        return BLAME(parser, start, (size_t)(parser->at - start), "only a structure takes a rate");
    if (pages < 1 || pages > LIMIT_BOOK_PAGES)
        return BLAME(parser, start, (size_t)(parser->at - start), "a rate is from x1 to x%d",
                     LIMIT_BOOK_PAGES);
    clause->least_pages = (int32_t)pages;
    return true;
}

/* In "obelisks of obsidian|stone" the alternative is another material. */
static bool material_follows(ConditionParser *parser)
{
    ConditionParser ahead = *parser;
    int32_t value = NONE;
    if (!parser_take(&ahead, "|"))
        return false;
    const char *start = ahead.at = parser_skip_spaces(ahead.at);
    if (read_name(&ahead, &CONDITION_KEYS[ABOUT_FEATURE], &value))
        return false;
    ahead.at = start;
    return read_name(&ahead, &CONDITION_KEYS[ABOUT_MATERIAL], &value) && parser_take(parser, "|");
}

static bool read_materials(ConditionParser *parser, Clause *clause)
{
    if (clause->key->role != ROLE_FEATURE || !parser_take_word(parser, "of"))
        return true;
    uint64_t *materials =
        ARENA_NEW(parser->arena, uint64_t, bitset_words(parser->catalog->material_count));
    clause->materials = materials;
    do
        if (!read_values(parser, &CONDITION_KEYS[ABOUT_MATERIAL], materials))
            return false;
    while (material_follows(parser));
    return true;
}

static bool read_number(ConditionParser *parser, const ComparisonSign *sign, Clause *clause)
{
    const bool whole = clause->key->kind == KEY_KIND_WHOLE;
    const char *start = parser_skip_spaces(parser->at);
    parser->at = name_end(start);
    const char *text = text_slice(parser->arena, start, (size_t)(parser->at - start));
    char *end = NULL;
    const double number = strtod(text, &end);
    if (*end || end == text || text[strspn(text, whole ? "+" DIGITS : "+." DIGITS)] ||
        number > INT32_MAX)
        return BLAME(parser, start, strlen(text), "%s is a %snumber from 0 up, such as %s%s",
                     clause->key->name, whole ? "whole " : "", whole ? "2" : "1.5",
                     number > INT32_MAX ? "; that one is too large" : "");
    clause->interval = (Interval){number, number};
    if (sign->below == sign->above)
        return true;
    const double limit = sign->at ? number : key_step(clause->key, number, sign->above ? 1 : -1);
    clause->interval = sign->above ? (Interval){limit, INFINITY} : (Interval){-INFINITY, limit};
    return true;
}

/* `none` is the negation of having any. */
bool parser_read_option(ConditionParser *parser, const ComparisonSign *sign, Condition *option)
{
    Clause *clause = &option->clause;
    const ConditionKey *key = clause->key;
    if (key_is_number(key))
        return read_number(parser, sign, clause);
    const int32_t count = key_value_count(parser->catalog, key);
    uint64_t *values = ARENA_NEW(parser->arena, uint64_t, bitset_words(count) + 1);
    *clause = (Clause){key, values, bitset_words(count), .least_pages = 1};
    if (!key->may_be_none || !parser_take_word(parser, "none"))
        return read_values(parser, key, values) && read_materials(parser, clause) &&
               read_rate(parser, clause);
    for (int32_t value = 0; value < count; value++)
        bitset_add(values, value);
    option->negated = !option->negated;
    return true;
}
