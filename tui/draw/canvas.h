/*
 * The screen as plain memory. Views draw whole frames here, and the terminal sends on what changed.
 * All drawing is clipped, so any rectangle is safe, and no control character gets into a cell.
 * Draw in Unicode: where the locale lacks it, the terminal shows an ASCII stand-in for each sign.
 */
#ifndef BINDER_TUI_DRAW_CANVAS_H
#define BINDER_TUI_DRAW_CANVAS_H

#include "tui/draw/theme.h"

/* In cells. One without width or height is empty. */
typedef struct Rect {
    int32_t x, y, width, height;
} Rect;

bool rect_is_empty(Rect rect);
bool rect_holds(Rect rect, int32_t x, int32_t y);
Rect rect_inset(Rect rect, int32_t columns, int32_t rows);

/* One row of it, from 0; empty if it has no such row. */
Rect rect_row(Rect rect, int32_t row);

/* Each takes up to that much off the rectangle, and returns what it took. */
Rect rect_cut_top(Rect *rect, int32_t rows);
Rect rect_cut_bottom(Rect *rect, int32_t rows);
Rect rect_cut_left(Rect *rect, int32_t columns);
Rect rect_cut_right(Rect *rect, int32_t columns);

/* One cell. It has no padding, so rows can be compared as bytes. */
typedef struct Glyph {
    int32_t character; /* 0 in the cell that a wide character spills into */
    int32_t mark;      /* a combining character, or 0 */
    Ink ink;
} Glyph;

/* A zeroed Canvas is empty and ready. */
typedef struct Canvas {
    Glyph *glyphs; /* row by row */
    int32_t width, height;
    int32_t colors; /* that the terminal shows: 0, 8, 16 or 256 */
    bool unicode;   /* false under LANG=C */
    bool has_caret; /* whether the terminal's cursor shows, at: */
    int32_t caret_x, caret_y;
} Canvas;

/* Leaves it blank. */
void canvas_resize(Canvas *canvas, int32_t width, int32_t height);
void canvas_clear(Canvas *canvas);
void canvas_free(Canvas *canvas);

Rect canvas_area(const Canvas *canvas);

/* The character must be printable and one cell wide. */
void canvas_put(Canvas *canvas, int32_t x, int32_t y, int32_t character, Ink ink);
void canvas_fill(Canvas *canvas, Rect area, int32_t character, Ink ink);

/* Changes the look of what is there. */
void canvas_tint(Canvas *canvas, Rect area, Look look);

/* Puts text in the background of attention. What has a background of its own stays as it is. */
void canvas_fade(Canvas *canvas, Rect area);

/* Draws a border, and returns what is inside it. */
Rect canvas_frame(Canvas *canvas, Rect area, Look look);

/* Writes along one row, using up its room from either end. */
typedef struct Pen {
    Canvas *canvas;
    Rect room;
} Pen;

Pen pen_on_row(Canvas *canvas, Rect area, int32_t row);

/* Text that does not fit ends in an ellipsis. Each returns the cells that it covered. */
Rect pen_write(Pen *pen, Look look, const char *text);
Rect pen_write_ink(Pen *pen, Ink ink, const char *text);
Rect pen_write_right(Pen *pen, Look look, const char *text);

/* Takes exactly `width` cells, if there are so many. */
Rect pen_write_column(Pen *pen, Look look, const char *text, int32_t width);
void pen_skip(Pen *pen, int32_t cells);

#endif
