#include "tui/handlers/mouse.h"

#include "tui/state/panes.h"

#include <stdlib.h>

enum {
    DOUBLE_CLICK = 500 /* milliseconds */
};

/* The first half of a double click may close a dialog, and uncover what nobody aimed at. */
static bool is_stray(const App *app, Spot spot, Mouse mouse)
{
    const Pointer *pointer = &app->pointer;
    return app->now < pointer->pressed_until && mouse.y == pointer->press.y &&
           abs(mouse.x - pointer->press.x) <= 1 &&
           !(spot_equal(spot, pointer->pressed) && rect_equal(spot.area, pointer->pressed.area));
}

/* Most movements change nothing, and then they cost no frame. */
static void hover(App *app, Spot spot)
{
    if (spot.kind == 0)
        spot = (Spot){0};
    app->stale |= !spot_equal(spot, app->pointer.hovered);
    app->pointer.hovered = spot;
    app->pointer.hovered_in = app->document.revision;
}

static void press(App *app, Spot spot)
{
    Pointer *pointer = &app->pointer;
    pointer->again = spot_equal(spot, pointer->clicked);
    pointer->clicked = pointer->again ? (Spot){0} : spot;
    pointer->held = spot;
    app_clear_message(app);
    if (!app->dialog)
        app->cause = "mouse";
    if (spot.click)
        spot.click(app, spot.number);
    else if (spot.pane)
        pane_focus(app, spot.pane);
}

void mouse_handle(App *app, Mouse mouse)
{
    Pointer *pointer = &app->pointer;
    const bool pressed = mouse.kind == MOUSE_PRESS;
    const bool in_drag = mouse.kind == MOUSE_DRAG || mouse.kind == MOUSE_RELEASE;
    const Spot spot = spot_at(pointer, mouse, !pressed);
    if (pressed && is_stray(app, spot, mouse))
        return;
    hover(app, mouse.kind == MOUSE_HOVER ? spot : (Spot){0});
    app->stale |= mouse.kind != MOUSE_HOVER;
    if (app->dialog)
        scroller_wheel(&app->dialog->list, mouse);
    if (pressed)
        press(app, spot);
    const Pane *pane = in_drag ? pointer->held.pane : spot.pane;
    if (pane && pane->mouse && pane_is_live(app, pane))
        pane->mouse(app, &(Gesture){mouse, spot, pointer->held, pressed && pointer->again});
    if (mouse.kind == MOUSE_RELEASE) {
        pointer->held = (Spot){0};
    } else if (mouse.kind != MOUSE_HOVER) {
        pointer->pressed = spot;
        pointer->press = mouse;
        pointer->pressed_until = pressed ? app->now + DOUBLE_CLICK : 0;
    }
}
