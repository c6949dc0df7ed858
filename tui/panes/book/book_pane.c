#include "tui/panes/book/book_pane.h"

#include "base/text/text.h"
#include "tui/document/edits.h"
#include "tui/panes/book/book_list.h"
#include "tui/panes/book/grid.h"
#include "tui/state/panes.h"

typedef struct CachedTooltip {
    Tooltip tooltip;
    uint64_t revision; /* 0 if there is none */
    Slot slot;
    Arena arena;
} CachedTooltip;

typedef struct BookPane {
    Scroller list_rows, grid_rows;
    int32_t grid_columns;
    Hints hints; /* in the arena of the binding of this revision: */
    uint64_t hinted;
    CachedTooltip tooltips[2]; /* the cursor's and the pointer's */
    Rect inside;               /* as last drawn */
    Landing landing;
    bool dragged;  /* the held page has left its row */
    bool extended; /* it began with Shift, to extend the selection */
} BookPane;

static BookPane *self(const App *app)
{
    return pane_state(app, &BOOK_PANE);
}

Hints book_hints(const App *app)
{
    BookPane *pane = self(app);
    if (pane->hinted != app->document.revision)
        pane->hints = hints_for(app->document.binding, &app->document.binding->arena);
    pane->hinted = app->document.revision;
    return app_permits(app, PERMIT_HELP) && !document_is_task(&app->document) ? pane->hints
                                                                              : (Hints){0};
}

bool book_has_hint(const App *app, Slot slot)
{
    const Hints all = book_hints(app);
    for (int32_t i = 0; i < all.count; i++)
        if (all.items[i].slot == slot)
            return true;
    return false;
}

static void cache_tooltip(App *app, bool hovered, uint64_t revision, Slot slot)
{
    CachedTooltip *cached = &self(app)->tooltips[hovered];
    if (cached->revision == revision && cached->slot == slot)
        return;
    arena_free(&cached->arena);
    *cached = (CachedTooltip){.revision = revision, .slot = slot};
    if (revision != 0)
        cached->tooltip = tooltip_for(app, slot, hovered, &cached->arena);
}

static int64_t work(App *app)
{
    const Spot hovered = app->pointer.hovered;
    const uint64_t revision = app->document.revision;
    self(app)->landing.shown &= app->pointer.held.pane != NULL;
    cache_tooltip(app, false, self(app)->landing.shown ? 0 : revision, app->document.cursor);
    cache_tooltip(app, true, spot_is(hovered, &BOOK_PANE, SPOT_SLOT) ? revision : 0,
                  hovered.number);
    return NONE;
}

static void release(App *app)
{
    cache_tooltip(app, false, 0, NONE);
    cache_tooltip(app, true, 0, NONE);
}

const Tooltip *book_tooltip(const App *app, bool hovered)
{
    return &self(app)->tooltips[hovered].tooltip;
}

static void draw_edges(App *app, PaneFrame *frame)
{
    const Document *document = &app->document;
    const int32_t most = app->catalog->rules.costs.most_pages;
    const int32_t room = reading_room(document->binding->reading);
    draw_edge_label(
        &frame->top, frame->title,
        text_format(&app->scratch, "Book %d/%d%s", most - room, most, room == 0 ? " · full" : ""));
    if (document->anchor != NONE)
        draw_edge_note(&frame->top,
                       text_format(&app->scratch, "%d selected", document_range(document).count));
    else if (blueprints_made_book(app))
        draw_edge_note(&frame->top, app->blueprints.mastered);
    else if (app_has_key(app, "grid"))
        mark_action(app,
                    draw_edge_note(&frame->top, TEXT_JOIN(&app->scratch, app_key(app, "grid"),
                                                          app->grid ? " list" : " grid")),
                    "grid");
    if (document->book.mod_version)
        mark_action(app,
                    draw_edge_label(&frame->bottom, LOOK_NOTE,
                                    TEXT_JOIN(&app->scratch, "v", document->book.mod_version)),
                    "mod-version");
    if (document->book.mods.count > 0)
        mark_action(app,
                    draw_edge_label(&frame->bottom, LOOK_NOTE,
                                    strings_join(&app->scratch, &document->book.mods, ", ")),
                    "mods");
}

static void draw(App *app, PaneFrame *frame)
{
    BookPane *pane = self(app);
    pane->inside = frame->inside;
    draw_edges(app, frame);
    if (app->grid)
        pane->grid_columns = draw_grid(app, frame, &pane->grid_rows, pane->landing);
    else
        draw_book_list(app, frame, &pane->list_rows, pane->landing);
}

void go_to_slot(App *app, Slot slot)
{
    document_set_cursor(&app->document, slot);
    self(app)->list_rows.followed = self(app)->grid_rows.followed = NONE;
    if (app_shows_one_pane(app) || app->focus->place > PLACE_BOOK)
        pane_focus(app, &BOOK_PANE);
}

static bool move_in_list(App *app, Intent intent)
{
    /* A missing Link Panel's place is a row before slot 0. */
    const int32_t offset = document_has_panel(&app->document) ? 0 : 1;
    Scroller *rows = &self(app)->list_rows;
    rows->count = app->document.book.count + offset;
    rows->cursor = app->document.cursor + offset;
    if (!scroller_act(rows, intent))
        return false;
    go_to_slot(app, rows->cursor - offset);
    return true;
}

static bool move_in_grid(App *app, Intent intent)
{
    const int32_t columns = MAXIMUM(self(app)->grid_columns, 1);
    const int32_t all = app->document.book.count + 1;
    const int32_t steps[INTENT_OWN] = {
        [INTENT_LEFT] = -1,      [INTENT_RIGHT] = 1,       [INTENT_UP] = -columns,
        [INTENT_DOWN] = columns, [INTENT_FIRST] = -all,    [INTENT_LAST] = all,
        [INTENT_PAGE_UP] = -all, [INTENT_PAGE_DOWN] = all,
    };
    if (steps[intent] != 0)
        go_to_slot(app, app->document.cursor + steps[intent]);
    return steps[intent] != 0;
}

static bool act(App *app, Intent intent)
{
    return app->grid ? move_in_grid(app, intent) : move_in_list(app, intent);
}

static void press(App *app, Spot spot, bool extend)
{
    Document *document = &app->document;
    BookPane *pane = self(app);
    pane->dragged = false;
    pane->extended = extend;
    if (!extend && document_range_holds(document, spot.number))
        return; /* the selection stays, to be dragged */
    if (!extend)
        document->anchor = NONE;
    else if (document->anchor == NONE)
        document->anchor = document->cursor;
    document_set_cursor(document, spot.number);
}

Landing book_aim(App *app, const Gesture *gesture)
{
    BookPane *pane = self(app);
    Scroller *rows = app->grid ? &pane->grid_rows : &pane->list_rows;
    const Mouse mouse = gesture->mouse;
    const Rect inside = pane->inside;
    const bool above = mouse.y < inside.y;
    pane->landing.shown = gesture->spot.pane == &BOOK_PANE && mouse.x >= inside.x &&
                          mouse.x < inside.x + inside.width;
    if (!pane->landing.shown || gesture->spot.kind == SPOT_SLOT) {
        pane->landing.after = gesture->spot.number;
        return pane->landing;
    }
    /* On the upper and lower edges, each movement scrolls. */
    if (mouse.kind == MOUSE_DRAG && !rect_holds(inside, mouse.x, mouse.y))
        scroller_scroll(rows, above ? -1 : 1);
    const int32_t slots_a_row = app->grid ? pane->grid_columns : 1;
    const Slot edge =
        above ? rows->top * slots_a_row : (rows->top + rows->height) * slots_a_row - 1;
    pane->landing.after =
        MINIMUM(edge - !document_has_panel(&app->document), app->document.book.count - 1);
    return pane->landing;
}

/* Nothing moves until the button comes up, and outside the book nothing does then. */
static void drag(App *app, const Gesture *gesture)
{
    Document *document = &app->document;
    BookPane *pane = self(app);
    const SlotRange range = document_range(document);
    const Landing aim = book_aim(app, gesture);
    const int32_t slots = aim.after - gesture->held.number;
    const Slot to = edit_move_target(document, slots);
    pane->dragged |= !aim.shown || slots != 0;
    pane->landing =
        (Landing){aim.shown && to != range.first, to > range.first ? to + range.count - 1 : to - 1};
    if (gesture->mouse.kind != MOUSE_RELEASE)
        return;
    if (pane->landing.shown) {
        edit_move(document, slots);
    } else if (!aim.shown) {
        app_say(app, LOOK_NOTE, "Nothing was moved: a page must be dropped in the book.");
    } else if (!pane->dragged && !pane->extended) {
        document->anchor = NONE;
        document_set_cursor(document, gesture->held.number);
    }
}

static void mouse(App *app, const Gesture *gesture)
{
    BookPane *pane = self(app);
    if (scroller_wheel(app->grid ? &pane->grid_rows : &pane->list_rows, gesture->mouse) ||
        !spot_is(gesture->held, &BOOK_PANE, SPOT_SLOT) || gesture->mouse.kind == MOUSE_HOVER)
        return;
    if (gesture->mouse.kind == MOUSE_PRESS)
        press(app, gesture->spot, gesture->mouse.shift);
    else
        drag(app, gesture);
}

static void hints(App *app, KeyHints *hints)
{
    if (app->document.anchor != NONE)
        HINT(hints, "cut", "copy", "remove", "move-down", "move-up", "cancel", "duplicate");
    else
        HINT(hints, "remove", "move-down", "move-up", "select", "duplicate", "grid");
}

static void toggle_grid(App *app)
{
    app->grid = !app->grid;
    pane_focus(app, &BOOK_PANE);
}

static const Action ROWS[] = {
    {"grid", "4", "grid", "Show all slots as a grid, or the list again", .run = toggle_grid},
    {0},
};

const Pane BOOK_PANE = {
    .place = PLACE_BOOK,
    .keys = {"The book", ROWS},
    .state_size = sizeof(BookPane),
    .release = release,
    .work = work,
    .draw = draw,
    .act = act,
    .mouse = mouse,
    .hints = hints,
};
