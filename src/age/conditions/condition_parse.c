/*
 *   any        = all {"or" all}
 *   all        = unary {"and" unary}
 *   unary      = "not" unary | "(" any ")" | comparison
 *   comparison = KEY SIGN option {"|" option}
 *   option     = NUMBER | "none" | values ["x" COUNT | "of" values]
 *   values     = NAME | "[" SET "]"
 */
#include "age/conditions/condition.h"

#include "age/conditions/values.h"
#include "base/bitset.h"
#include "base/limits.h"
#include "base/text/span.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST_NAME = 120 };

#define DIGITS "0123456789"
#define WORD_BYTES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS

typedef struct ComparisonSign {
    const char *text;
    bool below, at, above; /* where the Age's number may be */
} ComparisonSign;

/* Each before those that it begins with. */
static const ComparisonSign SIGNS[] = {
    {"!=", true, false, true}, {"≠", true, false, true},  {"==", false, true, false},
    {"=", false, true, false}, {"<=", true, true, false}, {"≤", true, true, false},
    {">=", false, true, true}, {"≥", false, true, true},  {"<", true, false, false},
    {">", false, false, true},
};

typedef struct ConditionParser {
    const char *at;
    ValueFinder *finder;
    const Catalog *catalog;
    Arena *arena;
    ConditionFault *fault;
    int32_t depth;
} ConditionParser;

static const Condition *read_chain(ConditionParser *reader, ConditionKind kind, bool negated);

/* False, for `return blame(...)`, once the fault's message is set. */
static bool blame(const ConditionParser *reader, const char *start, size_t length)
{
    reader->fault->at = (int32_t)(start - reader->fault->text);
    reader->fault->length = (int32_t)length;
    return false;
}

#define BLAME(reader, start, length, ...)                                                          \
    (error_set(&(reader)->fault->error, __VA_ARGS__), blame((reader), (start), (length)))

static const char *after_spaces(const char *text)
{
    for (const char *next = text; unicode_is_space(unicode_next(&next));)
        text = next;
    return text;
}

static bool starts_word(const char *text, const char *word)
{
    return span_is((Span){text, strspn(text, WORD_BYTES)}, word);
}

static bool take_word(ConditionParser *reader, const char *word)
{
    const char *start = after_spaces(reader->at);
    const bool found = starts_word(start, word);
    reader->at = found ? start + strlen(word) : reader->at;
    return found;
}

static bool take(ConditionParser *reader, const char *text)
{
    const char *start = after_spaces(reader->at);
    const bool found = text_starts_with(start, text);
    reader->at = found ? start + strlen(text) : reader->at;
    return found;
}

/* The digits of a rate such as "x3" that starts here, or NULL. */
static const char *rate_at(const char *text)
{
    const size_t sign = *text == 'x' || *text == 'X' ? 1 : text_starts_with(text, "×") ? 2 : 0;
    const char *digits = after_spaces(text + sign);
    return sign && strspn(digits, DIGITS) ? digits : NULL;
}

/* The next place, from `text` on, at which a name could end. Names may hold spaces. */
static const char *name_end(const char *text)
{
    for (;; unicode_next(&text)) {
        const char *next = after_spaces(text);
        if (!*next || *next == '|' || *next == ')')
            return text;
        if (next > text && (starts_word(next, "and") || starts_word(next, "or") ||
                            starts_word(next, "of") || rate_at(next)))
            return text;
        text = next;
    }
}

static const char *unquoted(const ConditionParser *reader, const char *start, const char *end)
{
    const bool quoted = end - start >= 2 && (*start == '"' || *start == '\'') && end[-1] == *start;
    return text_slice(reader->arena, start + quoted, (size_t)(end - start) - 2 * (size_t)quoted);
}

/* A page's name may go on past such a place, as "Block of Gold" does: the longest that is one. */
static int32_t read_long_name(ConditionParser *reader, const ConditionKey *key, const char *start)
{
    int32_t found = NONE;
    const char *end = name_end(start);
    while (!key->word && *after_spaces(end) && *after_spaces(end) != '|') {
        end = name_end(after_spaces(end) + 1);
        if (end - start > LONGEST_NAME || memchr(start, '=', (size_t)(end - start)))
            break;
        const int32_t value = value_find_exactly(reader->finder, key, unquoted(reader, start, end));
        if (value != NONE) {
            found = value;
            reader->at = end;
        }
    }
    return found;
}

static bool read_name(ConditionParser *reader, const ConditionKey *key, int32_t *value)
{
    const char *start = reader->at;
    *value = read_long_name(reader, key, start);
    if (*value != NONE)
        return true;
    reader->at = name_end(start);
    while (key->role != ROLE_FEATURE && take_word(reader, "of"))
        reader->at = name_end(reader->at);
    const size_t length = (size_t)(reader->at - start);
    const char *name = unquoted(reader, start, reader->at);
    *value = value_find(reader->finder, key, name, &reader->fault->error);
    if (*value == NONE && strpbrk(name, "=<>,&;"))
        error_set(&reader->fault->error, "join conditions with `and` or `or`, and values with |");
    return *value != NONE || blame(reader, start, length);
}

static bool read_values(ConditionParser *reader, const ConditionKey *key, uint64_t *values)
{
    const char *start = reader->at = after_spaces(reader->at);
    if (*start == '[') {
        const size_t length = strcspn(start, "]");
        if (!start[length])
            return BLAME(reader, start, 1, "this [ is never closed");
        reader->at += length + 1;
        return value_add_set(reader->finder, key, text_slice(reader->arena, start + 1, length - 1),
                             values, &reader->fault->error) ||
               blame(reader, start, length + 1);
    }
    int32_t value = NONE;
    if (!read_name(reader, key, &value))
        return false;
    bitset_add(values, value);
    if (key_is(key, ABOUT_TIME) && value == TIME_STOPPED)
        *values |= 1U << TIME_DAY | 1U << TIME_NIGHT;
    return true;
}

static bool read_rate(ConditionParser *reader, Clause *clause)
{
    const char *start = after_spaces(reader->at);
    const char *digits = rate_at(start);
    if (!digits)
        return true;
    reader->at = digits + strspn(digits, DIGITS);
    const long pages = strtol(digits, NULL, 10);
    if (clause->key->role != ROLE_STRUCTURE)
        return BLAME(reader, start, (size_t)(reader->at - start), "only a structure takes a rate");
    if (pages < 1 || pages > LIMIT_BOOK_PAGES)
        return BLAME(reader, start, (size_t)(reader->at - start), "a rate is from x1 to x%d",
                     LIMIT_BOOK_PAGES);
    clause->least_pages = (int32_t)pages;
    return true;
}

/* In "obelisks of obsidian|stone" the alternative is another material. */
static bool material_follows(ConditionParser *reader)
{
    ConditionParser ahead = *reader;
    int32_t value = NONE;
    if (!take(&ahead, "|"))
        return false;
    const char *start = ahead.at = after_spaces(ahead.at);
    if (read_name(&ahead, &CONDITION_KEYS[ABOUT_FEATURE], &value))
        return false;
    ahead.at = start;
    return read_name(&ahead, &CONDITION_KEYS[ABOUT_MATERIAL], &value) && take(reader, "|");
}

static bool read_materials(ConditionParser *reader, Clause *clause)
{
    if (clause->key->role != ROLE_FEATURE || !take_word(reader, "of"))
        return true;
    uint64_t *materials =
        ARENA_NEW(reader->arena, uint64_t, bitset_words(reader->catalog->material_count));
    clause->materials = materials;
    do
        if (!read_values(reader, &CONDITION_KEYS[ABOUT_MATERIAL], materials))
            return false;
    while (material_follows(reader));
    return true;
}

static bool read_number(ConditionParser *reader, const ComparisonSign *sign, Clause *clause)
{
    const bool whole = clause->key->kind == KEY_KIND_WHOLE;
    const char *start = after_spaces(reader->at);
    reader->at = name_end(start);
    const char *text = text_slice(reader->arena, start, (size_t)(reader->at - start));
    char *end = NULL;
    const double number = strtod(text, &end);
    if (*end || end == text || text[strspn(text, whole ? "+" DIGITS : "+." DIGITS)] ||
        number > INT32_MAX)
        return BLAME(reader, start, strlen(text), "%s is a %snumber from 0 to %d%s",
                     clause->key->name, whole ? "whole " : "", INT32_MAX,
                     whole ? "" : ", such as 1.5");
    clause->interval = (Interval){number, number};
    if (sign->below == sign->above)
        return true;
    const double direction = sign->above ? 1 : -1;
    const double beyond = whole ? number + direction : nextafter(number, direction * INFINITY);
    const double limit = sign->at ? number : beyond;
    clause->interval = sign->above ? (Interval){limit, INFINITY} : (Interval){-INFINITY, limit};
    return true;
}

/* One alternative. `none` is the negation of having any. */
static bool read_option(ConditionParser *reader, const ComparisonSign *sign, Condition *option)
{
    Clause *clause = &option->clause;
    const ConditionKey *key = clause->key;
    if (key_is_number(key))
        return read_number(reader, sign, clause);
    const int32_t count = key_value_count(reader->catalog, key);
    uint64_t *values = ARENA_NEW(reader->arena, uint64_t, bitset_words(count) + 1);
    *clause = (Clause){key, values, bitset_words(count), .least_pages = 1};
    if (!key->may_be_none || !take_word(reader, "none"))
        return read_values(reader, key, values) && read_materials(reader, clause) &&
               read_rate(reader, clause);
    for (int32_t value = 0; value < count; value++)
        bitset_add(values, value);
    option->negated = !option->negated;
    return true;
}

static const ConditionKey *read_key(ConditionParser *reader)
{
    const char *start = reader->at;
    const size_t length = strspn(start, WORD_BYTES);
    const char *typed = unicode_fold(reader->arena, text_slice(reader->arena, start, length));
    reader->at += length;
    if (key_named(typed))
        return key_named(typed);
    const char *names[CONDITION_KEY_COUNT];
    const char *list = "";
    for (int32_t i = 0; i < CONDITION_KEY_COUNT; i++) {
        names[i] = CONDITION_KEYS[i].name;
        list = TEXT_JOIN(reader->arena, list, i ? ", " : "", names[i]);
    }
    const char *nearest = spelling_nearest(typed, names, CONDITION_KEY_COUNT);
    BLAME(reader, start, length, "%s%s: a condition is KEY=VALUE, where KEY is one of %s",
          length ? "no such key" : "a key is missing",
          nearest && length ? TEXT_JOIN(reader->arena, " (did you mean ", nearest, "?)") : "",
          list);
    return NULL;
}

static const ComparisonSign *read_sign(ConditionParser *reader, const ConditionKey *key)
{
    const char *start = after_spaces(reader->at);
    const ComparisonSign *sign = SIGNS;
    while (sign < SIGNS + COUNT_OF(SIGNS) && !take(reader, sign->text))
        sign++;
    if (sign < SIGNS + COUNT_OF(SIGNS) && (key_is_number(key) || sign->below == sign->above))
        return sign;
    BLAME(reader, start, (size_t)(after_spaces(reader->at) > start ? reader->at - start : 0),
          key_is_number(key) ? "%s takes =, !=, <, <=, > or >=, and then a number"
                             : "%s takes = or !=, as in KEY=VALUE",
          key->name);
    return NULL;
}

static void add_part(const ConditionParser *reader, Condition *parent, const Condition *part)
{
    /* The array doubles whenever its count reaches a power of two. */
    const Condition **parts = (const Condition **)parent->parts;
    if ((parent->count & (parent->count - 1)) == 0) {
        parts = ARENA_NEW(reader->arena, const Condition *, 2 * parent->count + 1);
        for (int32_t i = 0; i < parent->count; i++)
            parts[i] = parent->parts[i];
    }
    parts[parent->count++] = part;
    parent->parts = parts;
    parent->levers |= part->levers;
}

/* Plain alternatives become one clause, so that they are proved and explained together. */
static bool merge_option(const Condition *comparison, const Condition *option)
{
    const Clause *added = &option->clause;
    for (int32_t i = 0; i < comparison->count && added->values; i++) {
        const Clause *old = &comparison->parts[i]->clause;
        if (option->negated != (comparison->kind == CONDITION_ALL) ||
            option->negated != comparison->parts[i]->negated || old->materials ||
            added->materials || old->least_pages != added->least_pages)
            continue;
        for (int32_t word = 0; word < old->words; word++)
            ((uint64_t *)old->values)[word] |= added->values[word];
        return true;
    }
    return false;
}

static const char *text_since(const ConditionParser *reader, const char *start, const char *before,
                              const char *after)
{
    const char *typed = text_slice(reader->arena, start, (size_t)(reader->at - start));
    return TEXT_JOIN(reader->arena, before, unicode_trim(unicode_printable(reader->arena, typed)),
                     after);
}

static const Condition *read_comparison(ConditionParser *reader, bool negated)
{
    const char *start = reader->at = after_spaces(reader->at);
    const ConditionKey *key = read_key(reader);
    const ComparisonSign *sign = key ? read_sign(reader, key) : NULL;
    if (!sign)
        return NULL;
    const bool denies = negated != (sign->below && sign->above);
    Condition *comparison = ARENA_NEW(reader->arena, Condition, 1);
    *comparison = (Condition){.kind = denies ? CONDITION_ALL : CONDITION_ANY, .comparison = true};
    do {
        Condition *option = ARENA_NEW(reader->arena, Condition, 1);
        *option = (Condition){
            .clause.key = key, .negated = denies, .comparison = true, .levers = key->levers};
        if (!read_option(reader, sign, option))
            return NULL;
        if (!merge_option(comparison, option))
            add_part(reader, comparison, option);
    } while (sign->below == sign->above && take(reader, "|"));
    comparison->text = text_since(reader, start, negated ? "not " : "", "");
    for (int32_t i = 0; i < comparison->count; i++)
        ((Condition *)comparison->parts[i])->text = comparison->text;
    return comparison->count == 1 ? comparison->parts[0] : comparison;
}

static bool blame_rest(const ConditionParser *reader)
{
    const char *rest = after_spaces(reader->at);
    if (*rest == ')')
        return BLAME(reader, rest, 1, "this ) closes nothing");
    if (*rest == '|')
        return BLAME(reader, rest, 1, "only = and != take alternatives; join conditions with `or`");
    return BLAME(reader, rest, strlen(rest), "`and`, `or` or the end must follow a condition");
}

static const Condition *read_unary(ConditionParser *reader, bool negated)
{
    const char *start = after_spaces(reader->at);
    const bool denial = take_word(reader, "not");
    if (!denial && !take(reader, "("))
        return read_comparison(reader, negated);
    if (++reader->depth > LIMIT_CONDITION_DEPTH) {
        BLAME(reader, start, (size_t)(reader->at - start),
              "brackets and `not` are nested deeper than the limit of %d", LIMIT_CONDITION_DEPTH);
        return NULL;
    }
    const Condition *inner =
        denial ? read_unary(reader, !negated) : read_chain(reader, CONDITION_ANY, negated);
    reader->depth--;
    if (!inner || denial || take(reader, ")"))
        return inner;
    if (*after_spaces(reader->at))
        blame_rest(reader);
    else
        BLAME(reader, start, 1, "this ( is never closed");
    return NULL;
}

/* `kind` is as typed: under a `not`, `and` becomes `or` and the reverse. */
static const Condition *read_chain(ConditionParser *reader, ConditionKind kind, bool negated)
{
    const char *start = reader->at;
    Condition chain = {.kind = (kind == CONDITION_ANY) != negated ? CONDITION_ANY : CONDITION_ALL};
    do {
        const Condition *part = kind == CONDITION_ANY ? read_chain(reader, CONDITION_ALL, negated)
                                                      : read_unary(reader, negated);
        if (!part)
            return NULL;
        add_part(reader, &chain, part);
    } while (take_word(reader, kind == CONDITION_ANY ? "or" : "and"));
    if (chain.count == 1)
        return chain.parts[0];
    chain.text = text_since(reader, start, negated ? "not (" : "", negated ? ")" : "");
    return memcpy(ARENA_NEW(reader->arena, Condition, 1), &chain, sizeof chain);
}

static const Condition *read_whole(ValueFinder *finder, const char *text, ConditionFault *fault)
{
    ConditionParser reader = {text, finder, finder->legacy.catalog, finder->arena, fault, 0};
    *fault = (ConditionFault){.text = text};
    if (strlen(text) > LIMIT_CONDITION_BYTES) {
        BLAME(&reader, text, 0, "a condition is longer than the limit of %d bytes",
              LIMIT_CONDITION_BYTES);
        return NULL;
    }
    const Condition *condition = read_chain(&reader, CONDITION_ANY, false);
    if (!condition || (*after_spaces(reader.at) && !blame_rest(&reader)))
        return NULL;
    Condition *whole = ARENA_NEW(reader.arena, Condition, 1);
    *whole = *condition;
    whole->text = text_since(&reader, text, "", "");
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

const Condition *condition_parse_all(const Catalog *catalog, const StringList *texts, Arena *arena,
                                     ConditionFault *fault)
{
    ValueFinder finder = {.legacy.catalog = catalog, .arena = arena};
    const Condition **parts = ARENA_NEW(arena, const Condition *, texts->count);
    bool sound = true;
    for (int32_t i = 0; i < texts->count && sound; i++) {
        parts[i] = read_whole(&finder, texts->items[i], fault);
        sound = parts[i] != NULL;
    }
    value_finder_close(&finder);
    return sound ? condition_all(parts, texts->count, arena) : NULL;
}
