#include "tui/state/app.h"

#include "base/io/file.h"
#include "base/text/text.h"
#include "tui/handlers/handlers.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

enum {
    KEEP_DELAY = 250, /* milliseconds from a change to its recovery file */
    MOST_NOTES_SHOWN = 3,
    ROLLED_SEEDS = 1000000,
};

static void drop_borrowed(void *context)
{
    App *app = context;
    app->traits = (Traits){0};
    odds_drop(&app->odds);
    if (app->map_has_plan)
        map_pane_set_plan(app->map, NULL);
    app->map_has_plan = false;
    app->pointer.hovering = false;
}

static void load_keys(App *app)
{
    const char *path = app->options->keys_file;
    app->keymap = keymap_defaults();
    if (!path || stamp_of(path) == 0)
        return;
    Error error;
    char *text = file_read_text(path, &error);
    if (!text || !(keymap_apply(&app->keymap, text, &error) || FAIL_AT(&error, "%s", path)))
        app_say(app, LOOK_WARNING, "%s. The default keys apply.", error.message);
    free(text);
}

App *app_new(const UiOptions *options, Error *error)
{
    App *app = NEW(App, 1);
    app->options = options;
    app->catalog = options->catalog;
    app->document =
        (Document){.catalog = app->catalog, .before_unbinding = drop_borrowed, .context = app};
    app->recovery.folder = options->kiosk ? NULL : text_copy(NULL, options->state_folder);
    app->map = map_pane_new(app->catalog);
    app->age_rows.viewer = app->odds.rows.viewer = true;
    app->stale = true;
    if (getentropy(&app->random.state, sizeof app->random.state) != 0)
        app->random = random_stream((uint64_t)time(NULL), 0);
    picker_init(&app->picker, app->catalog);
    load_keys(app);
    if (!open_first_book(app, error)) {
        app_free(app);
        return NULL;
    }
    for (int32_t i = 0; options->blueprint_files && i < options->blueprint_files->count; i++)
        strings_add(&app->blueprints.files, options->blueprint_files->items[i]);
    if (app->blueprints.files.count > 0)
        blueprints_library(app);
    if (options->tour)
        tour_start(app);
    else
        mention_unsaved_work(app);
    return app;
}

void app_free(App *app)
{
    if (!app)
        return;
    dialog_close(app);
    document_free(&app->document);
    map_pane_free(app->map);
    blueprints_free(&app->blueprints);
    picker_free(&app->picker);
    recovery_free(&app->recovery);
    book_free(&app->clipboard);
    strings_free(&app->notes);
    canvas_free(&app->canvas);
    arena_free(&app->scratch);
    free(app->pointer.spots);
    free(app->after_saving_argument);
    free(app->message);
    free(app->requests.copy);
    free(app);
}

void app_clear_message(App *app)
{
    free(app->message);
    app->message = NULL;
}

/* Whether the key is for the program itself, whatever box is open. */
static bool cuts_through(const Event *event, Action action)
{
    return !keycode_is_text(event->key) &&
           (action == ACTION_SUSPEND || action == ACTION_REDRAW || action == ACTION_CLOSE_KIOSK);
}

void app_deliver(App *app, const Event *event, Action action)
{
    app->stale = true;
    mouse_forget(&app->pointer);
    app_clear_message(app);
    if (app->dialog && !cuts_through(event, action)) {
        dialog_handle(app, event, action);
        return;
    }
    if (app->picker.searching && search_handle(app, event, action))
        return;
    if (event->kind == EVENT_PASTE)
        paste_text(app, event->text, event->size);
    else if (action != ACTION_NONE)
        app_act(app, action);
}

void app_handle(App *app, const Event *event, int64_t now)
{
    arena_free(&app->scratch);
    const Action action =
        event->kind == EVENT_KEY ? keymap_action(&app->keymap, event->key) : ACTION_NONE;
    if (event->kind == EVENT_NONE || tour_intercept(app, event, action, now))
        return;
    if (event->kind != EVENT_MOUSE) {
        app_deliver(app, event, action);
    } else if (app->options->mouse) {
        mouse_locate(app);
        if (event->mouse.kind == MOUSE_PRESS)
            app_clear_message(app);
        mouse_handle(app, event->mouse);
    }
}

void app_keep_work(App *app)
{
    Error error;
    app->keep_at = 0;
    if (!app->document.unsaved || app->requests.quit)
        recovery_drop(&app->recovery);
    else if (recovery_is_behind(&app->recovery, &app->document) &&
             !recovery_keep(&app->recovery, &app->document, &error) && !app->recovery.warned) {
        app->recovery.warned = true;
        app_say(app, LOOK_WARNING, "Unsaved work is not being kept for recovery: %s.",
                error.message);
    }
}

static int64_t tick_recovery(App *app, int64_t now)
{
    if (!app->keep_at && recovery_is_behind(&app->recovery, &app->document))
        app->keep_at = now + KEEP_DELAY;
    if (!app->document.unsaved || (app->keep_at && now >= app->keep_at))
        app_keep_work(app);
    return app->keep_at ? app->keep_at - now : NONE;
}

int64_t app_tick(App *app, int64_t now)
{
    static int64_t (*const TIMERS[])(App *, int64_t) = {tour_tick, blueprints_tick, tick_recovery};
    int64_t soonest = NONE;
    for (int32_t i = 0; i < COUNT_OF(TIMERS); i++) {
        const int64_t wait = TIMERS[i](app, now);
        if (wait != NONE && (soonest == NONE || wait < soonest))
            soonest = wait;
    }
    return soonest;
}

bool app_work(App *app)
{
    return (app->shows[VIEW_ODDS] && odds_work(&app->odds)) ||
           (app->shows[VIEW_MAP] && app->map_has_plan && map_pane_work(app->map));
}

void app_say(App *app, Look look, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *line = text_vformat(&app->scratch, format, values);
    va_end(values);
    char *old = app->message;
    if (!old || look == LOOK_WARNING)
        app->message_look = look;
    app->message = TEXT_JOIN(NULL, old ? old : "", old ? "\n" : "", line);
    free(old);
    app->stale = true;
}

void app_say_notes(App *app, const StringList *notes)
{
    strings_free(&app->notes);
    for (int32_t i = 0; i < notes->count; i++) {
        strings_add(&app->notes, notes->items[i]);
        if (i < MOST_NOTES_SHOWN)
            app_say(app, LOOK_NOTE, "%s", notes->items[i]);
    }
    if (notes->count > MOST_NOTES_SHOWN)
        app_say(app, LOOK_NOTE, "And %d more: %s lists them.", notes->count - MOST_NOTES_SHOWN,
                app_key(app, ACTION_DIAGNOSTICS));
}

bool app_check(App *app, bool done, const Error *error)
{
    if (!done)
        app_say(app, LOOK_WARNING, "%s%s", error->message,
                text_ends_with(error->message, ".") ? "" : ".");
    return done;
}

const char *app_key(App *app, Action action)
{
    const char *name = keymap_first_key(&app->keymap, action, &app->scratch);
    return *name ? name : ACTIONS[action].name;
}

bool app_shows_one_pane(const App *app)
{
    return app->full_screen || app->canvas.width < THREE_PANE_WIDTH ||
           app->canvas.height < THREE_PANE_HEIGHT;
}

MapPane *app_map(App *app)
{
    const Plan *plan = app->document.binding->plan;
    if (plan && !app->map_has_plan)
        map_pane_set_plan(app->map, plan);
    app->map_has_plan = plan != NULL;
    return plan ? app->map : NULL;
}

int64_t app_roll_seed(App *app)
{
    const int64_t seed = random_below(&app->random, ROLLED_SEEDS);
    return seed + (seed == app->document.binding->seed);
}
