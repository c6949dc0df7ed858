#include "tui/panes/picker/picker_pane.h"

#include "tui/document/edits.h"
#include "tui/panes/book/book_pane.h"
#include "tui/panes/goals/goals_pane.h"
#include "tui/panes/picker/advice.h"
#include "tui/panes/picker/pick_list.h"
#include "tui/state/dispatch.h"

#include <stdlib.h>
#include <string.h>

typedef bool (*PageEdit)(Document *document, PageIndex page, int32_t copies, Error *error);

static void release(App *app)
{
    free(picker_of(app)->left_on);
    free(picker_of(app)->pages);
    arena_free(&picker_of(app)->arena);
}

static PageIndex page_to_preview(const App *app)
{
    const Picker *picker = picker_of(app);
    const Spot hovered = app->pointer.hovered;
    if (app->dialog || !app_permits(app, PERMIT_HELP))
        return NONE;
    if (spot_is(hovered, &PICKER_PANE, SPOT_PICK) && hovered.number < picker->rows.count)
        return picker->pages[hovered.number];
    return app->focus == &PICKER_PANE ? picker_page(app) : NONE;
}

static int64_t work(App *app)
{
    Picker *picker = picker_of(app);
    const PickSetting was = picker->advised;
    const PickSetting is = {app->document.revision, picker_page(app), app->document.cursor,
                            picker->searching};
    if (is.revision != was.revision || is.page != was.page || is.cursor != was.cursor ||
        is.searching != was.searching) {
        arena_free(&picker->arena);
        picker->advice = advise_on_page(app, is.page, is.searching, &picker->arena);
        picker->advised = is;
    }
    goals_try_page(app, app_permits(app, PERMIT_HELP) ? is.page : NONE,
                   edit_slot_for(&app->document, is.page));
    app->preview = page_to_preview(app);
    return NONE;
}

static void say_where(App *app, PageIndex page)
{
    if (app_shows_one_pane(app) && app->focus != &BOOK_PANE)
        app_say(app, LOOK_PLAIN, "%s is in slot %d.", app->catalog->pages[page].name,
                app->document.cursor);
}

static void write_page(App *app, PageIndex page, int32_t copies, PageEdit edit)
{
    Error error;
    if (page != NONE && app_check(app, edit(&app->document, page, copies, &error), &error))
        say_where(app, page);
}

/* Clears a search's box for the next page, unless the book could not take this one. */
static void write_picked(App *app, PageEdit edit, const char *cause)
{
    const PageIndex page = picker_page(app);
    const uint64_t revision = app->document.revision;
    app->cause = cause;
    const bool taken = page != NONE && app_takes(app, page);
    if (!taken)
        write_page(app, page, picker_of(app)->copies, edit);
    if (picker_is_searching(app) && (taken || app->document.revision != revision))
        picker_begin_search(app);
}

static void add_page(App *app)
{
    write_picked(app, edit_add, "add");
}

/* In the panes beyond the book, the key is for their own rows. Where they have none, it enlarges.
 */
static void choose(App *app)
{
    if (app->focus->place <= PLACE_BOOK)
        add_page(app);
    else if (!pane_act(app, app->focus, INTENT_CHOOSE))
        app->full_screen = true;
}

static void place_page(App *app)
{
    write_picked(app, edit_place, "place");
}

static void change_page(App *app)
{
    Error error;
    const PageIndex page = picker_page(app);
    if (page != NONE && app_check(app, edit_change(&app->document, page, &error), &error))
        say_where(app, page);
}

static void add_blank(App *app)
{
    write_page(app, app->catalog->blank, 1, edit_add);
}

static void begin_search(App *app)
{
    pane_focus(app, &PICKER_PANE);
    picker_begin_search(app);
}

static bool is_list(const Event *event)
{
    return event->kind == EVENT_PASTE && (!event->text || strpbrk(event->text, "\r\n,;"));
}

static bool edit_query(App *app, const Event *event)
{
    Picker *picker = picker_of(app);
    const TextBox before = picker->query;
    if (is_list(event) || !text_box_handle(&picker->query, event))
        return false;
    if (strcmp(before.text, picker->query.text) != 0)
        picker_refresh(app);
    return true;
}

static bool type(App *app, const Event *event, Intent intent)
{
    if (!picker_is_searching(app))
        return false;
    if (edit_query(app, event))
        return true;
    if (event->key == KEYCODE_ENTER || intent == INTENT_CHOOSE)
        add_page(app);
    else if (intent == INTENT_NEXT && picker_page(app) != NONE)
        place_page(app);
    else if (event->key == KEYCODE_ESCAPE || intent == INTENT_CANCEL)
        picker_end_search(app);
    else
        return false;
    return true;
}

static bool act(App *app, Intent intent)
{
    Picker *picker = picker_of(app);
    if (intent == INTENT_LEFT || intent == INTENT_RIGHT)
        picker_turn_tab(app, intent == INTENT_LEFT ? -1 : 1);
    else if (intent == INTENT_LEAVE && picker->searching)
        picker_end_search(app);
    else
        return scroller_act(&picker->rows, intent);
    return true;
}

static void drag_to_book(App *app, const Gesture *gesture)
{
    const Landing landing = book_aim(app, gesture);
    if (gesture->mouse.kind != MOUSE_RELEASE || !landing.shown)
        return;
    document_set_cursor(&app->document, landing.after);
    add_page(app);
    app->pointer.clicked = (Spot){0};
}

static void mouse(App *app, const Gesture *gesture)
{
    Picker *picker = picker_of(app);
    const MouseKind kind = gesture->mouse.kind;
    const Spot spot = gesture->spot;
    if (kind == MOUSE_DRAG || kind == MOUSE_RELEASE) {
        if (gesture->held.kind == SPOT_PICK)
            drag_to_book(app, gesture);
    } else if (kind == MOUSE_PRESS && spot.kind == SPOT_TAB) {
        picker_show_tab(app, spot.number);
    } else if ((kind == MOUSE_WHEEL_UP || kind == MOUSE_WHEEL_DOWN) && spot.kind == SPOT_TAB) {
        act(app, kind == MOUSE_WHEEL_UP ? INTENT_LEFT : INTENT_RIGHT);
    } else if (gesture_takes_row(gesture, SPOT_PICK, &picker->rows)) {
        add_page(app);
    }
}

static void hints(App *app, KeyHints *hints)
{
    hints->typing = picker_is_searching(app);
    HINT(hints, "add");
    if (hints->typing) {
        hint_as(hints, "next-pane", "add in its place");
        hint_as(hints, "down", "next match");
        hint_as(hints, "cancel", "leave the search");
    } else {
        HINT(hints, "search", "remove", "place", "add-goal", "gallery");
    }
}

static const Action ROWS[] = {
    {"add", "Enter", "add", "Add the picked page after the cursor; in other panes, take the row",
     .run = choose, .intent = INTENT_CHOOSE},
    {"place", "a", "place", "Add the picked page where the grammar wants it", .run = place_page},
    {"change", "c", "change", "Replace its role's page, or else the cursor's", .run = change_page},
    {"search", "/", "search", "Search all tabs by name or by set expression", .run = begin_search},
    {"blank", "_", "blank", "Add a Blank Page after the book's cursor", .run = add_blank},
    {0},
};

const Pane PICKER_PANE = {
    .place = PLACE_PICKER,
    .keys = {"Writing", ROWS},
    .state_size = sizeof(Picker),
    .init = picker_init,
    .release = release,
    .work = work,
    .draw = picker_draw,
    .type = type,
    .act = act,
    .mouse = mouse,
    .hints = hints,
};
