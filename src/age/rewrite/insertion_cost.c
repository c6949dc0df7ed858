#include "age/rewrite/insertion_cost.h"

#include "base/text/text.h"
#include "grammar/wording.h"

/* Whether the book has this diagnostic of the trial book already. */
static bool is_old(const Reading *before, const Diagnostic *diagnostic, Slot added)
{
    if (diagnostic->code == CODE_INCOMPLETE)
        return true;
    const Slot slot = diagnostic->slot;
    return slot != added && reading_has(before, slot - (slot > added), diagnostic->code);
}

static bool is_graver(const Diagnostic *a, const Diagnostic *b)
{
    return a->severity != b->severity ? a->severity > b->severity : a->cost > b->cost;
}

/* Of a page that lowers the score: the first cost that the trial book no longer has. */
static const char *what_it_cures(const Reading *before, const Reading *after, Slot added,
                                 Arena *arena)
{
    for (int32_t i = 0; i < before->diagnostic_count; i++) {
        const Diagnostic *old = &before->diagnostics[i];
        if (old->cost > 0 && !reading_has(after, old->slot + (old->slot >= added), old->code))
            return text_format(arena, "It cures the %s warning of %s (slot %d).",
                               CODES[old->code].name,
                               book_page_name(before->catalog, before->book, old->slot), old->slot);
    }
    return NULL;
}

Forecast forecast_insertion(const Binding *binding, PageIndex page, Slot at, Arena *arena)
{
    const Reading *before = binding->reading;
    Book trial = book_copy(before->book);
    book_insert(&trial, at, page);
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
    if (forecast.cost < 0 && !forecast.fatal)
        forecast.reason = what_it_cures(before, after, at, arena);
    binding_free(result);
    book_free(&trial);
    return forecast;
}
