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
    const Reading *reading = causes->reading;
    const Leaf *leaves = reading->book->leaves;
    if (first->slot == NONE)
        return "";
    StringList slots = {.arena = causes->arena};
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
    return TEXT_JOIN(causes->arena, one ? "Slot " : "Slots ",
                     list_in_words(&slots, " and ", causes->arena), cost, ": ");
}

/* A choice of the book's diagnostics. A zeroed part lets all through. */
typedef struct DiagnosticQuery {
    const uint64_t *codes;
    Severity least_severity;
    int32_t least_cost;
} DiagnosticQuery;

/* Quotes the first few of them, and returns whether there is any. */
static bool quote_diagnostics(Causes *causes, DiagnosticQuery query)
{
    const Reading *reading = causes->reading;
    bool *told = ARENA_NEW(causes->arena, bool, reading->diagnostic_count);
    int32_t count = 0;
    for (int32_t i = 0; i < reading->diagnostic_count; i++) {
        const Diagnostic *found = &reading->diagnostics[i];
        if (found->severity < query.least_severity || found->cost < query.least_cost ||
            (query.codes && !bitset_has(query.codes, (int32_t)found->code)))
            continue;
        if (found->slot != NONE)
            causes->named[found->slot] = true;
        if (!told[i] && ++count <= MOST_DIAGNOSTICS_QUOTED)
            cause_say(causes, "%s%s", places_of(causes, found, told),
                      word_diagnostic(reading, found, causes->arena).message);
    }
    if (count > MOST_DIAGNOSTICS_QUOTED)
        cause_say(causes, "The book has %d more of these.", count - MOST_DIAGNOSTICS_QUOTED);
    return count > 0;
}

static void mention_open_overrides(Causes *causes)
{
    const Recipe *recipe = causes->recipe;
    const OverrideRange range = recipe ? prospect_of_overrides(recipe) : (OverrideRange){0};
    if (range.least != range.most)
        cause_say(causes,
                  "With another seed that may differ: whether the Age's biomes have the "
                  "book's structures depends on the terrain and distribution that it picks.");
}

void cause_of_instability(Causes *causes, const Clause *clause)
{
    (void)clause;
    const Reading *reading = causes->reading;
    if (reading->strict)
        cause_say(causes, "Version %s of the mod charges no instability.",
                  reading->book->mod_version);
    else if (reading->instability == 0)
        cause_say(causes, "No page of the book costs any instability.");
    else
        cause_say(causes, "The book's instability is %d.", reading->instability);
    quote_diagnostics(causes, (DiagnosticQuery){.least_cost = 1});
    mention_open_overrides(causes);
}

void cause_of_pages(Causes *causes, const Clause *clause)
{
    (void)clause;
    const int32_t pages = reading_page_count(causes->reading);
    cause_say(causes, "The book has %d page%s, not counting a Link Panel.", pages,
              text_plural(pages));
}

void cause_of_verdict(Causes *causes, const Clause *clause)
{
    (void)clause;
    if (!causes->reading->rejected)
        cause_say(causes, "Nothing in the book keeps it from being bound.");
    else if (reading_unread(causes->reading) > 0)
        cause_say(causes,
                  "Part of the book could not be read, so there is no telling what its Age is.");
    else
        cause_say(causes, "The book is rejected, so it has no Age.");
    quote_diagnostics(causes, (DiagnosticQuery){.least_severity = SEVERITY_FATAL});
}

void cause_of_diagnostic(Causes *causes, const Clause *clause)
{
    const char *codes = clause_values_in_words(causes->catalog, clause, causes->arena);
    const char *reasons = causes->reading->diagnostic_count > 0 ? " for these reasons" : "";
    if (!quote_diagnostics(causes, (DiagnosticQuery){.codes = clause->values}))
        cause_say(causes, "Nothing in the book is reported%s.",
                  codes ? TEXT_JOIN(causes->arena, " as ", codes) : reasons);
    if (bitset_has(clause->values, CODE_BIOME_OVERRIDE))
        mention_open_overrides(causes);
}
