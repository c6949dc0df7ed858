/* The search against brute force: every book of up to three pages from a small catalog. */
#include "age/goals/solve.h"
#include "base/text/text.h"
#include "catalog/lookup.h"
#include "tests/age/conditions/sample_conditions.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#include <math.h>

#define CATALOG fixture_catalog()

enum { ROUNDS = 24, SMALL_CATALOG = 8, MOST_PAGES = 3, FIRST_SEEDS = 100, SEEDS = 3000 };

/* About four standard errors of those seeds, and the search's own. */
static const double SAME_SHARE = 0.05;

typedef struct Merit {
    bool certain;
    double share;
    int32_t removed, instability, pages;
} Merit;

typedef struct BruteForce {
    const Problem *problem;
    PageIndex pages[SMALL_CATALOG];
    Merit solved;
    const char *solution;
    Book book;
    int32_t rivals; /* books that had a chance */
} BruteForce;

/* How many of the starting book's pages are gone; NONE if the others are not in their order. */
static int32_t count_removed(const Book *start, const Book *book)
{
    int32_t removed = 0;
    bool taken[MOST_PAGES + 2] = {false};
    for (Slot origin = 0, last = NONE; origin < start->count; origin++) {
        Slot slot = 0;
        while (slot < book->count &&
               (taken[slot] || book->leaves[slot].page != start->leaves[origin].page))
            slot++;
        if (slot < last)
            return NONE;
        removed += slot == book->count;
        last = slot == book->count ? last : slot;
        taken[slot] = slot < book->count;
    }
    return removed;
}

static bool is_cheaper(const Merit *a, const Merit *b)
{
    if (a->removed != b->removed)
        return a->removed < b->removed;
    return a->instability != b->instability ? a->instability < b->instability : a->pages < b->pages;
}

static bool is_better(const Merit *a, const Merit *b)
{
    if (a->certain || b->certain)
        return a->certain && (!b->certain || is_cheaper(a, b));
    if (a->share == 0 || b->share == 0)
        return a->share > 0;
    return a->share > b->share + SAME_SHARE ||
           (a->share >= b->share + SAME_SHARE / 2 && is_cheaper(a, b));
}

static void try_book(BruteForce *brute)
{
    const Condition *condition = brute->problem->condition;
    Binding *binding = bind_book(CATALOG, &brute->book);
    Merit merit = {.removed = count_removed(brute->problem->book, &brute->book),
                   .instability = binding->reading->instability,
                   .pages = brute->book.count};
    const bool holds =
        condition_holds(condition, &(Specimen){binding->reading, binding->recipe, binding->age});
    brute->rivals += holds;
    if (merit.removed != NONE &&
        (!brute->solved.certain || (holds && is_cheaper(&merit, &brute->solved)))) {
        Judgement judgement = judge_condition(condition, binding, FIRST_SEEDS);
        if (judgement.answer == ANSWER_CHANCE && judgement.share >= brute->solved.share)
            judgement = judge_condition(condition, binding, SEEDS);
        merit.certain = judgement.answer == ANSWER_CERTAIN;
        merit.share = judgement.share;
        if (is_better(&merit, &brute->solved))
            fail_msg("%s from \"%s\": \"%s\" (%g) beats \"%s\" (%g)", condition->text,
                     fixture_pages(CATALOG, brute->problem->book),
                     fixture_pages(CATALOG, &brute->book), merit.share, brute->solution,
                     brute->solved.share);
    }
    binding_free(binding);
}

static void try_all_books(BruteForce *brute)
{
    try_book(brute);
    for (int32_t i = 0; i < SMALL_CATALOG && brute->book.count <= MOST_PAGES; i++) {
        book_append(&brute->book, brute->pages[i]);
        try_all_books(brute);
        book_remove(&brute->book, brute->book.count - 1, 1);
    }
}

static Merit merit_of(const Problem *problem, const Solution *solution)
{
    Merit merit = {solution->judgement.answer == ANSWER_CERTAIN, solution->judgement.share, 0,
                   solution->instability, solution->book.count};
    Book left = book_copy(&solution->book);
    for (Slot origin = 0; origin < problem->book->count; origin++) {
        Slot slot = 0;
        while (slot < left.count && left.leaves[slot].page != problem->book->leaves[origin].page)
            slot++;
        merit.removed += slot == left.count;
        book_remove(&left, slot, slot < left.count);
    }
    book_free(&left);
    return merit;
}

/* Pages of which most can change the condition, so that there is something to find. */
static void choose_catalog(Random *random, const Condition *condition, PageIndex *pages)
{
    for (int32_t i = 0; i < SMALL_CATALOG; i++) {
        do
            pages[i] = lookup_page(CATALOG, random_page(random));
        while (!(condition->levers & ROLE_BIT(CATALOG->pages[pages[i]].role)) &&
               random_chance(random, 9, 10));
    }
}

/* Returns in how many rounds there was a book to compare with. */
static int32_t run_rounds(uint64_t seed, bool limited, int32_t start_pages)
{
    int32_t contested = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        Random random = random_stream(seed, (uint64_t)round);
        Book *start = fixture_book("mods: sereneseasons; link_panel");
        Book *have = fixture_book("link_panel");
        const Problem problem = {CATALOG, start,
                                 sample_condition(random_condition(&random, 1 + round % 4)),
                                 .have = limited ? have : NULL};
        BruteForce brute = {&problem, .book = book_copy(start)};
        choose_catalog(&random, problem.condition, brute.pages);
        for (int32_t i = 0; i < SMALL_CATALOG * MOST_PAGES; i++)
            book_append(have, brute.pages[i % SMALL_CATALOG]);
        for (int32_t i = 0; i < start_pages; i++)
            book_append(start, brute.pages[i]);

        Solution solution = solve(&problem);
        brute.solved = merit_of(&problem, &solution);
        brute.solution = fixture_pages(CATALOG, &solution.book);
        try_all_books(&brute);
        contested += brute.rivals > 0;
        book_free(&solution.book);
        book_free(&brute.book);
    }
    return contested;
}

TEST(no_book_of_a_small_catalog_beats_the_solution_from_its_pages)
{
    assert_true(run_rounds(1, true, 0) > ROUNDS / 2);
}

TEST(nor_the_solution_from_all_pages)
{
    assert_true(run_rounds(2, false, 0) > ROUNDS / 2);
}

TEST(nor_the_solution_that_starts_from_a_book)
{
    assert_true(run_rounds(3, true, 2) > ROUNDS / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_book_of_a_small_catalog_beats_the_solution_from_its_pages),
        cmocka_unit_test(nor_the_solution_from_all_pages),
        cmocka_unit_test(nor_the_solution_that_starts_from_a_book),
    };
    return RUN_TESTS(tests);
}
