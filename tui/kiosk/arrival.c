/* The end of a visitor's path: they name the Age, and step through the Link Panel into it. */
#include "tui/kiosk/kiosk_parts.h"

#include "tui/kiosk/views/banners.h"
#include "tui/kiosk/views/buttons.h"
#include "tui/layout/screen.h"
#include "tui/panes/book/book_pane.h"
#include "tui/panes/link_panel/link_panel.h"
#include "tui/panes/picker/picker_pane.h"
#include "tui/state/dispatch.h"

enum { STRIDES = 3 /* of the view's own keys, for each click */ };

static bool arrive(App *app, Dialog *dialog)
{
    Book book = book_copy(&app->document.book);
    if (*dialog_entry(dialog, 0))
        book_set_name(&book, dialog_entry(dialog, 0));
    if (book_equal(&book, &app->document.book))
        book_free(&book);
    else
        document_change(&app->document, book, app->document.cursor);
    app->observed = app->document.revision; /* a name changes nothing that a task asks for */
    visitor_finish_age(app);
    tutor_judge(app);
    app->mode = &ARRIVAL_MODE;
    app->full_screen = true;
    pane_focus(app, &LINK_PANEL_PANE);
    link_panel_fly(app, true);
    return true;
}

void step_through(App *app)
{
    const Diagnostic *fatal = reading_first_fatal(app->document.binding->reading);
    if (fatal) {
        go_to_slot(app, fatal->slot);
        record_note(visitor_recorder(app), HAPPENING_REFUSED, NULL);
        app_say(app, LOOK_FATAL, "The Binder refuses this book. The red page says why.");
        return;
    }
    Dialog *dialog = dialog_form(app, "Name your Age", "step through", arrive);
    dialog->text = "Keep this name or type your own, and step through.\n";
    dialog_add_field(dialog, "Name", book_title(&app->document.book), app->document.book.name);
}

void leave_view(App *app)
{
    link_panel_fly(app, false);
    app->full_screen = false;
    pane_focus(app, &PICKER_PANE);
}

static void go_back(App *app)
{
    leave_view(app);
    enter_writing(app);
}

static void start_over(App *app)
{
    leave_view(app);
    enter_start_screen(app);
}

static void finish(App *app)
{
    visitor_ask_to_leave(app, start_over);
}

static void stride(App *app, Intent intent)
{
    for (int32_t i = 0; i < STRIDES; i++)
        pane_act(app, &LINK_PANEL_PANE, intent);
}

static void show_next_sight(App *app)
{
    app_act(app, "view-next-site");
}

static void glide(App *app)
{
    link_panel_fly(app, true);
}

static const Action ROWS[] = {
    {"age-left", "Left", "Turn left", "Turn left", .go = stride, .way = INTENT_LEFT,
     .context = CONTEXT_OWN},
    {"age-forward", "Up", "Fly", "Fly forward", .go = stride, .way = INTENT_UP,
     .context = CONTEXT_OWN},
    {"age-right", "Right", "Turn right", "Turn right", .go = stride, .way = INTENT_RIGHT,
     .context = CONTEXT_OWN},
    {"age-sight", "Enter", "Next sight", "Go to the next structure or feature", show_next_sight,
     .context = CONTEXT_OWN},
    {"age-glide", "Space", "Glide", "Fly round by itself while the day runs", glide,
     .context = CONTEXT_OWN},
    {"age-leave", "Esc", "Back to my book", "Go on writing", go_back, .context = CONTEXT_OWN},
    {"age-start-over", "F8 Ctrl-O", "Start over", "Go to the start screen", start_over,
     .context = CONTEXT_OWN},
    {"age-finish", "F12 Ctrl-N", "Leave", "End the visit and start the next", finish,
     .context = CONTEXT_OWN, .look = LOOK_GOOD},
    {0},
};

static bool intercept(App *app, const Event *event, const Action *action)
{
    if (app->mode != &ARRIVAL_MODE || app->dialog)
        return false;
    const Intent intent = action ? action->intent : INTENT_NONE;
    if (intent >= INTENT_UP && intent <= INTENT_RIGHT) /* a key repeats, and so takes short steps */
        return false;
    return intent == INTENT_NEXT || intent == INTENT_PREVIOUS ||
           kiosk_takes_key(app, event, action, &ARRIVAL_MODE.keys);
}

static void draw(App *app)
{
    Rect room = canvas_area(&app->canvas);
    draw_kiosk_header(app, &room, true);
    draw_buttons(app, &room, &ARRIVAL_MODE.keys, NULL);
    draw_message(app, &room);
    if (!app_permits(app, PERMIT_HELP))
        draw_task_banner(app, &room);
    draw_pane(app, &LINK_PANEL_PANE, room);
}

static const char *no_key_name(App *app, const char *action)
{
    (void)app;
    (void)action;
    return NULL;
}

const UiMode ARRIVAL_MODE = {
    .keys = {"Kiosk, inside the Age", ROWS},
    .intercept = intercept,
    .draw = draw,
    .key_name = no_key_name,
};
