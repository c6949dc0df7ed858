/* The real program on a terminal, from a key to the end of the frame that answers it. */
#include "base/text/text.h"
#include "tests/bench/bench.h"
#include "tests/screen/screen.h"
#include "tests/support/fixture.h"

#include <math.h>
#include <stdlib.h>

enum {
    PACK_BLOCKS = 20000,
    TIMED_ROUNDS = 21,
};

typedef struct KeyStep {
    const char *keys, *shows;
} KeyStep;

/* 252 pages, no two neighbours alike, so that an edit in the middle redraws every row after it. */
static void write_full_book(void)
{
    const Catalog *catalog = fixture_catalog();
    static const char *const FEATURES[] = {"Spikes", "Rocks", "Obelisks", "Spheres", "Tendrils"};
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    fputs("expect: feature=spikes of stone\nexpect: sky=overworld and "
          "day>0.5\nlink_panel\nStandard World\n",
          out);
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

/* Times a key up to the frame that shows the text. The worker's frames do not count as that. */
static double time_key(Screen *screen, const KeyStep *step)
{
    const double start = bench_now();
    screen_try(screen, step->keys, step->shows);
    return (bench_now() - start) * 1e3;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The slowest of the steps, each at its median over the rounds. They must undo themselves. */
static double slowest_step(Screen *screen, const KeyStep *steps, int32_t count)
{
    double(*times)[TIMED_ROUNDS] = memory_allocate((size_t)count, sizeof *times);
    for (int32_t round = 0; round < TIMED_ROUNDS; round++)
        for (int32_t i = 0; i < count; i++)
            times[i][round] = time_key(screen, &steps[i]);
    double slowest = 0;
    for (int32_t i = 0; i < count; i++) {
        qsort(times[i], TIMED_ROUNDS, sizeof times[i][0], compare_times);
        slowest = fmax(slowest, times[i][TIMED_ROUNDS / 2]);
    }
    free(times);
    return slowest;
}

/* No step waits for the picture, the Odds or the goals, which each edit sets going again. */
int main(void)
{
    static const KeyStep EDITS[] = {{"x", "Book 251/252"}, {"J", "▸ 3 ▪"},        {"K", "▸ 2 ▪"},
                                    {"d", "Book 252/252"}, {"u", "Book 251/252"}, {"u", "▸ 3 ▪"},
                                    {"u", "▸ 2 ▪"},        {"u", "Book 252/252"}};
    static const KeyStep LETTERS[] = {
        {"e", "/ e "},          {"i", "/ ei "},
        {"e", "/ eie "},        {"\025" PASTE("crcked br"), "/ crcked br "},
        {"k", "/ crcked brk "}, {"\025", "Type part of"}};
    screen_new_home();
    write_full_book();
    write_pack();
    Screen *screen = screen_start(200, 60, "binder edit full.book --pack big");
    screen_try(screen, "2\033[Z\033[Zgjj", "▸ 2 ▪");
    bench_row("a key to its frame at 200x60, with a full book, 20,000 blocks and the worker busy",
              "16 ms", "%.1f ms", slowest_step(screen, EDITS, COUNT_OF(EDITS)));
    screen_try(screen, "x/", "Search");
    bench_row("the same for a letter of a search", "16 ms", "%.1f ms",
              slowest_step(screen, LETTERS, COUNT_OF(LETTERS)));
    screen_close(screen);
    return 0;
}
