/*
 * The screen as plain memory. Views draw whole frames here, and the terminal sends on what changed.
 * All drawing is clipped, so any rectangle is safe, and no control character gets into a cell.
 * Draw in Unicode: where the locale lacks it, the terminal shows an ASCII stand-in for each sign.
 */
#ifndef BINDER_TUI_DRAW_CANVAS_H
#define BINDER_TUI_DRAW_CANVAS_H

#include "tui/draw/display.h"
#include "tui/draw/theme.h"

/* In cells. One without width or height is empty. */
typedef struct Rect {
    int32_t x, y, width, height;
} Rect;

bool rect_is_empty(Rect rect);
bool rect_equal(Rect a, Rect b);
bool rect_holds(Rect rect, int32_t x, int32_t y);
Rect rect_inset(Rect rect, int32_t columns, int32_t rows);

/* One row of it, from 0; empty if it has no such row. */
Rect rect_row(Rect rect, int32_t row);

/* The same where its rows run on through columns of that width, with gaps between them. */
Rect rect_column_row(Rect rect, int32_t width, int32_t gap, int32_t row);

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

/* Some of a picture's cells as real pixels. */
typedef struct PictureTile {
    Rect area;   /* within the picture */
    char *bytes; /* that show it at the cursor */
    uint64_t hash;
} PictureTile;

/* A picture made ready for one display, by graphics_encode. */
typedef struct CellPicture {
    Display display;
    int32_t columns, rows;
    Glyph *cells;       /* which also stand in for the pixels while something covers them */
    PictureTile *tiles; /* none without pixels */
    int32_t tile_count;
} CellPicture;

/* Takes NULL too. */
void cell_picture_free(CellPicture *picture);

typedef struct PlacedPicture {
    const CellPicture *picture;
    Rect area;
} PlacedPicture;

/* A zeroed Canvas is empty and ready. */
typedef struct Canvas {
    Glyph *glyphs; /* row by row */
    int32_t width, height;
    Display display;
    bool behind; /* the terminal has yet to take the last picture, so another would only wait */
    bool slow;   /* its link would hold keys up behind pixels that keep coming */
    PlacedPicture *pictures; /* those in pixels */
    int32_t picture_count, picture_capacity;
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

/*
 * Fills the area with it, and borrows it until the frame is shown. One of another size is
 * stretched, in blocks. A cell with a background of its own may be put over it; any other turns it
 * to blocks.
 */
void canvas_picture(Canvas *canvas, Rect area, const CellPicture *picture);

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
