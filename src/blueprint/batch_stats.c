#include "blueprint/batch_stats.h"

#include "age/conditions/condition.h"
#include "base/text/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void count_book(Incidence *incidence, int64_t seed)
{
    if (incidence->books++ == 0)
        incidence->first_seed = seed;
}

static Incidence *incidence_of_score(Harvest *harvest, int32_t instability)
{
    int32_t at = 0;
    while (at < harvest->score_count && harvest->scores[at].instability < instability)
        at++;
    if (at == harvest->score_count || harvest->scores[at].instability != instability) {
        RESERVE(harvest->scores, harvest->score_capacity, harvest->score_count + 1);
        memmove(harvest->scores + at + 1, harvest->scores + at,
                (size_t)(harvest->score_count++ - at) * sizeof *harvest->scores);
        harvest->scores[at] = (ScoreCount){.instability = instability};
    }
    return &harvest->scores[at].incidence;
}

static char *name_key(const Book *book, Arena *arena)
{
    return text_format(arena, "%" PRIx64, random_key(book_title(book)));
}

bool harvest_has_name(const Harvest *harvest, const Book *book)
{
    char *key = name_key(book, NULL);
    const bool known = table_get(&harvest->names, key) != NONE;
    free(key);
    return known;
}

void harvest_add(Harvest *harvest, const Binding *binding, const Condition *condition)
{
    const Reading *reading = binding->reading;
    bool counted[CODE_COUNT] = {false};
    harvest->books++;
    if (reading->rejected && harvest->rejected.books == 0)
        harvest->first_fatal = reading_first_fatal(reading)->code;
    count_book(reading->rejected ? &harvest->rejected
                                 : incidence_of_score(harvest, reading->instability),
               binding->seed);
    for (int32_t i = 0; i < reading->diagnostic_count; i++) {
        const Code code = reading->diagnostics[i].code;
        if (!counted[code])
            count_book(&harvest->codes[code], binding->seed);
        counted[code] = true;
    }
    if (harvest_has_name(harvest, reading->book))
        count_book(&harvest->repeats, binding->seed);
    else
        *table_slot(&harvest->names, name_key(reading->book, &harvest->arena)) = 0;
    if (condition &&
        condition_holds(condition, &(Specimen){reading, binding->recipe, binding->age}))
        count_book(&harvest->matching, binding->seed);
    if (!harvest->ages)
        harvest->ages = tally_new_mixed(reading->catalog, NULL);
    if (binding->age)
        tally_age(harvest->ages, binding->recipe, binding->age);
}

int32_t harvest_commonest(const Harvest *harvest, Code codes[CODE_COUNT])
{
    int32_t count = 0;
    for (int32_t code = 0; code < CODE_COUNT; code++) {
        const int64_t books = harvest->codes[code].books;
        if (books == 0)
            continue;
        int32_t at = count++;
        for (; at > 0 && harvest->codes[codes[at - 1]].books < books; at--)
            codes[at] = codes[at - 1];
        codes[at] = (Code)code;
    }
    return count;
}

void harvest_free(Harvest *harvest)
{
    free(harvest->scores);
    tally_free(harvest->ages);
    table_free(&harvest->names);
    arena_free(&harvest->arena);
    *harvest = (Harvest){0};
}
