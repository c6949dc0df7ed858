#include "tui/session.h"

#include "base/io/file.h"
#include "base/text/text.h"
#include "tui/handlers/files/opening.h"
#include "tui/handlers/files/unsaved.h"
#include "tui/handlers/mouse.h"
#include "tui/handlers/ranges.h"
#include "tui/layout/screen.h"
#include "tui/panes/picker/picker_pane.h"
#include "tui/roster.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static void load_keys(App *app)
{
    const char *path = app->options->keys_file;
    roster_add_keys(&app->keymap);
    if (!path || access(path, F_OK) != 0)
        return;
    Error error;
    char *text = file_read_text(path, &error);
    if (!text || !(keymap_apply(&app->keymap, text, &error) || FAIL_AT(&error, "%s", path)))
        app_say(app, LOOK_WARNING, "%s. The default keys apply.", error.message);
    free(text);
}

static void enlist_parts(App *app)
{
    LivePane *pane = app->panes = NEW(LivePane, ROSTER_COUNT + 1);
    LiveMode *mode = app->modes = NEW(LiveMode, ROSTER_COUNT + 1);
    for (const UiPart *part = ROSTER; part < ROSTER + ROSTER_COUNT; part++) {
        if (part->pane)
            *pane++ = (LivePane){.pane = part->pane};
        if (part->mode)
            *mode++ = (LiveMode){part->mode, NEW(char, part->mode->state_size)};
    }
}

App *app_new(const UiOptions *options, Error *error)
{
    Worker *worker = worker_start(error);
    if (!worker)
        return NULL;
    App *app = NEW(App, 1);
    app->options = options;
    app->catalog = options->catalog;
    app->worker = worker;
    app->canvas.display.graphics = options->graphics;
    app->random = random_stream((uint64_t)time(NULL), (uint64_t)getpid());
    app->withheld = options->kiosk ? PERMIT_HOST : 0;
    app->cause = "open";
    app->document.catalog = app->catalog;
    app->recovery.folder = options->kiosk ? NULL : text_copy(NULL, options->state_folder);
    enlist_parts(app);
    load_keys(app);
    panes_reset(app);
    for (int32_t i = 0; options->blueprint_files && i < options->blueprint_files->count; i++)
        strings_add(&app->blueprints.files, options->blueprint_files->items[i]);
    if (!open_first_book(app, error)) {
        app_free(app);
        return NULL;
    }
    if (app->blueprints.files.count > 0)
        blueprints_library(app);
    for (const LiveMode *live = app->modes; live->mode; live++)
        if (live->mode->init)
            live->mode->init(app);
    picker_refresh(app);
    app->observed = app->document.revision;
    if (!app->mode && !app->dialog)
        mention_unsaved_work(app);
    return app;
}

void app_free(App *app)
{
    if (!app)
        return;
    dialog_close(app);
    worker_clear(app->worker);
    for (const LiveMode *live = app->modes; live->mode; live++)
        if (live->mode->release)
            live->mode->release(app);
    panes_release(app);
    worker_stop(app->worker);
    document_free(&app->document);
    for (const LiveMode *live = app->modes; live->mode; live++)
        free(live->state);
    blueprints_free(&app->blueprints);
    recovery_free(&app->recovery);
    book_free(&app->clipboard);
    strings_free(&app->notes);
    canvas_free(&app->canvas);
    arena_free(&app->scratch);
    free(app->panes);
    free(app->modes);
    free(app->pointer.spots.items);
    free(app->after_saving_argument);
    free(app->message);
    free(app->requests.copy);
    free(app);
}

static void observe_edit(App *app)
{
    if (app->observed == app->document.revision)
        return;
    app->observed = app->document.revision;
    for (const LiveMode *live = app->modes; live->mode; live++)
        if (live->mode->edited)
            live->mode->edited(app);
}

void app_draw(App *app)
{
    panes_work(app);
    draw_screen(app);
}

static bool is_intercepted(App *app, const Event *event)
{
    for (const LiveMode *live = app->modes; live->mode; live++)
        if (live->mode->intercept &&
            live->mode->intercept(app, event, app_action_for(app, event->key)))
            return true;
    return false;
}

static void route(App *app, const Event *event)
{
    if (event->kind != EVENT_MOUSE) {
        if (!app_deliver(app, event, app_action_for(app, event->key)) &&
            event->kind == EVENT_PASTE) {
            app->cause = "paste";
            paste_text(app, event->text, event->size);
        }
    } else if (app->options->mouse) {
        if (app->stale) { /* a click can come before the frame that it was aimed at is sent */
            app_draw(app);
            app->stale = true;
        }
        mouse_handle(app, event->mouse);
    }
}

void app_handle(App *app, const Event *event, int64_t now)
{
    arena_free(&app->scratch);
    app->now = now;
    if (event->kind != EVENT_NONE && !is_intercepted(app, event))
        route(app, event);
    observe_edit(app);
}

int64_t app_tick(App *app, int64_t now)
{
    app->now = now;
    int64_t wait = blueprints_tick(app);
    for (const LiveMode *live = app->modes; live->mode; live++)
        if (live->mode->tick)
            wait = sooner(wait, live->mode->tick(app));
    observe_edit(app);
    wait = sooner(wait, tick_unsaved_work(app));
    return sooner(wait, panes_work(app));
}
