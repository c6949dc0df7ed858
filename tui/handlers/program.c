/* From an action to its handler. */
#include "tui/handlers/handlers.h"

static void leave(App *app, const char *unused)
{
    (void)unused;
    app->requests.quit = true;
}

static void quit(App *app)
{
    guard_unsaved_work(app, "quit", leave, NULL);
}

static void suspend(App *app)
{
    app->requests.suspend = true;
}

static void redraw(App *app)
{
    app->requests.redraw = true;
}

static void begin_tour(App *app, const char *unused)
{
    (void)unused;
    tour_start(app);
}

static void watch_tour(App *app)
{
    guard_unsaved_work(app, "start the tour", begin_tour, NULL);
}

static void (*const HANDLERS[ACTION_COUNT])(App *) = {
    [ACTION_ADD] = add_page,
    [ACTION_PLACE] = place_page,
    [ACTION_CHANGE] = change_page,
    [ACTION_SEARCH] = begin_search,
    [ACTION_REMOVE] = remove_pages,
    [ACTION_MOVE_DOWN] = move_pages_down,
    [ACTION_MOVE_UP] = move_pages_up,
    [ACTION_DUPLICATE] = duplicate_pages,
    [ACTION_BLANK] = add_blank,
    [ACTION_UNDO] = undo_change,
    [ACTION_REDO] = redo_change,
    [ACTION_NEXT_DIAGNOSTIC] = go_to_next_diagnostic,
    [ACTION_PREVIOUS_DIAGNOSTIC] = go_to_previous_diagnostic,
    [ACTION_FIX] = fix_diagnostic,
    [ACTION_FIX_BOOK] = fix_whole_book,
    [ACTION_DIAGNOSTICS] = list_diagnostics,
    [ACTION_NAME] = ask_name_and_seed,
    [ACTION_REROLL] = reroll_seed,
    [ACTION_PIN] = pin_age,
    [ACTION_MODS] = choose_mods,
    [ACTION_MOD_VERSION] = choose_mod_version,
    [ACTION_BLUEPRINTS] = blueprints_choose,
    [ACTION_REMASTER] = blueprints_reroll,
    [ACTION_WRITE_PLAN] = write_plan,
    [ACTION_SAVE] = save_book,
    [ACTION_SAVE_AS] = save_book_as,
    [ACTION_OPEN] = open_book,
    [ACTION_NEW] = start_new_book,
    [ACTION_GALLERY] = show_gallery,
    [ACTION_RECOVER] = offer_unsaved_work,
    [ACTION_SELECT] = toggle_selection,
    [ACTION_SELECT_DOWN] = extend_selection_down,
    [ACTION_SELECT_UP] = extend_selection_up,
    [ACTION_SELECT_ALL] = select_all_pages,
    [ACTION_CUT] = cut_pages,
    [ACTION_COPY] = copy_pages,
    [ACTION_PASTE] = paste_pages,
    [ACTION_COPY_BOOK] = copy_book_out,
    [ACTION_GRID] = toggle_grid,
    [ACTION_FULL_SCREEN] = toggle_full_screen,
    [ACTION_NEXT_PANE] = focus_next_pane,
    [ACTION_PREVIOUS_PANE] = focus_previous_pane,
    [ACTION_CANCEL] = go_back,
    [ACTION_HELP] = show_help,
    [ACTION_TOUR] = watch_tour,
    [ACTION_REDRAW] = redraw,
    [ACTION_SUSPEND] = suspend,
    [ACTION_QUIT] = quit,
    [ACTION_CLOSE_KIOSK] = quit,
};

bool action_is_allowed(const App *app, Action action)
{
    switch (action) {
    case ACTION_WRITE_PLAN:
    case ACTION_SAVE:
    case ACTION_SAVE_AS:
    case ACTION_OPEN:
    case ACTION_RECOVER:
    case ACTION_COPY_BOOK:
    case ACTION_SUSPEND:
    case ACTION_QUIT:
        return !app->options->kiosk;
    default:
        return true;
    }
}

void app_act(App *app, Action action)
{
    app->stale = true;
    if (!app->dialog)
        app->after_saving = NULL;
    if (!action_is_allowed(app, action))
        app_say(app, LOOK_NOTE,
                "This is a kiosk: it stays open and keeps no files. %s starts a new book.",
                app_key(app, ACTION_NEW));
    else if (HANDLERS[action])
        HANDLERS[action](app);
    else if (ACTIONS[action].group == GROUP_MAP)
        steer_map(app, action);
    else if (ACTIONS[action].group == GROUP_VIEW)
        show_view(app, action);
    else
        move_cursor(app, action);
}
