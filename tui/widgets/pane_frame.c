#include "tui/widgets/pane_frame.h"

#include "base/text/unicode.h"

PaneFrame draw_box(Canvas *canvas, Rect area, Look border, Look title)
{
    const Rect edges = rect_inset(area, 1, 0);
    return (PaneFrame){
        .inside = canvas_frame(canvas, area, border),
        .top = pen_on_row(canvas, edges, 0),
        .bottom = pen_on_row(canvas, edges, area.height > 1 ? area.height - 1 : NONE),
        .border = border,
        .title = title,
    };
}

Rect draw_edge_label(Pen *edge, Look look, const char *text)
{
    Rect covered = pen_write(edge, look, " ");
    covered.width += pen_write(edge, look, text).width;
    covered.width += pen_write(edge, look, " ").width;
    return covered;
}

Rect draw_edge_note(Pen *edge, const char *text)
{
    const int32_t width = unicode_width(text) + 2;
    if (!*text || width > edge->room.width)
        return (Rect){0};
    return draw_edge_label(&(Pen){edge->canvas, rect_cut_right(&edge->room, width)}, LOOK_FAINT,
                           text);
}

void draw_scrollbar(const PaneFrame *frame, const Scroller *list, int32_t y)
{
    const int32_t hidden = list->count - list->height;
    if (hidden <= 0 || list->height <= 0)
        return;
    const int32_t track = MINIMUM(list->height, frame->inside.y + frame->inside.height - y);
    const int32_t size = MAXIMUM(track * list->height / list->count, 1);
    const int32_t offset = (int32_t)((int64_t)list->top * (track - size) / hidden);
    const Rect thumb = {frame->inside.x + frame->inside.width, y + offset, 1, size};
    canvas_fill(frame->top.canvas, thumb, U'┃', INKS[frame->border]);
}

void draw_divider(const PaneFrame *frame, int32_t y)
{
    Canvas *canvas = frame->top.canvas;
    const Rect inside = frame->inside;
    if (!rect_holds(inside, inside.x, y))
        return;
    canvas_fill(canvas, (Rect){inside.x, y, inside.width, 1}, U'─', INKS[frame->border]);
    canvas_put(canvas, inside.x - 1, y, U'├', INKS[frame->border]);
    canvas_put(canvas, inside.x + inside.width, y, U'┤', INKS[frame->border]);
}
