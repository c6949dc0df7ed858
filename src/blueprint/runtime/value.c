#include "blueprint/runtime/value.h"

#include "base/random.h"
#include "blueprint/runtime/runtime.h"

/* What text and fractions count for against the limit of steps. */
enum { BYTES_A_STEP = 4, STEPS_TO_WRITE_FRACTION = 8 };

Value value_list(const Value *items, int32_t count)
{
    int32_t deepest = 0;
    bool references = true;
    for (int32_t i = 0; i < count; i++) {
        if (items[i].kind != VALUE_REFERENCE) {
            deepest = MAXIMUM(deepest, items[i].depth);
            references = false;
        }
    }
    Value list = {.kind = VALUE_LIST,
                  .references = references,
                  .depth = (int16_t)(deepest + 1),
                  .count = count};
    if (count > 0)
        list.items = items;
    else
        list.origin = NULL;
    return list;
}

Value value_set(const Value *items, int32_t count)
{
    Value set = value_list(items, count);
    set.distinct = true;
    return set;
}

bool value_to_whole(const Value *value, int64_t *whole)
{
    if (value->kind == VALUE_WHOLE) {
        *whole = value->whole;
        return true;
    }
    if (value->kind != VALUE_FRACTION || value->fraction < -0x1p63 || value->fraction >= 0x1p63)
        return false;
    *whole = (int64_t)value->fraction;
    return (double)*whole == value->fraction;
}

int32_t value_compare(const Value *a, const Value *b)
{
    int64_t first = 0;
    int64_t second = 0;
    if (value_to_whole(a, &first) && value_to_whole(b, &second))
        return (first > second) - (first < second);
    const double difference = value_amount(a) - value_amount(b);
    if (difference != 0 || a->kind == b->kind)
        return (difference > 0) - (difference < 0);
    /* The largest whole numbers round to 2^63, which as a fraction is above them all. */
    return a->kind == VALUE_WHOLE ? -1 : 1;
}

bool value_equal(const Value *a, const Value *b)
{
    if (value_is_number(a) && value_is_number(b))
        return value_compare(a, b) == 0;
    if (a->kind != b->kind || a->count != b->count)
        return false;
    switch (a->kind) {
    case VALUE_TRUTH:
        return a->truth == b->truth;
    case VALUE_TEXT:
        return strcmp(a->text, b->text) == 0;
    case VALUE_REFERENCE:
        return a->blueprint == b->blueprint;
    default:
        for (int32_t i = 0; i < a->count; i++)
            if (!value_equal(&a->items[i], &b->items[i]))
                return false;
        return true;
    }
}

uint64_t value_hash(const Value *value)
{
    int64_t whole = 0;
    uint64_t hash = VALUE_LIST;
    switch (value->kind) {
    case VALUE_REFERENCE:
        return value->blueprint->name->key;
    case VALUE_TRUTH:
        return value->truth;
    case VALUE_TEXT:
        return random_key(value->text);
    case VALUE_LIST:
        for (int32_t i = 0; i < value->count; i++)
            hash = random_derive(hash, value_hash(&value->items[i]));
        return hash;
    default:
        return value_to_whole(value, &whole) ? random_derive((uint64_t)whole, VALUE_WHOLE)
                                             : XXH3_64bits(&value->fraction, sizeof(double));
    }
}

int64_t value_steps(const Value *value, Handling handling, int64_t most)
{
    if (value->kind == VALUE_TEXT)
        return 1 + value->count / BYTES_A_STEP;
    if (handling == HANDLING_WRITTEN && value->kind == VALUE_REFERENCE)
        return 1 + value->blueprint->name->length / BYTES_A_STEP;
    if (handling == HANDLING_WRITTEN && value->kind == VALUE_FRACTION)
        return STEPS_TO_WRITE_FRACTION;
    if (handling == HANDLING_COMPARED && value->references)
        return 1 + value->count;
    int64_t steps = 1;
    for (int32_t i = 0; i < value->count && steps <= most; i++)
        steps += value_steps(&value->items[i], handling, most - steps);
    return steps;
}
