#include "tui/kiosk/tour.h"

#include "tui/state/app.h"

/* Milliseconds. */
enum {
    KEYSTROKE = 70,
    GLANCE = 700,
    LOOK = 1800,
    READ = 5000,
};

/* A new scene, or an action, or text to type into the search; and then a pause. */
typedef struct Beat {
    const char *title, *caption;
    const char *typed; /* a line end is Enter */
    Action action;
    int32_t pause;
} Beat;

#define SCENE(title, caption, pause)                                                               \
    {                                                                                              \
        (title), (caption), NULL, ACTION_NONE, (pause)                                             \
    }
#define PRESS(action, pause)                                                                       \
    {                                                                                              \
        NULL, NULL, NULL, (action), (pause)                                                        \
    }
#define TYPE(text, pause)                                                                          \
    {                                                                                              \
        NULL, NULL, (text), ACTION_SEARCH, (pause)                                                 \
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
    PRESS(ACTION_ADD, LOOK),
    TYPE("snowy plains\nlarge\npacked ice\nspikes\nvillages\n", GLANCE),
    PRESS(ACTION_CANCEL, LOOK),
    SCENE(
        "A warning",
        "Order matters: weather belongs before the features. A misplaced page still works, but it "
        "makes the Age less stable.",
        LOOK),
    TYPE("eternal snow\n", GLANCE),
    PRESS(ACTION_CANCEL, READ),
    SCENE("A fix", "The tooltip gives the cause and the remedy, and one key applies it.",
          LOOK + GLANCE),
    PRESS(ACTION_FIX, LOOK + LOOK),
    SCENE("A fatal page",
          "A cross is fatal: the game would refuse this book. Spikes cannot be made of water.",
          LOOK),
    PRESS(ACTION_NEXT_PANE, GLANCE),
    PRESS(ACTION_UP, GLANCE),
    PRESS(ACTION_UP, GLANCE),
    TYPE("water\n", GLANCE),
    PRESS(ACTION_CANCEL, READ),
    SCENE("Undo", "Nothing is ever lost: every change can be taken back.", LOOK),
    PRESS(ACTION_UNDO, LOOK),
    SCENE(
        "Rerolls",
        "Another seed, another Age. What you wrote stays; all that is marked as seeded can change.",
        LOOK),
    PRESS(ACTION_REROLL, LOOK),
    PRESS(ACTION_REROLL, LOOK),
    PRESS(ACTION_REROLL, LOOK),
    SCENE("The odds", "One roll says little. Here is what this book becomes over 100,000 seeds.",
          GLANCE),
    PRESS(ACTION_SHOW_ODDS, READ),
    SCENE(
        "The map",
        "An impression of the Age from above: its relief, its biomes and where its villages stand.",
        GLANCE),
    PRESS(ACTION_SHOW_MAP, LOOK),
    PRESS(ACTION_FULL_SCREEN, LOOK + GLANCE),
    PRESS(ACTION_MAP_ZOOM_OUT, LOOK + GLANCE),
    PRESS(ACTION_REROLL, LOOK + GLANCE),
    PRESS(ACTION_FULL_SCREEN, GLANCE),
    PRESS(ACTION_SHOW_AGE, GLANCE),
    SCENE("Your turn",
          "Add pages, move them, break things. The bottom row always shows what the keys do.",
          READ),
};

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
    picker_free(&app->picker);
    picker_init(&app->picker, app->catalog);
    map_pane_free(app->map);
    app->map = map_pane_new(app->catalog);
    app->focus = PANE_PICKER;
    app->view = VIEW_AGE;
    app->grid = app->full_screen = false;
    app->tour = (Tour){.running = true, .title = "", .caption = "", .shown_action = ACTION_NONE};
    for (int32_t i = 0; i < COUNT_OF(SCRIPT); i++)
        app->tour.scene_count += SCRIPT[i].title != NULL;
    app->stale = true;
}

/* Leaves both cursors where the next page would fit. */
static void settle_cursors(App *app)
{
    Document *document = &app->document;
    document_set_cursor(document, INT32_MAX);
    if (document->cursor > 0)
        picker_show_tab(&app->picker,
                        app->catalog->pages[document->book.leaves[document->cursor].page].tab);
}

static void hand_over(App *app)
{
    app->tour.running = false;
    app->full_screen = false;
    app->focus = PANE_PICKER;
    settle_cursors(app);
    app_clear_message(app);
    app_say(app, LOOK_GOOD, "Your turn. %s adds a page, %s shows examples, %s replays the tour.",
            app_key(app, ACTION_ADD), app_key(app, ACTION_GALLERY), app_key(app, ACTION_TOUR));
}

bool tour_intercept(App *app, const Event *event, Action action, int64_t now)
{
    const bool running = app->tour.running;
    if (running && event->kind == EVENT_MOUSE && event->mouse.kind != MOUSE_PRESS)
        return true;
    app->tour.due = now + app->options->kiosk_idle;
    if (!running)
        return false;
    hand_over(app);
    /* Ctrl-C and its like mean what they always do. */
    return action == ACTION_NONE || keycode_is_text(event->key) ||
           ACTIONS[action].group != GROUP_PROGRAM;
}

static int32_t type_next(App *app)
{
    Tour *tour = &app->tour;
    const char character = *tour->typing++;
    const bool enter = character == '\n';
    tour->shown_action = enter ? ACTION_ADD : ACTION_SEARCH;
    app_deliver(app, &(Event){.kind = EVENT_KEY, .key = enter ? KEYCODE_ENTER : character},
                ACTION_NONE);
    if (!*tour->typing) {
        tour->typing = NULL;
        return SCRIPT[tour->beat - 1].pause;
    }
    return enter || *tour->typing == '\n' ? GLANCE : KEYSTROKE;
}

static int32_t play_next(App *app)
{
    Tour *tour = &app->tour;
    const Beat *beat = &SCRIPT[tour->beat++];
    tour->shown_action = beat->action == ACTION_CANCEL ? ACTION_NONE : beat->action;
    tour->typing = beat->typed;
    if (beat->title) {
        settle_cursors(app);
        tour->scene++;
        tour->title = beat->title;
        tour->caption = beat->caption;
    }
    app_deliver(app, &(Event){.kind = EVENT_KEY}, beat->action);
    return beat->typed ? GLANCE : beat->pause;
}

int64_t tour_tick(App *app, int64_t now)
{
    Tour *tour = &app->tour;
    if (!tour->running && !app->options->kiosk)
        return NONE;
    if (now < tour->due)
        return tour->due - now;
    if (!tour->running || (tour->beat == COUNT_OF(SCRIPT) && app->options->kiosk))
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
