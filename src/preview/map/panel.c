#include "preview/map/panel.h"

#include "base/text/text.h"

#include <inttypes.h>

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

typedef struct PanelPen {
    const Raster *raster;
    int32_t left; /* the panel's, in pixels */
    int32_t zoom; /* pixels for each unit */
    int32_t top;  /* of the next line */
    Arena arena;
} PanelPen;

/* The pixels of an area whose rows count from the next line's top. */
static Area pixels_of(const PanelPen *pen, Area area)
{
    return area_from((Point){pen->left + area.x0 * pen->zoom, (pen->top + area.z0) * pen->zoom},
                     (area.x1 - area.x0 + 1) * pen->zoom, (area.z1 - area.z0 + 1) * pen->zoom);
}

static void fill(const PanelPen *pen, Area area, Rgb color)
{
    raster_fill(pen->raster, pixels_of(pen, area), color);
}

static void write_between(PanelPen *pen, int32_t left, int32_t right, int32_t dot, Rgb color,
                          const char *text)
{
    const Point corner = {pen->left + left * pen->zoom, pen->top * pen->zoom};
    const Lettering lettering = {dot * pen->zoom, (right - left) / dot, LINE / TEXT_DOT, MOST_LINES,
                                 color};
    pen->top += raster_write(pen->raster, corner, lettering, text) * lettering.pitch * dot;
}

static void write_text(PanelPen *pen, Rgb color, const char *text)
{
    write_between(pen, MARGIN, WIDTH - MARGIN, TEXT_DOT, color, text);
}

static void add_rule(PanelPen *pen)
{
    fill(pen, (Area){MARGIN, 3, WIDTH - MARGIN - 1, 3}, RULE);
    pen->top += GAP;
}

/* A badge, or without an icon a swatch; a name; and on the right a short text or none. */
static void add_row(PanelPen *pen, Mark mark, bool buried, const char *name, const char *aside)
{
    const Area sign = pixels_of(pen, area_from((Point){MARGIN, -1}, SWATCH, SWATCH));
    if (mark.icon)
        raster_badge(pen->raster, area_middle(sign), pen->zoom, &mark, buried);
    else
        raster_fill(pen->raster, sign, mark.color);
    const int32_t top = pen->top;
    const int32_t right = WIDTH - MARGIN - font_measure(aside) * TEXT_DOT;
    write_between(pen, right, WIDTH, TEXT_DOT, FAINT, aside);
    pen->top = top;
    write_between(pen, MARGIN + INDENT, right - (*aside ? GAP : 0), TEXT_DOT, PLAIN, name);
}

static void add_heading(PanelPen *pen, const World *world, const Legend *legend)
{
    write_between(pen, MARGIN, WIDTH - MARGIN, TITLE_DOT, BRIGHT, world->name);
    write_text(pen, PLAIN, world->description);
    write_text(pen, FAINT, text_format(&pen->arena, "Seed %" PRId64, world->seed));
    write_text(pen, FAINT, legend->place);
    add_rule(pen);
}

static void add_sites(PanelPen *pen, const World *world, const Legend *legend)
{
    Arena *arena = &pen->arena;
    add_row(pen, SPAWN_MARK, false, "Spawn",
            text_format(arena, "at %d, %d", world->spawn.x, world->spawn.z));
    for (int32_t i = 0; i < MINIMUM(legend->entry_count, MOST_ENTRIES); i++) {
        const Layer *layer = legend->entries[i].layer;
        const char *status = legend->entries[i].status;
        const bool beside = (font_measure(status) + font_measure(layer->name)) * TEXT_DOT <=
                            WIDTH - 2 * MARGIN - INDENT - GAP;
        add_row(pen, layer->mark, layer->method != METHOD_PLANNED, layer->name,
                beside ? status : "");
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
    Arena *arena = &pen->arena;
    if (legend->no_ground > 0)
        add_row(pen, (Mark){.color = 0}, false, "No ground",
                legend_percent(legend->no_ground, arena));
    for (int32_t i = 0; i < legend->biome_count; i++) {
        const int32_t left = legend->biome_count - i;
        if (i >= FEWEST_BIOMES && left > 1 && pen->top + 2 * LINE > bottom) {
            write_between(pen, MARGIN + INDENT, WIDTH, TEXT_DOT, FAINT,
                          text_format(arena, "and %d more", left));
            return;
        }
        const LandBiome *biome = &world->land->biomes[legend->biomes[i].biome];
        add_row(pen, (Mark){.color = biome->look.color}, false, biome->name,
                legend_percent(legend->biomes[i].share, arena));
    }
}

/* A bar of a round number of blocks: 1, 2 or 5 times a power of ten. */
static void add_scale(PanelPen *pen, double blocks_per_unit)
{
    Arena *arena = &pen->arena;
    int32_t blocks = 1;
    for (int32_t step = 0; blocks * 2.5 <= MINIMUM(blocks_per_unit * LONGEST_BAR, 2 * WORLD_EDGE);
         step++)
        blocks = step % 3 == 1 ? blocks / 2 * 5 : blocks * 2;
    const double length = blocks / blocks_per_unit;
    if (length > LONGEST_BAR || length < SWATCH)
        return;
    const int32_t right = MARGIN + (int32_t)length - 1;
    fill(pen, (Area){MARGIN, 11, right, 12}, PLAIN);
    fill(pen, (Area){MARGIN, 4, MARGIN + 1, 12}, PLAIN);
    fill(pen, (Area){right - 1, 4, right, 12}, PLAIN);
    write_between(
        pen, right + GAP, WIDTH, TEXT_DOT, PLAIN,
        TEXT_JOIN(arena, text_thousands(arena, (uint64_t)blocks), " block", text_plural(blocks)));
}

static int32_t zoom_for(const MapView *view)
{
    return MAXIMUM(view->width / USUAL_MAP, 1);
}

int32_t panel_width(const MapView *view)
{
    return WIDTH * zoom_for(view);
}

int32_t panel_draw(const Raster *raster, const World *world, const MapView *view,
                   const Legend *legend)
{
    PanelPen pen = {raster, view->width, zoom_for(view), .top = MARGIN};
    raster_fill(raster, (Area){view->width, 0, INT32_MAX, INT32_MAX}, PAPER);
    raster_fill(raster, (Area){0, view->height, view->width, INT32_MAX}, PAPER);
    const int32_t footer = view->height / pen.zoom - FOOTER - GAP;
    add_heading(&pen, world, legend);
    add_sites(&pen, world, legend);
    add_biomes(&pen, world, legend, footer);
    pen.top = MAXIMUM(pen.top, footer);
    const int32_t height = MAXIMUM(view->height, (pen.top + FOOTER + GAP) * pen.zoom);
    add_rule(&pen);
    add_scale(&pen, view_scale(view) * pen.zoom);
    pen.top += 4;
    write_text(&pen, ACCENT, WORLD_DISCLAIMER);
    arena_free(&pen.arena);
    return height;
}
