/* The map's figure: one more pixel of a PNG. */
#include "base/text/text.h"
#include "tests/bench/bench.h"
#include "tests/support/fixture.h"

#include <stdlib.h>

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

int main(void)
{
    for (int32_t i = 0; i < COUNT_OF(BOOKS); i++)
        measure_pixel(BOOKS[i][0], BOOKS[i][1]);
    return EXIT_SUCCESS;
}
