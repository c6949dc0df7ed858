#include "preview/map/panel.h"

#include "base/text/text.h"

#include <inttypes.h>
#include <stdlib.h>

/* The layout's units are pixels beside a map of up to twice USUAL_MAP pixels. */
enum {
    USUAL_MAP = 1536,
    WIDTH = 372,
    MARGIN = 20,
    INDENT = 28,
    TEXT_DOT = 2,
    TITLE_DOT = 3,
    LINE = 22,
    GAP = 14,
    SWATCH = 16,
    LONGEST_BAR = 150,
    FEWEST_BIOMES = 8, /* so many are named even if the panel must grow */
    MOST_ENTRIES = 40,
    MOST_LINES = 3,          /* of one text */
    FOOTER = 4 * LINE + GAP, /* the scale bar and the disclaimer */
};

static const Rgb PAPER = 0x191b24, BRIGHT = 0xf4f1e8, PLAIN = 0xcfd0d6, FAINT = 0x8b8fa0;
static const Rgb ACCENT = 0xe8c476, RULE = 0x30333f;

/* A text at the corner of its area, a badge in the middle of it, or else the area filled. */
typedef struct PanelItem {
    Area area;
    Rgb color;
    const char *text;
    int32_t dot;
    const Mark *mark;
    bool buried;
} PanelItem;

typedef struct PanelPen {
    Panel *panel;
    int32_t top; /* of the next line */
} PanelPen;

static void add(PanelPen *pen, PanelItem item)
{
    Panel *panel = pen->panel;
    RESERVE(panel->items, panel->item_capacity, panel->item_count + 1);
    panel->items[panel->item_count++] = item;
}

static void write_between(PanelPen *pen, int32_t left, int32_t right, int32_t dot, Rgb color,
                          const char *text)
{
    Arena *arena = &pen->panel->arena;
    const char *rest = font_spell(arena, text);
    for (int32_t line = 1; *rest && line <= MOST_LINES; line++) {
        const char *shown = font_next_line(&rest, (right - left) / dot, line == MOST_LINES, arena);
        add(pen, (PanelItem){{left, pen->top, left, pen->top}, color, shown, .dot = dot});
        pen->top += LINE * dot / TEXT_DOT;
    }
}

static void write_text(PanelPen *pen, Rgb color, const char *text)
{
    write_between(pen, MARGIN, WIDTH - MARGIN, TEXT_DOT, color, text);
}

static void add_rule(PanelPen *pen)
{
    add(pen, (PanelItem){{MARGIN, pen->top + 3, WIDTH - MARGIN - 1, pen->top + 3}, .color = RULE});
    pen->top += GAP;
}

/* A swatch or badge, a name, and on the right a short text or none. */
static void add_row(PanelPen *pen, PanelItem sign, const char *name, const char *aside)
{
    const int32_t right = WIDTH - MARGIN - font_measure(aside) * TEXT_DOT;
    sign.area = (Area){MARGIN, pen->top - 1, MARGIN + SWATCH - 1, pen->top + SWATCH - 2};
    add(pen, sign);
    add(pen, (PanelItem){{right, pen->top, right, pen->top}, FAINT, aside, .dot = TEXT_DOT});
    write_between(pen, MARGIN + INDENT, right - (*aside ? GAP : 0), TEXT_DOT, PLAIN, name);
}

static void add_heading(PanelPen *pen, const World *world, const Legend *legend)
{
    write_between(pen, MARGIN, WIDTH - MARGIN, TITLE_DOT, BRIGHT, world->name);
    write_text(pen, PLAIN, world->description);
    write_text(pen, FAINT, text_format(&pen->panel->arena, "Seed %" PRId64, world->seed));
    write_text(pen, FAINT, legend->place);
    add_rule(pen);
}

static void add_sites(PanelPen *pen, const World *world, const Legend *legend)
{
    Arena *arena = &pen->panel->arena;
    add_row(pen, (PanelItem){.mark = &SPAWN_MARK}, "Spawn",
            text_format(arena, "at %d, %d", world->spawn.x, world->spawn.z));
    for (int32_t i = 0; i < MINIMUM(legend->entry_count, MOST_ENTRIES); i++) {
        const Layer *layer = legend->entries[i].layer;
        const char *status = legend->entries[i].status;
        const bool beside =
            (font_measure(status) + font_measure(font_spell(arena, layer->name))) * TEXT_DOT <=
            WIDTH - 2 * MARGIN - INDENT - GAP;
        const PanelItem sign = {.color = layer->mark.color,
                                .mark = layer->mark.icon ? &layer->mark : NULL,
                                .buried = layer->method != METHOD_PLANNED};
        add_row(pen, sign, layer->name, beside ? status : "");
        if (!beside)
            write_between(pen, MARGIN + INDENT, WIDTH - MARGIN, TEXT_DOT, FAINT, status);
    }
    if (legend->entry_count > MOST_ENTRIES)
        write_text(pen, FAINT,
                   text_format(arena, "and %d more", legend->entry_count - MOST_ENTRIES));
    if (legend->too_wide)
        write_text(pen, ACCENT, MAP_TOO_WIDE);
    add_rule(pen);
}

/* As many as there is room for above `bottom`. */
static void add_biomes(PanelPen *pen, const World *world, const Legend *legend, int32_t bottom)
{
    Arena *arena = &pen->panel->arena;
    if (legend->no_ground > 0)
        add_row(pen, (PanelItem){.color = 0}, "No ground",
                legend_percent(legend->no_ground, arena));
    for (int32_t i = 0; i < legend->biome_count; i++) {
        const int32_t left = legend->biome_count - i;
        if (i >= FEWEST_BIOMES && left > 1 && pen->top + 2 * LINE > bottom) {
            write_between(pen, MARGIN + INDENT, WIDTH, TEXT_DOT, FAINT,
                          text_format(arena, "and %d more", left));
            return;
        }
        const LandBiome *biome = &world->land->biomes[legend->biomes[i].biome];
        add_row(pen, (PanelItem){.color = biome->look.color}, biome->name,
                legend_percent(legend->biomes[i].share, arena));
    }
}

/* A bar of a round number of blocks: 1, 2 or 5 times a power of ten. */
static void add_scale(PanelPen *pen, double blocks_per_unit)
{
    Arena *arena = &pen->panel->arena;
    int32_t blocks = 1;
    for (int32_t step = 0; blocks * 2.5 <= MINIMUM(blocks_per_unit * LONGEST_BAR, 2 * WORLD_EDGE);
         step++)
        blocks = step % 3 == 1 ? blocks / 2 * 5 : blocks * 2;
    const double length = blocks / blocks_per_unit;
    if (length > LONGEST_BAR || length < SWATCH)
        return;
    const int32_t right = MARGIN + (int32_t)length - 1;
    add(pen, (PanelItem){{MARGIN, pen->top + 11, right, pen->top + 12}, .color = PLAIN});
    add(pen, (PanelItem){{MARGIN, pen->top + 4, MARGIN + 1, pen->top + 12}, .color = PLAIN});
    add(pen, (PanelItem){{right - 1, pen->top + 4, right, pen->top + 12}, .color = PLAIN});
    write_between(
        pen, right + GAP, WIDTH, TEXT_DOT, PLAIN,
        TEXT_JOIN(arena, text_thousands(arena, (uint64_t)blocks), " block", text_plural(blocks)));
}

Panel panel_make(const World *world, const MapView *view, const Legend *legend)
{
    const int32_t zoom = MAXIMUM(view->width / USUAL_MAP, 1);
    Panel panel = {.left = view->width, .width = WIDTH * zoom, .zoom = zoom};
    PanelPen pen = {&panel, MARGIN};
    const int32_t footer = view->height / zoom - FOOTER - GAP;
    add_heading(&pen, world, legend);
    add_sites(&pen, world, legend);
    add_biomes(&pen, world, legend, footer);
    pen.top = MAXIMUM(pen.top, footer);
    panel.height = MAXIMUM(view->height, (pen.top + FOOTER + GAP) * zoom);
    add_rule(&pen);
    add_scale(&pen, view_scale(view) * zoom);
    pen.top += 4;
    write_text(&pen, ACCENT, WORLD_DISCLAIMER);
    return panel;
}

void panel_draw(const Panel *panel, const Raster *raster)
{
    const int32_t zoom = panel->zoom;
    raster_fill(raster, (Area){panel->left, 0, INT32_MAX, INT32_MAX}, PAPER);
    raster_fill(raster, (Area){0, panel->left, panel->left, INT32_MAX}, PAPER);
    for (const PanelItem *item = panel->items; item < panel->items + panel->item_count; item++) {
        const Area area = {panel->left + item->area.x0 * zoom, item->area.z0 * zoom,
                           panel->left + (item->area.x1 + 1) * zoom - 1,
                           (item->area.z1 + 1) * zoom - 1};
        if (item->text)
            raster_text(raster, (Point){area.x0, area.z0}, item->dot * zoom, item->color,
                        item->text);
        else if (item->mark)
            raster_badge(raster, (Point){(area.x0 + area.x1) / 2, (area.z0 + area.z1) / 2}, zoom,
                         item->mark, item->buried);
        else
            raster_fill(raster, area, item->color);
    }
}

void panel_free(Panel *panel)
{
    free(panel->items);
    arena_free(&panel->arena);
    *panel = (Panel){0};
}
