#include "age/goals/solve.h"

#include "age/goals/search/search.h"
#include "age/odds/seed_scan.h"
#include "base/text/text.h"

/* Past either, a clash is named by all its demands. */
enum { MOST_SUBSETS = 100000, MOST_CLASH_SEARCHES = 64 };

static Solution solution_of(const Solver *search, const Attempt *winner)
{
    const Problem *problem = search->problem;
    Solution solution = {.cut_short = search->cut_short};
    if (!winner)
        return solution;
    solution.book = candidate_book(&winner->candidate, problem);
    Binding *binding = bind_book(problem->catalog, &solution.book);
    solution.judgement = judge_condition(problem->condition, binding, DEFAULT_SAMPLES);
    solution.instability = winner->rating.instability;
    solution.found = solution.judgement.matching > 0;
    binding_free(binding);
    if (!solution.found)
        book_free(&solution.book);
    return solution;
}

Solution solve(const Problem *problem)
{
    Solver search;
    solver_run(&search, problem, AIM_BEST);
    const Solution solution = solution_of(&search, solver_winner(&search));
    solver_free(&search);
    return solution;
}

bool solve_instead(const Problem *narrower, Solution *solution)
{
    Solution other = solve(narrower);
    const bool as_good = other.found && !judgement_beats(&solution->judgement, &other.judgement);
    book_free(as_good ? &solution->book : &other.book);
    if (as_good)
        *solution = other;
    return other.found;
}

Problem problem_with_number(const Problem *problem, const char *comparison, int32_t number,
                            Arena *arena)
{
    ConditionFault fault;
    const char *text = text_format(arena, "%s%d", comparison, number);
    const Condition *const both[] = {problem->condition,
                                     condition_parse(problem->catalog, text, arena, &fault)};
    Problem narrower = *problem;
    narrower.condition = condition_all(both, COUNT_OF(both), arena);
    return narrower;
}

Solution solve_with_one_more(const Problem *problem, const Judgement *rival, PageIndex *page)
{
    Problem wider = *problem;
    wider.borrowed = 1;
    Solver search;
    solver_run(&search, &wider, AIM_BEST);
    const Attempt *winner = solver_winner(&search);
    Solution solution = solution_of(&search, winner);
    *page = NONE;
    for (Slot slot = 0; winner && slot < winner->candidate.count; slot++)
        if (candidate_stock(&winner->candidate, problem, winner->candidate.pages[slot].page) < 0)
            *page = winner->candidate.pages[slot].page;
    solver_free(&search);

    if (*page == NONE || !judgement_beats(&solution.judgement, rival)) {
        book_free(&solution.book);
        solution.found = false;
    }
    return solution;
}

typedef struct ClashFinder {
    const Problem *problem;
    const Condition *demands;
    Solver whole; /* its attempts show most subsets to be possible at no further cost */
    int32_t *chosen;
    int32_t subsets, searches;
    Arena *arena;
} ClashFinder;

static bool was_met(const ClashFinder *finder, int32_t size)
{
    for (int32_t i = finder->whole.count - 1; i >= 0; i--) {
        SeedMask met = UINT64_MAX;
        for (int32_t j = 0; j < size && met; j++)
            met &= finder->whole.attempts[i]->rating.met[finder->chosen[j]];
        if (met)
            return true;
    }
    return false;
}

/* The chosen demands, if they clash. */
static const Condition *try_chosen(ClashFinder *finder, int32_t size)
{
    finder->subsets++;
    if (was_met(finder, size))
        return NULL;
    finder->searches++;
    const Condition **parts = ARENA_NEW(finder->arena, const Condition *, size);
    for (int32_t i = 0; i < size; i++)
        parts[i] = finder->demands->parts[finder->chosen[i]];
    Problem fewer = *finder->problem;
    fewer.condition = condition_all(parts, size, finder->arena);
    Solver search;
    solver_run(&search, &fewer, AIM_ANY);
    Solution solution = {.found = search.hopeful};
    if (!solution.found)
        solution = solution_of(&search, solver_winner(&search));
    book_free(&solution.book);
    solver_free(&search);
    return solution.found ? NULL : fewer.condition;
}

static const Condition *try_subsets(ClashFinder *finder, int32_t size, int32_t taken)
{
    if (taken == size)
        return try_chosen(finder, size);
    const Condition *clash = NULL;
    for (int32_t next = taken > 0 ? finder->chosen[taken - 1] + 1 : 0;
         next <= finder->demands->count - (size - taken) && !clash &&
         finder->subsets < MOST_SUBSETS && finder->searches < MOST_CLASH_SEARCHES;
         next++) {
        finder->chosen[taken] = next;
        clash = try_subsets(finder, size, taken + 1);
    }
    return clash;
}

const Condition *solve_clash(const Problem *problem, Arena *arena)
{
    ClashFinder finder = {problem, condition_demands(problem->condition, arena), .arena = arena};
    if (finder.demands->count == 1)
        return finder.demands;
    finder.chosen = ARENA_NEW(arena, int32_t, finder.demands->count);
    solver_run(&finder.whole, problem, AIM_SURVEY);
    const Condition *clash = NULL;
    for (int32_t size = 1; size < finder.demands->count && !clash; size++)
        clash = try_subsets(&finder, size, 0);
    solver_free(&finder.whole);
    return clash ? clash : finder.demands;
}
