#include "tui/widgets/scroller.h"

#include "base/memory.h"

enum {
    MARGIN = 2, /* rows kept in view past the cursor */
    WHEEL_ROWS = 3,
};

void scroller_reset(Scroller *list, int32_t count, int32_t cursor)
{
    list->count = count;
    list->cursor = CLAMPED(cursor, 0, count - 1);
    list->top = 0;
    list->followed = NONE;
}

static int32_t distance(const Scroller *list, Intent intent)
{
    switch (intent) {
    case INTENT_UP:
        return -1;
    case INTENT_DOWN:
        return 1;
    case INTENT_PAGE_UP:
        return -MAXIMUM(list->height - 1, 1);
    case INTENT_PAGE_DOWN:
        return MAXIMUM(list->height - 1, 1);
    case INTENT_FIRST:
        return -list->count - 1;
    case INTENT_LAST:
        return list->count + 1;
    default:
        return 0;
    }
}

bool scroller_act(Scroller *list, Intent intent)
{
    const int32_t rows = distance(list, intent);
    if (rows == 0)
        return false;
    if (list->viewer)
        scroller_scroll(list, rows);
    else
        list->cursor = CLAMPED(list->cursor + rows, 0, list->count - 1);
    list->followed = NONE;
    return true;
}

void scroller_scroll(Scroller *list, int32_t rows)
{
    list->top = CLAMPED(list->top + rows, 0, list->count - list->height);
}

bool scroller_wheel(Scroller *list, Mouse mouse)
{
    const int32_t direction = (mouse.kind == MOUSE_WHEEL_DOWN) - (mouse.kind == MOUSE_WHEEL_UP);
    scroller_scroll(list, direction * WHEEL_ROWS);
    return direction != 0;
}

int32_t scroller_fit(Scroller *list, int32_t count, int32_t height)
{
    list->cursor = CLAMPED(list->cursor, 0, count - 1);
    if (!list->viewer && (list->cursor != list->followed || height != list->height)) {
        const int32_t margin = list->followed == NONE ? CLAMPED((height - 1) / 2, 0, MARGIN) : 0;
        list->top = CLAMPED(list->top, list->cursor + margin + 1 - height, list->cursor - margin);
    }
    list->followed = list->cursor;
    list->count = count;
    list->height = height;
    scroller_scroll(list, 0);
    return CLAMPED(count - list->top, 0, height);
}
