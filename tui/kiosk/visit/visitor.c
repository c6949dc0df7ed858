#include "tui/kiosk/visit/visitor.h"

#include "base/text/text.h"
#include "tui/kiosk/visit/postcard_job.h"
#include "tui/panes/picker/picker_pane.h"
#include "tui/state/panes.h"

#include <stdlib.h>

static const char *const NAME_STARTS[] = {
    "Amber", "Ash",   "Briar", "Cinder", "Copper", "Dawn",  "Dusk",   "Ember",
    "Fern",  "Gale",  "Hazel", "Heron",  "Iron",   "Ivy",   "Lark",   "Mist",
    "Moon",  "Otter", "Raven", "Salt",   "Silver", "Thorn", "Willow", "Wren",
};
static const char *const NAME_ENDS[] = {
    "brook", "cairn", "crest",  "deep", "fall", "fell",  "ford",  "gate",
    "glen",  "haven", "hollow", "mere", "moor", "reach", "shore", "vale",
};

typedef struct Visitor {
    int32_t name; /* among all pairs of a start and an end */
    int64_t seed;
    bool has_book;
    void (*after_leaving)(App *app);

    Recorder *recorder;
    uint64_t recorded;   /* the document's revision in the record */
    uint64_t pictured;   /* and on the last postcard */
    const char *trouble; /* the record's, which outlasts it */
    Error postcard_trouble;
} Visitor;

static Visitor *self(const App *app)
{
    return mode_state(app, &VISITOR_MODE);
}

static void welcome(App *app)
{
    enum { NAMES = COUNT_OF(NAME_STARTS) * COUNT_OF(NAME_ENDS) };
    Visitor *visitor = self(app);
    visitor->name = (visitor->name + 1 + random_below(&app->random, NAMES - 1)) % NAMES;
    visitor->seed = app_roll_seed(app);
    visitor->has_book = false;
}

static void close_record(App *app, const char *reason)
{
    Visitor *visitor = self(app);
    if (visitor->recorder)
        visitor->trouble = recorder_trouble(visitor->recorder);
    recorder_close(visitor->recorder, reason);
    visitor->recorder = NULL;
}

static bool take_leave(App *app, Dialog *dialog);

/* One who walks away from the last question has still answered it. */
static void keep_remark(App *app, Dialog *dialog)
{
    if (dialog && dialog->accept == take_leave && *dialog_entry(dialog, 0))
        record_note(self(app)->recorder, HAPPENING_REMARK, dialog_entry(dialog, 0));
}

void visitor_leave(App *app, const char *reason)
{
    keep_remark(app, app->dialog);
    close_record(app, reason);
    dialog_close(app);
    app_clear_message(app);
    welcome(app);
    Book empty = document_new_book(app->catalog);
    document_open(&app->document, visitor_copy(app, &empty), NULL, NULL);
    book_free(&empty);
}

static void leave_for_next(App *app, const char *unused)
{
    (void)unused;
    visitor_leave(app, "next");
    self(app)->after_leaving(app);
}

static bool take_leave(App *app, Dialog *dialog)
{
    keep_remark(app, dialog);
    leave_for_next(app, NULL);
    return true;
}

void visitor_ask_to_leave(App *app, void (*then)(App *app))
{
    self(app)->after_leaving = then;
    if (!self(app)->recorder) {
        Dialog *question = dialog_question(
            app, "Leave", "Thank you for coming! Clear your book for the next visitor?", NULL);
        dialog_add_answer(question, 'y', "yes, leave", leave_for_next);
        dialog_add_answer(question, 'n', "no, go back", NULL);
        return;
    }
    Dialog *form = dialog_form(app, "Leave", "leave", take_leave);
    form->text = "Thank you for coming! This clears your book for the next visitor. The designers "
                 "will read what you type here.\n";
    dialog_add_field(form, "What confused you?", "nothing", "");
}

Book visitor_copy(const App *app, const Book *book)
{
    const Visitor *visitor = self(app);
    Book copy = book_copy(book);
    char *name = TEXT_JOIN(NULL, NAME_STARTS[visitor->name / COUNT_OF(NAME_ENDS)],
                           NAME_ENDS[visitor->name % COUNT_OF(NAME_ENDS)]);
    book_set_name(&copy, name);
    free(name);
    copy.seed = copy.has_seed ? copy.seed : visitor->seed;
    copy.has_seed = true;
    Error error; /* the command line has checked them */
    overrides_apply(&app->options->overrides, app->catalog, &copy, &error);
    return copy;
}

void visitor_open(App *app, const Book *book, const char *kind, const char *name)
{
    Visitor *visitor = self(app);
    const DemoOptions *demo = app->options->demo;
    if (!visitor->has_book && demo)
        visitor->recorder = recorder_open(
            demo->record, demo->as_in_game ? VISIT_AS_IN_GAME : VISIT_ASSISTED, &app->now);
    visitor->has_book = true;
    strings_free(&app->notes);
    document_open(&app->document, visitor_copy(app, book), NULL, NULL);
    panes_reset(app);
    picker_refresh(app);
    record_book(visitor->recorder, app->document.binding, kind, name);
    visitor->recorded = app->document.revision;
}

bool visitor_has_book(const App *app)
{
    return self(app)->has_book;
}

Recorder *visitor_recorder(const App *app)
{
    return self(app)->recorder;
}

void visitor_finish_age(App *app)
{
    Visitor *visitor = self(app);
    if (visitor->pictured == app->document.revision)
        return;
    visitor->pictured = visitor->recorded = app->document.revision;
    visitor->postcard_trouble.message[0] = '\0';
    char *path = record_finished(visitor->recorder, app->document.binding);
    if (path)
        postcard_order(app, path);
    free(path);
}

const char *visitor_trouble(const App *app)
{
    const Visitor *visitor = self(app);
    const char *trouble =
        visitor->recorder ? recorder_trouble(visitor->recorder) : visitor->trouble;
    return trouble || !visitor->postcard_trouble.message[0] ? trouble
                                                            : visitor->postcard_trouble.message;
}

static Happening happening_of(const char *action)
{
    if (text_starts_with(action, "fix"))
        return HAPPENING_FIX;
    return text_equal(action, "undo") ? HAPPENING_UNDO : HAPPENING_EDIT;
}

static void edited(App *app)
{
    if (self(app)->recorded != app->document.revision)
        record_change(self(app)->recorder, app->document.binding, happening_of(app->cause),
                      app->cause);
}

static void searched(App *app, const char *query, int32_t matches)
{
    record_query(self(app)->recorder, query, matches);
}

static int64_t tick(App *app)
{
    Visitor *visitor = self(app);
    app->stale |= !postcard_collect(app, &visitor->postcard_trouble);
    return recorder_tick(visitor->recorder);
}

static void init(App *app)
{
    if (app->options->demo && app->options->demo->as_in_game)
        app->withheld |= PERMIT_HELP;
    welcome(app);
}

static void release(App *app)
{
    close_record(app, "closed");
}

const UiMode VISITOR_MODE = {
    .state_size = sizeof(Visitor),
    .init = init,
    .release = release,
    .tick = tick,
    .edited = edited,
    .searched = searched,
};
