/* The real program on a terminal, from a key to the end of the frame that answers it. */
#include "base/text/text.h"
#include "tests/bench/bench.h"
#include "tests/screen/screen.h"
#include "tests/support/fixture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    COUNTED_EDITS = 20,
    PACK_BLOCKS = 20000,
    TIMED_ROUNDS = 9,
};

/* 252 pages, no two neighbours alike, so that an edit in the middle redraws every row after it. */
static void write_full_book(void)
{
    const Catalog *catalog = fixture_catalog();
    static const char *const FEATURES[] = {"Spikes", "Rocks", "Obelisks", "Spheres", "Tendrils"};
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    fputs("link_panel\nStandard World\n", out);
    for (int32_t i = 0; i < 45; i++)
        fprintf(out, "%s\n", catalog->pages[catalog_writer(catalog, ROLE_BIOME, i)].id);
    fputs("Medium Biome Distribution\nEternal Snow\nNormal Lighting\nNormal Sun\n", out);
    for (int32_t i = 0; i < 100; i++) {
        const int32_t block = catalog->pools[MATERIAL_SOLID].materials[i];
        fprintf(out, "%s\n%s\n", catalog->pages[catalog_writer(catalog, ROLE_MATERIAL, block)].id,
                FEATURES[i % COUNT_OF(FEATURES)]);
    }
    fputs("Villages\nFlowers\n", out);
    home_file("full.book", fixture_keep(text_finish(&builder)));
}

static void write_pack(void)
{
    static const char *const WORDS[] = {"polished", "stone", "cracked", "copper", "mossy", "brick",
                                        "tile",     "ice",   "planks",  "deep",   "gilded"};
    const int32_t count = COUNT_OF(WORDS);
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    for (int32_t i = 0; i < PACK_BLOCKS; i++)
        fprintf(out,
                "%c{\"id\": \"big:%s_%s_%s_%d\", \"full_collision\": true, \"block_entity\": "
                "false, \"source_fluid\": false}\n",
                i ? ',' : '[', WORDS[i % count], WORDS[i / count % count],
                WORDS[i / count / count % count], i);
    fputs("]\n", out);
    home_file("big/data/big/rivencraft/blocks.json", fixture_keep(text_finish(&builder)));
}

/* Without a home there is no recovery file, which is written between frames and not for one. */
static double count_instructions(int32_t width, int32_t height, int32_t edits)
{
    static const char LABEL[] = "Collected : ";
    Screen *screen = screen_start(
        width, height,
        "HOME= XDG_STATE_HOME= valgrind --tool=callgrind --log-file=log binder full.book");
    screen_step(screen, "\t");
    screen_step(screen, "g");
    screen_step(screen, "j");
    screen_step(screen, "j");
    for (int32_t i = 0; i < edits; i++)
        screen_step(screen, i % 2 ? "d" : "x");
    screen_close(screen);
    const char *total = strstr(fixture_read(home_path("log")), LABEL);
    return total ? strtod(total + strlen(LABEL), NULL) : NAN;
}

static void report_edit(int32_t width, int32_t height)
{
    const double each =
        (count_instructions(width, height, COUNTED_EDITS) - count_instructions(width, height, 0)) /
        COUNTED_EDITS;
    bench_row(text_format(fixture_arena(),
                          "one edit of a full book, from key to finished frame, at %dx%d", width,
                          height),
              "3 million instructions", "%.2f million instructions", each / 1e6);
}

/* The slowest of the keys, each at its best over several rounds. They must undo themselves. */
static double slowest_key(Screen *screen, const char *keys)
{
    double best[64];
    double slowest = 0;
    for (int32_t round = 0; round < TIMED_ROUNDS; round++) {
        for (int32_t i = 0; keys[i]; i++) {
            const double start = bench_now();
            screen_step(screen, (char[]){keys[i], '\0'});
            best[i] = fmin(round ? best[i] : INFINITY, bench_now() - start);
            slowest = round == TIMED_ROUNDS - 1 ? fmax(slowest, best[i]) : 0;
        }
    }
    return slowest * 1e3;
}

int main(void)
{
    screen_new_home();
    write_full_book();
    write_pack();
    report_edit(80, 24);
    report_edit(120, 36);
    report_edit(160, 50);
    report_edit(200, 60);
    Screen *screen = screen_start(160, 50, "binder edit full.book --pack big");
    screen_try(screen, "\tgjjx", "Book 251/252");
    bench_row("an edit of a full book with 20,000 more blocks, to the screen", "16 ms", "%.1f ms",
              slowest_key(screen, "dJKxru"));
    screen_try(screen, "/", "Search");
    bench_row("the slowest search keystroke with 20,000 more blocks, to the screen", "16 ms",
              "%.1f ms", slowest_key(screen, "polished stone\025eie\025crcked brk\025"));
    screen_close(screen);
    return 0;
}
