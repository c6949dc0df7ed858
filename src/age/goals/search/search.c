/*
 * Two ways of choosing take turns. One steps on from the most promising book of all, and so climbs
 * and polishes. The other sweeps outwards from the start, through the books that settle the most
 * demands, and so finds the short ways that began badly. It ends when nothing is left to try, or
 * nothing better has come for a while.
 */
#include "age/goals/search/search.h"

#include "age/goals/search/moves.h"
#include "base/bitset.h"
#include "base/limits.h"
#include "base/table.h"
#include "base/text/text.h"

#include <inttypes.h>
#include <stdlib.h>

/* Work is counted in glances: parsing a short book, and a few draws. */
enum {
    PAGES_A_GLANCE = 48,
    RATING_WORK = 2,
    PATIENCE = 3000,
    PATIENCE_WITHOUT_HOPE = 8000, /* while no book has any chance */
    MOST_WORK = 40000,
};

typedef struct Searcher {
    Solver *search;
    Table seen, outcomes; /* by hash: every candidate, and the cheapest attempt with each outcome */
    int32_t steps;        /* of the candidates now on offer */
    SolverAim aim;
    double best_promise;
    int64_t work, work_at_last_gain;
} Searcher;

static int compare_with(const Problem *problem, const Candidate *candidate, int32_t instability,
                        const Attempt *other)
{
    const Candidate *rival = &other->candidate;
    const int32_t own[] = {
        candidate->removed, candidate->moved, MAXIMUM(instability, problem->tolerated),
        candidate->count,   instability,      candidate->unasked};
    const int32_t theirs[] = {rival->removed,
                              rival->moved,
                              MAXIMUM(other->rating.instability, problem->tolerated),
                              rival->count,
                              other->rating.instability,
                              rival->unasked};
    for (int32_t i = 0; i < COUNT_OF(own); i++)
        if (own[i] != theirs[i])
            return own[i] < theirs[i] ? -1 : 1;
    return 0;
}

int attempts_compare_costs(const Problem *problem, const Attempt *a, const Attempt *b)
{
    return compare_with(problem, &a->candidate, a->rating.instability, b);
}

/* How a book with `more` pages than this, and no less instability, compares with the best. */
static int compare_with_best(const Solver *search, const Candidate *candidate, int32_t more,
                             int32_t instability)
{
    Candidate longer = *candidate;
    longer.count += more;
    return search->certain ? compare_with(search->problem, &longer, instability, search->certain)
                           : -1;
}

static int32_t lasting_cost(const Reading *reading)
{
    int32_t cost = reading->instability;
    for (int32_t i = 0; i < reading->diagnostic_count; i++)
        if (reading->diagnostics[i].code == CODE_MISPLACED_MODIFIER)
            cost -= reading->diagnostics[i].cost;
    return cost;
}

static bool is_asked_for(const Yardstick *yardstick, const Page *page)
{
    for (int32_t i = 0; i < yardstick->clause_count && page->value != NONE; i++) {
        const Condition *leaf = yardstick->clauses[i];
        if (!leaf->negated && !leaf->clause.key->word && leaf->clause.values &&
            leaf->clause.key->role == page->role && bitset_has(leaf->clause.values, page->value))
            return true;
    }
    return false;
}

static int32_t count_unasked(const Solver *search, const Candidate *candidate)
{
    int32_t count = 0;
    for (const PlacedPage *placed = candidate->pages; placed < candidate->pages + candidate->count;
         placed++)
        count += placed->origin == NONE &&
                 !is_asked_for(&search->yardstick, &search->problem->catalog->pages[placed->page]);
    return count;
}

static int32_t *place_of(const Searcher *searcher, Table *table, uint64_t hash)
{
    return table_slot(table, text_format(&searcher->search->arena, "%" PRIx64, hash));
}

static bool is_new(Searcher *searcher, const Candidate *candidate)
{
    int32_t *seen = place_of(
        searcher, &searcher->seen,
        XXH3_64bits(candidate->pages, (size_t)candidate->count * sizeof *candidate->pages));
    const bool fresh = *seen == NONE;
    *seen = 0;
    return fresh;
}

static void note_gains(Searcher *searcher, const Attempt *attempt)
{
    Solver *search = searcher->search;
    search->hopeful = search->hopeful || attempt->rating.all_met;
    const bool best = attempt->rating.certain && compare_with_best(search, &attempt->candidate, 0,
                                                                   attempt->rating.instability) < 0;
    if (best)
        search->certain = attempt;
    if (best || attempt->rating.promise > searcher->best_promise)
        searcher->work_at_last_gain = searcher->work;
    searcher->best_promise = MAXIMUM(searcher->best_promise, attempt->rating.promise);
}

static void keep(Searcher *searcher, const Candidate *candidate, const Reading *reading,
                 Arena *scratch)
{
    Solver *search = searcher->search;
    Attempt *attempt = ARENA_NEW(&search->arena, Attempt, 1);
    *attempt = (Attempt){
        .candidate = *candidate,
        .rating = rate_reading(&search->yardstick, reading, scratch, &search->arena),
        .lasting_cost = lasting_cost(reading),
        .steps = MINIMUM(searcher->steps, candidate->added + candidate->removed + candidate->moved),
    };
    attempt->candidate.unasked += reading->rejected ? LIMIT_BOOK_PAGES : 0;
    int32_t *cheapest = place_of(searcher, &searcher->outcomes, attempt->rating.outcome);
    attempt->stale =
        *cheapest != NONE &&
        attempts_compare_costs(search->problem, search->attempts[*cheapest], attempt) < 0;
    *cheapest = attempt->stale ? *cheapest : search->count;
    attempt->candidate.pages = ARENA_COPY(&search->arena, candidate->pages, candidate->count);
    ARENA_RESERVE(&search->arena, search->attempts, search->capacity, search->count + 1);
    search->attempts[search->count++] = attempt;
    searcher->work += reading->rejected ? 0 : RATING_WORK;
    note_gains(searcher, attempt);
}

static bool take_offer(void *context, Candidate *candidate)
{
    Searcher *searcher = context;
    Solver *search = searcher->search;
    if (searcher->work >= MOST_WORK || !candidate_settle(candidate, search->problem))
        return false;
    candidate->unasked = count_unasked(search, candidate);
    if (compare_with_best(search, candidate, 0, 0) > 0 || !is_new(searcher, candidate))
        return false;
    Arena scratch = {0};
    const Reading *reading = candidate_parse(candidate, search->problem, &scratch);
    const int32_t cost = lasting_cost(reading);
    searcher->work += 1 + MAXIMUM(candidate->count, search->problem->book->count) / PAGES_A_GLANCE;
    /* One that no further page could bring level with the best is of use only if it is certain. */
    if (compare_with_best(search, candidate, 1, cost) <= 0 ||
        (compare_with_best(search, candidate, 0, cost) <= 0 &&
         may_be_certain(&search->yardstick, reading, &scratch)))
        keep(searcher, candidate, reading, &scratch);
    const bool rejected = reading->rejected;
    arena_free(&scratch);
    return rejected;
}

static int compare_progress(const Attempt *a, const Attempt *b, bool sweeping)
{
    if (sweeping && a->rating.settled != b->rating.settled)
        return a->rating.settled - b->rating.settled;
    return (a->rating.promise > b->rating.promise) - (a->rating.promise < b->rating.promise);
}

/* A sweep starts from `least` steps; NONE is for the best of all. */
static bool comes_before(const Solver *search, const Attempt *a, const Attempt *b, int32_t least)
{
    if (least != NONE && a->steps != b->steps)
        return a->steps < b->steps;
    if (a->rating.certain != b->rating.certain)
        return a->rating.certain;
    if (a->stale != b->stale && !a->rating.certain)
        return b->stale;
    const int progress = a->rating.certain ? 0 : compare_progress(a, b, least != NONE);
    return progress ? progress > 0 : attempts_compare_costs(search->problem, a, b) < 0;
}

/* The next to step on from, or NULL. It retires those that can no longer lead to a better book. */
static Attempt *choose(const Solver *search, int32_t least)
{
    Attempt *chosen = NULL;
    for (int32_t i = 0; i < search->count; i++) {
        Attempt *attempt = search->attempts[i];
        if (attempt->expanded || attempt->steps < least ||
            (chosen && !comes_before(search, attempt, chosen, least)))
            continue;
        attempt->expanded =
            !attempt->rating.certain &&
            compare_with_best(search, &attempt->candidate, 0, attempt->lasting_cost) > 0;
        chosen = attempt->expanded ? chosen : attempt;
    }
    return chosen;
}

static int32_t useful_growth(const Solver *search, const Attempt *attempt)
{
    if (compare_with_best(search, &attempt->candidate, LIMIT_BOOK_PAGES, attempt->lasting_cost) <=
        0)
        return LIMIT_BOOK_PAGES;
    return compare_with_best(search, &attempt->candidate, 1, attempt->lasting_cost) <= 0
               ? search->certain->candidate.count - attempt->candidate.count
               : 0;
}

static bool is_done(const Searcher *searcher)
{
    const int64_t patience =
        searcher->search->hopeful || searcher->aim == AIM_SURVEY ? PATIENCE : PATIENCE_WITHOUT_HOPE;
    return (searcher->aim != AIM_BEST && searcher->search->hopeful) ||
           searcher->work - searcher->work_at_last_gain > patience;
}

void solver_run(Solver *search, const Problem *problem, SolverAim aim)
{
    *search = (Solver){.problem = problem};
    search->yardstick = yardstick_of(problem->condition, &search->arena);
    const PagePalette palette = palette_for(problem, &search->yardstick, &search->arena);
    Searcher searcher = {.search = search,
                         .seen.arena = &search->arena,
                         .outcomes.arena = &search->arena,
                         .aim = aim};
    Mover mover = {problem, &search->yardstick, &palette, take_offer, .context = &searcher};
    Candidate start = {0};
    candidate_start(&start, problem);
    take_offer(&searcher, &start);
    free(start.pages);

    const Attempt *swept = NULL;
    for (bool sweeping = false; !is_done(&searcher); sweeping = !sweeping) {
        search->cut_short = searcher.work >= MOST_WORK;
        Attempt *attempt = choose(search, !sweeping ? NONE : swept ? swept->steps + 1 : 0);
        attempt = attempt ? attempt : choose(search, 0);
        if (!attempt || search->cut_short)
            break;
        /* A sweep goes on outwards only while the books get better. */
        if (sweeping)
            swept = !swept || compare_progress(attempt, swept, true) > 0 ? attempt : NULL;
        attempt->expanded = true;
        searcher.steps = attempt->steps + 1;
        moves_from(&mover, &attempt->candidate, &attempt->rating, useful_growth(search, attempt));
    }
}

void solver_free(Solver *search)
{
    arena_free(&search->arena);
}
