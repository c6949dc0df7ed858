#include "tui/state/spots.h"

#include "tui/state/dispatch.h"

void mark_in_pane(App *app, Rect area, const Pane *pane, int32_t kind, int32_t number)
{
    APPEND(&app->pointer.spots, (Spot){.area = area, .pane = pane, .kind = kind, .number = number});
}

void mark_button(App *app, Rect area, Click click, int32_t number)
{
    APPEND(&app->pointer.spots, (Spot){.area = area, .click = click, .number = number});
}

static void click_action(App *app, int32_t shortcut)
{
    app_deliver(app, &(Event){.kind = EVENT_KEY}, app->keymap.shortcuts[shortcut].action);
}

void mark_action(App *app, Rect area, const char *action)
{
    const Shortcut *shortcut = keymap_shortcut(&app->keymap, action);
    mark_button(app, area, click_action, (int32_t)(shortcut - app->keymap.shortcuts));
}

Spot spot_at(const Pointer *pointer, Mouse mouse, bool of_pane)
{
    for (int32_t i = pointer->spots.count - 1; i >= 0; i--)
        if (rect_holds(pointer->spots.items[i].area, mouse.x, mouse.y) &&
            (!of_pane || pointer->spots.items[i].pane))
            return pointer->spots.items[i];
    return (Spot){0};
}

bool spot_is(Spot spot, const Pane *pane, int32_t kind)
{
    return spot.pane == pane && spot.kind == kind;
}

bool spot_equal(Spot a, Spot b)
{
    return spot_is(a, b.pane, b.kind) && a.click == b.click && a.number == b.number;
}

bool gesture_takes_row(const Gesture *gesture, int32_t kind, Scroller *rows)
{
    scroller_wheel(rows, gesture->mouse);
    if (gesture->mouse.kind != MOUSE_PRESS || gesture->spot.kind != kind)
        return false;
    rows->cursor = gesture->spot.number;
    return gesture->again;
}

void pointer_forget(Pointer *pointer)
{
    pointer->held = pointer->clicked = pointer->hovered = (Spot){0};
    pointer->pressed_until = 0;
}
