#include "tui/terminal/graphics.h"

#include "base/text/text.h"

#include <chafa.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum {
    TILE_ROWS = 6,      /* so that a tile is a whole number of sixels high, with any font */
    WIDEST_TILE = 1000, /* pixels, as xterm takes them */
};

const char *const GRAPHICS_NAMES[GRAPHICS_COUNT] = {"auto", "kitty", "iterm", "sixel", "blocks"};

/* Part of the image as it would be if it were stretched to `whole`. */
static void draw_part(ChafaCanvas *canvas, const Image *image, PixelSize whole, Rect part)
{
    enum { DEPTH = 4 }; /* with three bytes a pixel, chafa 1.12 shears rows of an odd width */
    uint8_t *bytes = NEW(uint8_t, (size_t)part.width * (size_t)part.height * DEPTH);
    uint8_t *next = bytes;
    for (int64_t y = part.y; y < part.y + part.height; y++) {
        const Rgb *row = image->pixels + y * image->height / whole.height * image->width;
        for (int32_t x = part.x; x < part.x + part.width; x++) {
            const Rgb pixel = row[(int64_t)x * image->width / whole.width];
            *next++ = (uint8_t)(pixel >> 16);
            *next++ = (uint8_t)(pixel >> 8);
            *next++ = (uint8_t)pixel;
            *next++ = UINT8_MAX;
        }
    }
    chafa_canvas_draw_all_pixels(canvas, CHAFA_PIXEL_RGBA8_UNASSOCIATED, bytes, part.width,
                                 part.height, part.width * DEPTH);
    free(bytes);
}

static ChafaCanvasConfig *new_config(int32_t columns, int32_t rows)
{
    ChafaCanvasConfig *config = chafa_canvas_config_new();
    chafa_canvas_config_set_geometry(config, columns, rows);
    return config;
}

/* Takes over the configuration. */
static ChafaCanvas *new_canvas(ChafaCanvasConfig *config)
{
    ChafaCanvas *canvas = chafa_canvas_new(config);
    chafa_canvas_config_unref(config);
    return canvas;
}

/* The escape sequence that shows `tile` of the picture's cells at the cursor. The caller frees it.
 */
static char *encode_pixels(const Display *display, const Image *image, Rect all, Rect tile)
{
    static const ChafaPixelMode MODES[] = {[GRAPHICS_KITTY] = CHAFA_PIXEL_MODE_KITTY,
                                           [GRAPHICS_ITERM] = CHAFA_PIXEL_MODE_ITERM2,
                                           [GRAPHICS_SIXEL] = CHAFA_PIXEL_MODE_SIXELS};
    PixelSize cell = display_cell(display);
    if (display->graphics != GRAPHICS_SIXEL) /* the terminal stretches these by itself */
        cell = (PixelSize){(image->width + all.width - 1) / all.width,
                           (image->height + all.height - 1) / all.height};
    ChafaCanvasConfig *config = new_config(tile.width, tile.height);
    chafa_canvas_config_set_pixel_mode(config, MODES[display->graphics]);
    chafa_canvas_config_set_cell_geometry(config, cell.width, cell.height);
    ChafaCanvas *canvas = new_canvas(config);
    draw_part(canvas, image, (PixelSize){all.width * cell.width, all.height * cell.height},
              (Rect){tile.x * cell.width, tile.y * cell.height, tile.width * cell.width,
                     tile.height * cell.height});
    GString *printed = chafa_canvas_print(canvas, NULL);
    char *bytes = text_copy(NULL, printed->str);
    g_string_free(printed, true);
    chafa_canvas_unref(canvas);
    return bytes;
}

/* Thinner blocks than quarters leave lines across the picture in many fonts. */
static void choose_symbols(ChafaCanvasConfig *config, bool shaped)
{
    ChafaSymbolMap *symbols = chafa_symbol_map_new();
    chafa_symbol_map_add_by_tags(symbols, CHAFA_SYMBOL_TAG_SPACE);
    if (shaped)
        chafa_symbol_map_add_by_tags(symbols, CHAFA_SYMBOL_TAG_HALF | CHAFA_SYMBOL_TAG_QUAD);
    chafa_canvas_config_set_symbol_map(config, symbols);
    chafa_symbol_map_unref(symbols);
}

/* From each cell's background, over the range that the picture has. */
static void shade_in_ascii(Glyph *cells, int32_t count)
{
    static const char SHADES[] = " .:-=+*#%@";
    enum { LEAST_RANGE = 96 };
    int32_t darkest = UINT8_MAX;
    int32_t brightest = LEAST_RANGE;
    for (int32_t i = 0; i < count; i++) {
        darkest = MINIMUM(darkest, brightness_of((Rgb)cells[i].ink.background));
        brightest = MAXIMUM(brightest, brightness_of((Rgb)cells[i].ink.background));
    }
    darkest = MINIMUM(darkest, brightest - LEAST_RANGE);
    for (int32_t i = 0; i < count; i++) {
        const int32_t shade = (brightness_of((Rgb)cells[i].ink.background) - darkest) *
                              (COUNT_OF(SHADES) - 1) / (brightest - darkest + 1);
        cells[i] = (Glyph){SHADES[shade], 0, {HUE_DEFAULT, HUE_DEFAULT, EFFECT_PICTURE}};
    }
}

/*
 * Chafa finds each cell's shape and true colours. Its own ways to fewer colours turn grass grey,
 * and stretch the contrast until night looks like day.
 */
static Glyph *encode_cells(const Display *display, const Image *image, Rect all)
{
    const bool shaped = display->unicode && display->colors >= PALETTE_COLORS;
    const int32_t colors = display->colors > 0 ? display->colors : TRUE_COLORS;
    ChafaCanvasConfig *config = new_config(all.width, all.height);
    chafa_canvas_config_set_work_factor(config, 0.8F); /* with less, it guesses and leaves teeth */
    choose_symbols(config, shaped);
    ChafaCanvas *canvas = new_canvas(config);
    draw_part(canvas, image, (PixelSize){image->width, image->height},
              (Rect){0, 0, image->width, image->height});
    Glyph *cells = NEW(Glyph, all.width * all.height);
    for (int32_t i = 0; i < all.width * all.height; i++) {
        Glyph *cell = &cells[i];
        int front = 0;
        int back = 0;
        chafa_canvas_get_colors_at(canvas, i % all.width, i / all.width, &front, &back);
        cell->character = (int32_t)chafa_canvas_get_char_at(canvas, i % all.width, i / all.width);
        if (display->unicode && colors < PALETTE_COLORS)
            cell->character = ink_mix((Rgb)back, colors, &cell->ink);
        else
            cell->ink =
                (Ink){hue_of_scenery((Rgb)front, colors), hue_of_scenery((Rgb)back, colors), 0};
        if (cell->character == ' ' || cell->ink.foreground == cell->ink.background)
            *cell = (Glyph){' ', 0, {cell->ink.background, cell->ink.background, 0}};
        cell->ink.effects = EFFECT_PICTURE;
    }
    chafa_canvas_unref(canvas);
    if (display->colors == 0)
        shade_in_ascii(cells, all.width * all.height);
    return cells;
}

static void add_tiles(CellPicture *picture, const Display *display, const Image *image)
{
    const Rect all = {0, 0, picture->columns, picture->rows};
    const int32_t widest = MAXIMUM(WIDEST_TILE / display_cell(display).width, 1);
    const int32_t across = (all.width + widest - 1) / widest;
    picture->tiles = NEW(PictureTile, across * (all.height / TILE_ROWS + 1));
    for (Rect rest = all; !rect_is_empty(rest);)
        for (Rect band = rect_cut_top(&rest, TILE_ROWS); !rect_is_empty(band);)
            picture->tiles[picture->tile_count++].area =
                rect_cut_left(&band, (all.width + across - 1) / across);
#pragma omp parallel for schedule(dynamic)
    for (int32_t i = 0; i < picture->tile_count; i++) {
        PictureTile *tile = &picture->tiles[i];
        tile->bytes = encode_pixels(display, image, all, tile->area);
        tile->hash = XXH3_64bits(tile->bytes, strlen(tile->bytes));
    }
}

CellPicture *graphics_encode(const Display *display, const Image *image, int32_t columns,
                             int32_t rows)
{
    CellPicture *picture = NEW(CellPicture, 1);
    *picture = (CellPicture){.display = *display, .columns = columns, .rows = rows};
    picture->cells = encode_cells(display, image, (Rect){0, 0, columns, rows});
    if (display_has_pixels(display))
        add_tiles(picture, display, image);
    return picture;
}

void graphics_write(FILE *out, const Display *display, const Image *image, int32_t columns,
                    int32_t rows)
{
    const Rect all = {0, 0, columns, rows};
    if (display_has_pixels(display)) {
        char *bytes = encode_pixels(display, image, all, all);
        fprintf(out, "%s\n", bytes);
        free(bytes);
        return;
    }
    Glyph *cells = encode_cells(display, image, all);
    Ink current = INKS[LOOK_PLAIN];
    for (int32_t i = 0; i < columns * rows; i++) {
        char bytes[LONGEST_HUE_CHANGE];
        fwrite(bytes, 1, ink_change_hues(&current, cells[i].ink, bytes), out);
        fwrite(bytes, 1, (size_t)g_unichar_to_utf8((gunichar)cells[i].character, bytes), out);
        if ((i + 1) % columns == 0) {
            fputs(display->colors ? "\033[0m\n" : "\n", out);
            current = INKS[LOOK_PLAIN];
        }
    }
    free(cells);
}
