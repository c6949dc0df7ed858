#include "tui/kiosk/visit/replace_offer.h"

#include "base/text/text.h"
#include "catalog/lookup.h"
#include "tui/document/edits.h"

/* Where there is room for one biome, another would cost and change nothing. */
static Slot rival_of(const Document *document, PageIndex page)
{
    const Reading *reading = document->binding->reading;
    const Rule *controller = reading_controller(reading);
    if (document->catalog->pages[page].role != ROLE_BIOME || !controller ||
        controller->min_biomes != 1)
        return edit_rival_of(document, page);
    for (Slot slot = 0; slot < reading->count; slot++)
        if (reading->entries[slot].role == ROLE_BIOME && reading->entries[slot].active)
            return slot;
    return NONE;
}

static void replace(App *app, const char *id)
{
    Document *document = &app->document;
    const PageIndex page = lookup_id(app->catalog, id);
    Book book = book_copy(&document->book);
    book_replace(&book, rival_of(document, page), page);
    app->cause = "replace";
    document_change(document, book, document->cursor);
}

/* They agreed to the cost of a repeat, and not to that of a wrong place as well. */
static void add_anyway(App *app, const char *id)
{
    Error error;
    app->cause = "add-anyway";
    app_check(app, edit_place(&app->document, lookup_id(app->catalog, id), 1, &error), &error);
}

static const char *word_rule(App *app, Role role)
{
    const Document *document = &app->document;
    if (role != ROLE_BIOME)
        return TEXT_JOIN(&app->scratch, "takes only one page for ",
                         STAGES[ROLES[role].stage].subject);
    const Slot controller = document->binding->reading->last[ROLE_CONTROLLER];
    return TEXT_JOIN(&app->scratch, "its ",
                     book_page_name(app->catalog, &document->book, controller),
                     " has room for only one biome");
}

bool offer_to_replace(App *app, PageIndex page)
{
    const Slot rival = rival_of(&app->document, page);
    if (rival == NONE)
        return false;
    const Page *picked = &app->catalog->pages[page];
    const bool same = app->document.book.leaves[rival].page == page;
    const char *text = TEXT_JOIN(&app->scratch, "Your book has ",
                                 book_page_name(app->catalog, &app->document.book, rival),
                                 " already, and ", word_rule(app, picked->role), ".",
                                 same ? NULL : " Replace it with ", picked->name, "?");
    Dialog *dialog = dialog_question(app, picked->name, text, picked->id);
    if (!same)
        dialog_add_answer(dialog, 0, "Replace it", replace);
    dialog_add_answer(dialog, 0, "Add it anyway", add_anyway);
    dialog_add_answer(dialog, 0, "Leave it", NULL);
    dialog->answer = same ? 1 : 0;
    return true;
}
