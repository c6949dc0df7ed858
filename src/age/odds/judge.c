#include "age/odds/judge.h"

#include "age/odds/tally.h"
#include "base/text/text.h"

const char *const ANSWER_NAMES[ANSWER_COUNT] = {"impossible", "never", "chance", "certain"};

static void judge_age(const Condition *condition, const Specimen *specimen, int64_t seed,
                      Judgement *judgement)
{
    if (condition_holds(condition, specimen)) {
        judgement->answer = ANSWER_CHANCE;
        judgement->matching++;
    } else if (!judgement->has_failure) {
        judgement->has_failure = true;
        judgement->failing_seed = seed;
    }
}

void judge_conditions(const Condition *const *conditions, int32_t count, const Binding *binding,
                      int64_t seeds, Judgement *judgements)
{
    Arena arena = {0};
    int32_t *open = ARENA_NEW(&arena, int32_t, count);
    int32_t open_count = 0;
    for (int32_t i = 0; i < count; i++) {
        const Prospect prospect =
            condition_prospect(conditions[i], binding->reading, binding->recipe);
        judgements[i] = (Judgement){.samples = seeds, .has_failure = prospect == PROSPECT_NEVER};
        if (prospect == PROSPECT_ALWAYS) {
            judgements[i].answer = ANSWER_CERTAIN;
            judgements[i].matching = seeds;
        } else if (prospect == PROSPECT_MAYBE) {
            judgements[i].answer = ANSWER_NEVER;
            open[open_count++] = i;
        }
    }
    Age *age = open_count > 0 ? age_new(binding->recipe, &arena) : NULL;
    const Specimen specimen = {binding->reading, binding->recipe, age};
    for (int64_t seed = 0; age && seed < seeds; seed++) {
        age_draw(binding->recipe, seed, age);
        for (int32_t i = 0; i < open_count; i++)
            judge_age(conditions[open[i]], &specimen, seed, &judgements[open[i]]);
    }
    for (int32_t i = 0; i < count; i++)
        judgements[i].share = (double)judgements[i].matching / (double)seeds;
    arena_free(&arena);
}

Judgement judge_condition(const Condition *condition, const Binding *binding, int64_t seeds)
{
    Judgement judgement;
    judge_conditions(&condition, 1, binding, seeds, &judgement);
    return judgement;
}

bool judgement_beats(const Judgement *first, const Judgement *second)
{
    if (first->answer == ANSWER_CERTAIN || second->answer == ANSWER_CERTAIN)
        return second->answer != ANSWER_CERTAIN;
    const double margin =
        second->matching > 0 ? tally_margin(second->share, second->samples) / 100 : 0;
    return first->share > second->share + 2 * margin;
}

const char *judgement_text(const Judgement *judgement, Arena *arena)
{
    if (judgement->answer == ANSWER_CHANCE)
        return tally_percent(judgement->matching, judgement->samples, arena);
    if (judgement->answer != ANSWER_NEVER)
        return ANSWER_NAMES[judgement->answer];
    return TEXT_JOIN(arena, "never in ", text_thousands(arena, (uint64_t)judgement->samples),
                     " seed", text_plural(judgement->samples));
}
