#include "age/goals/lasting_pin.h"

#include "age/goals/change.h"
#include "age/rewrite/pin.h"

#include <string.h>

/* A seed whose book cannot meet the condition is seen at once; any other takes a search. */
enum { MOST_PINNED_SEEDS = 5000, MOST_PIN_SEARCHES = 16 };

/* All other branches are closed once a book is pinned. */
static const RoleSet OPEN_ROLES =
    ROLE_BIT(ROLE_FEATURE) | ROLE_BIT(ROLE_STRUCTURE) | ROLE_BIT(ROLE_MATERIAL);

static void drop_note(StringList *notes, const char *part)
{
    for (int32_t i = notes->count - 1; i >= 0; i--)
        if (strstr(notes->items[i], part))
            strings_remove(notes, i);
}

static void note_closing(const PinChooser *chooser, const Binding *pinned, StringList *notes)
{
    Binding *closed = bind_book(chooser->catalog, &chooser->best.book);
    const BookChange change = change_between(chooser->catalog, pinned->reading->book,
                                             &chooser->best.book, &closed->arena);
    const int32_t cost = closed->reading->instability - pinned->reading->instability;
    if (closed->recipe && closed->recipe->feature_count > 0)
        drop_note(notes, "\"no features\"");
    if (closed->recipe && closed->recipe->structure_count > 0)
        drop_note(notes, "\"no structures\"");
    if (change.step_count > 0)
        strings_addf(notes,
                     cost ? "To keep the conditions it had to %s, which costs %d."
                          : "To keep the conditions it had to %s, at no cost.",
                     change.text, cost);
    binding_free(closed);
}

static void close_branches(PinChooser *chooser, const Book *book, StringList *notes)
{
    Binding *pinned = bind_book(chooser->catalog, book);
    Solution solution = {0};
    if (condition_prospect(chooser->condition, pinned->reading, pinned->recipe) != PROSPECT_NEVER) {
        chooser->searches++;
        solution = solve(&(Problem){chooser->catalog, book, chooser->condition,
                                    .tolerated = pinned->reading->instability, .only = OPEN_ROLES});
    }
    if (solution.found && judgement_beats(&solution.judgement, &chooser->best.judgement)) {
        pin_chooser_free(chooser);
        chooser->best = solution;
        note_closing(chooser, pinned, notes);
        chooser->notes = *notes;
        *notes = (StringList){0};
    } else {
        book_free(&solution.book);
    }
    binding_free(pinned);
}

bool pin_chooser_try(PinChooser *chooser, int64_t seed)
{
    Book seeded = book_copy(chooser->book);
    seeded.has_seed = true;
    seeded.seed = seed;
    Binding *binding = bind_book(chooser->catalog, &seeded);
    Book pinned = {0};
    StringList notes = {0};
    chooser->error.message[0] = '\0';
    if (pin_book(binding, &pinned, &notes, &chooser->error))
        close_branches(chooser, &pinned, &notes);
    strings_free(&notes);
    book_free(&pinned);
    binding_free(binding);
    book_free(&seeded);
    return ++chooser->seeds < MOST_PINNED_SEEDS && chooser->searches < MOST_PIN_SEARCHES &&
           chooser->best.judgement.answer != ANSWER_CERTAIN;
}

void pin_chooser_free(PinChooser *chooser)
{
    book_free(&chooser->best.book);
    strings_free(&chooser->notes);
}
