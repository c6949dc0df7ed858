#include "age/goals/causes.h"

#include "age/conditions/values.h"
#include "age/goals/change.h"
#include "age/plan/describe.h"
#include "base/bitset.h"
#include "base/text/text.h"

enum { MOST_VALUES_NAMED = 3 };

Causes causes_begin(const Binding *binding, Arena *arena)
{
    const Reading *reading = binding->reading;
    return (Causes){binding,
                    reading->catalog,
                    reading,
                    binding->recipe,
                    arena,
                    .sentences.arena = arena,
                    .named = ARENA_NEW(arena, bool, reading->count)};
}

void cause_say(Causes *causes, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *sentence = text_vformat(causes->arena, format, values);
    va_end(values);
    if (strings_find(&causes->sentences, sentence) == NONE)
        strings_add(&causes->sentences, sentence);
}

const char *cause_page(Causes *causes, Slot slot)
{
    causes->named[slot] = true;
    return text_format(causes->arena, "%s (slot %d)",
                       page_in_words(causes->catalog, causes->reading->book, slot, causes->arena),
                       slot);
}

static bool is_chosen(const Reading *reading, const PageQuery *query, Slot slot)
{
    const Entry *entry = &reading->entries[slot];
    return entry->usable && entry->active != query->idle &&
           (query->roles & ROLE_BIT(entry->role)) &&
           (!query->values || bitset_has(query->values, entry->value)) &&
           (!query->unpaired || entry->partner == NONE) &&
           (!query->test || query->test(reading, slot, query->context));
}

int32_t cause_count(const Causes *causes, PageQuery query)
{
    int32_t count = 0;
    for (Slot slot = 0; slot < causes->reading->count; slot++)
        count += is_chosen(causes->reading, &query, slot);
    return count;
}

/* The chosen copies of the page in a slot: "Spikes x3 (slots 5, 7 and 9)". Marks them as `told`. */
static const char *copies_in_words(Causes *causes, const PageQuery *query, Slot first, bool *told)
{
    const Reading *reading = causes->reading;
    StringList slots = {.arena = causes->arena};
    Slot last = first;
    for (Slot slot = first; slot < reading->count; slot++) {
        if (reading->book->leaves[slot].page == reading->book->leaves[first].page &&
            is_chosen(reading, query, slot)) {
            strings_addf(&slots, "%d", slot);
            causes->named[slot] = told[slot] = true;
            last = slot;
        }
    }
    if (last == first)
        return cause_page(causes, first);
    const char *places = slots.count > 2 && last - first < slots.count
                             ? text_format(causes->arena, "%d to %d", first, last)
                             : list_in_words(&slots, " and ", causes->arena);
    return text_format(causes->arena, "%s x%d (slots %s)",
                       page_in_words(causes->catalog, reading->book, first, causes->arena),
                       slots.count, places);
}

const char *cause_pages(Causes *causes, PageQuery query)
{
    const Reading *reading = causes->reading;
    bool *told = ARENA_NEW(causes->arena, bool, reading->count);
    StringList names = {.arena = causes->arena};
    for (Slot slot = 0; slot < reading->count; slot++)
        if (!told[slot] && is_chosen(reading, &query, slot))
            strings_add(&names, copies_in_words(causes, &query, slot, told));
    return list_in_words(&names, " and ", causes->arena);
}

Prospect cause_prospect(const Causes *causes, const Clause *clause)
{
    const Condition alone = {.clause = *clause, .levers = clause->key->levers};
    return condition_prospect(&alone, causes->reading, causes->recipe);
}

const char *clause_values_in_words(const Catalog *catalog, const Clause *clause, Arena *arena)
{
    const int32_t count = clause->values ? bitset_count(clause->values, clause->words) : 0;
    if (count == 0 || count > MOST_VALUES_NAMED)
        return NULL;
    StringList names = {.arena = arena};
    for (int32_t i = 0; i < count; i++)
        strings_add(&names,
                    key_value_name(catalog, clause->key, bitset_select(clause->values, i), arena));
    return list_in_words(&names, " or ", arena);
}

const char *cause_values(const Causes *causes, const Clause *clause, const char *otherwise)
{
    const char *values = clause_values_in_words(causes->catalog, clause, causes->arena);
    return values ? values : otherwise;
}

bool cause_asks_for_any(const Causes *causes, const Clause *clause)
{
    return bitset_count(clause->values, clause->words) ==
           catalog_value_count(causes->catalog, clause->key->role);
}

bool cause_of_written(Causes *causes, const Clause *clause)
{
    const char *pages =
        cause_pages(causes, (PageQuery){ROLE_BIT(clause->key->role), .values = clause->values});
    if (*pages)
        cause_say(causes, "The book has %s.", pages);
    return *pages;
}

bool cause_of_choice(Causes *causes, const Clause *clause)
{
    const Reading *reading = causes->reading;
    const Role role = clause->key->role;
    const ChoiceInfo *choice = choice_of(role);
    const char *noun = choice->noun ? choice->noun : clause->key->name;
    if (reading->last[role] == NONE) {
        cause_say(causes, "The book has no %s page, so the seed picks the %s.", noun, noun);
        return false;
    }
    const char *winner = cause_page(causes, reading->last[role]);
    const PageQuery losers = {ROLE_BIT(role), clause->values, .idle = true};
    if (!bitset_has(clause->values, reading_choice(reading, role)) &&
        cause_count(causes, losers) > 0)
        cause_say(causes, "Only the last %s page counts, so %s overrides %s.", noun, winner,
                  cause_pages(causes, losers));
    else
        cause_say(causes, "The book's %s is %s.", noun, winner);
    return true;
}

static void cause_of_drawn_choice(Causes *causes, const Clause *clause)
{
    if (*causes->recipe->choice[clause->key->role].holders == NONE)
        cause_say(causes,
                  "The Age has no %s: that takes the mod %s, which is not enabled for this book.",
                  clause->key->name, causes->catalog->rules.completion.season_mod);
    else if (!cause_of_choice(causes, clause) && cause_prospect(causes, clause) == PROSPECT_NEVER)
        cause_say(causes, "It never picks %s.", cause_values(causes, clause, "one of these"));
}

static void cause_of_sky(Causes *causes, const Clause *clause)
{
    const Slot terrain = causes->reading->last[ROLE_TERRAIN];
    if (causes->reading->last[ROLE_SKY] != NONE) {
        cause_of_choice(causes, clause);
    } else if (terrain != NONE) {
        cause_say(causes, "The book has no sky page, so the Age has the %s that comes with %s.",
                  key_value_name(causes->catalog, clause->key,
                                 causes->binding->age->choice[ROLE_SKY], causes->arena),
                  cause_page(causes, terrain));
    } else {
        cause_say(
            causes,
            "The book has no sky page, so the sky comes with the terrain, which the seed picks.");
        if (cause_prospect(causes, clause) == PROSPECT_NEVER)
            cause_say(causes, "No terrain that it can pick for this book has that sky.");
    }
}

static void say_longest_day(Causes *causes, const Clause *clause)
{
    const RuleTable *lengths = &causes->catalog->rules.tables[ROLE_PERIOD];
    const Completion *completion = &causes->catalog->rules.completion;
    double longest = MAXIMUM(completion->longest_period, completion->written_period);
    for (int32_t i = 0; i < lengths->count; i++)
        longest = MAXIMUM(longest, lengths->rules[i].amount);
    if (clause->interval.low > longest)
        cause_say(causes,
                  "Lengths average and do not add up, so no day is over %g times the usual length.",
                  longest);
}

/* The outcome of the Length or Phase pages, or of a sun without any. */
static void say_modifiers(Causes *causes, Role role, const char *kind, const char *outcome)
{
    const PageQuery modifiers = {.roles = ROLE_BIT(role)};
    const int32_t count = cause_count(causes, modifiers);
    if (count == 0)
        cause_say(causes, "The book has %s and no %s page, so %s.",
                  cause_page(causes, causes->reading->last[ROLE_CELESTIAL]), kind, outcome);
    else
        cause_say(causes, count == 1 ? "With %s, %s." : "%s average out, so %s.",
                  cause_pages(causes, modifiers), outcome);
}

static void cause_of_day(Causes *causes, const Clause *clause)
{
    say_longest_day(causes, clause);
    const Completion *completion = &causes->catalog->rules.completion;
    const int32_t ticks = causes->recipe->day_ticks;
    if (ticks == NONE) {
        cause_say(
            causes,
            "The book has no sun and no Length page, so the seed stops time in %d of %d Ages, and "
            "otherwise picks a day of %g to %g times the usual length.",
            completion->stopped_time.times, completion->stopped_time.out_of,
            completion->shortest_period, completion->longest_period);
        return;
    }
    const char *day =
        ticks == 0 ? "time stands still"
        : ticks == completion->ticks_per_day
            ? TEXT_JOIN(causes->arena, "a day lasts the usual ", describe_day(ticks, causes->arena))
            : text_format(causes->arena, "a day lasts %s (%g times the usual length)",
                          describe_day(ticks, causes->arena),
                          (double)ticks / completion->ticks_per_day);
    say_modifiers(causes, ROLE_PERIOD, "Length", day);
}

static void cause_of_phase(Causes *causes, const Clause *clause)
{
    if (clause->interval.low >= FULL_TURN)
        cause_say(causes, "A phase is always less than %d degrees.", FULL_TURN);
    const Recipe *recipe = causes->recipe;
    if (recipe->phase < 0) {
        cause_say(
            causes,
            "Without a sun or a Phase page, the seed picks the sun's phase, in whole degrees.");
        return;
    }
    const char *place = TEXT_JOIN(
        causes->arena, recipe->day_ticks == 0 ? "the sun stays at " : "the sun starts at ",
        describe_phase(causes->catalog, recipe->phase, causes->arena));
    say_modifiers(causes, ROLE_PHASE, "Phase", place);
}

static void cause_of_time(Causes *causes, const Clause *clause)
{
    static const char *const STATES[] = {
        [TIME_STOPPED] = "That is on the horizon, which is neither day nor night.",
        [TIME_DAY] = "That is above the horizon.",
        [TIME_NIGHT] = "That is below the horizon.",
    };
    const Recipe *recipe = causes->recipe;
    const bool stopped = bitset_has(clause->values, TIME_STOPPED);
    cause_of_day(causes, clause);
    if (recipe->day_ticks > 0 || (stopped == bitset_has(clause->values, TIME_DAY) &&
                                  stopped == bitset_has(clause->values, TIME_NIGHT)))
        return;
    cause_of_phase(causes, clause);
    if (recipe->phase >= 0)
        cause_say(causes, "%s", STATES[time_state(true, recipe->phase)]);
}

void causes_add(Causes *causes, const Clause *clause)
{
    /* A single choice that is drawn by itself needs no row. */
    static void (*const CAUSES[CONDITION_KEY_COUNT])(Causes *, const Clause *) = {
        [ABOUT_TERRAIN] = cause_of_terrain,
        [ABOUT_CONTROLLER] = cause_of_controller,
        [ABOUT_BIOME] = cause_of_biome,
        [ABOUT_SKY] = cause_of_sky,
        [ABOUT_FEATURE] = cause_of_feature,
        [ABOUT_STRUCTURE] = cause_of_structure,
        [ABOUT_MATERIAL] = cause_of_material,
        [ABOUT_TIME] = cause_of_time,
        [ABOUT_DAY] = cause_of_day,
        [ABOUT_PHASE] = cause_of_phase,
        [ABOUT_BIOMES] = cause_of_biomes,
        [ABOUT_INSTABILITY] = cause_of_instability,
        [ABOUT_PAGES] = cause_of_pages,
        [ABOUT_VERDICT] = cause_of_verdict,
        [ABOUT_DIAGNOSTIC] = cause_of_diagnostic,
    };
    const ConditionKey *key = clause->key;
    if (!causes->binding->age && !key->of_book)
        cause_of_verdict(causes, clause);
    else if (CAUSES[key - CONDITION_KEYS])
        CAUSES[key - CONDITION_KEYS](causes, clause);
    else
        cause_of_drawn_choice(causes, clause);
}
