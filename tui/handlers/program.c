/* The help, and the actions that concern the program itself. */
#include "tui/handlers/files/unsaved.h"
#include "tui/state/dispatch.h"

static bool run_item(App *app, Dialog *dialog)
{
    const MenuItem *item = dialog_item(dialog);
    if (item)
        app_act(app, item->id);
    return item != NULL;
}

/* A mode's own keys are listed only while it is in charge. */
static bool is_listed(const App *app, const Shortcut *shortcut)
{
    for (const LiveMode *live = app->modes; live->mode; live++)
        if (live->mode != app->mode && &live->mode->keys == shortcut->table &&
            shortcut->action->context == CONTEXT_OWN)
            return false;
    return app_permits(app, shortcut->action->needs) &&
           shortcut->action != app_action(app, "close-kiosk");
}

static void show_help(App *app)
{
    Dialog *dialog = dialog_menu(app, "Help", "run", run_item);
    dialog->text = "Pick pages into the book, and watch the Age that they describe.\n"
                   "Signs: ! costs instability, a cross is fatal, a dim page is overridden.";
    for (int32_t i = 0; i < app->keymap.count; i++) {
        const Shortcut *shortcut = &app->keymap.shortcuts[i];
        if (is_listed(app, shortcut))
            dialog_add_item(dialog, (MenuItem){.lead = shortcut_keys(shortcut, &dialog->arena),
                                               .lead_look = LOOK_KEY,
                                               .label = shortcut->action->help,
                                               .note = shortcut->table->title,
                                               .id = shortcut->action->name});
    }
    dialog_list_items(dialog);
}

static void leave(App *app, const char *unused)
{
    (void)unused;
    app->requests.quit = true;
}

static void quit(App *app)
{
    if (app_permits(app, PERMIT_HOST))
        guard_unsaved_work(app, "quit", leave, NULL);
    else
        leave(app, NULL);
}

static void suspend(App *app)
{
    app->requests.suspend = true;
}

static void redraw(App *app)
{
    app->requests.redraw = true;
}

static const Action ROWS[] = {
    {"help", "? F1", "help", "Search this list of actions and run one", .run = show_help},
    {"redraw", "Ctrl-L", "redraw", "Redraw the screen", .run = redraw, .context = CONTEXT_ALWAYS},
    {"suspend", "Ctrl-Z", "suspend", "Suspend to the shell", .run = suspend,
     .context = CONTEXT_ALWAYS, .needs = PERMIT_HOST},
    {"quit", "q Ctrl-C", "quit", "Quit, asking only if there is unsaved work", .run = quit,
     .intent = INTENT_QUIT, .needs = PERMIT_HOST},
    {"close-kiosk", "Ctrl-Q", "close", "Quit, even from a kiosk", .run = quit,
     .context = CONTEXT_ALWAYS},
    {0},
};

const ActionTable PROGRAM_KEYS = {"Program", ROWS};
