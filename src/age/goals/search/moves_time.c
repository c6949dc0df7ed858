/* Steps that set the day and the phase. Modifiers average, so they are tried in runs. */
#include "age/goals/search/moves.h"

enum { LONGEST_RUN = 6, PLAIN_RUN = 3, MOST_RUNS = 12, NOON = 180 };

typedef struct ModifierRun {
    PageIndex pages[LONGEST_RUN];
    int32_t count;
    bool replaces;    /* the book's own modifiers of this role go */
    uint64_t verdict; /* a hash of which clauses it meets */
} ModifierRun;

/* For one role: the shortest run for each way in which the clauses on time can fall. */
typedef struct RunFinder {
    Mover *mover;
    Role role;
    ModifierRun runs[MOST_RUNS]; /* the first is empty */
    int32_t count;
    ModifierRun run;
    Recipe recipe; /* with `age`, just enough to read a day or a phase from */
    Age age;
} RunFinder;

static double after_page(const RunFinder *finder, double amount, PageIndex page)
{
    const Catalog *catalog = finder->mover->problem->catalog;
    const double added = catalog_rule(catalog, finder->role, catalog->pages[page].value)->amount;
    if (amount < 0)
        return added;
    return finder->role == ROLE_PHASE ? combine_phase(amount, added)
                                      : combine_period(amount, added);
}

static uint64_t verdict_on(RunFinder *finder, double amount)
{
    const Yardstick *yardstick = finder->mover->yardstick;
    const bool phase = finder->role == ROLE_PHASE;
    const int32_t ticks_per_day = finder->recipe.catalog->rules.completion.ticks_per_day;
    finder->age.day_ticks = phase ? 0 : (int32_t)(amount * ticks_per_day);
    finder->age.phase = phase ? amount : NOON;
    const Specimen specimen = {.recipe = &finder->recipe, .age = &finder->age};
    uint64_t verdict = finder->age.day_ticks == 0;
    for (int32_t i = 0; i < yardstick->clause_count; i++) {
        const Clause *clause = &yardstick->clauses[i]->clause;
        if (key_is(clause->key, ABOUT_TIME) || key_is(clause->key, phase ? ABOUT_PHASE : ABOUT_DAY))
            verdict = 3 * verdict + clause_holds(clause, &specimen);
    }
    return verdict;
}

static bool is_in_stock(const RunFinder *finder)
{
    const Mover *mover = finder->mover;
    int32_t lacking = 0;
    for (int32_t i = 0; i < finder->run.count; i++) {
        int32_t stock = candidate_stock(mover->parent, mover->problem, finder->run.pages[i]);
        for (int32_t j = 0; j <= i; j++)
            stock -= finder->run.pages[j] == finder->run.pages[i];
        lacking += stock < 0;
    }
    return lacking <= mover->problem->borrowed;
}

static void keep_if_new(RunFinder *finder, double amount)
{
    finder->run.verdict = verdict_on(finder, amount);
    for (int32_t i = 1; i < finder->count; i++)
        if (finder->runs[i].verdict == finder->run.verdict &&
            finder->runs[i].replaces == finder->run.replaces)
            return;
    if (finder->count < MOST_RUNS && is_in_stock(finder))
        finder->runs[finder->count++] = finder->run;
}

static void extend_run(RunFinder *finder, double amount, int32_t length)
{
    const PagePalette *palette = finder->mover->palette;
    if (finder->run.count == length) {
        keep_if_new(finder, amount);
        return;
    }
    for (const PageClass *class = palette->classes; class < palette->classes + palette->count;
         class ++) {
        if (class->role != finder->role || !class->usable)
            continue;
        finder->run.pages[finder->run.count++] = *class->members;
        extend_run(finder, after_page(finder, amount, *class->members), length);
        finder->run.count--;
    }
}

static void find_runs(RunFinder *finder, Topic number)
{
    const Mover *mover = finder->mover;
    int32_t longest = 0;
    for (int32_t i = 0; i < mover->yardstick->clause_count; i++) {
        const Condition *leaf = move_wanted(mover, i);
        if (leaf && key_is(leaf->clause.key, number))
            longest = LONGEST_RUN;
        else if (leaf && key_is(leaf->clause.key, ABOUT_TIME))
            longest = MAXIMUM(longest, PLAIN_RUN);
    }
    double written = -1;
    for (Slot slot = 0; slot < mover->reading->count; slot++)
        if (mover->reading->entries[slot].usable &&
            mover->reading->entries[slot].role == finder->role)
            written = after_page(finder, written, mover->parent->pages[slot].page);
    finder->count = 1;
    finder->recipe.catalog = mover->problem->catalog;
    longest = MINIMUM(longest, mover->growth + (written >= 0));
    for (int32_t length = 1; length <= longest; length++) {
        for (int32_t replaces = 0; replaces <= (written >= 0); replaces++) {
            finder->run.replaces = replaces;
            extend_run(finder, replaces ? -1 : written, length);
        }
    }
}

static void write_run(Mover *mover, Role role, const ModifierRun *run)
{
    if (run->replaces)
        move_clear(mover, role);
    for (int32_t i = 0; i < run->count; i++)
        move_add(mover, run->pages[i]);
}

/* The page to add if the book has no sun, or else NONE. */
static PageIndex missing_sun(const Mover *mover)
{
    for (int32_t i = 0; i < mover->palette->count; i++)
        if (mover->palette->classes[i].role == ROLE_CELESTIAL && mover->palette->classes[i].usable)
            return mover->reading->last[ROLE_CELESTIAL] == NONE
                       ? *mover->palette->classes[i].members
                       : NONE;
    return NONE;
}

void offer_times(Mover *mover)
{
    RunFinder periods = {.mover = mover, .role = ROLE_PERIOD};
    RunFinder phases = {.mover = mover, .role = ROLE_PHASE};
    find_runs(&periods, ABOUT_DAY);
    find_runs(&phases, ABOUT_PHASE);
    const PageIndex sun = missing_sun(mover);
    for (int32_t i = 1; i < periods.count * phases.count; i++) {
        for (int32_t with_sun = 0; with_sun <= (sun != NONE); with_sun++) {
            move_begin(mover);
            write_run(mover, ROLE_PERIOD, &periods.runs[i / phases.count]);
            write_run(mover, ROLE_PHASE, &phases.runs[i % phases.count]);
            move_add(mover, with_sun ? sun : NONE);
            move_end(mover);
        }
    }
}
