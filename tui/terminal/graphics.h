/* Pictures for a terminal, through libchafa: real pixels, coloured blocks or shaded ASCII. */
#ifndef BINDER_TUI_GRAPHICS_H
#define BINDER_TUI_GRAPHICS_H

#include "preview/raster/image.h"
#include "tui/draw/canvas.h"

#include <stdio.h>

/* The values of --graphics. */
extern const char *const GRAPHICS_NAMES[GRAPHICS_COUNT];

/*
 * What standard output can show, for a command. A terminal is asked, which takes it a moment.
 * Without `color`, and unless pixels are chosen by name, pictures are ASCII.
 */
Display graphics_detect(Graphics choice, bool color);

/* The most cells for a picture of that shape which leave `spare_rows` of the window for text. */
Rect graphics_fit(const Display *display, PixelSize shape, int32_t spare_rows);

/*
 * From the start of a line, over so many cells, and ends the last line. An image of any size does;
 * display_picture_size gives the best.
 */
void graphics_write(FILE *out, const Display *display, const Image *image, int32_t columns,
                    int32_t rows);

/* The same for canvas_picture. It takes up to tenths of a second, and any thread may call it. */
CellPicture *graphics_encode(const Display *display, const Image *image, int32_t columns,
                             int32_t rows) NEVER_NULL;

#endif
