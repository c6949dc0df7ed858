#include "age/odds/judge.h"

#include "age/odds/tally.h"
#include "base/text/text.h"

const char *const ANSWER_NAMES[ANSWER_COUNT] = {"impossible", "never", "chance", "certain"};

Answer answer_from(Prospect prospect, int64_t matching)
{
    if (prospect == PROSPECT_MAYBE)
        return matching > 0 ? ANSWER_CHANCE : ANSWER_NEVER;
    return prospect == PROSPECT_ALWAYS ? ANSWER_CERTAIN : ANSWER_IMPOSSIBLE;
}

void judge_conditions(const Condition *const *conditions, int32_t count, const Binding *binding,
                      int64_t seeds, Judgement *judgements)
{
    Arena arena = {0};
    Prospect *prospects = ARENA_NEW(&arena, Prospect, count);
    LIST_OF(int32_t) open = {0};
    for (int32_t i = 0; i < count; i++) {
        prospects[i] = condition_prospect(conditions[i], binding->reading, binding->recipe);
        judgements[i] =
            (Judgement){.matching = prospects[i] == PROSPECT_ALWAYS ? seeds : 0, .samples = seeds};
        if (prospects[i] == PROSPECT_MAYBE)
            ARENA_APPEND(&arena, &open, i);
    }
    Age *age = open.count > 0 ? age_new(binding->recipe, &arena) : NULL;
    const Specimen specimen = {binding->reading, binding->recipe, age};
    for (int64_t seed = 0; age && seed < seeds; seed++) {
        age_draw(binding->recipe, seed, age);
        for (int32_t i = 0; i < open.count; i++) {
            Judgement *judgement = &judgements[open.items[i]];
            if (condition_holds(conditions[open.items[i]], &specimen))
                judgement->matching++;
            else if (judgement->matching == seed) /* every earlier one held */
                judgement->failing_seed = seed;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        judgements[i].answer = answer_from(prospects[i], judgements[i].matching);
        judgements[i].share = (double)judgements[i].matching / (double)seeds;
    }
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
