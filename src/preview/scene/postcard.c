#include "preview/scene/postcard.h"

#include "age/plan/describe.h"
#include "base/text/text.h"
#include "catalog/lookup.h"

#include <inttypes.h>
#include <stdlib.h>

/* Sizes are in dots of the font. */
enum {
    LINE = 12,
    BORDER = 14,
    LABEL = 62,
    NARROWEST_CARD = 400,
    TITLE_DOTS = 2,
    MOST_LINES = 5, /* of one text */
    SHEET_GAP = 4,
    GOOD_PICTURE = 384, /* pixels wide, in a sheet */
};

static const Rgb CARD = 0xf3ecda, CARD_INK = 0x2c2820, CARD_FAINT = 0x8c8068;
static const Rgb SHEET = 0x14161e, SHEET_INK = 0xdcdce2, SHEET_FAINT = 0x8b8fa0;

/* Repeats are counted, as a book file may do. */
static const char *list_pages(const Catalog *catalog, const Plan *plan, Arena *arena)
{
    const char *text = "";
    for (int32_t i = 0, repeats = 1; i < plan->writing_count; i++, repeats++) {
        const PlanPage *page = &plan->writing[i];
        if (i + 1 < plan->writing_count && text_equal(page->page, page[1].page))
            continue;
        const PageIndex index = lookup_id(catalog, page->page);
        text = TEXT_JOIN(arena, text, *text ? ", " : "",
                         index == NONE ? page->page : catalog->pages[index].name,
                         repeats > 1 ? text_format(arena, " x%d", repeats) : "");
        repeats = 0;
    }
    return text;
}

const CardLine *postcard_lines(const Catalog *catalog, const Plan *plan, const char *underground,
                               Arena *arena)
{
    const Traits traits = describe_plan(catalog, plan, arena);
    CardLine *lines = ARENA_NEW(arena, CardLine, traits.count + 4);
    bool any_drawn = false;
    int32_t count = 0;
    for (const Trait *trait = traits.items; trait < traits.items + traits.count; trait++) {
        const bool drawn = trait->origin == ORIGIN_SEEDED || trait->seeded;
        const char *value = TEXT_JOIN(arena, trait->value, drawn ? "*" : "");
        any_drawn |= drawn;
        if (count > 0 && text_equal(lines[count - 1].label, trait->label))
            lines[count - 1].text = TEXT_JOIN(arena, lines[count - 1].text, ", ", value);
        else
            lines[count++] = (CardLine){trait->label, value, false};
    }
    if (*underground)
        lines[count++] = (CardLine){"Underground", underground, false};
    lines[count++] = (CardLine){"Pages", list_pages(catalog, plan, arena), true};
    if (any_drawn)
        lines[count] = (CardLine){
            "*", "Not written, but drawn from the seed: the game may draw something else.", true};
    return lines;
}

typedef struct CardPen {
    Raster raster;
    int32_t dot;
} CardPen;

/* Places and widths are in dots, as is the height that it returns: a line's at least. */
static int32_t write_lines(const CardPen *pen, Point at, int32_t width, int32_t most, Rgb color,
                           const char *text)
{
    const int32_t lines = raster_write(&pen->raster, (Point){at.x * pen->dot, at.z * pen->dot},
                                       (Lettering){pen->dot, width, LINE, most, color}, text);
    return LINE * MAXIMUM(lines, 1);
}

static int32_t write_card_line(const CardPen *pen, Point at, int32_t width, const CardLine *line)
{
    write_lines(pen, at, LABEL, 1, CARD_FAINT, line->label);
    return write_lines(pen, (Point){at.x + LABEL, at.z}, width - LABEL, MOST_LINES, CARD_INK,
                       line->text);
}

/* Short lines stand in columns, and the long ones under them. Returns the card's height. */
static int32_t write_card(const CardPen *pen, int32_t top, int32_t width, const Plan *plan,
                          const CardLine *lines)
{
    char *seed = text_format(NULL, "Seed %" PRId64, plan->seed);
    const int32_t seed_width = font_measure(seed);
    const CardPen title = {pen->raster, pen->dot * TITLE_DOTS};
    write_lines(&title, (Point){BORDER / TITLE_DOTS, top / TITLE_DOTS},
                (width - seed_width - LINE) / TITLE_DOTS, 1, CARD_INK, plan->name);
    write_lines(pen, (Point){BORDER + width - seed_width, top + 6}, seed_width, 1, CARD_FAINT,
                seed);
    free(seed);
    top += 2 * LINE;
    const int32_t columns = width / (NARROWEST_CARD / 2);
    const int32_t room = width / columns - LABEL - 4;
    int32_t placed = 0;
    for (const CardLine *line = lines; line->label; line++) {
        if (line->wide || font_measure(line->text) > room)
            continue;
        write_card_line(
            pen,
            (Point){BORDER + placed % columns * (width / columns), top + placed / columns * LINE},
            width, line);
        placed++;
    }
    top += (placed + columns - 1) / columns * LINE + 4;
    for (const CardLine *line = lines; line->label; line++)
        if (line->wide || font_measure(line->text) > room)
            top += write_card_line(pen, (Point){BORDER, top}, width, line);
    top += 4;
    top += write_lines(pen, (Point){BORDER, top}, width, 2, CARD_FAINT, WORLD_DISCLAIMER);
    return top + BORDER / 2;
}

Image postcard_make(const Image *picture, const Catalog *catalog, const Plan *plan,
                    const char *underground)
{
    Arena arena = {0};
    const CardLine *lines = postcard_lines(catalog, plan, underground, &arena);
    const int32_t dot = MAXIMUM(picture->width / 600, 1);
    const int32_t inner = MAXIMUM(picture->width, NARROWEST_CARD);
    const int32_t top = picture->height / dot + BORDER + LINE;
    const int32_t height = write_card(&(CardPen){NO_RASTER, dot}, top, inner / dot, plan, lines);
    const Image card = image_filled(inner + 2 * BORDER * dot, height * dot, CARD);
    image_paste(&card, (Point){(card.width - picture->width) / 2, BORDER * dot}, picture);
    write_card(&(CardPen){image_raster(&card), dot}, top, inner / dot, plan, lines);
    arena_free(&arena);
    return card;
}

static SheetLayout fit_columns(int32_t count, int32_t columns, int32_t width, int32_t height)
{
    SheetLayout layout = {width, height, columns, (count + columns - 1) / columns,
                          .dot = width / columns > 300 ? 2 : 1};
    const int32_t gap = SHEET_GAP * layout.dot;
    const int32_t wide = (width - gap) / columns - gap;
    const int32_t high = (height - gap - LINE * layout.dot) / layout.rows - gap - LINE * layout.dot;
    layout.picture_width = MAXIMUM(MINIMUM(wide, high * 16 / 9), 0);
    layout.picture_height = layout.picture_width * 9 / 16;
    return layout;
}

SheetLayout sheet_layout(int32_t count, int32_t width, int32_t height)
{
    if (width == 0) {
        const int32_t columns = (int32_t)ceil(sqrt(count));
        const int32_t wide = count <= 9 ? GOOD_PICTURE * 5 / 3 : GOOD_PICTURE;
        const int32_t margins = 2 * (SHEET_GAP + LINE);
        return fit_columns(count, columns, columns * (wide + 2 * SHEET_GAP) + 2 * SHEET_GAP,
                           (count + columns - 1) / columns * (wide * 9 / 16 + margins) + margins);
    }
    SheetLayout best = fit_columns(count, 1, width, height);
    for (int32_t columns = 2; columns <= count; columns++) {
        const SheetLayout layout = fit_columns(count, columns, width, height);
        best = layout.picture_width > best.picture_width ? layout : best;
    }
    return best;
}

Image sheet_compose(const SheetLayout *layout, const SheetEntry *entries, int32_t count)
{
    const Image sheet = image_filled(layout->width, layout->height, SHEET);
    const int32_t dot = layout->dot;
    const int32_t gap = SHEET_GAP * dot;
    const Point step = {layout->picture_width + gap, layout->picture_height + gap + LINE * dot};
    const int32_t left = (layout->width - layout->columns * step.x + gap) / 2;
    const int32_t room = layout->picture_width / dot;
    const CardPen pen = {image_raster(&sheet), dot};
    for (int32_t i = 0; i < count; i++) {
        const Point at = {left + i % layout->columns * step.x, gap + i / layout->columns * step.z};
        if (entries[i].picture.pixels) {
            image_paste(&sheet, at, &entries[i].picture);
        } else {
            raster_fill(&pen.raster, area_from(at, layout->picture_width, layout->picture_height),
                        0);
            write_lines(&pen, (Point){at.x / dot + SHEET_GAP, at.z / dot + SHEET_GAP},
                        room - 2 * SHEET_GAP, layout->picture_height / dot / LINE - 1, SHEET_FAINT,
                        entries[i].excuse);
        }
        write_lines(&pen, (Point){at.x / dot, (at.z + layout->picture_height) / dot + 3}, room, 1,
                    SHEET_INK, entries[i].name);
    }
    write_lines(&pen, (Point){left / dot, layout->height / dot - LINE},
                (layout->width - left) / dot, 1, SHEET_FAINT, WORLD_DISCLAIMER);
    return sheet;
}
