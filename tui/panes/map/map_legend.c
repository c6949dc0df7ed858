#include "tui/panes/map/map_legend.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

enum {
    COLUMN_WIDTH = 34,      /* of a legend beside the map */
    LEAST_FOR_COLUMN = 76,  /* the pane's width */
    LEAST_FOR_ONE_ROW = 64, /* of the read-out */
    SIGN_WIDTH = 2,
    GAP = 2,
    MORE_WIDTH = 13,
    LARGEST_SIDE = 2048, /* cells: at the furthest zoom they stay within 32 bits of blocks */
};

MapLayout map_layout(Rect area)
{
    MapLayout layout = {.beside = area.width >= LEAST_FOR_COLUMN && area.height >= 10};
    if (layout.beside) {
        layout.legend = rect_cut_right(&area, MINIMUM(COLUMN_WIDTH, area.width * 3 / 8));
        rect_cut_left(&layout.legend, 1);
    } else {
        layout.legend = rect_cut_bottom(
            &area, MINIMUM(area.height / 4, area.width >= LEAST_FOR_ONE_ROW ? 3 : 4));
    }
    if (area.height >= 4)
        layout.readout = rect_cut_bottom(&area, area.width >= LEAST_FOR_ONE_ROW ? 1 : 2);
    layout.map = (Rect){area.x, area.y, CLAMPED(area.width, 0, LARGEST_SIDE),
                        CLAMPED(area.height, 0, LARGEST_SIDE)};
    return layout;
}

/* Sets items one to a row, or one after another. */
typedef struct Flow {
    Canvas *canvas;
    Rect rows; /* those not yet begun */
    Pen pen;
    bool one_to_a_row;
    Arena *arena;
    Rect last;        /* the last item that fitted */
    int32_t left_out; /* those that did not */
} Flow;

/* Where it went; empty if there is no room left. */
static Rect add_item(Flow *flow, MapCell sign, Look look, const char *name, const char *aside)
{
    const int32_t width =
        SIGN_WIDTH + unicode_width(name) + (*aside ? 1 + unicode_width(aside) : 0);
    if (flow->one_to_a_row || width > flow->pen.room.width)
        flow->pen = pen_on_row(flow->canvas, rect_cut_top(&flow->rows, 1), 0);
    flow->left_out += rect_is_empty(flow->pen.room);
    if (rect_is_empty(flow->pen.room))
        return (Rect){0};
    const Rect place = rect_cut_left(&flow->pen.room, flow->one_to_a_row ? INT16_MAX : width);
    Pen pen = pen_on_row(flow->canvas, place, 0);
    map_put_cell(flow->canvas, place.x, place.y, &sign);
    pen_skip(&pen, SIGN_WIDTH);
    if (*aside)
        pen_write_right(&pen, LOOK_FAINT, TEXT_JOIN(flow->arena, " ", aside));
    pen_write(&pen, look, name);
    pen_skip(&flow->pen, GAP);
    flow->last = place;
    return place;
}

/* Says how many were left out: after the last item, or else in its place. True in that case. */
static bool end_flow(Flow *flow)
{
    if (flow->left_out == 0 || rect_is_empty(flow->last))
        return false;
    const int32_t end = flow->rows.x + flow->rows.width;
    const bool replaces = end - flow->last.x - flow->last.width < MORE_WIDTH;
    const int32_t x = replaces ? flow->last.x : flow->last.x + flow->last.width + GAP;
    const Rect place = {x, flow->last.y, end - x, 1};
    canvas_fill(flow->canvas, place, ' ', INKS[LOOK_PLAIN]);
    pen_write(&(Pen){flow->canvas, place}, LOOK_FAINT,
              text_format(flow->arena, "and %d more", flow->left_out + replaces));
    return replaces;
}

static void add_line(Flow *flow, int32_t indent, Look look, const char *text)
{
    Pen pen = pen_on_row(flow->canvas, rect_cut_top(&flow->rows, 1), 0);
    pen_skip(&pen, indent);
    pen_write(&pen, look, text);
    flow->pen.room = (Rect){0};
}

/* From the `first` on; returns whether the highlighted one, if any, is among those that show. */
static bool add_biomes(Flow *flow, const MapFrame *frame, int32_t first, Swatches *swatches)
{
    const Legend *legend = &frame->legend;
    const Land *land = frame->world->land;
    const int32_t end = MINIMUM(legend->biome_count, first + MOST_SWATCHES);
    flow->left_out = legend->biome_count - (end - first);
    swatches->count = 0;
    for (int32_t i = first; i < end; i++) {
        const BiomeShare *share = &legend->biomes[i];
        const bool lit = frame->view.highlighting && frame->view.highlight == share->biome;
        swatches->rects[swatches->count] =
            add_item(flow, text_map_biome(land, share->biome), lit ? LOOK_CURSOR : LOOK_PLAIN,
                     land->biomes[share->biome].name, legend_percent(share->share, flow->arena));
        swatches->biomes[swatches->count] = share->biome;
        swatches->count += !rect_is_empty(swatches->rects[swatches->count]);
    }
    bool ends_on_biome = true;
    if (legend->no_ground > 0)
        ends_on_biome =
            rect_is_empty(add_item(flow, (MapCell){.glyph = GLYPH_VOID}, LOOK_PLAIN, "No ground",
                                   legend_percent(legend->no_ground, flow->arena)));
    /* A lone biome is worth more than the count of the others. */
    if ((swatches->count > 1 || !ends_on_biome) && end_flow(flow) && ends_on_biome)
        swatches->count--;
    return !frame->view.highlighting ||
           legend_position(legend, frame->view.highlight) < first + swatches->count;
}

/* The list starts at the highlighted biome if it would otherwise not reach it. */
static void add_scrolled_biomes(Flow *flow, const MapFrame *frame, Swatches *swatches)
{
    const Flow start = *flow;
    if (!add_biomes(flow, frame, 0, swatches)) {
        *flow = start;
        canvas_fill(flow->canvas, flow->rows, ' ', INKS[LOOK_PLAIN]);
        add_biomes(flow, frame, legend_position(&frame->legend, frame->view.highlight), swatches);
    }
}

static bool fits_beside(const LegendEntry *entry, int32_t width)
{
    return SIGN_WIDTH + unicode_width(entry->layer->name) + 1 + unicode_width(entry->status) <=
           width;
}

static void draw_column(Flow *flow, const MapFrame *frame, Swatches *swatches)
{
    const Legend *legend = &frame->legend;
    const char *key = map_has_color(flow->canvas) ? "" : text_map_key(frame->world);
    int32_t wanted = 2 + (*key != '\0');
    for (int32_t i = 0; i < legend->entry_count; i++)
        wanted += fits_beside(&legend->entries[i], flow->rows.width) ? 1 : 2;
    const int32_t biome_rows = legend->biome_count + (legend->no_ground > 0);
    const int32_t room = MAXIMUM(flow->rows.height - wanted, flow->rows.height / 3);
    Flow biomes = *flow;
    biomes.rows = rect_cut_top(&flow->rows, MINIMUM(biome_rows, room));
    add_scrolled_biomes(&biomes, frame, swatches);
    if (*key)
        add_line(flow, 0, LOOK_PLAIN, key);
    rect_cut_top(&flow->rows, 1);
    add_item(flow, text_map_spawn(), LOOK_PLAIN, "Spawn",
             text_format(flow->arena, "at %d, %d", frame->world->spawn.x, frame->world->spawn.z));
    for (const LegendEntry *entry = legend->entries; entry < legend->entries + legend->entry_count;
         entry++) {
        const bool beside = fits_beside(entry, flow->rows.width);
        add_item(flow, text_map_layer(entry->layer), LOOK_PLAIN, entry->layer->name,
                 beside ? entry->status : "");
        if (!beside)
            add_line(flow, SIGN_WIDTH, LOOK_FAINT, entry->status);
    }
    end_flow(flow);
}

/* Under the map there is room only for the biomes, and in the last row for the marks. */
static void draw_strip(Flow *flow, const MapFrame *frame, Swatches *swatches)
{
    const Legend *legend = &frame->legend;
    int32_t marked = 0;
    for (int32_t i = 0; i < legend->entry_count; i++)
        marked += legend->entries[i].layer->listed;
    Flow marks = *flow;
    marks.rows = rect_cut_bottom(&flow->rows, marked > 0 && flow->rows.height > 2 ? 1 : 0);
    add_scrolled_biomes(flow, frame, swatches);
    Flow *rest = rect_is_empty(marks.rows) ? flow : &marks;
    for (int32_t i = 0; i < legend->entry_count; i++) {
        const Layer *layer = legend->entries[i].layer;
        if (layer->listed && view_shows(&frame->view, layer))
            add_item(rest, text_map_layer(layer), LOOK_PLAIN, layer->name, "");
    }
    end_flow(&marks);
}

void map_draw_legend(const MapFrame *frame, Canvas *canvas, const MapLayout *layout,
                     Swatches *swatches)
{
    Arena arena = {0};
    Flow flow = {canvas, layout->legend, {canvas, {0}}, layout->beside, .arena = &arena};
    if (frame->legend.too_wide) {
        Pen pen = pen_on_row(canvas, rect_cut_bottom(&flow.rows, 1), 0);
        pen_write(&pen, LOOK_NOTE, "Too wide to mark every site");
    }
    (layout->beside ? draw_column : draw_strip)(&flow, frame, swatches);
    arena_free(&arena);
}

static const char *describe_ground(const World *world, const Column *column, Arena *arena)
{
    if (!column_is_open(column))
        return column->pillar ? "pillar" : "no ground";
    if (column->water_depth == 0)
        return text_format(arena, "y %d", column->height);
    return text_format(arena, "y %d, %s %d", column->height,
                       world->land->terrain->lava ? "lava" : "water", column->water_depth);
}

void map_draw_readout(const MapFrame *frame, Canvas *canvas, Rect area, Point cursor,
                      const Probe *probe, const MapCell *cell)
{
    const World *world = frame->world;
    const bool marked = cell && cell->marked;
    const Layer *layer = marked ? cell->layer : probe->layer;

    Arena arena = {0};
    Pen pen = pen_on_row(canvas, area, 0);
    pen_write(&pen, LOOK_FAINT, text_format(&arena, "at %d, %d  ", cursor.x, cursor.z));
    pen_write(&pen, LOOK_FAINT,
              TEXT_JOIN(&arena, describe_ground(world, &probe->column, &arena), "  "));
    if (area.height > 1)
        pen = pen_on_row(canvas, area, 1);
    if (layer || marked)
        pen_write(&pen, LOOK_ACCENT, TEXT_JOIN(&arena, layer ? layer->name : "Spawn", " · "));
    pen_write(&pen, LOOK_STRONG, world->land->biomes[probe->column.biome].name);
    arena_free(&arena);
}
