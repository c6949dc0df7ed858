/* The first choice: a theme, an empty book, or one of the tasks. */
#include "tui/kiosk/kiosk_parts.h"

#include "base/text/text.h"
#include "book/book_text.h"
#include "tui/draw/prose.h"
#include "tui/handlers/files/unsaved.h"
#include "tui/kiosk/views/banners.h"
#include "tui/kiosk/views/cards.h"
#include "tui/state/dispatch.h"

#include <string.h>

enum { ROOM_FOR_MARGINS = 30 /* rows */ };

typedef struct StartScreen {
    CardTable table;
    Book books[MOST_PICTURES]; /* of its pictures, as the visitor would get them */
    Arena arena;               /* of its text */
    bool shows_tasks;          /* or else the themes */
    bool can_return;           /* to a book */
    bool only_tasks;           /* it was opened as the tutorial's list */
} StartScreen;

static StartScreen *self(const App *app)
{
    return mode_state(app, &START_MODE);
}

static void clear(App *app)
{
    StartScreen *start = self(app);
    for (int32_t i = 0; i < MOST_PICTURES; i++)
        book_free(&start->books[i]);
    arena_free(&start->arena);
    start->table = (CardTable){0};
}

static void add_card(App *app, Card card, const Book *pictured)
{
    StartScreen *start = self(app);
    if (pictured) {
        start->books[start->table.count] = visitor_copy(app, pictured);
        card.book = &start->books[start->table.count];
    }
    start->table.cards[start->table.count++] = card;
}

static const Card *picked_card(const App *app)
{
    return &self(app)->table.cards[self(app)->table.cursor];
}

static void open_picked(App *app, const char *unused)
{
    (void)unused;
    const Card *card = picked_card(app);
    Book empty = document_new_book(app->catalog);
    if (self(app)->shows_tasks)
        tutor_begin(app, card->task);
    else if (card->book)
        visitor_open(app, card->book, "theme", card->title);
    else
        visitor_open(app, &empty, NULL, NULL);
    book_free(&empty);
    enter_writing(app);
    if (app->options->kiosk)
        app_say(
            app, LOOK_GOOD,
            "Pick a page and [Add] it, or just type its name. When you are done, [Step through].");
    else
        app_say(app, LOOK_GOOD, "Your turn. %s adds a page, %s finds one, %s lists the keys.",
                app_key(app, "add"), app_key(app, "search"), app_key(app, "help"));
}

static void begin_book(App *app)
{
    guard_unsaved_work(app, "begin another", open_picked, NULL);
}

static void add_return(App *app)
{
    if (self(app)->can_return)
        add_card(app, (Card){"Back to my book", "Go on writing.", .choose = enter_writing}, NULL);
}

static void show_tasks(App *app);

/* A theme's name is its title, and its opening comment its remark. */
static void add_theme(App *app, const BundledFile *file)
{
    Arena *arena = &self(app)->arena;
    Book book = {0};
    Error error;
    if (!book_parse(app->catalog, file->data, file->size, &book, &error))
        return;
    const char *comment = file->data + strspn(file->data, "# ");
    add_card(app,
             (Card){text_copy(arena, book_title(&book)),
                    text_slice(arena, comment, strcspn(comment, "\n")), .choose = begin_book},
             &book);
    book_free(&book);
}

static void show_themes(App *app)
{
    clear(app);
    self(app)->shows_tasks = false;
    for (const BundledFile *file = NULL;
         (file = bundle_next("docs/themes/", file)) && self(app)->table.count < MOST_PICTURES;)
        add_theme(app, file);
    add_card(app,
             (Card){"Start empty",
                    "Only a Link Panel: whatever you do not write is left to chance.",
                    .choose = begin_book},
             NULL);
    add_card(app,
             (Card){"Try a task", "Short puzzles, each about one rule of writing.",
                    .choose = show_tasks},
             NULL);
    add_return(app);
}

static void list_tasks(App *app, int32_t first)
{
    const TaskSet *tasks = tutor_tasks(app);
    const int32_t end = MINIMUM(first + MOST_PICTURES, tasks->count);
    clear(app);
    self(app)->shows_tasks = true;
    for (int32_t i = first; i < end; i++) {
        const Task *task = &tasks->items[i];
        add_card(app,
                 (Card){task->title, task->prompt, .done = tutor_was_solved(app, i),
                        .choose = begin_book, .task = i},
                 &task->start);
    }
    if (!self(app)->only_tasks)
        add_card(app,
                 (Card){"Back to the pictures", "Write freely instead.", .choose = show_themes},
                 NULL);
    if (tasks->count > MOST_PICTURES)
        add_card(app,
                 (Card){"More tasks", text_format(&self(app)->arena, "There are %d.", tasks->count),
                        .choose = show_tasks, .task = end % tasks->count},
                 NULL);
    add_return(app);
}

static void show_tasks(App *app)
{
    list_tasks(app, picked_card(app)->task);
}

static void take_charge(App *app, bool only_tasks)
{
    app->mode = &START_MODE;
    app->stale = true;
    self(app)->only_tasks = only_tasks;
    self(app)->can_return = only_tasks || visitor_has_book(app);
    if (only_tasks)
        list_tasks(app, 0);
    else
        show_themes(app);
}

void enter_start_screen(App *app)
{
    if (!visitor_has_book(app))
        tutor_forget(app);
    take_charge(app, false);
}

static void show_tutorial(App *app)
{
    take_charge(app, true);
}

static void choose(App *app, int32_t index)
{
    self(app)->table.cursor = index;
    picked_card(app)->choose(app);
}

static void go_back(App *app)
{
    const StartScreen *start = self(app);
    if (start->shows_tasks && !start->only_tasks)
        show_themes(app);
    else if (start->can_return || !app->options->kiosk)
        enter_writing(app);
}

/* The spots of a stale frame may be those of other cards. */
static void follow_pointer(App *app, Mouse mouse)
{
    if (mouse.kind != MOUSE_HOVER || app->stale)
        return;
    const Spot spot = spot_at(&app->pointer, mouse, false);
    CardTable *table = &self(app)->table;
    if (spot.click == choose && spot.number != table->cursor) {
        table->cursor = spot.number;
        app->stale = true;
    }
}

static bool intercept(App *app, const Event *event, const Action *action)
{
    if (app->mode != &START_MODE || app->dialog)
        return false;
    if (event->kind == EVENT_MOUSE) {
        follow_pointer(app, event->mouse);
        return false;
    }
    const bool is_letter = app->options->kiosk && keycode_is_text(event->key);
    const Action *global = is_letter ? NULL : keymap_action(&app->keymap, NULL, event->key);
    const Intent intent = global ? global->intent : INTENT_NONE;
    if (action && !is_letter && (action->context == CONTEXT_ALWAYS || intent == INTENT_QUIT))
        return false;
    app->stale = true;
    const Action *finish = app_action(app, "kiosk-finish");
    if (app->options->kiosk && visitor_has_book(app) &&
        keymap_action(&app->keymap, &DESK_MODE.keys, event->key) == finish)
        finish->run(app);
    else if (intent == INTENT_CHOOSE || event->key == ' ')
        choose(app, self(app)->table.cursor);
    else if (intent == INTENT_CANCEL)
        go_back(app);
    else
        cards_move(&self(app)->table, intent);
    return true;
}

static void draw(App *app)
{
    const StartScreen *start = self(app);
    Rect room = canvas_area(&app->canvas);
    const int32_t margin = room.height >= ROOM_FOR_MARGINS;
    draw_kiosk_header(app, &room, false);
    room = rect_inset(room, margin * 2, margin);
    draw_centred(&app->canvas, rect_cut_top(&room, 1), INKS[LOOK_KEY],
                 start->shows_tasks ? "Choose a task" : "Write a book, and step into its world");
    draw_centred(&app->canvas, rect_cut_top(&room, 1 + margin), INKS[LOOK_FAINT],
                 app->options->mouse ? "Click one to begin, or use the arrows and Enter."
                                     : "Choose with the arrows, and begin with Enter.");
    draw_cards(app, &start->table, room, choose);
}

static const Action ROWS[] = {
    {"tutorial", "T", "tutorial", "Learn the rules from short tasks", .run = show_tutorial},
    {0},
};

const UiMode START_MODE = {
    .keys = {"Learning", ROWS},
    .state_size = sizeof(StartScreen),
    .release = clear,
    .intercept = intercept,
    .draw = draw,
};
