/* The map and its legend in the terminal. */
#include "cli/commands/pictures/map.h"

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "cli/frame/console.h"
#include "preview/map/text_map.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    BAND_ROWS = 16,
    BIOME_COLUMN = 34, /* cells for each biome of the legend */
    WIDEST_LEGEND = 3 * BIOME_COLUMN,
};

/* Remembers the colours that are in force, to repeat none. */
typedef struct MapPrinter {
    int32_t colors; /* 0 for glyphs */
    Ink ink;
} MapPrinter;

static const char UPPER_HALF_BLOCK[] = "\xe2\x96\x80";
static const Ink NO_INK = {HUE_DEFAULT, HUE_DEFAULT, 0};

static MapPrinter start_printer(const Display *display)
{
    return (MapPrinter){
        display->unicode && display->colors ? MAXIMUM(display->colors, PALETTE_COLORS) : 0, NO_INK};
}

static void reset_colors(MapPrinter *printer)
{
    if (printer->colors)
        fputs("\033[0m", stdout);
    printer->ink = NO_INK;
}

static void print_cell(MapPrinter *printer, const MapCell *cell)
{
    char bytes[LONGEST_HUE_CHANGE];
    if (printer->colors) {
        const Ink ink = {hue_of_rgb(cell->upper, printer->colors),
                         hue_of_rgb(cell->lower, printer->colors), 0};
        fwrite(bytes, 1, ink_change_hues(&printer->ink, ink, bytes), stdout);
    }
    if (!printer->colors || cell->marked)
        putchar(cell->glyph);
    else
        fputs(UPPER_HALF_BLOCK, stdout);
}

void map_print_cells(const Display *display, const World *world, const MapView *view)
{
    MapPrinter printer = start_printer(display);
    Sheet sheet = sheet_for(world);
    MapCell *cells = NEW(MapCell, view->width * BAND_ROWS);
    const int32_t rows = text_map_rows(view);
    for (int32_t first = 0; first < rows && !ferror(stdout); first += BAND_ROWS) {
        const int32_t count = MINIMUM(BAND_ROWS, rows - first);
        text_map_draw(&sheet, view, first, count, cells);
        for (int32_t i = 0; i < count * view->width; i++) {
            print_cell(&printer, &cells[i]);
            if ((i + 1) % view->width == 0) {
                reset_colors(&printer);
                putchar('\n');
            }
        }
    }
    free(cells);
    sheet_free(&sheet);
}

static void print_sign(MapPrinter *printer, MapCell cell)
{
    print_cell(printer, &cell);
    reset_colors(printer);
    putchar(' ');
}

static void print_biomes(MapPrinter *printer, const World *world, const Legend *legend,
                         Arena *arena)
{
    const int32_t columns = MAXIMUM(MINIMUM(console_width(), WIDEST_LEGEND) / BIOME_COLUMN, 1);
    for (int32_t i = 0; i < legend->biome_count; i++) {
        const BiomeShare *share = &legend->biomes[i];
        const char *name = world->land->biomes[share->biome].name;
        print_sign(printer, text_map_biome(world->land, share->biome));
        say(stdout, STYLE_FAINT, "%4s ", legend_percent(share->share, arena));
        if ((i + 1) % columns == 0 || i + 1 == legend->biome_count)
            say_line(stdout, STYLE_PLAIN, "%s", name);
        else
            say_padded(stdout, STYLE_PLAIN, BIOME_COLUMN - 7, TEXT_JOIN(arena, name, " "));
    }
    if (legend->no_ground > 0)
        say_line(stdout, STYLE_FAINT, "  %4s No ground", legend_percent(legend->no_ground, arena));
}

static void print_entries(MapPrinter *printer, const World *world, const Legend *legend)
{
    int32_t width = unicode_width("Spawn");
    for (int32_t i = 0; i < legend->entry_count; i++)
        width = MAXIMUM(width, unicode_width(legend->entries[i].layer->name));
    print_sign(printer, text_map_spawn());
    say_padded(stdout, STYLE_PLAIN, width + 2, "Spawn");
    say_line(stdout, STYLE_FAINT, "at %d, %d", world->spawn.x, world->spawn.z);
    for (int32_t i = 0; i < legend->entry_count; i++) {
        const LegendEntry *entry = &legend->entries[i];
        print_sign(printer, text_map_layer(entry->layer));
        say_padded(stdout, STYLE_PLAIN, *entry->status ? width + 2 : 0, entry->layer->name);
        say_line(stdout, STYLE_FAINT, "%s", entry->status);
    }
}

void map_print_legend(const Display *display, const World *world, const Legend *legend,
                      bool with_glyphs, Arena *arena)
{
    MapPrinter printer = start_printer(display);
    say(stdout, STYLE_STRONG, "%s", world->name);
    say_line(stdout, STYLE_PLAIN, ": %s", world->description);
    say_line(stdout, STYLE_FAINT, "Seed %" PRId64 ", %s, north at the top", world->seed,
             legend->place);
    print_biomes(&printer, world, legend, arena);
    if (with_glyphs && !printer.colors && *text_map_key(world))
        say_line(stdout, STYLE_PLAIN, "%s", text_map_key(world));
    print_entries(&printer, world, legend);
    if (legend->too_wide)
        say_line(stdout, STYLE_WARNING, MAP_TOO_WIDE);
    say_line(stdout, STYLE_NOTE, WORLD_DISCLAIMER);
}
