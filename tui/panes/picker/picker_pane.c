#include "tui/panes/picker/picker_pane.h"

#include "tui/document/edits.h"
#include "tui/panes/book/book_pane.h"
#include "tui/panes/goals/goals_pane.h"
#include "tui/panes/picker/advice.h"
#include "tui/panes/picker/picker_view.h"
#include "tui/state/dispatch.h"

#include <string.h>

/* All that the advice depends on. */
typedef struct PickSetting {
    uint64_t revision;
    PageIndex page;
    Slot cursor;
    bool searching;
} PickSetting;

typedef struct PickerPane {
    PickList list;
    PickSetting advised;
    Prose advice;
    Arena arena; /* of the advice */
} PickerPane;

typedef bool (*PageEdit)(Document *document, PageIndex page, int32_t copies, Error *error);

static PickerPane *self(const App *app)
{
    return pane_state(app, &PICKER_PANE);
}

static void init(App *app)
{
    pick_list_init(&self(app)->list, app);
}

static void release(App *app)
{
    pick_list_free(&self(app)->list);
    arena_free(&self(app)->arena);
}

PageIndex picker_page(const App *app)
{
    return pick_list_picked(&self(app)->list);
}

bool picker_is_searching(const App *app)
{
    return self(app)->list.searching;
}

const char *picker_query(const App *app)
{
    return self(app)->list.query.text;
}

void picker_show_tab(App *app, int32_t tab)
{
    pick_list_show_tab(&self(app)->list, tab);
}

void picker_refresh(App *app)
{
    PickList *list = &self(app)->list;
    if (list->searching)
        pick_list_refresh(list);
    else if (pick_list_has_tab(list, list->tab))
        pick_list_show_tab(list, list->tab);
    else
        pick_list_turn_tab(list, 1);
}

static PageIndex page_to_preview(const App *app)
{
    const PickList *list = &self(app)->list;
    const Spot hovered = app->pointer.hovered;
    if (app->dialog || !app_permits(app, PERMIT_HELP))
        return NONE;
    if (spot_is(hovered, &PICKER_PANE, SPOT_PICK) && hovered.number < list->rows.count)
        return list->pages[hovered.number];
    return app->focus == &PICKER_PANE ? pick_list_picked(list) : NONE;
}

static int64_t work(App *app)
{
    PickerPane *pane = self(app);
    const PickSetting was = pane->advised;
    const PickSetting is = {app->document.revision, picker_page(app), app->document.cursor,
                            pane->list.searching};
    if (is.revision != was.revision || is.page != was.page || is.cursor != was.cursor ||
        is.searching != was.searching) {
        arena_free(&pane->arena);
        pane->advice = advise_on_page(app, is.page, is.searching, &pane->arena);
        pane->advised = is;
    }
    goals_try_page(app, app_permits(app, PERMIT_HELP) ? is.page : NONE,
                   edit_slot_for(&app->document, is.page));
    app->preview = page_to_preview(app);
    return NONE;
}

static void draw(App *app, PaneFrame *frame)
{
    const Prose *advice = &self(app)->advice;
    Prose prose = {0};
    goals_add_effects(app, &prose, frame->inside.width - 2);
    for (int32_t i = 0; i < advice->count; i++)
        prose_add(&prose, advice->paragraphs[i].look, advice->paragraphs[i].text);
    draw_pick_list(app, frame, &self(app)->list, &prose);
}

void picker_draw_tabs(App *app, Rect *room)
{
    draw_page_tabs(app, room, &self(app)->list);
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
        write_page(app, page, self(app)->list.copies, edit);
    if (picker_is_searching(app) && (taken || app->document.revision != revision))
        pick_list_begin_search(&self(app)->list);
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
    pick_list_begin_search(&self(app)->list);
}

static bool is_list(const Event *event)
{
    return event->kind == EVENT_PASTE && (!event->text || strpbrk(event->text, "\r\n,;"));
}

static bool edit_query(App *app, const Event *event)
{
    PickList *list = &self(app)->list;
    const TextBox before = list->query;
    if (is_list(event) || !text_box_handle(&list->query, event))
        return false;
    if (strcmp(before.text, list->query.text) != 0)
        pick_list_refresh(list);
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
        pick_list_end_search(&self(app)->list);
    else
        return false;
    return true;
}

static bool act(App *app, Intent intent)
{
    PickList *list = &self(app)->list;
    if (intent == INTENT_LEFT || intent == INTENT_RIGHT)
        pick_list_turn_tab(list, intent == INTENT_LEFT ? -1 : 1);
    else if (intent == INTENT_LEAVE && list->searching)
        pick_list_end_search(&self(app)->list);
    else
        return scroller_act(&list->rows, intent);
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
    PickList *list = &self(app)->list;
    const MouseKind kind = gesture->mouse.kind;
    const Spot spot = gesture->spot;
    if (kind == MOUSE_DRAG || kind == MOUSE_RELEASE) {
        if (gesture->held.kind == SPOT_PICK)
            drag_to_book(app, gesture);
    } else if (kind == MOUSE_PRESS && spot.kind == SPOT_TAB) {
        picker_show_tab(app, spot.number);
    } else if ((kind == MOUSE_WHEEL_UP || kind == MOUSE_WHEEL_DOWN) && spot.kind == SPOT_TAB) {
        act(app, kind == MOUSE_WHEEL_UP ? INTENT_LEFT : INTENT_RIGHT);
    } else if (gesture_takes_row(gesture, SPOT_PICK, &list->rows)) {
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
    .state_size = sizeof(PickerPane),
    .init = init,
    .release = release,
    .work = work,
    .draw = draw,
    .type = type,
    .act = act,
    .mouse = mouse,
    .hints = hints,
};
