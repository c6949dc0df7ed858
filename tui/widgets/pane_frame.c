#include "tui/panes/views.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

PaneFrame draw_box(App *app, Rect area, Look border, Look title)
{
    const Rect edges = rect_inset(area, 1, 0);
    return (PaneFrame){
        .inside = canvas_frame(&app->canvas, area, border),
        .top = pen_on_row(&app->canvas, edges, 0),
        .bottom = pen_on_row(&app->canvas, edges, area.height > 1 ? area.height - 1 : NONE),
        .border = border,
        .title = title,
    };
}

PaneFrame draw_pane_frame(App *app, Rect area, Pane pane)
{
    const bool focused = app->focus == pane && !app->dialog;
    PaneFrame frame =
        draw_box(app, area, focused ? LOOK_ACCENT : LOOK_FAINT, focused ? LOOK_KEY : LOOK_STRONG);
    frame.focused = focused;
    mouse_mark(app, area, SPOT_PANE, (int32_t)pane);
    return frame;
}

Rect draw_edge_label(App *app, Pen *edge, Look look, const char *text)
{
    return pen_write(edge, look, TEXT_JOIN(&app->scratch, " ", text, " "));
}

void draw_edge_note(App *app, Pen *edge, const char *text)
{
    if (*text && unicode_width(text) + 2 <= edge->room.width)
        pen_write_right(edge, LOOK_FAINT, TEXT_JOIN(&app->scratch, " ", text, " "));
}

void draw_pane_scrollbar(App *app, const PaneFrame *frame, const Scroller *list, int32_t y)
{
    scroller_draw_bar(list, &app->canvas, frame->inside.x + frame->inside.width, y, frame->border);
}

void draw_divider(App *app, const PaneFrame *frame, int32_t y)
{
    const Rect inside = frame->inside;
    if (!rect_holds(inside, inside.x, y))
        return;
    canvas_fill(&app->canvas, (Rect){inside.x, y, inside.width, 1}, U'─', INKS[frame->border]);
    canvas_put(&app->canvas, inside.x - 1, y, U'├', INKS[frame->border]);
    canvas_put(&app->canvas, inside.x + inside.width, y, U'┤', INKS[frame->border]);
}
