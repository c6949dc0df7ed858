/*
 * Turns frames into the bytes that change the screen, by terminfo. Curses cannot do this part: it
 * has no true colour under the usual TERMs, and scrolls and erases through pixels that it cannot
 * see.
 */
#ifndef BINDER_TUI_PAINTER_H
#define BINDER_TUI_PAINTER_H

#include "base/text/buffer.h"
#include "tui/draw/canvas.h"

typedef struct ShownTile {
    Rect area; /* on the screen */
    Graphics graphics;
    uint64_t hash;     /* of what it shows, or 0 */
    const char *bytes; /* while a frame is painted: what it should show, or NULL if it should go */
    uint64_t wanted_hash;
    bool overlaid; /* by cells, such as a cursor */
} ShownTile;

/* A zeroed Painter needs painter_reset. */
typedef struct Painter {
    Buffer out;            /* for the caller to send and empty */
    int32_t picture_bytes; /* among those of the last frame */
    bool behind;           /* the last frame's pictures did not all fit their allowance */

    Canvas shown, wanted;
    ShownTile *tiles;
    int32_t tile_count, tile_capacity;
    Ink ink;
    int32_t x, y; /* of the cursor; x is NONE if that is not known */
} Painter;

/* Clears the screen, whose size is now this, of text and pixels. */
void painter_reset(Painter *painter, int32_t width, int32_t height);

/* All of the text, and of the pictures about `allowance` bytes; a later frame brings the rest. */
void painter_paint(Painter *painter, const Canvas *canvas, int32_t allowance);

void painter_free(Painter *painter);

#endif
