/* What the two halves of the conditions' parser share. */
#ifndef BINDER_AGE_CONDITIONS_CONDITION_PARSER_H
#define BINDER_AGE_CONDITIONS_CONDITION_PARSER_H

#include "age/conditions/condition.h"
#include "age/conditions/values.h"

#define DIGITS "0123456789"

typedef struct ComparisonSign {
    const char *text;
    bool below, at, above; /* where the Age's number may be */
} ComparisonSign;

typedef struct ConditionParser {
    const char *at;
    ValueFinder *finder;
    const Catalog *catalog;
    Arena *arena;
    ConditionFault *fault;
    int32_t depth;
} ConditionParser;

/* Points the fault, whose message is set, at these bytes. Both are false. */
bool parser_blame(const ConditionParser *parser, const char *start, size_t length);
#define BLAME(parser, start, length, ...)                                                          \
    (error_set(&(parser)->fault->error, __VA_ARGS__), parser_blame((parser), (start), (length)))

const char *parser_skip_spaces(const char *text);
bool parser_sees_word(const char *text, const char *word);

/* If the word, in any letter case, or the sign comes next, they step past it. */
bool parser_take_word(ConditionParser *parser, const char *word);
bool parser_take(ConditionParser *parser, const char *text);

/* One alternative after the sign, into a clause that has its key. */
bool parser_read_option(ConditionParser *parser, const ComparisonSign *sign, Condition *option);

#endif
