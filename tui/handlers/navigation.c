/* The actions that move a cursor or change what is on the screen. */
#include "tui/handlers/handlers.h"

void set_focus(App *app, Pane pane)
{
    if (pane != PANE_PICKER && app->picker.searching)
        picker_end_search(&app->picker);
    app->focus = pane;
}

void focus_next_pane(App *app)
{
    set_focus(app, (Pane)((app->focus + 1) % PANE_COUNT));
}

void focus_previous_pane(App *app)
{
    set_focus(app, (Pane)((app->focus + PANE_COUNT - 1) % PANE_COUNT));
}

void go_to_slot(App *app, Slot slot)
{
    document_set_cursor(&app->document, slot);
    app->book_rows.followed = app->grid_rows.followed = NONE;
    if (app_shows_one_pane(app) || app->focus == PANE_SIDE)
        set_focus(app, PANE_BOOK);
}

static void move_in_list(App *app, Action action)
{
    /* A missing Link Panel's place is a row before slot 0. */
    const int32_t offset = document_has_panel(&app->document) ? 0 : 1;
    app->book_rows.count = app->document.book.count + offset;
    app->book_rows.cursor = app->document.cursor + offset;
    scroller_act(&app->book_rows, action);
    go_to_slot(app, app->book_rows.cursor - offset);
}

static void move_in_grid(App *app, Action action)
{
    const Slot cursor = app->document.cursor;
    const int32_t columns = MAXIMUM(app->grid_columns, 1);
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        go_to_slot(app, cursor + (action == ACTION_LEFT ? -1 : 1));
    else if (action == ACTION_UP || action == ACTION_DOWN)
        go_to_slot(app, cursor + (action == ACTION_UP ? -columns : columns));
    else
        go_to_slot(app, action == ACTION_FIRST || action == ACTION_PAGE_UP ? NONE : INT32_MAX);
}

void move_cursor(App *app, Action action)
{
    if (app->focus == PANE_BOOK && app->grid) {
        move_in_grid(app, action);
    } else if (app->focus == PANE_SIDE && app->view == VIEW_MAP) {
        steer_map(app, action);
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        picker_show_tab(&app->picker, app->picker.tab + (action == ACTION_LEFT ? -1 : 1));
        if (app->focus == PANE_SIDE || app_shows_one_pane(app))
            set_focus(app, PANE_PICKER);
    } else if (app->focus == PANE_BOOK) {
        move_in_list(app, action);
    } else if (app->focus == PANE_SIDE) {
        scroller_act(app->view == VIEW_AGE ? &app->age_rows : &app->odds.rows, action);
    } else {
        scroller_act(&app->picker.list, action);
    }
}

void show_view(App *app, Action action)
{
    app->view = (View)(action - ACTION_SHOW_AGE);
    app->grid = false;
    if (app->view != VIEW_AGE || app_shows_one_pane(app))
        set_focus(app, PANE_SIDE);
    else if (app->focus == PANE_SIDE)
        set_focus(app, PANE_PICKER);
}

void steer_map(App *app, Action action)
{
    if (app->view != VIEW_MAP || !app->shows[VIEW_MAP])
        show_view(app, ACTION_SHOW_MAP);
    MapPane *map = app_map(app);
    const char *message = map ? map_pane_act(map, action, &app->scratch) : NULL;
    if (message)
        app_say(app, LOOK_PLAIN, "%s", message);
}

void toggle_grid(App *app)
{
    app->grid = !app->grid;
    set_focus(app, PANE_BOOK);
}

void toggle_full_screen(App *app)
{
    app->full_screen = !app->full_screen;
}

void go_back(App *app)
{
    if (app->document.anchor != NONE)
        app->document.anchor = NONE;
    else if (app->full_screen)
        app->full_screen = false;
    else if (app->grid)
        app->grid = false;
    else
        set_focus(app, PANE_PICKER);
}

/* A missing Link Panel's diagnostic has no slot, but its empty place stands for it. */
static bool has_diagnostic(const Document *document, Slot slot)
{
    if (slot == NONE)
        return document->book.count > 0 && !document_has_panel(document);
    return document->binding->reading->entries[slot].diagnostic_count > 0;
}

static void go_to_diagnostic(App *app, int32_t direction)
{
    const int32_t places = app->document.book.count + 1;
    for (int32_t distance = 1; distance <= places; distance++) {
        const Slot slot = (app->document.cursor + 1 + direction * distance + places) % places - 1;
        if (has_diagnostic(&app->document, slot)) {
            app->document.anchor = NONE;
            go_to_slot(app, slot);
            return;
        }
    }
    app_say(app, LOOK_NOTE, "No page has a diagnostic.");
}

void go_to_next_diagnostic(App *app)
{
    go_to_diagnostic(app, 1);
}

void go_to_previous_diagnostic(App *app)
{
    go_to_diagnostic(app, -1);
}
