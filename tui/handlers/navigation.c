/* The actions that move a cursor or the focus. */
#include "tui/panes/picker/picker_pane.h"
#include "tui/state/panes.h"

static bool can_take_focus(App *app, const Pane *pane)
{
    if (pane_is_tab(app, pane))
        return pane == app->view;
    return !pane->height || pane->height(app, app->canvas.width) > 0;
}

static void pass_focus(App *app, int32_t direction)
{
    int32_t at = 0;
    while (app->panes[at].pane != app->focus)
        at++;
    int32_t count = at + 1;
    while (app->panes[count].pane)
        count++;
    do
        at = (at + direction + count) % count;
    while (!can_take_focus(app, app->panes[at].pane));
    pane_focus(app, app->panes[at].pane);
}

/* In a pane that has no left and right, these turn the picker's tabs. */
static void go_sideways(App *app, Intent intent)
{
    if (pane_act(app, app->focus, intent))
        return;
    pane_act(app, &PICKER_PANE, intent);
    if (app->focus->place > PLACE_BOOK || app_shows_one_pane(app))
        pane_focus(app, &PICKER_PANE);
}

static void go_back(App *app)
{
    if (app->document.anchor != NONE)
        app->document.anchor = NONE;
    else if (app->full_screen)
        app->full_screen = false;
    else if (app->grid)
        app->grid = false;
    else
        pane_focus(app, &PICKER_PANE);
}

static void toggle_full_screen(App *app)
{
    app->full_screen = !app->full_screen;
}

static const Action ROWS[] = {
    {"up", "Up k Ctrl-P", "up", "Move up", .intent = INTENT_UP},
    {"down", "Down j Ctrl-N", "down", "Move down", .intent = INTENT_DOWN},
    {"left", "Left h", "left", "Previous tab; in the grid and the map, move left",
     .go = go_sideways, .way = INTENT_LEFT, .intent = INTENT_LEFT},
    {"right", "Right l", "right", "Next tab; in the grid and the map, move right",
     .go = go_sideways, .way = INTENT_RIGHT, .intent = INTENT_RIGHT},
    {"first", "g Home", "first", "Go to the first row", .intent = INTENT_FIRST},
    {"last", "G End", "last", "Go to the last row", .intent = INTENT_LAST},
    {"page-up", "PgUp", "page up", "Move a screenful up", .intent = INTENT_PAGE_UP},
    {"page-down", "PgDn", "page down", "Move a screenful down", .intent = INTENT_PAGE_DOWN},
    {"next-pane", "Tab", "pane", "Go to the next pane", .go = pass_focus, .way = 1,
     .intent = INTENT_NEXT},
    {"previous-pane", "Shift-Tab", "previous pane", "Go to the previous pane", .go = pass_focus,
     .way = -1, .intent = INTENT_PREVIOUS},
    {"full-screen", "z", "full screen", "Give the pane the full screen, or take it back",
     .run = toggle_full_screen},
    {"cancel", "Esc", "back", "Leave the search, dialog, selection or full screen", .run = go_back,
     .intent = INTENT_CANCEL},
    {0},
};

const ActionTable MOVING_KEYS = {"Moving", ROWS};
