/* The causes for the keys that judge the book itself: its score, size, verdict and diagnostics. */
#include "age/goals/causes.h"

#include "age/goals/change.h"
#include "base/bitset.h"
#include "base/text/text.h"
#include "grammar/wording.h"

enum { MOST_DIAGNOSTICS_QUOTED = 3 };

/* "Slots 4, 5 and 6 cost 100 each: ", for the diagnostic and the later ones that say the same. */
static const char *places_of(Causes *causes, const Diagnostic *first, bool *told)
{
    const Reading *reading = causes->binding->reading;
    const Leaf *leaves = reading->book->leaves;
    if (first->slot == NONE)
        return "";
    StringList slots = {0};
    for (const Diagnostic *found = first; found < reading->diagnostics + reading->diagnostic_count;
         found++) {
        if (found == first || (found->code == first->code && found->slot != NONE &&
                               leaves[found->slot].page != NONE &&
                               leaves[found->slot].page == leaves[first->slot].page)) {
            told[found - reading->diagnostics] = true;
            strings_addf(&slots, "%d", found->slot);
        }
    }
    const bool one = slots.count == 1;
    const char *cost =
        first->cost == 0
            ? ""
            : text_format(causes->arena, one ? " costs %d" : " cost %d each", first->cost);
    const char *places = TEXT_JOIN(causes->arena, one ? "Slot " : "Slots ",
                                   list_in_words(&slots, " and ", causes->arena), cost, ": ");
    strings_free(&slots);
    return places;
}

/* Quotes the first few diagnostics that pass the test, and returns whether any does. */
static bool quote_diagnostics(Causes *causes, const Clause *clause,
                              bool (*test)(const Diagnostic *, const Clause *))
{
    const Reading *reading = causes->binding->reading;
    bool *told = ARENA_NEW(causes->arena, bool, reading->diagnostic_count);
    int32_t count = 0;
    for (int32_t i = 0; i < reading->diagnostic_count; i++) {
        const Diagnostic *found = &reading->diagnostics[i];
        if (!test(found, clause))
            continue;
        cause_name_slot(causes, found->slot);
        if (!told[i] && ++count <= MOST_DIAGNOSTICS_QUOTED)
            cause_say(causes, "%s%s", places_of(causes, found, told),
                      word_diagnostic(reading, found, causes->arena).message);
    }
    if (count > MOST_DIAGNOSTICS_QUOTED)
        cause_say(causes, "The book has %d more of these.", count - MOST_DIAGNOSTICS_QUOTED);
    return count > 0;
}

static bool is_costly(const Diagnostic *diagnostic, const Clause *clause)
{
    (void)clause;
    return diagnostic->cost > 0;
}

static bool is_fatal(const Diagnostic *diagnostic, const Clause *clause)
{
    (void)clause;
    return diagnostic->severity == SEVERITY_FATAL;
}

static bool is_asked_for(const Diagnostic *diagnostic, const Clause *clause)
{
    return bitset_has(clause->values, (int32_t)diagnostic->code);
}

static void mention_open_overrides(Causes *causes)
{
    const Recipe *recipe = causes->binding->recipe;
    const OverrideRange range = recipe ? prospect_of_overrides(recipe) : (OverrideRange){0};
    if (range.least != range.most)
        cause_say(causes,
                  "With another seed that may differ: whether the Age's biomes have the "
                  "book's structures depends on the terrain and distribution that it picks.");
}

void cause_of_instability(Causes *causes, const Clause *clause)
{
    const Reading *reading = causes->binding->reading;
    if (reading->strict)
        cause_say(causes, "Version %s of the mod charges no instability.",
                  reading->book->mod_version);
    else if (reading->instability == 0)
        cause_say(causes, "No page of the book costs any instability.");
    else
        cause_say(causes, "The book's instability is %d.", reading->instability);
    quote_diagnostics(causes, clause, is_costly);
    mention_open_overrides(causes);
}

void cause_of_pages(Causes *causes, const Clause *clause)
{
    const int32_t pages =
        (int32_t)key_read(clause->key, &(Specimen){.reading = causes->binding->reading});
    cause_say(causes, "The book has %d page%s, not counting a Link Panel.", pages,
              text_plural(pages));
}

void cause_of_verdict(Causes *causes, const Clause *clause)
{
    const Reading *reading = causes->binding->reading;
    if (!reading->rejected)
        cause_say(causes, "Nothing in the book keeps it from being bound.");
    else if (reading_unread(reading) > 0)
        cause_say(causes,
                  "Part of the book could not be read, so there is no telling what its Age is.");
    else
        cause_say(causes, "The book is rejected, so it has no Age.");
    quote_diagnostics(causes, clause, is_fatal);
}

void cause_of_diagnostic(Causes *causes, const Clause *clause)
{
    const char *codes =
        clause_values_in_words(causes->binding->reading->catalog, clause, causes->arena);
    if (!quote_diagnostics(causes, clause, is_asked_for))
        cause_say(causes, "Nothing in the book is reported%s%s.", codes ? " as " : "",
                  codes                                        ? codes
                  : causes->binding->reading->diagnostic_count ? " for these reasons"
                                                               : "");
    if (bitset_has(clause->values, CODE_BIOME_OVERRIDE))
        mention_open_overrides(causes);
}
