#include "tui/draw/canvas.h"

#include "base/text/unicode.h"

#include <stdlib.h>
#include <utf8proc.h>

bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

bool rect_equal(Rect a, Rect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

bool rect_holds(Rect rect, int32_t x, int32_t y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

Rect rect_inset(Rect rect, int32_t columns, int32_t rows)
{
    return (Rect){rect.x + columns, rect.y + rows, MAXIMUM(0, rect.width - 2 * columns),
                  MAXIMUM(0, rect.height - 2 * rows)};
}

Rect rect_row(Rect rect, int32_t row)
{
    const bool exists = row >= 0 && row < rect.height;
    return (Rect){rect.x, rect.y + row, exists ? rect.width : 0, 1};
}

Rect rect_column_row(Rect rect, int32_t width, int32_t gap, int32_t row)
{
    return (Rect){rect.x + row / rect.height * (width + gap), rect.y + row % rect.height, width, 1};
}

Rect rect_cut_top(Rect *rect, int32_t rows)
{
    const Rect cut = {rect->x, rect->y, rect->width, CLAMPED(rows, 0, rect->height)};
    rect->y += cut.height;
    rect->height -= cut.height;
    return cut;
}

Rect rect_cut_bottom(Rect *rect, int32_t rows)
{
    rows = CLAMPED(rows, 0, rect->height);
    rect->height -= rows;
    return (Rect){rect->x, rect->y + rect->height, rect->width, rows};
}

Rect rect_cut_left(Rect *rect, int32_t columns)
{
    const Rect cut = {rect->x, rect->y, CLAMPED(columns, 0, rect->width), rect->height};
    rect->x += cut.width;
    rect->width -= cut.width;
    return cut;
}

Rect rect_cut_right(Rect *rect, int32_t columns)
{
    columns = CLAMPED(columns, 0, rect->width);
    rect->width -= columns;
    return (Rect){rect->x + rect->width, rect->y, columns, rect->height};
}

static Glyph *row_of(const Canvas *canvas, int32_t y)
{
    return canvas->glyphs + (ptrdiff_t)y * canvas->width;
}

void canvas_resize(Canvas *canvas, int32_t width, int32_t height)
{
    free(canvas->glyphs);
    canvas->width = MAXIMUM(width, 1);
    canvas->height = MAXIMUM(height, 1);
    canvas->glyphs = NEW(Glyph, (size_t)canvas->width * (size_t)canvas->height);
    canvas_clear(canvas);
}

void canvas_clear(Canvas *canvas)
{
    canvas->has_caret = false;
    canvas->picture_count = 0;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++)
        canvas->glyphs[i] = (Glyph){' ', 0, INKS[LOOK_PLAIN]};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->glyphs);
    free(canvas->pictures);
    *canvas = (Canvas){0};
}

Rect canvas_area(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

static Rect clipped(const Canvas *canvas, Rect area)
{
    rect_cut_left(&area, -area.x);
    rect_cut_top(&area, -area.y);
    area.width = CLAMPED(area.width, 0, canvas->width - area.x);
    area.height = area.width > 0 ? CLAMPED(area.height, 0, canvas->height - area.y) : 0;
    return area;
}

/* Before cells are overwritten: a wide character that straddles either end becomes blank. */
static Glyph *claim(Canvas *canvas, int32_t x, int32_t y, int32_t width)
{
    Glyph *first = row_of(canvas, y) + x;
    if (first->character == 0)
        first[-1].character = ' ';
    if (x + width < canvas->width && first[width].character == 0)
        first[width].character = ' ';
    return first;
}

void canvas_put(Canvas *canvas, int32_t x, int32_t y, int32_t character, Ink ink)
{
    if (rect_holds(canvas_area(canvas), x, y))
        *claim(canvas, x, y, 1) = (Glyph){character, 0, ink};
}

void canvas_fill(Canvas *canvas, Rect area, int32_t character, Ink ink)
{
    area = clipped(canvas, area);
    const Glyph glyph = {character, 0, ink};
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        Glyph *glyphs = claim(canvas, area.x, y, area.width);
        for (int32_t i = 0; i < area.width; i++)
            glyphs[i] = glyph;
    }
}

void cell_picture_free(CellPicture *picture)
{
    if (!picture)
        return;
    for (int32_t i = 0; i < picture->tile_count; i++)
        free(picture->tiles[i].bytes);
    free(picture->tiles);
    free(picture->cells);
    free(picture);
}

void canvas_picture(Canvas *canvas, Rect area, const CellPicture *picture)
{
    const Rect seen = clipped(canvas, area);
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        const int32_t row = (y - area.y) * picture->rows / area.height;
        Glyph *glyph = claim(canvas, seen.x, y, seen.width);
        for (int32_t x = seen.x; x < seen.x + seen.width; x++)
            *glyph++ =
                picture
                    ->cells[row * picture->columns + (x - area.x) * picture->columns / area.width];
    }
    /* Pixels in the last row would scroll the screen. */
    const bool fits = rect_equal(seen, area) && area.width == picture->columns &&
                      area.height == picture->rows && area.y + area.height < canvas->height;
    if (fits && picture->tile_count > 0 && display_equal(&picture->display, &canvas->display)) {
        RESERVE(canvas->pictures, canvas->picture_capacity, canvas->picture_count + 1);
        canvas->pictures[canvas->picture_count++] = (PlacedPicture){picture, area};
    }
}

void canvas_tint(Canvas *canvas, Rect area, Look look)
{
    area = clipped(canvas, area);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            row_of(canvas, y)[x].ink = INKS[look];
}

void canvas_fade(Canvas *canvas, Rect area)
{
    area = clipped(canvas, area);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (Glyph *glyph = row_of(canvas, y) + area.x;
             glyph < row_of(canvas, y) + area.x + area.width; glyph++)
            if (glyph->ink.background == HUE_DEFAULT)
                glyph->ink.effects = EFFECT_DIM;
}

Rect canvas_frame(Canvas *canvas, Rect area, Look look)
{
    const Rect inside = rect_inset(area, 1, 1);
    if (area.width < 2 || area.height < 2)
        return inside;
    const Ink ink = INKS[look];
    const int32_t right = area.x + area.width - 1;
    const int32_t bottom = area.y + area.height - 1;

    canvas_fill(canvas, rect_row(area, 0), U'─', ink);
    canvas_fill(canvas, rect_row(area, area.height - 1), U'─', ink);
    canvas_fill(canvas, (Rect){area.x, inside.y, 1, inside.height}, U'│', ink);
    canvas_fill(canvas, (Rect){right, inside.y, 1, inside.height}, U'│', ink);
    canvas_put(canvas, area.x, area.y, U'╭', ink);
    canvas_put(canvas, right, area.y, U'╮', ink);
    canvas_put(canvas, area.x, bottom, U'╰', ink);
    canvas_put(canvas, right, bottom, U'╯', ink);
    return inside;
}

Pen pen_on_row(Canvas *canvas, Rect area, int32_t row)
{
    Rect room = clipped(canvas, rect_row(area, row));
    room.width *= room.height;
    return (Pen){canvas, room};
}

static int32_t next_printable(const char **text)
{
    const int32_t character = unicode_next(text);
    if (!unicode_is_control(character))
        return character;
    return character >= '\t' && character <= '\r' ? ' ' : U'\uFFFD';
}

Rect pen_write_ink(Pen *pen, Ink ink, const char *text)
{
    *pen = pen_on_row(pen->canvas, pen->room, 0); /* a caller may have made its own */
    const Rect room = pen->room;
    int32_t used = 0;
    Glyph *last = NULL;
    while (*text && room.width > 0) {
        const int32_t character = next_printable(&text);
        const int32_t cells = utf8proc_charwidth(character);
        if (used + cells > room.width) {
            used = MINIMUM(used + 1, room.width);
            canvas_put(pen->canvas, room.x + used - 1, room.y, U'…', ink);
            break;
        }
        if (cells > 0) {
            last = claim(pen->canvas, room.x + used, room.y, cells);
            last[cells - 1] = (Glyph){0, 0, ink};
            last[0] = (Glyph){character, 0, ink};
        } else if (last && !last->mark) {
            last->mark = character;
        }
        used += cells;
    }
    return rect_cut_left(&pen->room, used);
}

Rect pen_write(Pen *pen, Look look, const char *text)
{
    return pen_write_ink(pen, INKS[look], text);
}

Rect pen_write_right(Pen *pen, Look look, const char *text)
{
    Pen end = {pen->canvas, rect_cut_right(&pen->room, unicode_width(text))};
    return pen_write(&end, look, text);
}

Rect pen_write_column(Pen *pen, Look look, const char *text, int32_t width)
{
    const Rect column = rect_cut_left(&pen->room, width);
    pen_write(&(Pen){pen->canvas, column}, look, text);
    return column;
}

void pen_skip(Pen *pen, int32_t cells)
{
    rect_cut_left(&pen->room, cells);
}
