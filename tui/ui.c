/* The main loop. Input comes first, then the frame, and background work only when both are done. */
#include "tui/ui.h"

#include "tui/panes/views.h"
#include "tui/state/app.h"
#include "tui/terminal/terminal.h"

#include <stdlib.h>

enum {
    BUSY_FRAME_INTERVAL = 50 /* milliseconds between frames while input or work keeps coming */
};

typedef struct Loop {
    App *app;
    bool frame_due; /* the screen lags behind the app */
    bool may_have_work;
    bool worked;       /* since the last frame */
    int64_t lag_began; /* when input or work first got ahead of the screen */
} Loop;

static void present(Loop *loop)
{
    draw_screen(loop->app);
    terminal_present(&loop->app->canvas);
    *loop = (Loop){.app = loop->app, .may_have_work = true, .lag_began = terminal_clock()};
}

static void work(Loop *loop)
{
    loop->may_have_work = app_work(loop->app);
    loop->worked |= loop->may_have_work;
    loop->frame_due = loop->worked && (!loop->may_have_work ||
                                       terminal_clock() - loop->lag_began >= BUSY_FRAME_INTERVAL);
}

static void grant_requests(App *app)
{
    if (app->requests.copy)
        terminal_copy(app->requests.copy);
    if (app->requests.suspend) {
        app_keep_work(app);
        terminal_suspend(&app->canvas);
    }
    if (app->requests.redraw)
        terminal_reset(&app->canvas);
    app->stale |= app->requests.suspend || app->requests.redraw;
    free(app->requests.copy);
    app->requests = (Requests){.quit = app->requests.quit};
}

/* False when a signal or the loss of the terminal ends the program. */
static bool turn(Loop *loop)
{
    App *app = loop->app;
    const int64_t timeout = app_tick(app, terminal_clock());
    if (app->stale && !loop->frame_due)
        loop->lag_began = terminal_clock();
    loop->frame_due |= app->stale;
    Event event;
    const Wakeup wakeup =
        terminal_wait(loop->frame_due || loop->may_have_work ? 0 : timeout, &event);
    if (wakeup == WAKEUP_END)
        return false;
    if (wakeup == WAKEUP_EVENT)
        app_handle(app, &event, terminal_clock());
    app->requests.redraw |= wakeup == WAKEUP_RESIZE;
    app->requests.suspend |= wakeup == WAKEUP_SUSPEND;
    grant_requests(app);
    const bool quiet = wakeup == WAKEUP_TIMEOUT;
    if (loop->frame_due && (quiet || terminal_clock() - loop->lag_began >= BUSY_FRAME_INTERVAL))
        present(loop);
    else if (quiet && loop->may_have_work)
        work(loop);
    return true;
}

bool ui_run(const UiOptions *options, int *ending_signal, Error *error)
{
    App *app = app_new(options, error);
    const bool opened = app && terminal_open(&app->canvas, options->mouse, options->color, error);
    if (opened) {
        Loop loop = {.app = app};
        while (!app->requests.quit && turn(&loop))
            continue;
        *ending_signal = app->requests.quit ? 0 : terminal_ending_signal();
        app_keep_work(app);
        terminal_close();
    }
    app_free(app);
    return opened;
}

void ui_abandon(void)
{
    terminal_close();
}
