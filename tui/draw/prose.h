/* A few paragraphs, each with its look, wrapped at words to whatever width they get. */
#ifndef BINDER_TUI_DRAW_PROSE_H
#define BINDER_TUI_DRAW_PROSE_H

#include "tui/draw/canvas.h"

enum { MOST_PARAGRAPHS = 24 };

/* It borrows its text. A zeroed Prose is empty and ready. */
typedef struct Prose {
    struct {
        Look look;
        const char *text;
    } paragraphs[MOST_PARAGRAPHS];
    int32_t count;
} Prose;

Prose prose_of(Look look, const char *text);

/* NULL adds nothing and "" a blank row. A line end in the text starts a new row. */
void prose_add(Prose *prose, Look look, const char *text);

/* Takes the first row off a text, and leaves NULL after the last. */
const char *prose_take_row(const char **text, int32_t width, Arena *arena);

int32_t prose_height(const Prose *prose, int32_t width);

/* What does not fit is replaced by an ellipsis. */
void prose_draw(const Prose *prose, Canvas *canvas, Rect area);

/* The same two for a single text, which may be NULL. */
int32_t paragraph_height(const char *text, int32_t width);
void draw_paragraph(Canvas *canvas, Rect area, Look look, const char *text);

/* In the middle of the area's first row. Returns the cells that it covered. */
Rect draw_centred(Canvas *canvas, Rect area, Ink ink, const char *text);

/* Wrapped into as many rows as it can take off the top of the room. */
void draw_centred_rows(Canvas *canvas, Rect *room, Ink ink, const char *text);

#endif
