#include "tui/state/app.h"

#include "base/text/text.h"

#include <assert.h>
#include <stdarg.h>

enum {
    MOST_NOTES_SHOWN = 3,
    ROLLED_SEEDS = 1000000,
};

void *pane_state(const App *app, const Pane *pane)
{
    const LivePane *live = app->panes;
    for (; live->pane != pane; live++)
        assert(live->pane);
    return live->state;
}

void *mode_state(const App *app, const UiMode *mode)
{
    const LiveMode *live = app->modes;
    for (; live->mode != mode; live++)
        assert(live->mode);
    return live->state;
}

void app_clear_message(App *app)
{
    text_set(&app->message, NULL);
}

void app_say(App *app, Look look, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *line = text_vformat(&app->scratch, format, values);
    va_end(values);
    if (!app->message || look == LOOK_WARNING)
        app->message_look = look;
    text_set(&app->message,
             app->message ? TEXT_JOIN(&app->scratch, app->message, "\n", line) : line);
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
                app_key(app, "diagnostics"));
}

bool app_check(App *app, bool done, const Error *error)
{
    if (!done)
        app_say(app, LOOK_WARNING, "%s%s", error->message,
                text_ends_with(error->message, ".") ? "" : ".");
    return done;
}

static const char *key_name(App *app, const char *action)
{
    const Shortcut *shortcut = keymap_shortcut(&app->keymap, action);
    if (!app_permits(app, shortcut->action->needs))
        return NULL;
    if (app->options->kiosk && app->mode && app->mode->key_name)
        return app->mode->key_name(app, action);
    return shortcut->keys[0] ? keycode_name(shortcut->keys[0], &app->scratch) : NULL;
}

const char *app_key(App *app, const char *action)
{
    const char *name = key_name(app, action);
    return name ? name : action;
}

bool app_has_key(App *app, const char *action)
{
    return key_name(app, action) != NULL;
}

bool app_permits(const App *app, uint32_t needs)
{
    return (app->withheld & needs) == 0;
}

int64_t app_roll_seed(App *app)
{
    const int64_t seed = random_below(&app->random, ROLLED_SEEDS);
    return seed + (seed == app->document.binding->seed);
}

int64_t sooner(int64_t a, int64_t b)
{
    return a == NONE || (b != NONE && b < a) ? b : a;
}
