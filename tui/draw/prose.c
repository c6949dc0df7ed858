#include "tui/draw/prose.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "base/text/wrap.h"

enum {
    MOST_ROWS = 500 /* of one paragraph, which may quote a user's endless line */
};

Prose prose_of(Look look, const char *text)
{
    Prose prose = {0};
    prose_add(&prose, look, text);
    return prose;
}

void prose_add(Prose *prose, Look look, const char *text)
{
    if (!text || prose->count == MOST_PARAGRAPHS)
        return;
    prose->paragraphs[prose->count].look = look;
    prose->paragraphs[prose->count++].text = text;
}

const char *prose_take_row(const char **text, int32_t width, Arena *arena)
{
    const char *start = *text;
    return text_slice(arena, start, wrap_next_row(text, width));
}

int32_t paragraph_height(const char *text, int32_t width)
{
    int32_t rows = 0;
    for (; text && rows < MOST_ROWS; rows++)
        wrap_next_row(&text, width);
    return rows;
}

int32_t prose_height(const Prose *prose, int32_t width)
{
    int32_t height = 0;
    for (int32_t i = 0; i < prose->count; i++)
        height += paragraph_height(prose->paragraphs[i].text, width);
    return height;
}

void prose_draw(const Prose *prose, Canvas *canvas, Rect area)
{
    Arena arena = {0};
    int32_t row = 0;
    for (int32_t i = 0; i < prose->count; i++) {
        for (const char *text = prose->paragraphs[i].text; text && row < area.height; row++) {
            const char *line = prose_take_row(&text, area.width, &arena);
            Pen pen = pen_on_row(canvas, area, row);
            pen_write(&pen, prose->paragraphs[i].look, line);
            if (row == area.height - 1 && (text || i < prose->count - 1))
                canvas_put(canvas, MINIMUM(pen.room.x, area.x + area.width - 1), area.y + row, U'…',
                           INKS[prose->paragraphs[i].look]);
        }
    }
    arena_free(&arena);
}

void draw_paragraph(Canvas *canvas, Rect area, Look look, const char *text)
{
    const Prose prose = prose_of(look, text);
    prose_draw(&prose, canvas, area);
}

Rect draw_centred(Canvas *canvas, Rect area, Ink ink, const char *text)
{
    Pen pen = pen_on_row(canvas, area, 0);
    pen_skip(&pen, (area.width - unicode_width(text)) / 2);
    return pen_write_ink(&pen, ink, text);
}

void draw_centred_rows(Canvas *canvas, Rect *room, Ink ink, const char *text)
{
    Arena arena = {0};
    while (text && !rect_is_empty(*room))
        draw_centred(canvas, rect_cut_top(room, 1), ink,
                     prose_take_row(&text, room->width, &arena));
    arena_free(&arena);
}
