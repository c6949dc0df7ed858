#include "tui/state/panes.h"

#include <stdlib.h>

const Pane *pane_at(const App *app, PanePlace place)
{
    for (const LivePane *live = app->panes; live->pane; live++)
        if (live->pane->place == place)
            return live->pane;
    return NULL;
}

bool app_shows_one_pane(const App *app)
{
    return app->full_screen || app->canvas.width < THREE_PANE_WIDTH ||
           app->canvas.height < THREE_PANE_HEIGHT;
}

bool app_has_window(const App *app)
{
    return app->canvas.width >= WINDOW_WIDTH && app->canvas.height >= WINDOW_HEIGHT;
}

bool pane_is_tab(const App *app, const Pane *pane)
{
    return pane->place == PLACE_VIEW || (pane->place == PLACE_WINDOW && !app_has_window(app));
}

bool pane_is_shown(const App *app, const Pane *pane)
{
    for (const LivePane *live = app->panes; live->pane; live++)
        if (live->pane == pane)
            return live->shown;
    return false;
}

bool pane_is_live(const App *app, const Pane *pane)
{
    return !pane->needs_age || app->document.binding->plan;
}

void pane_focus(App *app, const Pane *pane)
{
    const Pane *old = app->focus;
    app->focus = pane;
    if (pane_is_tab(app, pane))
        app->view = pane;
    if (old != pane)
        pane_act(app, old, INTENT_LEAVE);
}

bool pane_act(App *app, const Pane *pane, Intent intent)
{
    return pane->act && pane_is_live(app, pane) && pane->act(app, intent);
}

int64_t panes_work(App *app)
{
    /* A change of size moves the window into the tabs, or out of them. */
    if (!pane_is_tab(app, app->view))
        app->view = pane_at(app, PLACE_VIEW);
    pane_focus(app, app->focus);

    if (app->pointer.hovered_in != app->document.revision)
        app->pointer.hovered = (Spot){0};
    worker_acknowledge(app->worker);
    if (app->dialog && app->dialog->work)
        app->dialog->work(app->dialog);
    const uint64_t revision = app->document.revision;
    int64_t wait = NONE;
    for (const LivePane *live = app->panes; live->pane; live++)
        if (live->pane->work)
            wait = sooner(wait, live->pane->work(app));
    /* A finished job may have edited the book under those that came before. */
    return app->document.revision == revision ? wait : panes_work(app);
}

void panes_release(App *app)
{
    worker_clear(app->worker);
    for (LivePane *live = app->panes; live->pane; live++) {
        if (live->state && live->pane->release)
            live->pane->release(app);
        free(live->state);
        live->state = NULL;
    }
}

void panes_reset(App *app)
{
    panes_release(app);
    for (LivePane *live = app->panes; live->pane; live++) {
        live->state = NEW(char, live->pane->state_size);
        if (live->pane->init)
            live->pane->init(app);
    }
    pointer_forget(&app->pointer);
    app->focus = pane_at(app, PLACE_PICKER);
    app->view = pane_at(app, PLACE_VIEW);
    app->preview = NONE;
    app->grid = app->full_screen = false;
    app->stale = true;
}
