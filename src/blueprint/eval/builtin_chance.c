/* The functions that draw. What a seed masters depends on each of their draws: change none. */
#include "blueprint/eval/sets.h"
#include "blueprint/runtime/notation.h"

#include <math.h>

/* Uniform from 0 to `most`, which random_below is not for wide ranges. */
static uint64_t draw_up_to(Random *random, uint64_t most)
{
    if (most <= UINT16_MAX)
        return (uint64_t)random_below(random, (int32_t)most + 1);
    for (;;) {
        const uint64_t high = random_next(random);
        const uint64_t drawn = (high << 32 | random_next(random)) >> __builtin_clzll(most);
        if (drawn <= most)
            return drawn;
    }
}

static bool apply_rand(Evaluator *evaluator, const Call *call, Value *result)
{
    const Value *low = &call->values[0];
    const Value *high = &call->values[1];
    if (value_compare(low, high) > 0)
        return BLAME(evaluator, call->node->at, "rand needs the low end first: %s is above %s",
                     notation_describe(low, evaluator->arena),
                     notation_describe(high, evaluator->arena));
    Random *random = evaluator_random(evaluator);
    if (low->kind == VALUE_WHOLE && high->kind == VALUE_WHOLE) {
        const uint64_t start = (uint64_t)low->whole;
        *result = value_whole((int64_t)(start + draw_up_to(random, (uint64_t)high->whole - start)));
        return true;
    }
    /* Mixing the ends cannot overflow as their difference can, but may round past one. */
    const double part = random_fraction(random);
    const double mixed = value_amount(low) * (1 - part) + value_amount(high) * part;
    *result = value_fraction(fmin(fmax(mixed, value_amount(low)), value_amount(high)));
    return true;
}

static bool apply_chance(Evaluator *evaluator, const Call *call, Value *result)
{
    const double probability = value_amount(&call->values[0]);
    if (probability < 0 || probability > 1)
        return BLAME(evaluator, call->arguments[0].at,
                     "chance needs a probability from 0 to 1 here, not %s",
                     notation_describe(&call->values[0], evaluator->arena));
    *result = value_truth(random_fraction(evaluator_random(evaluator)) < probability);
    return true;
}

static bool refuse_empty(Evaluator *evaluator, const Node *argument, const Node *origin)
{
    const char *written = notation_quote(argument, evaluator->arena);
    if (!origin || origin == argument)
        return BLAME(evaluator, argument->at, "nothing to pick: %s is empty", written);
    return BLAME(evaluator, argument->at, "nothing to pick: %s is empty, because %s is", written,
                 notation_quote(origin, evaluator->arena));
}

static bool apply_pick(Evaluator *evaluator, const Call *call, Value *result)
{
    const Value *list = &call->values[0];
    if (list->count == 0)
        return refuse_empty(evaluator, &call->arguments[0], list->origin);
    *result = list->items[random_below(evaluator_random(evaluator), list->count)];
    return true;
}

static int32_t *deck_of(Library *library, int32_t size)
{
    for (int32_t card = library->deck.count; card < size; card++)
        ARENA_APPEND(&library->arena, &library->deck, card);
    return library->deck.items;
}

/* Deals `count` items of the list. The work follows the count, however long the list is. */
static bool deal(Evaluator *evaluator, const Call *call, const Value *list, int32_t count,
                 Value *result)
{
    if (list->count == 0) {
        *result = *list;
        return true;
    }
    if (!evaluator_spend(evaluator, call->node->at, count))
        return false;
    Random *random = evaluator_random(evaluator);
    int32_t *deck = deck_of(evaluator->library, list->count);
    Value *items = ARENA_NEW(evaluator->arena, Value, count);
    for (int32_t i = 0; i < count; i++) {
        const int32_t place = i + random_below(random, list->count - i);
        const int32_t card = deck[place];
        deck[place] = deck[i];
        deck[i] = card;
        items[i] = list->items[card];
    }
    /* Behind the hand, only the places that its cards came from were touched. */
    for (int32_t i = 0; i < count; i++) {
        if (deck[i] >= count)
            deck[deck[i]] = deck[i];
        deck[i] = i;
    }
    *result = value_list(items, count);
    result->distinct = list->distinct;
    return true;
}

static bool apply_sample(Evaluator *evaluator, const Call *call, Value *result)
{
    Value pool;
    const int32_t wanted = value_to_count(&call->values[1]);
    return sets_distinct(evaluator, call->node->at, &call->values[0], &pool) &&
           deal(evaluator, call, &pool, MINIMUM(wanted, pool.count), result);
}

static bool apply_shuffle(Evaluator *evaluator, const Call *call, Value *result)
{
    return deal(evaluator, call, &call->values[0], call->values[0].count, result);
}

static bool add_weights(Evaluator *evaluator, const Call *call, double *total)
{
    if (call->count % 2 != 0)
        return BLAME(evaluator, call->node->at, "weighted takes its arguments in pairs: %s",
                     call->function->usage);
    for (int32_t i = 0; i < call->count; i += 2) {
        if (!evaluator_demand(evaluator, call, i, DEMAND_NUMBER, &call->values[i]))
            return false;
        if (value_amount(&call->values[i]) < 0)
            return BLAME(evaluator, call->arguments[i].at, "a weight cannot be negative");
        *total += value_amount(&call->values[i]);
    }
    if (*total == 0)
        return BLAME(evaluator, call->node->at, "weighted needs a weight above 0");
    return isfinite(*total) ||
           BLAME(evaluator, call->node->at, "the sum of the weights is too large for a number");
}

static bool apply_weighted(Evaluator *evaluator, const Call *call, Value *result)
{
    double total = 0;
    if (!add_weights(evaluator, call, &total))
        return false;
    double left = random_fraction(evaluator_random(evaluator)) * total;
    for (int32_t i = 0; i < call->count && left >= 0; i += 2) {
        const double weight = value_amount(&call->values[i]);
        if (weight > 0)
            *result = call->values[i + 1];
        left -= weight;
    }
    return true;
}

const Function CHANCE_FUNCTIONS[] = {
    {"rand", "(rand low high)", 2, 2, DEMAND_NUMBER, DEMAND_NUMBER, .apply = apply_rand},
    {"chance", "(chance p)", 1, 1, DEMAND_NUMBER, .apply = apply_chance},
    {"pick", "(pick list)", 1, 1, DEMAND_LIST, .apply = apply_pick},
    {"sample", "(sample list n)", 2, 2, DEMAND_LIST, DEMAND_COUNT, .apply = apply_sample},
    {"shuffle", "(shuffle list)", 1, 1, DEMAND_LIST, .apply = apply_shuffle},
    {"weighted", "(weighted w1 a w2 b ...)", 2, UNLIMITED, .apply = apply_weighted},
    {0},
};
