#include "tui/state/mouse.h"

#include "tui/document/edits.h"
#include "tui/handlers/handlers.h"
#include "tui/panes/views.h"

enum { WHEEL_ROWS = 3 };

void mouse_mark(App *app, Rect area, SpotKind kind, int32_t number)
{
    Pointer *pointer = &app->pointer;
    RESERVE(pointer->spots, pointer->capacity, pointer->count + 1);
    pointer->spots[pointer->count++] = (Spot){kind, number, area};
}

void mouse_forget(Pointer *pointer)
{
    pointer->held = pointer->clicked = (Spot){0};
    pointer->hovering = pointer->dragged = false;
}

void mouse_locate(App *app)
{
    if (!app->stale)
        return;
    draw_screen(app);
    app->stale = true; /* the terminal has yet to show it */
}

/* The topmost spot of the kind; of any kind, given SPOT_NOTHING. */
static Spot spot_at(const Pointer *pointer, Mouse mouse, SpotKind kind)
{
    for (int32_t i = pointer->count - 1; i >= 0; i--)
        if (rect_holds(pointer->spots[i].area, mouse.x, mouse.y) &&
            (!kind || pointer->spots[i].kind == kind))
            return pointer->spots[i];
    return (Spot){0};
}

static bool is_same(Spot a, Spot b)
{
    return a.kind == b.kind && a.number == b.number;
}

static void press_in_dialog(App *app, Spot spot, bool again)
{
    if (spot.kind == SPOT_ITEM) {
        dialog_point_at(app, spot.number);
        if (again)
            dialog_accept(app);
    } else if (spot.kind == SPOT_ANSWER) {
        app->dialog->answer = spot.number;
        dialog_accept(app);
    } else if (spot.kind == SPOT_FIELD) {
        app->dialog->field = spot.number;
    } else if (spot.kind != SPOT_DIALOG) {
        dialog_close(app);
    }
}

static void press_on_slot(App *app, Slot slot, bool extend)
{
    Document *document = &app->document;
    const SlotRange range = document_range(document);
    set_focus(app, PANE_BOOK);
    if (extend && document->anchor == NONE)
        document->anchor = document->cursor;
    if (!extend && slot >= range.first && slot < range.first + range.count)
        return; /* the selection stays, to be dragged */
    if (!extend)
        document->anchor = NONE;
    document_set_cursor(document, slot);
}

static void press(App *app, Spot spot, Mouse mouse, bool again)
{
    switch (spot.kind) {
    case SPOT_PANE:
        set_focus(app, (Pane)spot.number);
        break;
    case SPOT_ACTION:
        app_deliver(app, &(Event){.kind = EVENT_KEY}, (Action)spot.number);
        break;
    case SPOT_TAB:
        picker_show_tab(&app->picker, spot.number);
        set_focus(app, PANE_PICKER);
        break;
    case SPOT_PICK:
        set_focus(app, PANE_PICKER);
        app->picker.list.cursor = spot.number;
        if (again)
            add_page(app);
        break;
    case SPOT_SLOT:
        press_on_slot(app, spot.number, mouse.shift);
        break;
    case SPOT_TRAIT:
        go_to_slot(app, spot.number);
        break;
    case SPOT_MAP:
        set_focus(app, PANE_SIDE);
        break;
    default:
        break;
    }
}

/* Past either end of the list, each movement drags the pages one slot further. */
static void drag_pages(App *app, Spot spot, Mouse mouse)
{
    Pointer *pointer = &app->pointer;
    const Slot held = pointer->held.number;
    int32_t slots = spot.number - held;
    if (spot.kind != SPOT_SLOT)
        slots = (mouse.y > pointer->held.area.y) - (mouse.y < pointer->held.area.y);
    const Slot before = app->document.cursor;
    if (!edit_move(&app->document, slots, pointer->dragged))
        return;
    pointer->dragged = true;
    pointer->held.number += app->document.cursor - before;
    if (spot.kind == SPOT_SLOT)
        pointer->held.area = spot.area;
}

static void release(App *app, Spot spot, Spot pane)
{
    Pointer *pointer = &app->pointer;
    const bool over_book = pane.kind == SPOT_PANE && pane.number == PANE_BOOK;
    if (pointer->held.kind == SPOT_PICK && over_book) {
        document_set_cursor(&app->document, spot.kind == SPOT_SLOT ? spot.number : INT32_MAX);
        add_page(app);
        pointer->clicked = (Spot){0};
    } else if (pointer->held.kind == SPOT_SLOT && !pointer->dragged && !pointer->extended) {
        app->document.anchor = NONE;
        document_set_cursor(&app->document, pointer->held.number);
    }
    pointer->held = (Spot){0};
    pointer->dragged = false;
}

static void turn_wheel(App *app, Spot spot, Spot pane, int32_t direction)
{
    Scroller *const lists[PANE_COUNT] = {
        [PANE_PICKER] = &app->picker.list,
        [PANE_BOOK] = app->grid ? &app->grid_rows : &app->book_rows,
        [PANE_SIDE] = app->view == VIEW_ODDS ? &app->odds.rows : &app->age_rows,
    };
    if (app->dialog)
        scroller_scroll(&app->dialog->list, direction * WHEEL_ROWS);
    else if (spot.kind == SPOT_TAB)
        picker_show_tab(&app->picker, app->picker.tab + direction);
    else if (pane.kind == SPOT_PANE)
        scroller_scroll(lists[pane.number], direction * WHEEL_ROWS);
}

/* Most movements change nothing, and then they cost no frame. */
static void hover(App *app, Spot spot)
{
    Pointer *pointer = &app->pointer;
    const bool hovering = spot.kind == SPOT_SLOT && !app->dialog;
    app->stale |= hovering != pointer->hovering || (hovering && !is_same(spot, pointer->hovered));
    pointer->hovering = hovering;
    pointer->hovered = spot;
}

static void button_down(App *app, Spot spot, Mouse mouse)
{
    Pointer *pointer = &app->pointer;
    const bool again = is_same(spot, pointer->clicked);
    pointer->clicked = again ? (Spot){0} : spot;
    pointer->held = app->dialog ? (Spot){0} : spot;
    pointer->dragged = false;
    pointer->extended = mouse.shift;
    if (app->dialog)
        press_in_dialog(app, spot, again);
    else
        press(app, spot, mouse, again);
}

void mouse_handle(App *app, Mouse mouse)
{
    Pointer *pointer = &app->pointer;
    const Spot spot = spot_at(pointer, mouse, SPOT_NOTHING);
    const Spot pane = spot_at(pointer, mouse, SPOT_PANE);
    const bool in_drag = mouse.kind == MOUSE_DRAG || mouse.kind == MOUSE_RELEASE;
    const bool for_map = (in_drag ? pointer->held : spot).kind == SPOT_MAP && !app->dialog;
    hover(app, mouse.kind == MOUSE_HOVER ? spot : (Spot){0});
    app->stale |= for_map || mouse.kind != MOUSE_HOVER;
    if (for_map && app_map(app))
        map_pane_mouse(app->map, mouse);
    if (mouse.kind == MOUSE_PRESS)
        button_down(app, spot, mouse);
    else if (mouse.kind == MOUSE_RELEASE)
        release(app, spot, pane);
    else if (mouse.kind == MOUSE_DRAG && pointer->held.kind == SPOT_SLOT)
        drag_pages(app, spot, mouse);
    else if (!for_map && (mouse.kind == MOUSE_WHEEL_UP || mouse.kind == MOUSE_WHEEL_DOWN))
        turn_wheel(app, spot, pane, mouse.kind == MOUSE_WHEEL_UP ? -1 : 1);
}
