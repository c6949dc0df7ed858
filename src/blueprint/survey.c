#include "blueprint/survey.h"

#include "age/binding.h"

#include <stdlib.h>
#include <string.h>

static void count_book(Incidence *incidence, int64_t seed)
{
    if (incidence->books++ == 0)
        incidence->first_seed = seed;
}

static Incidence *incidence_of_score(Survey *survey, int32_t instability)
{
    int32_t at = 0;
    while (at < survey->score_count && survey->scores[at].instability < instability)
        at++;
    if (at == survey->score_count || survey->scores[at].instability != instability) {
        RESERVE(survey->scores, survey->score_capacity, survey->score_count + 1);
        memmove(survey->scores + at + 1, survey->scores + at,
                (size_t)(survey->score_count++ - at) * sizeof *survey->scores);
        survey->scores[at] = (ScoreCount){.instability = instability};
    }
    return &survey->scores[at].incidence;
}

void survey_add(Survey *survey, const Catalog *catalog, const Book *book)
{
    Binding *binding = bind_book(catalog, book);
    const Reading *reading = binding->reading;
    bool counted[CODE_COUNT] = {false};
    survey->books++;
    count_book(reading->rejected ? &survey->rejected
                                 : incidence_of_score(survey, reading->instability),
               binding->seed);
    for (int32_t i = 0; i < reading->diagnostic_count; i++) {
        const Code code = reading->diagnostics[i].code;
        if (!counted[code])
            count_book(&survey->codes[code], binding->seed);
        counted[code] = true;
    }
    binding_free(binding);
}

int32_t survey_commonest(const Survey *survey, Code codes[CODE_COUNT])
{
    int32_t count = 0;
    for (int32_t code = 0; code < CODE_COUNT; code++) {
        const int64_t books = survey->codes[code].books;
        if (books == 0)
            continue;
        int32_t at = count++;
        for (; at > 0 && survey->codes[codes[at - 1]].books < books; at--)
            codes[at] = codes[at - 1];
        codes[at] = (Code)code;
    }
    return count;
}

void survey_free(Survey *survey)
{
    free(survey->scores);
    *survey = (Survey){0};
}
