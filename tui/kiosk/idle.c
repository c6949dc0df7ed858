/* A kiosk that is left alone counts down, and then starts its tour again. */
#include "tui/kiosk/kiosk_parts.h"

#include "base/text/text.h"

enum { SECOND = 1000, COUNTDOWN = 10 * SECOND };

typedef struct IdleWatch {
    int64_t last_seen;
    int64_t seconds_shown; /* 0 unless it counts down */
    Dialog *covered;       /* the visitor's own, with what they typed, while it does; or NULL */
} IdleWatch;

static IdleWatch *self(const App *app)
{
    return mode_state(app, &IDLE_MODE);
}

static void stop_counting(App *app)
{
    IdleWatch *watch = self(app);
    if (watch->seconds_shown == 0)
        return;
    dialog_close(app);
    app->dialog = watch->covered;
    watch->covered = NULL;
    watch->seconds_shown = 0;
    app->stale = true;
}

static void show_seconds(App *app, int64_t seconds)
{
    IdleWatch *watch = self(app);
    if (watch->seconds_shown == 0) {
        watch->covered = app->dialog;
        app->dialog = NULL;
    }
    watch->seconds_shown = seconds;
    Dialog *dialog = dialog_question(
        app, "Are you still there?",
        text_format(&app->scratch, "%s in %d second%s.\nPress any key to stay.",
                    visitor_has_book(app) ? "Your book will be cleared" : "The tour starts again",
                    (int)seconds, text_plural(seconds)),
        NULL);
    dialog_add_answer(dialog, 0, "I am still here", NULL);
    app->stale = true;
}

static bool is_visited(const App *app)
{
    return app->options->kiosk && app->options->demo &&
           (app->mode == &START_MODE || visitor_has_book(app));
}

static int64_t tick(App *app)
{
    if (!is_visited(app))
        return NONE;
    const int64_t left = self(app)->last_seen + app->options->demo->idle + COUNTDOWN - app->now;
    if (left > COUNTDOWN)
        return left - COUNTDOWN;
    if (left <= 0) {
        stop_counting(app);
        enter_tour(app);
        return NONE;
    }
    const int64_t seconds = (left + SECOND - 1) / SECOND;
    if (seconds != self(app)->seconds_shown)
        show_seconds(app, seconds);
    return left - (seconds - 1) * SECOND;
}

/* The key that stops the countdown does nothing else, unless it is the host's. */
static bool intercept(App *app, const Event *event, const Action *action)
{
    (void)event;
    const bool counting = self(app)->seconds_shown > 0;
    self(app)->last_seen = app->now;
    stop_counting(app);
    return counting && !(action && action->context == CONTEXT_ALWAYS);
}

static void release(App *app)
{
    stop_counting(app);
    dialog_close(app);
}

const UiMode IDLE_MODE = {
    .state_size = sizeof(IdleWatch),
    .release = release,
    .tick = tick,
    .intercept = intercept,
};
