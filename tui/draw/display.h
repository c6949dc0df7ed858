/* What a terminal can show. A zeroed Display has ASCII and nothing else. */
#ifndef BINDER_TUI_DISPLAY_H
#define BINDER_TUI_DISPLAY_H

#include <stdbool.h>
#include <stdint.h>

/* How a picture gets to the screen. */
typedef enum Graphics {
    GRAPHICS_AUTO, /* as a choice; a Display that still has it shows blocks */
    GRAPHICS_KITTY,
    GRAPHICS_ITERM,
    GRAPHICS_SIXEL,
    GRAPHICS_BLOCKS,
} Graphics;
enum { GRAPHICS_COUNT = GRAPHICS_BLOCKS + 1 };

enum { BASIC_COLORS = 8, ANSI_COLORS = 16, PALETTE_COLORS = 256, TRUE_COLORS = 1 << 24 };

typedef struct PixelSize {
    int32_t width, height;
} PixelSize;

typedef struct Display {
    Graphics graphics;
    int32_t colors;    /* 0, 8, 16, 256 or TRUE_COLORS */
    bool unicode;      /* false under LANG=C */
    PixelSize cell;    /* zero while it is unknown */
    PixelSize largest; /* image that it takes in one piece; likewise */
} Display;

/* Whether pictures are real pixels, rather than characters. */
bool display_has_pixels(const Display *display);

/* Whether the two would show a picture alike. */
bool display_equal(const Display *a, const Display *b);

/* A cell's pixels, or the usual ones. */
PixelSize display_cell(const Display *display);

/* The size at which to draw a picture for so many cells. Its pixels are square. */
PixelSize display_picture_size(const Display *display, int32_t columns, int32_t rows);

#endif
