#include "tui/kiosk/tour.h"

#include "base/text/text.h"
#include "tui/draw/prose.h"
#include "tui/handlers/files/unsaved.h"
#include "tui/layout/screen.h"
#include "tui/panes/picker/picker_pane.h"
#include "tui/state/dispatch.h"

/* Milliseconds. */
enum {
    KEYSTROKE = 70,
    GLANCE = 700,
    LOOK = 1800,
    READ = 5000,
};

enum {
    CAPTION_ROWS = 2 /* at least, so that the panes stand still from scene to scene */
};

/* A new scene, or an action, or text to type into the search; and then a pause. */
typedef struct Beat {
    const char *title, *caption;
    const char *typed; /* a line end is Enter */
    const char *action;
    int32_t pause;
} Beat;

#define SCENE(title, caption, pause)                                                               \
    {                                                                                              \
        (title), (caption), NULL, NULL, (pause)                                                    \
    }
#define PRESS(action, pause)                                                                       \
    {                                                                                              \
        NULL, NULL, NULL, (action), (pause)                                                        \
    }
#define TYPE(text, pause)                                                                          \
    {                                                                                              \
        NULL, NULL, (text), "search", (pause)                                                      \
    }

static const Beat SCRIPT[] = {
    SCENE("Welcome",
          "In Rivencraft you write a book, and the book becomes a world: an Age. Pages are on the "
          "left, your book is in the middle, and its Age is on the right.",
          READ + LOOK),
    SCENE("A first book",
          "Pick a page and add it. Each page settles one thing about the Age; whatever you leave "
          "out, the seed chooses.",
          LOOK),
    PRESS("add", LOOK),
    TYPE("snowy plains\nlarge\npacked ice\nspikes\nvillages\n", GLANCE),
    PRESS("cancel", LOOK),
    SCENE(
        "A warning",
        "Order matters: weather belongs before the features. A misplaced page still works, but it "
        "makes the Age less stable.",
        LOOK),
    TYPE("eternal snow\n", GLANCE),
    PRESS("cancel", READ),
    SCENE("A fix", "The tooltip gives the cause and the remedy, and one key applies it.",
          LOOK + GLANCE),
    PRESS("fix", LOOK + LOOK),
    SCENE("A fatal page",
          "A cross is fatal: the game would refuse this book. Spikes cannot be made of water.",
          LOOK),
    PRESS("next-pane", GLANCE),
    PRESS("up", GLANCE),
    PRESS("up", GLANCE),
    TYPE("water\n", GLANCE),
    PRESS("cancel", READ),
    SCENE("Undo", "Nothing is ever lost: every change can be taken back.", LOOK),
    PRESS("undo", LOOK),
    SCENE(
        "Rerolls",
        "Another seed, another Age. What you wrote stays; all that is marked as seeded can change.",
        LOOK),
    PRESS("reroll", LOOK),
    PRESS("reroll", LOOK),
    PRESS("reroll", LOOK),
    SCENE("The odds", "One roll says little. Here is what this book becomes over 100,000 seeds.",
          GLANCE),
    PRESS("show-odds", READ),
    SCENE(
        "The map",
        "An impression of the Age from above: its relief, its biomes and where its villages stand.",
        GLANCE),
    PRESS("show-map", LOOK),
    PRESS("full-screen", LOOK + GLANCE),
    PRESS("map-zoom-out", LOOK + GLANCE),
    PRESS("reroll", LOOK + GLANCE),
    PRESS("full-screen", GLANCE),
    PRESS("show-age", GLANCE),
    SCENE("Your turn",
          "Add pages, move them, break things. The bottom row always shows what the keys do.",
          READ),
};

typedef struct TourState {
    int32_t beat;       /* the next one of the script */
    const char *typing; /* what is left to type of the last one, or NULL */
    int64_t due;        /* when to go on, or in a kiosk to start again; 0 for at once */

    /* For the caption. */
    int32_t scene, scene_count;
    const char *title, *caption;
    const char *shown_action; /* what was last pressed, or NULL */
} TourState;

static TourState *self(const App *app)
{
    return app_state(app, &TOUR_MODE);
}

const char *tour_scene(const App *app)
{
    return self(app)->title;
}

void tour_start(App *app)
{
    dialog_close(app);
    app_clear_message(app);
    Book book = document_new_book(app->catalog);
    book_set_name(&book, "Frostmere");
    book.has_seed = true;
    book.seed = 42;
    document_open(&app->document, book, NULL, NULL);
    strings_free(&app->notes);
    app->mode = &TOUR_MODE;
    panes_reset(app);
    *self(app) = (TourState){.title = "", .caption = ""};
    for (int32_t i = 0; i < COUNT_OF(SCRIPT); i++)
        self(app)->scene_count += SCRIPT[i].title != NULL;
}

/* Leaves both cursors where the next page would fit. */
static void settle_cursors(App *app)
{
    Document *document = &app->document;
    document_set_cursor(document, INT32_MAX);
    if (document->cursor > 0)
        picker_show_tab(app, app->catalog->pages[document->book.leaves[document->cursor].page].tab);
}

static void hand_over(App *app)
{
    app->mode = NULL;
    app->full_screen = false;
    pane_focus(app, &PICKER_PANE);
    settle_cursors(app);
    app_clear_message(app);
    app_say(app, LOOK_GOOD, "Your turn. %s adds a page, %s shows examples, %s replays the tour.",
            app_key(app, "add"), app_key(app, "gallery"), app_key(app, "tour"));
}

static bool intercept(App *app, const Event *event, const Action *action)
{
    const bool running = app->mode == &TOUR_MODE;
    if (running && event->kind == EVENT_MOUSE && event->mouse.kind != MOUSE_PRESS)
        return true;
    self(app)->due = app->now + app->options->kiosk_idle;
    if (!running)
        return false;
    hand_over(app);
    /* Ctrl-C and its like mean what they always do. */
    return !action || keycode_is_text(event->key) ||
           (action->context != CONTEXT_ALWAYS && action->intent != INTENT_QUIT);
}

static int32_t type_next(App *app)
{
    TourState *tour = self(app);
    const char character = *tour->typing++;
    const bool enter = character == '\n';
    tour->shown_action = enter ? "add" : "search";
    app_deliver(app, &(Event){.kind = EVENT_KEY, .key = enter ? KEYCODE_ENTER : character}, NULL);
    if (!*tour->typing) {
        tour->typing = NULL;
        return SCRIPT[tour->beat - 1].pause;
    }
    return enter || *tour->typing == '\n' ? GLANCE : KEYSTROKE;
}

static int32_t play_next(App *app)
{
    TourState *tour = self(app);
    const Beat *beat = &SCRIPT[tour->beat++];
    tour->shown_action = text_equal(beat->action, "cancel") ? NULL : beat->action;
    tour->typing = beat->typed;
    if (beat->title) {
        settle_cursors(app);
        tour->scene++;
        tour->title = beat->title;
        tour->caption = beat->caption;
    }
    app_deliver(app, &(Event){.kind = EVENT_KEY},
                beat->action ? app_action(app, beat->action) : NULL);
    return beat->typed ? GLANCE : beat->pause;
}

static int64_t tick(App *app)
{
    const bool running = app->mode == &TOUR_MODE;
    const int64_t now = app->now;
    TourState *tour = self(app);
    if (!running && !app->options->kiosk)
        return NONE;
    if (now < tour->due)
        return tour->due - now;
    if (!running || (tour->beat == COUNT_OF(SCRIPT) && app->options->kiosk))
        tour_start(app);
    if (tour->beat == COUNT_OF(SCRIPT)) {
        hand_over(app);
        return NONE;
    }
    const int32_t pause = tour->typing ? type_next(app) : play_next(app);
    /* What the tour wrote is nobody's work. */
    document_count_as_saved(&app->document);
    tour->due = now + pause / MAXIMUM(app->options->tour_speed, 1);
    return tour->due - now;
}

static void draw_caption(App *app, Rect *room)
{
    const TourState *tour = self(app);
    const Prose prose = prose_of(LOOK_STRONG, tour->caption);
    const int32_t rows = MAXIMUM(prose_height(&prose, room->width - 4), CAPTION_ROWS);
    PaneFrame box = draw_box(&app->canvas, rect_cut_bottom(room, rows + 2), LOOK_GOOD, LOOK_GOOD);
    draw_edge_label(&box.top, box.title, tour->title);
    draw_edge_note(&box.top, text_format(&app->scratch, "%d/%d", tour->scene, tour->scene_count));
    prose_draw(&prose, &app->canvas, rect_inset(box.inside, 1, 0));
    draw_edge_note(&box.bottom, "press any key to take over");
    if (tour->shown_action) {
        pen_skip(&box.bottom, 1);
        draw_edge_label(&box.bottom, LOOK_CURSOR, app_key(app, tour->shown_action));
        draw_edge_label(&box.bottom, LOOK_PLAIN, app_action(app, tour->shown_action)->label);
    }
}

static void draw(App *app)
{
    Rect room = canvas_area(&app->canvas);
    draw_header(app, &room);
    draw_caption(app, &room);
    draw_workbench(app, room);
}

static void init(App *app)
{
    if (app->options->tour)
        tour_start(app);
}

static void begin_tour(App *app, const char *unused)
{
    (void)unused;
    tour_start(app);
}

static void watch_tour(App *app)
{
    guard_unsaved_work(app, "start the tour", begin_tour, NULL);
}

static const Action ROWS[] = {
    {"tour", "t", "tour", "Watch the guided tour", .run = watch_tour},
    {0},
};

const UiMode TOUR_MODE = {
    .keys = {"Program", ROWS},
    .state_size = sizeof(TourState),
    .init = init,
    .tick = tick,
    .intercept = intercept,
    .draw = draw,
};
