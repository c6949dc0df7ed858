#include "age/rewrite/insertion_cost.h"

#include "base/text/text.h"
#include "grammar/wording.h"

#include <stdlib.h>

/* Whether the book has this diagnostic of the trial book already. */
static bool is_old(const Reading *before, const Diagnostic *diagnostic, Slot added)
{
    if (diagnostic->code == CODE_INCOMPLETE)
        return true;
    if (diagnostic->slot == added)
        return false;
    int32_t first = 0;
    int32_t end = before->diagnostic_count;
    if (diagnostic->slot != NONE) {
        const Entry *entry = &before->entries[diagnostic->slot - (diagnostic->slot > added)];
        first = entry->first_diagnostic;
        end = first + entry->diagnostic_count;
    }
    for (int32_t i = first; i < end; i++)
        if (before->diagnostics[i].code == diagnostic->code)
            return true;
    return false;
}

static bool is_graver(const Diagnostic *a, const Diagnostic *b)
{
    return a->severity != b->severity ? a->severity > b->severity : a->cost > b->cost;
}

Forecast forecast_insertion(const Binding *binding, PageIndex page, Slot at, Arena *arena)
{
    const Reading *before = binding->reading;
    /* Binding only reads, so the trial book can share the real one's strings. */
    Book trial = *before->book;
    trial.leaves = NEW(Leaf, trial.count + 1);
    for (Slot slot = 0; slot < before->count; slot++)
        trial.leaves[slot + (slot >= at)] = before->book->leaves[slot];
    trial.leaves[at].page = page;
    trial.count++;

    Binding *result = bind_book(before->catalog, &trial);
    const Reading *after = result->reading;
    const Diagnostic *gravest = NULL;
    for (int32_t i = 0; i < after->diagnostic_count; i++) {
        const Diagnostic *diagnostic = &after->diagnostics[i];
        if ((!gravest || is_graver(diagnostic, gravest)) && !is_old(before, diagnostic, at))
            gravest = diagnostic;
    }
    Forecast forecast = {.cost = after->instability - before->instability};
    if (gravest) {
        forecast.fatal = gravest->severity == SEVERITY_FATAL;
        forecast.reason =
            text_copy(arena, word_trial_diagnostic(after, gravest, at, &result->arena).message);
    }
    binding_free(result);
    free(trial.leaves);
    return forecast;
}
