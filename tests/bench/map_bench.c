/* The map's figures: a pixel of a PNG, and a frame of the pane. */
#include "base/text/text.h"
#include "tests/bench/bench.h"
#include "tests/support/fixture.h"
#include "tui/panes/map/map_pane.h"

#include <math.h>
#include <stdlib.h>

enum { RUNS = 9 };

/* The costliest layout and the commonest one. */
static const char *const BOOKS[][2] = {
    {"Medium", "seed: 1\nlink_panel\nterrain/standard\nbiome/plains\nbiome/forest\nbiome/ocean\n"
               "controller/medium\nfeature/star_fissure\nstructure/villages\n"},
    {"Native", "seed: 1\nlink_panel\nterrain/standard\ncontroller/native\nfeature/star_fissure\n"
               "structure/villages\n"},
};

static void measure_pixel(const char *layout, const char *book)
{
    fixture_file("map.book", book);
    const double small =
        bench_instructions("binder map map.book --threads 1 --size 2048 --pixels 512 -o map.png");
    const double large =
        bench_instructions("binder map map.book --threads 1 --size 2048 --pixels 1024 -o map.png");
    bench_row(TEXT_JOIN(fixture_arena(), "one more pixel of a Standard map under ", layout,
                        ", as a PNG with its legend"),
              "700 instructions", "%.0f instructions", (large - small) / (1024 * 1024 - 512 * 512));
}

/* A pane whose map is 200 by 100 pixels, from the edit or the key to the finished cells. */
static void measure_pane(const char *book)
{
    const Plan *plan = fixture_bind(book)->plan;
    Canvas canvas = {.colors = 256, .unicode = true};
    canvas_resize(&canvas, 234, 51);
    MapPane *pane = map_pane_new(fixture_catalog());
    double shortest[2] = {INFINITY, INFINITY};
    for (int32_t run = 0; run < 2 * RUNS; run++) {
        const double start = bench_now();
        if (run % 2 == 0)
            map_pane_set_plan(pane, plan);
        else
            map_pane_act(pane, ACTION_MAP_PAN_RIGHT, fixture_arena());
        map_pane_draw(pane, &canvas, canvas_area(&canvas), true);
        while (map_pane_work(pane))
            continue;
        map_pane_draw(pane, &canvas, canvas_area(&canvas), true);
        shortest[run % 2] = fmin(shortest[run % 2], bench_now() - start);
    }
    bench_row("a 200x100 map in the UI after an edit, and after a pan", "16 ms", "%.1f ms, %.1f ms",
              shortest[0] * 1e3, shortest[1] * 1e3);
    map_pane_free(pane);
    canvas_free(&canvas);
}

int main(void)
{
    for (int32_t i = 0; i < COUNT_OF(BOOKS); i++)
        measure_pixel(BOOKS[i][0], BOOKS[i][1]);
    measure_pane(BOOKS[1][1]);
    return EXIT_SUCCESS;
}
