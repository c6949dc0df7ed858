/* The keys of the search box. */
#include "tui/handlers/handlers.h"

#include "catalog/lookup.h"

#include <string.h>

void begin_search(App *app)
{
    app->focus = PANE_PICKER;
    picker_begin_search(&app->picker);
}

static int32_t find_matches(App *app)
{
    Picker *picker = &app->picker;
    const char *query = picker->query.text;
    if (!query[strspn(query, " ")])
        return 0;
    if (!library_is_expression(query))
        return search_pages(app->catalog, query, picker->matches);
    Library *library = blueprints_library(app);
    if (!library)
        return 0;
    Fault fault;
    const int32_t count = library_select_pages(library, query, picker->matches, &fault);
    /* The box shows where the expression is, so the message does without its place. */
    const char *cause = count == NONE ? strstr(fault.error.message, ": ") : NULL;
    if (count == NONE)
        error_set(&picker->problem, "Not a set yet: %s.", cause ? cause + 2 : fault.error.message);
    return MAXIMUM(count, 0);
}

/* Clears the box for the next page, unless the book could not take this one. */
static void take_match(App *app, void (*write)(App *))
{
    const uint64_t revision = app->document.revision;
    write(app);
    if (app->document.revision != revision)
        picker_begin_search(&app->picker);
}

static bool is_list(const Event *event)
{
    return event->kind == EVENT_PASTE && (!event->text || strpbrk(event->text, "\r\n,;"));
}

bool search_handle(App *app, const Event *event, Action action)
{
    Picker *picker = &app->picker;
    const TextBox before = picker->query;
    if (!is_list(event) && text_box_handle(&picker->query, event)) {
        if (strcmp(before.text, picker->query.text) != 0) {
            picker->problem.message[0] = '\0';
            scroller_reset(&picker->list, find_matches(app), 0);
        }
    } else if (event->key == KEYCODE_ENTER || action == ACTION_ADD) {
        take_match(app, add_page);
    } else if (action == ACTION_NEXT_PANE && picker->list.count > 0) {
        take_match(app, place_page);
    } else if (event->key == KEYCODE_ESCAPE || action == ACTION_CANCEL) {
        picker_end_search(picker);
    } else {
        return false;
    }
    return true;
}
