#include "tui/panes/picker/advice.h"

#include "age/conditions/page_keywords.h"
#include "age/rewrite/insertion_cost.h"
#include "base/text/span.h"
#include "base/text/text.h"
#include "spellings/leaves.h"
#include "tui/document/edits.h"

static void add_alternatives(App *app, PageIndex page, bool searching, Prose *prose, Arena *arena)
{
    const Document *document = &app->document;
    const Slot rival = edit_rival_of(document, page);
    const Slot place = edit_place_for(document, page);
    const char *placing = searching ? "next-pane" : "place";
    if (rival != NONE && !searching && app_has_key(app, "change"))
        prose_add(prose, LOOK_ACCENT,
                  text_format(arena, "%s replaces slot %d.", app_key(app, "change"), rival));
    else if (rival == NONE && place != edit_slot_for(document, page) && app_has_key(app, placing))
        prose_add(
            prose, LOOK_ACCENT,
            text_format(arena, "Press %s to add it in slot %d.", app_key(app, placing), place));
}

static void add_forecast(App *app, PageIndex page, bool searching, Prose *prose, Arena *arena)
{
    const Document *document = &app->document;
    const Slot rival = edit_rival_of(document, page);
    if (rival != NONE && document->book.leaves[rival].page == page) {
        prose_add(prose, LOOK_GOOD, text_format(arena, "In the book: slot %d.", rival));
        return;
    }
    Error error;
    if (!edit_has_room(document, page, &error)) {
        prose_add(prose, LOOK_WARNING, "The book is full.");
        if (rival != NONE)
            add_alternatives(app, page, searching, prose, arena);
        return;
    }
    const Forecast forecast =
        forecast_insertion(document->binding, page, edit_slot_for(document, page), arena);
    if (forecast.fatal || forecast.cost > 0)
        add_alternatives(app, page, searching, prose, arena);
    const char *here = leaves_count(&document->book, page) > 0 ? "In the book. One more" : "Here";
    if (forecast.fatal)
        prose_add(prose, LOOK_WARNING, TEXT_JOIN(arena, here, ": fatal"));
    else if (forecast.cost != 0)
        prose_add(prose, forecast.cost > 0 ? LOOK_WARNING : LOOK_GOOD,
                  text_format(arena, "%s: %+d", here, forecast.cost));
    else
        prose_add(prose, LOOK_GOOD, TEXT_JOIN(arena, here, ": no cost"));
    prose_add(prose, LOOK_PLAIN, forecast.reason);
}

Prose advise_on_page(App *app, PageIndex page, bool searching, Arena *arena)
{
    Prose prose = {0};
    if (page != NONE && app_permits(app, PERMIT_HELP))
        add_forecast(app, page, searching, &prose, arena);
    return prose;
}

static void hear_climate(void *context, KeywordDomain domain, const char *word, int32_t length)
{
    if (domain == BY_CLIMATE)
        *(Span *)context = (Span){word, (size_t)length};
}

const char *describe_page_origin(const Catalog *catalog, PageIndex page, Arena *arena)
{
    const Page *about = &catalog->pages[page];
    Span climate = {0};
    page_keywords(catalog, page, &(KeywordListener){hear_climate, &climate});
    if (!climate.start && about->built_in)
        return NULL;
    const char *mod = catalog_mod_name(
        catalog, climate.start ? catalog->biomes[about->value].id : about->id, arena);
    if (climate.start)
        return TEXT_JOIN(arena, text_slice(arena, climate.start, climate.length), " · ", mod);
    return TEXT_JOIN(
        arena, mod,
        about->inferred ? " · inferred from its files, so the game may have no such page" : NULL);
}
