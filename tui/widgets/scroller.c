#include "tui/widgets/scroller.h"

enum {
    MARGIN = 2 /* rows kept in view past the cursor */
};

static int32_t clamp(int32_t value, int32_t low, int32_t high)
{
    return MAXIMUM(low, MINIMUM(value, high));
}

void scroller_reset(Scroller *list, int32_t count, int32_t cursor)
{
    list->count = count;
    list->cursor = clamp(cursor, 0, count - 1);
    list->top = 0;
    list->followed = NONE;
}

static int32_t distance(const Scroller *list, Action action)
{
    switch (action) {
    case ACTION_UP:
        return -1;
    case ACTION_DOWN:
        return 1;
    case ACTION_PAGE_UP:
        return -MAXIMUM(list->height - 1, 1);
    case ACTION_PAGE_DOWN:
        return MAXIMUM(list->height - 1, 1);
    case ACTION_FIRST:
        return -list->count - 1;
    case ACTION_LAST:
        return list->count + 1;
    default:
        return 0;
    }
}

bool scroller_act(Scroller *list, Action action)
{
    const int32_t rows = distance(list, action);
    if (rows == 0)
        return false;
    if (list->viewer)
        scroller_scroll(list, rows);
    else
        list->cursor = clamp(list->cursor + rows, 0, list->count - 1);
    list->followed = NONE;
    return true;
}

void scroller_scroll(Scroller *list, int32_t rows)
{
    list->top = clamp(list->top + rows, 0, list->count - list->height);
}

int32_t scroller_fit(Scroller *list, int32_t count, int32_t height)
{
    list->cursor = clamp(list->cursor, 0, count - 1);
    if (!list->viewer && (list->cursor != list->followed || height != list->height)) {
        const int32_t margin = list->followed == NONE ? clamp((height - 1) / 2, 0, MARGIN) : 0;
        list->top = clamp(list->top, list->cursor + margin + 1 - height, list->cursor - margin);
    }
    list->followed = list->cursor;
    list->count = count;
    list->height = height;
    scroller_scroll(list, 0);
    return clamp(count - list->top, 0, height);
}

void scroller_draw_bar(const Scroller *list, Canvas *canvas, int32_t x, int32_t y, Look look)
{
    const int32_t hidden = list->count - list->height;
    if (hidden <= 0 || list->height <= 0)
        return;
    const int32_t size = MAXIMUM(list->height * list->height / list->count, 1);
    const int32_t offset = (int32_t)((int64_t)list->top * (list->height - size) / hidden);
    canvas_fill(canvas, (Rect){x, y + offset, 1, size}, U'┃', INKS[look]);
}
