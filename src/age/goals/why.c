#include "age/goals/why.h"

#include "age/conditions/values.h"
#include "age/goals/causes.h"
#include "age/goals/expectations.h"
#include "age/goals/hints.h"
#include "age/goals/solve.h"
#include "age/odds/seed_scan.h"
#include "base/bitset.h"
#include "base/text/text.h"

/* More would be a report, and no answer. */
enum { MOST_SENTENCES = 8 };

static const char *capitalised(const char *text, Arena *arena)
{
    char *copy = text_copy(arena, text);
    if (*copy >= 'a' && *copy <= 'z')
        *copy = (char)(*copy - 'a' + 'A');
    return copy;
}

/* What one clause asks for, in page names; NULL where it reads better as it was typed. */
static const char *subject_of(const Catalog *catalog, const Condition *leaf, Arena *arena)
{
    const Clause *clause = &leaf->clause;
    const ConditionKey *key = clause->key;
    if (leaf->kind != CONDITION_CLAUSE || key_is_number(key) || key->of_book)
        return NULL;
    const char *names = clause_values_in_words(catalog, clause, arena);
    if (key_is(key, ABOUT_TIME) && bitset_has(clause->values, TIME_STOPPED))
        names = bitset_has(clause->values, TIME_RUNNING) ? NULL : "stopped time";
    else if (key_is(key, ABOUT_TIME) && *clause->values == 1U << TIME_RUNNING)
        names = "running time";
    else if (key->may_be_none &&
             bitset_count(clause->values, clause->words) == key_value_count(catalog, key))
        names = TEXT_JOIN(arena, key->name, "s");
    if (names && clause->least_pages > 1)
        names = text_format(arena, "%s x%d", names, clause->least_pages);
    if (names && clause->materials) {
        const Clause material = {&CONDITION_KEYS[ABOUT_MATERIAL], clause->materials,
                                 .words = bitset_words(catalog->material_count)};
        const char *of = clause_values_in_words(catalog, &material, arena);
        names = of ? TEXT_JOIN(arena, names, " of ", of) : NULL;
    }
    if (!names || !leaf->negated)
        return names ? capitalised(names, arena) : NULL;
    return TEXT_JOIN(arena, key->kind == KEY_KIND_SET ? "No " : "Anything but ", names);
}

static Prospect prospect_for(const Causes *causes, const Condition *condition)
{
    return condition_prospect(condition, causes->reading, causes->recipe);
}

/* Adds the causes of the parts that give the whole its prospect. */
static void gather_causes(Causes *causes, const Condition *condition)
{
    if (causes->sentences.count >= MOST_SENTENCES)
        return;
    if (condition->kind == CONDITION_CLAUSE) {
        causes_add(causes, &condition->clause);
        return;
    }
    Prospect *prospects = ARENA_NEW(causes->arena, Prospect, condition->count);
    const Prospect whole = prospect_for(causes, condition);
    const bool needs_all = (whole == PROSPECT_ALWAYS) == (condition->kind == CONDITION_ALL);
    bool explained = false;
    for (int32_t i = 0; i < condition->count; i++) {
        prospects[i] = prospect_for(causes, condition->parts[i]);
        explained = explained || prospects[i] == whole;
    }
    if (!explained && !needs_all && whole != PROSPECT_MAYBE)
        cause_say(causes,
                  whole == PROSPECT_NEVER
                      ? "No Age of this book can meet all of %s at once."
                      : "Every Age of this book meets one part of %s or another.",
                  condition->text);
    for (int32_t i = 0; i < condition->count; i++)
        if (prospects[i] == (explained ? whole : PROSPECT_MAYBE))
            gather_causes(causes, condition->parts[i]);
}

static void find_causes(const Binding *binding, const Condition *condition, bool named,
                        Explanation *explanation, Arena *arena)
{
    Causes causes = causes_begin(binding, arena);
    causes.subject_is_named = named;
    gather_causes(&causes, condition);
    explanation->because = strings_join(arena, &causes.sentences, " ");
    Slot *slots = ARENA_NEW(arena, Slot, binding->reading->count);
    for (Slot slot = 0; slot < binding->reading->count; slot++)
        if (causes.named[slot])
            slots[explanation->slot_count++] = slot;
    explanation->slots = slots;
}

const char *condition_cause(const Binding *binding, const Condition *condition, Arena *arena)
{
    Explanation explanation = {0};
    find_causes(binding, condition, false, &explanation, arena);
    return explanation.because;
}

void list_side_effects(const Binding *before, const Binding *after, StringList *sentences)
{
    Arena arena = {0};
    const Expectations lines =
        expectations_read(before->reading->catalog, before->reading->book, &arena);
    for (const Expectation *line = lines.items; line < lines.items + lines.count; line++)
        if (line->condition && !expectation_holds(line, after) && expectation_holds(line, before))
            strings_addf(sentences, "The book then fails its line \"expect: %s\".", line->text);
    const Hints hints = hints_for(after, &arena);
    const Hints old = hints_for(before, &arena);
    for (const BookHint *hint = hints.items; hint < hints.items + hints.count; hint++) {
        bool known = hint->code != HINTS[HINT_NO_ROOM].name;
        for (int32_t i = 0; i < old.count && !known; i++)
            known = text_equal(old.items[i].message, hint->message);
        if (!known && strings_find(sentences, hint->message) == NONE)
            strings_add(sentences, hint->message);
    }
    arena_free(&arena);
}

/* " That has a catch. ...", where `which` is "That"; or nothing. */
static const char *catch_of(const Binding *binding, const Solution *solution, const char *which,
                            Arena *arena)
{
    Binding *after = bind_book(binding->reading->catalog, &solution->book);
    StringList effects = {.arena = arena};
    list_side_effects(binding, after, &effects);
    binding_free(after);
    return effects.count == 0
               ? ""
               : TEXT_JOIN(arena, " ", which, " has a catch. ", strings_join(arena, &effects, " "));
}

/* "add Villages (+100 instability)". */
static const char *offer(const Binding *binding, const Solution *solution,
                         const BookChange **change, Arena *arena)
{
    const Reading *reading = binding->reading;
    BookChange *made = ARENA_NEW(arena, BookChange, 1);
    *made = change_between(reading->catalog, reading->book, &solution->book, arena);
    *change = made;
    const int32_t cost = solution->instability - reading->instability;
    const char *price = cost ? text_format(arena, "%+d instability", cost) : "no cost";
    if (solution->judgement.answer != ANSWER_CERTAIN)
        price = TEXT_JOIN(arena, price, ", and then ", judgement_text(&solution->judgement, arena),
                          " of seeds");
    return TEXT_JOIN(arena, made->text, " (", price, ")");
}

static bool has_biome(const Catalog *catalog, const Book *book)
{
    for (Slot slot = 0; slot < book->count; slot++)
        if (catalog_page_role(catalog, book->leaves[slot].page) == ROLE_BIOME)
            return true;
    return false;
}

/* A writer who chose the biome would sooner be told another than have it left to the seed. */
static void name_a_biome(const Problem *problem, Solution *solution, Arena *arena)
{
    if (!has_biome(problem->catalog, problem->book) || has_biome(problem->catalog, &solution->book))
        return;
    Problem longer = problem_with_number(problem, "pages=", solution->book.count, arena);
    longer.book = &solution->book;
    longer.only = ROLE_BIT(ROLE_BIOME);
    longer.tolerated = 0;
    solve_instead(&longer, solution);
}

static const char *advise(const Binding *binding, const Condition *condition,
                          Explanation *explanation, Arena *arena)
{
    const Reading *reading = binding->reading;
    const Problem problem = {reading->catalog, reading->book, condition,
                             .tolerated = reading->instability};
    Solution best = solve(&problem);
    if (!best.found || !judgement_beats(&best.judgement, &explanation->judgement)) {
        book_free(&best.book);
        return best.found ? "No change was found that makes it likelier."
                          : "No change was found that makes it possible.";
    }
    const Problem capped = problem_with_number(&problem, "instability<=", problem.tolerated, arena);
    Solution cheaper = best.instability > problem.tolerated ? solve(&capped) : (Solution){0};
    const bool two = cheaper.found && !judgement_beats(&best.judgement, &cheaper.judgement);
    const char *text = capitalised(offer(binding, &best, &explanation->change, arena), arena);
    const char *catches = catch_of(binding, &best, two ? "The first" : "That", arena);
    if (two) {
        name_a_biome(&capped, &cheaper, arena);
        text =
            TEXT_JOIN(arena, text, ", or ", offer(binding, &cheaper, &explanation->cheaper, arena));
        catches = TEXT_JOIN(arena, catches, catch_of(binding, &cheaper, "The second", arena));
    }
    book_free(&best.book);
    book_free(&cheaper.book);
    return TEXT_JOIN(arena, text, ".", catches);
}

Explanation condition_explain(const Binding *binding, const Condition *condition, Arena *arena)
{
    while (condition->count == 1)
        condition = condition->parts[0];
    const char *subject = subject_of(binding->reading->catalog, condition, arena);
    Explanation explanation = {condition->text,
                               .judgement = judge_condition(condition, binding, DEFAULT_SAMPLES)};
    const Answer answer = explanation.judgement.answer;
    const bool unread = reading_unread(binding->reading) > 0 && answer == ANSWER_IMPOSSIBLE;
    explanation.headline =
        TEXT_JOIN(arena, subject ? subject : condition->text, ": ",
                  unread ? "not known yet" : judgement_text(&explanation.judgement, arena),
                  answer == ANSWER_CHANCE ? " of seeds." : ".");
    find_causes(binding, condition, subject != NULL, &explanation, arena);
    if (answer != ANSWER_CERTAIN && !unread)
        explanation.advice = advise(binding, condition, &explanation, arena);
    return explanation;
}
