/* Where a kiosk's visitor writes: letters search, and all else is a button. */
#include "tui/kiosk/kiosk_parts.h"

#include "base/text/text.h"
#include "tui/kiosk/views/banners.h"
#include "tui/kiosk/views/buttons.h"
#include "tui/kiosk/views/desk_view.h"
#include "tui/kiosk/visit/replace_offer.h"
#include "tui/panes/book/book_pane.h"
#include "tui/panes/picker/picker_pane.h"
#include "tui/state/dispatch.h"

#include <string.h>

/* The action OWN "undo" stands in for "undo". */
#define OWN "kiosk-"

static void act_as_usual(App *app)
{
    app_act(app, app->cause + strlen(OWN));
}

static void add(App *app)
{
    pane_focus(app, &PICKER_PANE);
    act_as_usual(app);
}

/* The cursor's page if something is wrong with it, or else the first such; NONE if there is none.
 */
static Slot slot_to_fix(const App *app)
{
    const Reading *reading = app->document.binding->reading;
    const Slot cursor = app->document.cursor;
    if (cursor != NONE && reading->entries[cursor].worst >= SEVERITY_WARNING)
        return cursor;
    for (Slot slot = 0; slot < reading->count; slot++)
        if (reading->entries[slot].worst >= SEVERITY_WARNING)
            return slot;
    return NONE;
}

static bool has_fault(const App *app)
{
    return slot_to_fix(app) != NONE || app->document.binding->reading->rejected;
}

static void fix(App *app)
{
    if (!has_fault(app)) {
        app_say(app, LOOK_GOOD, "Nothing in your book needs fixing.");
        return;
    }
    const uint64_t revision = app->document.revision;
    go_to_slot(app, slot_to_fix(app));
    act_as_usual(app);
    if (app->document.revision != revision && !has_fault(app))
        document_set_cursor(&app->document, INT32_MAX); /* where they expect the next page to go */
}

static void finish(App *app)
{
    visitor_ask_to_leave(app, enter_start_screen);
}

static bool has_pick(const App *app)
{
    return picker_page(app) != NONE;
}

static bool has_past(const App *app)
{
    return app->document.history.past.count > 0;
}

static bool has_future(const App *app)
{
    return app->document.history.future.count > 0;
}

static bool has_open_task(const App *app)
{
    return tutor_lesson(app)->task && !tutor_lesson(app)->progress.solved;
}

static bool binds(const App *app)
{
    return !app->document.binding->reading->rejected;
}

/* Each is a button too, in this order. */
static const Action ROWS[] = {
    {OWN "add", "Enter", "Add", "Add the picked page", add, .context = CONTEXT_OWN,
     .is_useful = has_pick},
    {OWN "remove", "Delete", "Remove", "Remove the page", act_as_usual, .context = CONTEXT_OWN},
    {OWN "move-up", "F2 Shift-Up", "Move up", "Move the page up", act_as_usual,
     .context = CONTEXT_OWN},
    {OWN "move-down", "F3 Shift-Down", "Move down", "Move the page down", act_as_usual,
     .context = CONTEXT_OWN},
    {OWN "fix", "F4 Ctrl-F", "Fix", "Fix this page, or else the first that needs it", fix,
     .context = CONTEXT_OWN, .needs = PERMIT_HELP, .is_useful = has_fault, .look = LOOK_WARNING},
    {OWN "undo", "F5 Ctrl-Z", "Undo", "Undo the last change", act_as_usual, .context = CONTEXT_OWN,
     .is_useful = has_past},
    {OWN "redo", "F6 Ctrl-Y", "Redo", "Redo what was undone", act_as_usual, .context = CONTEXT_OWN,
     .is_useful = has_future},
    {OWN "reroll", "F7 Ctrl-R", "Reroll", "Try another seed", act_as_usual, .context = CONTEXT_OWN,
     .needs = PERMIT_HELP},
    {OWN "hint", "F1 Ctrl-G", "Hint", "Give the next hint for the task", act_as_usual,
     .context = CONTEXT_OWN, .needs = PERMIT_HELP, .is_useful = has_open_task},
    {OWN "start-over", "F8 Ctrl-O", "Start over",
     "Go to the start screen, and keep the book until another is chosen", enter_start_screen,
     .context = CONTEXT_OWN},
    {OWN "step-through", "F9 Ctrl-T", "Step through", "Name the Age and step into it", step_through,
     .context = CONTEXT_OWN, .is_useful = binds, .look = LOOK_GOOD},
    {OWN "finish", "F12 Ctrl-N", "Leave", "End the visit and start the next", finish,
     .context = CONTEXT_OWN},
    {0},
};

const char *desk_key_name(App *app, const char *action)
{
    for (const Action *row = ROWS; row->name; row++)
        if (text_equal(row->name + strlen(OWN), action))
            return TEXT_JOIN(&app->scratch, "[", row->label, "]");
    return NULL;
}

void draw_desk(App *app, Rect room, const char *pressed)
{
    draw_kiosk_header(app, &room, true);
    draw_buttons(app, &room, &DESK_MODE.keys,
                 pressed ? TEXT_JOIN(&app->scratch, OWN, pressed) : NULL);
    draw_gauge(app, &room);
    draw_task_banner(app, &room);
    draw_desk_panes(app, room);
}

static void draw(App *app)
{
    draw_desk(app, canvas_area(&app->canvas), NULL);
}

static bool takes(App *app, PageIndex page)
{
    return app->mode == &DESK_MODE && app_permits(app, PERMIT_HELP) && offer_to_replace(app, page);
}

static bool offers(const App *app, PageIndex page)
{
    return !app->options->kiosk || book_can_use(&app->document.book, &app->catalog->pages[page]);
}

bool kiosk_takes_key(App *app, const Event *event, const Action *action, const ActionTable *own)
{
    if (event->kind == EVENT_MOUSE)
        return false;
    const Action *mine = keymap_action(&app->keymap, own, event->key);
    if (mine) {
        app_deliver(app, &(Event){.kind = EVENT_KEY}, mine);
        return true;
    }
    if (!action)
        return event->kind == EVENT_PASTE;
    const bool moves = action->intent > INTENT_NONE && action->intent < INTENT_SHOW;
    return keycode_is_text(event->key) || !(moves || action->context == CONTEXT_ALWAYS);
}

static bool intercept(App *app, const Event *event, const Action *action)
{
    if (app->mode != &DESK_MODE || app->dialog)
        return false;
    if (event->kind == EVENT_KEY && keycode_is_text(event->key)) {
        if (!picker_is_searching(app) && event->key != ' ')
            app_act(app, "search");
        return !picker_is_searching(app);
    }
    if (action && (action->intent == INTENT_NEXT || action->intent == INTENT_PREVIOUS)) {
        pane_focus(app, app->focus == &PICKER_PANE ? &BOOK_PANE : &PICKER_PANE);
        app->stale = true;
        return true;
    }
    return kiosk_takes_key(app, event, action, &DESK_MODE.keys);
}

/* The next letter begins a search anyway, so an empty box gives way to the tab's pages. */
static int64_t tick(App *app)
{
    if (app->mode == &DESK_MODE && picker_is_searching(app) && !*picker_query(app))
        app->stale |= pane_act(app, &PICKER_PANE, INTENT_LEAVE);
    return NONE;
}

const UiMode DESK_MODE = {
    .keys = {"Kiosk", ROWS},
    .tick = tick,
    .intercept = intercept,
    .draw = draw,
    .offers = offers,
    .takes = takes,
    .key_name = desk_key_name,
};
