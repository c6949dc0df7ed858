/* The main loop. Input comes first, and then the frame. */
#include "tui/ui.h"

#include "tui/handlers/files/unsaved.h"
#include "tui/session.h"
#include "tui/terminal/terminal.h"

#include <stdlib.h>

enum {
    BUSY_FRAME_INTERVAL = 50 /* milliseconds between frames while input keeps coming */
};

static void grant_requests(App *app)
{
    if (app->requests.copy && terminal_copy(app->requests.copy))
        app_say(app, LOOK_PLAIN,
                "Copied the book as text, if this terminal lets programs copy (OSC 52).");
    else if (app->requests.copy)
        app_say(app, LOOK_WARNING, "Nothing was copied: this terminal has no clipboard.");
    if (app->requests.suspend) {
        keep_unsaved_work(app);
        terminal_suspend();
    }
    if (app->requests.redraw)
        terminal_reset();
    app->stale |= app->requests.suspend || app->requests.redraw;
    free(app->requests.copy);
    app->requests = (Requests){.quit = app->requests.quit};
}

/* Returns when the user quits, or a signal or the loss of the terminal ends the program. */
static void run_loop(App *app)
{
    int64_t lag_began = NONE; /* when the app first got ahead of the screen */
    while (!app->requests.quit) {
        const int64_t timeout = app_tick(app, terminal_clock());
        if (app->stale && lag_began == NONE)
            lag_began = app->now;
        Event event;
        const Wakeup wakeup = terminal_wait(app->stale ? 0 : timeout, &event);
        if (wakeup == WAKEUP_END)
            return;
        if (wakeup == WAKEUP_EVENT)
            app_handle(app, &event, terminal_clock());
        app->requests.redraw |= wakeup == WAKEUP_RESIZE;
        app->requests.suspend |= wakeup == WAKEUP_SUSPEND;
        app->stale |= wakeup == WAKEUP_FRAME;
        grant_requests(app);
        const bool quiet = wakeup != WAKEUP_EVENT;
        if (lag_began != NONE && (quiet || terminal_clock() - lag_began >= BUSY_FRAME_INTERVAL)) {
            app_draw(app);
            terminal_present();
            lag_began = NONE;
        }
    }
}

bool ui_run(const UiOptions *options, int *ending_signal, Error *error)
{
    App *app = app_new(options, error);
    const bool opened = app && terminal_open(&app->canvas, options->mouse, options->color, error);
    if (opened) {
        terminal_watch(worker_descriptor(app->worker));
        run_loop(app);
        *ending_signal = app->requests.quit ? 0 : terminal_ending_signal();
        keep_unsaved_work(app);
        terminal_close();
    }
    app_free(app);
    return opened;
}

void ui_abandon(void)
{
    terminal_close();
}
