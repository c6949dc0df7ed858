/* The map's figures: a pixel, a frame, the planner and a second core. */
#include "base/text/text.h"
#include "preview/world/site_search.h"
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

static World *open_world(const char *book)
{
    Error error;
    return memory_checked(world_make(fixture_catalog(), fixture_bind(book)->plan, &error));
}

static void measure_pixel(const char *layout, const char *book)
{
    fixture_file("map.book", book);
    const double small =
        bench_instructions("binder map map.book --threads 1 --size 2048 --pixels 512 -o map.png");
    const double large =
        bench_instructions("binder map map.book --threads 1 --size 2048 --pixels 1024 -o map.png");
    bench_row(TEXT_JOIN(fixture_arena(), "one more pixel of a Standard map under ", layout,
                        ", as a PNG with its legend"),
              "600 instructions", "%.0f instructions", (large - small) / (1024 * 1024 - 512 * 512));
}

static void measure_cores(const char *book)
{
    fixture_file("map.book", book);
    const double one = bench_seconds(
        "binder map map.book --size 4096 --pixels 4096 --bare -o map.png --threads 1");
    const double two = bench_seconds(
        "binder map map.book --size 4096 --pixels 4096 --bare -o map.png --threads 2");
    bench_row("pixels of a PNG map on one core", "10 million a second", "%.0f million a second",
              4096 * 4096 / one / 1e6);
    bench_row("a map of 4,096 pixels a side on two cores against one", "1.8 times as fast",
              "%.2f times as fast", one / two);
}

static void measure_villages(const World *world)
{
    const int32_t regions = 300;
    const int32_t side = regions * world->layers[0].grid.spacing * CHUNK;
    double shortest = INFINITY;
    for (int32_t run = 0; run < RUNS; run++) {
        Surveyor surveyor = surveyor_for(world);
        const double start = bench_now();
        survey_layer(&surveyor, 0, (Area){0, 0, side - 1, side - 1}, NULL);
        shortest = fmin(shortest, bench_now() - start);
        surveyor_free(&surveyor);
    }
    bench_row(
        "village regions planned on one core", "200,000 a second", "%s a second",
        text_thousands(fixture_arena(), (uint64_t)(regions * regions / shortest / 1000) * 1000));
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
    World *world = open_world(BOOKS[0][1]);
    measure_villages(world);
    measure_cores(BOOKS[0][1]);
    world_free(world);
    return EXIT_SUCCESS;
}
