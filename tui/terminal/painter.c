#include "tui/terminal/painter.h"

#include "tui/terminal/terminfo.h"

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>
#include <wchar.h>

/* Stands in a cell that pixels show. It is painted as a blank. */
static const Glyph UNDER_PIXELS = {' ', ' ', {HUE_DEFAULT, HUE_DEFAULT, 0}};
static const Glyph BLANK = {' ', 0, {HUE_DEFAULT, HUE_DEFAULT, 0}};

static bool same(const Glyph *a, const Glyph *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static Glyph *glyph_at(const Canvas *canvas, int32_t x, int32_t y)
{
    return &canvas->glyphs[y * canvas->width + x];
}

static void move_to(Painter *painter, int32_t x, int32_t y)
{
    if (painter->x != x || painter->y != y)
        terminfo_move(&painter->out, x, y);
    painter->x = x;
    painter->y = y;
}

static void use_ink(Painter *painter, Ink ink)
{
    static const char *const EFFECTS[] = {"bold", "dim", "rev", "smul"};
    ink.effects &= ~(uint32_t)EFFECT_PICTURE;
    if (ink.effects != painter->ink.effects) {
        terminfo_add(&painter->out, "sgr0");
        for (int32_t i = 0; i < COUNT_OF(EFFECTS); i++)
            if (ink.effects & 1U << i)
                terminfo_add(&painter->out, EFFECTS[i]);
        painter->ink = (Ink){HUE_DEFAULT, HUE_DEFAULT, ink.effects};
    }
    char bytes[LONGEST_HUE_CHANGE];
    buffer_add(&painter->out, bytes, (int32_t)ink_change_hues(&painter->ink, ink, bytes));
}

/* A character whose width the terminal counts otherwise than the canvas did would shift its row. */
static bool can_show(const Display *display, int32_t character)
{
    return character <= '~' ||
           (display->unicode && wcwidth(character) == utf8proc_charwidth(character));
}

static void add_character(Painter *painter, int32_t character)
{
    uint8_t bytes[4];
    buffer_add(&painter->out, (char *)bytes, (int32_t)utf8proc_encode_char(character, bytes));
}

/* A wide character is painted with the cell that it spills into, which follows it in memory. */
static void paint_glyph(Painter *painter, int32_t x, int32_t y, const Glyph *glyph)
{
    const Display *display = &painter->wanted.display;
    const int32_t cells =
        glyph->character > '~' && utf8proc_charwidth(glyph->character) > 1 ? 2 : 1;
    memcpy(glyph_at(&painter->shown, x, y), glyph, (size_t)cells * sizeof *glyph);
    const bool last = x + cells == painter->shown.width && y + 1 == painter->shown.height;
    if (last && terminfo_scrolls_at_last_cell())
        return;
    move_to(painter, x, y);
    Ink ink = ink_within(glyph->ink, display->colors);
    if (glyph->character == ' ' && ink.effects == EFFECT_PICTURE && painter->ink.effects == 0)
        ink.foreground = painter->ink.foreground;
    use_ink(painter, ink);
    const bool whole = can_show(display, glyph->character);
    for (int32_t i = 0; i < (whole ? 1 : cells); i++)
        add_character(painter, whole ? glyph->character : ascii_stand_in(glyph->character));
    const bool marked = glyph->mark > '~' && can_show(display, glyph->mark);
    if (marked)
        add_character(painter, glyph->mark);
    painter->x = cells > 1 || marked ? NONE : x + 1;
}

/* Kitty's images lie apart from the text, and stay until they are deleted by their number. */
static void address_kitty(Painter *painter, const ShownTile *tile, const char *keys)
{
    char bytes[64];
    const int32_t number = tile->area.y << 12 | (tile->area.x + 1);
    buffer_add(&painter->out, bytes,
               snprintf(bytes, sizeof bytes, "\033_Gq=2,i=%d,%s", number, keys));
}

/* Other pixels go when their cells are painted over, which is why those become unlike any glyph. */
static void drop_unwanted_tiles(Painter *painter)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < painter->tile_count; i++) {
        const ShownTile *tile = &painter->tiles[i];
        if (tile->bytes)
            painter->tiles[kept++] = *tile;
        else if (tile->graphics == GRAPHICS_KITTY)
            address_kitty(painter, tile, "a=d,d=I\033\\");
        else
            canvas_fill(&painter->shown, tile->area, NONE, BLANK.ink);
    }
    painter->tile_count = kept;
}

/* What lies over a picture. Under text without a background, pixels would show through or flicker.
 */
typedef enum PictureCover { COVER_NONE, COVER_OPAQUE, COVER_TEXT } PictureCover;

static void want_tile(Painter *painter, Rect place, const PictureTile *source, PictureCover cover)
{
    const Graphics graphics = painter->wanted.display.graphics;
    const Rect area = {place.x + source->area.x, place.y + source->area.y, source->area.width,
                       source->area.height};
    int32_t index = 0;
    while (index < painter->tile_count && !(rect_equal(painter->tiles[index].area, area) &&
                                            painter->tiles[index].graphics == graphics))
        index++;
    if (index == painter->tile_count) {
        RESERVE(painter->tiles, painter->tile_capacity, index + 1);
        painter->tiles[painter->tile_count++] = (ShownTile){.area = area, .graphics = graphics};
    }
    painter->tiles[index].bytes = source->bytes;
    painter->tiles[index].overlaid = cover == COVER_OPAQUE;
    painter->tiles[index].wanted_hash = source->hash + (graphics == GRAPHICS_KITTY ? cover : 0);
}

static PictureCover cover_of(const Canvas *canvas, const PlacedPicture *placed)
{
    const Rect area = placed->area;
    PictureCover cover = COVER_NONE;
    for (int32_t i = 0; i < area.width * area.height && cover != COVER_TEXT; i++) {
        const Glyph *glyph = glyph_at(canvas, area.x + i % area.width, area.y + i / area.width);
        const bool opaque =
            glyph->ink.background != HUE_DEFAULT || glyph->ink.effects & EFFECT_REVERSE;
        if (!same(glyph, &placed->picture->cells[i]))
            cover = opaque && !(glyph->ink.effects & EFFECT_PICTURE) ? COVER_OPAQUE : COVER_TEXT;
    }
    return cover;
}

static void want_frame(Painter *painter, const Canvas *canvas)
{
    Canvas *wanted = &painter->wanted;
    wanted->display = canvas->display;
    memcpy(wanted->glyphs, canvas->glyphs,
           (size_t)(wanted->width * wanted->height) * sizeof(Glyph));
    for (int32_t i = 0; i < painter->tile_count; i++)
        painter->tiles[i].bytes = NULL;
    for (int32_t i = 0; i < canvas->picture_count; i++) {
        const PlacedPicture *placed = &canvas->pictures[i];
        const PictureCover cover = cover_of(canvas, placed);
        if (cover == COVER_TEXT)
            continue;
        const Rect area = placed->area;
        for (int32_t y = area.y; y < area.y + area.height; y++)
            for (int32_t x = area.x; x < area.x + area.width; x++)
                if (glyph_at(wanted, x, y)->ink.effects & EFFECT_PICTURE)
                    *glyph_at(wanted, x, y) = UNDER_PIXELS;
        for (int32_t tile = 0; tile < placed->picture->tile_count; tile++)
            want_tile(painter, area, &placed->picture->tiles[tile], cover);
    }
}

static void spoil_tile_at(Painter *painter, int32_t x, int32_t y)
{
    for (int32_t i = 0; i < painter->tile_count; i++) {
        ShownTile *tile = &painter->tiles[i];
        if (tile->graphics != GRAPHICS_KITTY && rect_holds(tile->area, x, y))
            tile->hash = 0;
    }
}

/* Blocks beyond the allowance wait, but whatever else was in their place goes at once. */
static void paint_cell(Painter *painter, int32_t x, int32_t y, int32_t allowance)
{
    const Glyph *glyph = glyph_at(&painter->wanted, x, y);
    const Glyph *shown = glyph_at(&painter->shown, x, y);
    const int32_t before = painter->out.length;
    if (same(glyph, &UNDER_PIXELS))
        spoil_tile_at(painter, x, y);
    if (!(glyph->ink.effects & EFFECT_PICTURE)) {
        const int32_t spilt = glyph->character == 0;
        paint_glyph(painter, x - spilt, y, glyph - spilt);
    } else if (painter->picture_bytes < allowance) {
        paint_glyph(painter, x, y, glyph);
        painter->picture_bytes += painter->out.length - before;
    } else {
        painter->behind = true;
        if (!(shown->ink.effects & EFFECT_PICTURE) && !same(shown, &BLANK))
            paint_glyph(painter, x, y, &BLANK);
    }
}

static void paint_tile(Painter *painter, ShownTile *tile)
{
    static const char KITTY_BEGINS[] = "\033_G";
    const Rect area = tile->area;
    const bool kitty = tile->graphics == GRAPHICS_KITTY;
    use_ink(painter, BLANK.ink);
    move_to(painter, area.x, area.y);
    /* Below cells with a background only if it must be: with some drivers that spoils their
     * colours. */
    if (kitty)
        address_kitty(painter, tile, tile->overlaid ? "C=1,z=-1073741825," : "C=1,");
    buffer_add_text(&painter->out, tile->bytes + (kitty ? strlen(KITTY_BEGINS) : 0));
    painter->picture_bytes += (int32_t)strlen(tile->bytes);
    painter->x = NONE;
    tile->hash = tile->wanted_hash;
    for (int32_t y = area.y; y < area.y + area.height && !kitty; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const Glyph *over = glyph_at(&painter->wanted, x, y);
            if (over->character != 0 && !same(over, &UNDER_PIXELS))
                paint_glyph(painter, x, y, over);
        }
    }
}

void painter_paint(Painter *painter, const Canvas *canvas, int32_t allowance)
{
    painter->picture_bytes = 0;
    painter->behind = false;
    want_frame(painter, canvas);
    if (painter->shown.has_caret)
        terminfo_add(&painter->out, "civis");
    drop_unwanted_tiles(painter);
    for (int32_t y = 0; y < canvas->height; y++)
        for (int32_t x = 0; x < canvas->width; x++)
            if (!same(glyph_at(&painter->wanted, x, y), glyph_at(&painter->shown, x, y)))
                paint_cell(painter, x, y, allowance);
    for (int32_t i = 0; i < painter->tile_count; i++) {
        ShownTile *tile = &painter->tiles[i];
        if (tile->hash != tile->wanted_hash && painter->picture_bytes < allowance)
            paint_tile(painter, tile);
        painter->behind |= tile->hash != tile->wanted_hash;
    }
    use_ink(painter, BLANK.ink);
    painter->shown.has_caret = canvas->has_caret;
    if (canvas->has_caret) {
        move_to(painter, canvas->caret_x, canvas->caret_y);
        terminfo_add(&painter->out, "cnorm");
    }
}

void painter_reset(Painter *painter, int32_t width, int32_t height)
{
    for (int32_t i = 0; i < painter->tile_count; i++)
        painter->tiles[i].bytes = NULL;
    drop_unwanted_tiles(painter);
    terminfo_add(&painter->out, "sgr0");
    terminfo_add(&painter->out, "clear");
    canvas_resize(&painter->shown, width, height);
    canvas_resize(&painter->wanted, width, height);
    painter->shown.has_caret = true;
    painter->behind = false;
    painter->ink = BLANK.ink;
    painter->x = NONE;
}

void painter_free(Painter *painter)
{
    canvas_free(&painter->shown);
    canvas_free(&painter->wanted);
    free(painter->tiles);
    free(painter->out.text);
    *painter = (Painter){0};
}
