/* The tour: a script that drives the real UI by its actions, under captions. */
#include "tui/kiosk/kiosk_parts.h"

#include "base/text/text.h"
#include "book/book_text.h"
#include "tui/draw/prose.h"
#include "tui/handlers/files/unsaved.h"
#include "tui/kiosk/tour_script.h"
#include "tui/kiosk/views/banners.h"
#include "tui/layout/screen.h"
#include "tui/panes/link_panel/link_panel.h"
#include "tui/panes/picker/picker_pane.h"
#include "tui/state/dispatch.h"

#include <string.h>

enum {
    KEYSTROKE = 60,   /* milliseconds */
    CAPTION_ROWS = 2, /* at least, so that the panes stand still from scene to scene */
};

typedef struct GuidedTour {
    const TourScene *scene;
    const TourBeat *beat; /* the next one */
    const char *typing;   /* what is left to type of the last one, or NULL */
    const char *pressed;  /* the last action, or NULL */
    int64_t due;
} GuidedTour;

static GuidedTour *self(const App *app)
{
    return mode_state(app, &GUIDED_TOUR_MODE);
}

static bool is_shown(const App *app, const TourScene *scene)
{
    return app_permits(app, scene->needs) && (app->withheld & scene->lacks) == scene->lacks;
}

/* The command line's name and seed apply, but not its version, under which captions would lie. */
static void open_book(App *app, const char *text)
{
    const Overrides *given = &app->options->overrides;
    Book book = {0};
    Error error;
    if (book_parse(app->catalog, text, strlen(text), &book, &error))
        overrides_apply(&(Overrides){.name = given->name, .seed = given->seed}, app->catalog, &book,
                        &error);
    document_open(&app->document, book, NULL, NULL);
}

static void begin_scene(App *app, const TourScene *scene)
{
    while (scene->title && !is_shown(app, scene))
        scene++;
    *self(app) = (GuidedTour){.scene = scene, .beat = scene->beats};
    if (!scene->title)
        return;
    app_clear_message(app);
    if (scene->book)
        open_book(app, scene->book);
    document_set_cursor(&app->document, INT32_MAX);
    app->full_screen = scene->in_age;
    pane_focus(app, scene->in_age ? &LINK_PANEL_PANE : &PICKER_PANE);
    link_panel_fly(app, scene->in_age && !scene->site);
    if (scene->site)
        link_panel_visit(app, scene->site);
}

void enter_tour(App *app)
{
    visitor_leave(app, "idle");
    strings_free(&app->notes);
    app->mode = &GUIDED_TOUR_MODE;
    panes_reset(app);
    picker_refresh(app);
    begin_scene(app, TOUR_SCRIPT);
}

/* Resetting the panes would wait for the picture that the worker is drawing. */
static void hand_over(App *app)
{
    visitor_leave(app, "idle");
    pane_act(app, &PICKER_PANE, INTENT_LEAVE);
    leave_view(app);
    enter_start_screen(app);
}

/* Types a letter of the search, or takes its first match. Returns the pause after that. */
static int32_t type_next(App *app)
{
    GuidedTour *tour = self(app);
    const char letter = *tour->typing++;
    if (letter) {
        app_deliver(app, &(Event){.kind = EVENT_KEY, .key = letter}, NULL);
        return *tour->typing ? KEYSTROKE : TOUR_GLANCE;
    }
    tour->typing = NULL;
    tour->pressed = "add";
    app_act(app, "add");
    pane_act(app, &PICKER_PANE, INTENT_LEAVE);
    return tour->beat[-1].pause;
}

static int32_t play_next(App *app)
{
    GuidedTour *tour = self(app);
    const TourBeat *beat = tour->beat++;
    tour->typing = beat->page;
    tour->pressed = beat->action;
    if (beat->page || beat->action)
        app_act(app, beat->page ? "search" : beat->action);
    return beat->page ? KEYSTROKE : beat->pause;
}

static int64_t tick(App *app)
{
    GuidedTour *tour = self(app);
    if (app->mode != &GUIDED_TOUR_MODE)
        return NONE;
    if (app->now < tour->due)
        return tour->due - app->now;
    if (!tour->typing && tour->beat->pause == 0)
        begin_scene(app, tour->scene + 1);
    if (!tour->scene->title && !app->options->kiosk) {
        hand_over(app);
        return NONE;
    }
    if (!tour->scene->title)
        enter_tour(app);
    const int32_t pause = tour->typing ? type_next(app) : play_next(app);
    document_count_as_saved(&app->document); /* what the tour wrote is nobody's work */
    app->stale = true;
    tour->due = app->now + pause / (app->options->demo ? app->options->demo->speed : 1);
    return tour->due - app->now;
}

/* Ctrl-Q means what it always does, and so does Ctrl-C outside a kiosk. */
static bool intercept(App *app, const Event *event, const Action *action)
{
    if (app->mode != &GUIDED_TOUR_MODE || event->kind == EVENT_MOUSE)
        return false;
    hand_over(app);
    return !action || keycode_is_text(event->key) || !app_permits(app, action->needs) ||
           (action->context != CONTEXT_ALWAYS && action->intent != INTENT_QUIT);
}

static void click(App *app, int32_t unused)
{
    (void)unused;
    hand_over(app);
}

static void draw_caption(App *app, Rect *room)
{
    const GuidedTour *tour = self(app);
    int32_t number = 0;
    int32_t count = 0;
    for (const TourScene *scene = TOUR_SCRIPT; scene->title; scene++) {
        count += is_shown(app, scene);
        number = scene == tour->scene ? count : number;
    }
    const int32_t rows =
        MAXIMUM(paragraph_height(tour->scene->caption, room->width - 4), CAPTION_ROWS);
    PaneFrame box = draw_box(&app->canvas, rect_cut_bottom(room, rows + 2), LOOK_GOOD, LOOK_GOOD);
    draw_edge_label(&box.top, box.title, tour->scene->title);
    draw_edge_note(&box.top, text_format(&app->scratch, "%d/%d", number, count));
    draw_paragraph(&app->canvas, rect_inset(box.inside, 1, 0), LOOK_STRONG, tour->scene->caption);
    pen_write_right(&box.bottom, LOOK_CURSOR, " Press any key to write your own ");
    if (tour->pressed && !app->options->kiosk) {
        draw_edge_label(&box.bottom, LOOK_KEY, app_key(app, tour->pressed));
        pen_write(&box.bottom, LOOK_PLAIN,
                  TEXT_JOIN(&app->scratch, app_action(app, tour->pressed)->label, " "));
    }
}

static void draw(App *app)
{
    Rect room = canvas_area(&app->canvas);
    draw_caption(app, &room);
    if (self(app)->scene->in_age) {
        draw_kiosk_header(app, &room, true);
        draw_pane(app, &LINK_PANEL_PANE, room);
    } else if (app->options->kiosk) {
        draw_desk(app, room, self(app)->pressed);
    } else {
        draw_header(app, &room);
        draw_workbench(app, room);
    }
    app->canvas.has_caret = false;
    app->pointer.spots.count = 0;
    mark_button(app, canvas_area(&app->canvas), click, 0);
}

static void init(App *app)
{
    if (app->options->demo)
        enter_tour(app);
}

static void begin_tour(App *app, const char *unused)
{
    (void)unused;
    enter_tour(app);
}

static void watch_tour(App *app)
{
    guard_unsaved_work(app, "start the tour", begin_tour, NULL);
}

static const Action ROWS[] = {
    {"tour", "t", "tour", "Watch the guided tour", .run = watch_tour},
    {0},
};

const UiMode GUIDED_TOUR_MODE = {
    .keys = {"Learning", ROWS},
    .state_size = sizeof(GuidedTour),
    .init = init,
    .tick = tick,
    .intercept = intercept,
    .draw = draw,
    .key_name = desk_key_name,
};
