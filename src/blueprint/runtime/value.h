/* What expressions give. A value never changes, and borrows whatever it points to. */
#ifndef BINDER_BLUEPRINT_RUNTIME_VALUE_H
#define BINDER_BLUEPRINT_RUNTIME_VALUE_H

#include "base/memory.h"

#include <stdbool.h>
#include <string.h>

typedef struct Blueprint Blueprint;
typedef struct Node Node;

typedef enum ValueKind {
    VALUE_WHOLE,
    VALUE_FRACTION, /* always finite */
    VALUE_TRUTH,
    VALUE_TEXT,
    VALUE_REFERENCE,
    VALUE_LIST,
} ValueKind;

/* Sixteen bytes, so that the limit of steps also limits memory. */
typedef struct Value {
    uint8_t kind;        /* a ValueKind */
    bool distinct : 1;   /* a list that is known to hold nothing twice */
    bool references : 1; /* a list of nothing else */
    int16_t depth;       /* of lists within lists: 1 for a flat one, 0 for any other value */
    int32_t count;       /* a list's items or a text's bytes */
    union {
        int64_t whole;
        double fraction;
        bool truth;
        const char *text;
        Blueprint *blueprint;
        const struct Value *items;
        const Node *origin; /* of an empty list: the expression that first gave it, or NULL */
    };
} Value;

static inline Value value_whole(int64_t whole)
{
    return (Value){.kind = VALUE_WHOLE, .whole = whole};
}

static inline Value value_fraction(double fraction)
{
    return (Value){.kind = VALUE_FRACTION, .fraction = fraction};
}

static inline Value value_truth(bool truth)
{
    return (Value){.kind = VALUE_TRUTH, .truth = truth};
}

static inline Value value_text(const char *text)
{
    return (Value){.kind = VALUE_TEXT, .count = (int32_t)strlen(text), .text = text};
}

static inline Value value_reference(Blueprint *blueprint)
{
    return (Value){.kind = VALUE_REFERENCE, .blueprint = blueprint};
}

static inline bool value_is_number(const Value *value)
{
    return value->kind == VALUE_WHOLE || value->kind == VALUE_FRACTION;
}

/* Of a number of either kind. */
static inline double value_amount(const Value *number)
{
    return number->kind == VALUE_WHOLE ? (double)number->whole : number->fraction;
}

Value value_list(const Value *items, int32_t count);

/* A list of items that are known to differ. */
Value value_set(const Value *items, int32_t count);

/* Whether the value is a number with nothing after the point, such as 3 or 3.0, within 64 bits. */
bool value_to_whole(const Value *value, int64_t *whole);

/* A number that is not negative as a count, or INT32_MAX if it is more. */
static inline int32_t value_to_count(const Value *number)
{
    return (int32_t)MINIMUM(value_amount(number), INT32_MAX);
}

/* Negative, zero or positive as the number `a` is below, equal to or above the number `b`. */
int32_t value_compare(const Value *a, const Value *b);

/* Numbers are equal by amount, lists item by item. Equal values have equal hashes. */
bool value_equal(const Value *a, const Value *b);
uint64_t value_hash(const Value *value);

typedef enum Handling { HANDLING_COMPARED, HANDLING_WRITTEN } Handling;

/*
 * The steps that it takes to go through all of a value. Lists share their items, so this can be
 * far more than it took to make it; counting stops somewhere past `most`.
 */
int64_t value_steps(const Value *value, Handling handling, int64_t most);

#endif
