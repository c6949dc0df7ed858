#include "tui/state/dispatch.h"

const Action *app_action_for(const App *app, Keycode key)
{
    const Keymap *keymap = &app->keymap;
    const Action *action = app->dialog ? NULL : keymap_action(keymap, &app->focus->keys, key);
    if (!action && app->mode)
        action = keymap_action(keymap, &app->mode->keys, key);
    return action ? action : keymap_action(keymap, NULL, key);
}

const Action *app_action(const App *app, const char *name)
{
    return keymap_shortcut(&app->keymap, name)->action;
}

static const Pane *owner_of(const App *app, const ActionTable *table)
{
    for (const LivePane *live = app->panes; live->pane; live++)
        if (&live->pane->keys == table)
            return live->pane;
    return NULL;
}

static void send_intent(App *app, const Pane *owner, Intent intent)
{
    if (owner && (intent == INTENT_SHOW || !pane_is_shown(app, owner))) {
        app->grid = false;
        pane_focus(app, owner);
    }
    pane_act(app, owner ? owner : app->focus, intent);
}

void app_act(App *app, const char *name)
{
    const Shortcut *shortcut = keymap_shortcut(&app->keymap, name);
    const Action *action = shortcut->action;
    app->stale = true;
    app->cause = action->name;
    if (!app->dialog)
        app->after_saving = NULL;
    if (!app_permits(app, action->needs & PERMIT_HOST))
        app_say(app, LOOK_NOTE, "This is a kiosk: it stays open and keeps no files.");
    else if (!app_permits(app, action->needs))
        app_say(app, LOOK_NOTE, "The game's own Binder has no such help.");
    else if (action->run)
        action->run(app);
    else if (action->go)
        action->go(app, action->way);
    else
        send_intent(app, owner_of(app, shortcut->table), action->intent);
}

bool app_deliver(App *app, const Event *event, const Action *action)
{
    app->stale = true;
    pointer_forget(&app->pointer);
    app_clear_message(app);
    const Intent intent = action ? action->intent : INTENT_NONE;
    const bool always = action && action->context == CONTEXT_ALWAYS && !keycode_is_text(event->key);
    if (app->dialog && !always) {
        dialog_handle(app, event, intent);
        return true;
    }
    if (!app->dialog && app->focus->type && app->focus->type(app, event, intent))
        return true;
    if (action)
        app_act(app, action->name);
    return action != NULL;
}

void app_note_search(App *app, const char *query, int32_t matches)
{
    for (const LiveMode *live = app->modes; live->mode; live++)
        if (live->mode->searched)
            live->mode->searched(app, query, matches);
}

bool app_offers(const App *app, PageIndex page)
{
    for (const LiveMode *live = app->modes; live->mode; live++)
        if (live->mode->offers && !live->mode->offers(app, page))
            return false;
    return true;
}

bool app_takes(App *app, PageIndex page)
{
    for (const LiveMode *live = app->modes; live->mode; live++)
        if (live->mode->takes && live->mode->takes(app, page))
            return true;
    return false;
}
