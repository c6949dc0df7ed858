/* Odds and check. */
#include "base/text/text.h"
#include "tests/bench/bench.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#include <sys/resource.h>

enum { FEW_SEEDS = 20000, MANY_SEEDS = 220000, TIMED_SEEDS = 20000000, KIBIBYTE = 1024 };

static const char *odds(int32_t seeds, int32_t threads)
{
    return text_format(fixture_arena(), "binder odds random.book -n %d --threads %d", seeds,
                       threads);
}

/* Blocks and Spikes in pairs, or pages of every tab at random, which nearly all get a warning. */
static void write_full_book(const char *file, bool shuffled)
{
    const Catalog *catalog = fixture_catalog();
    const int32_t pages = catalog->rules.costs.most_pages;
    Random random = random_stream(1, 0);
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    fputs(shuffled ? "link_panel\n" : "link_panel\nterrain/standard\nbiome/plains\n", out);
    for (int32_t i = 0; shuffled && i < pages; i++) {
        const Tab *tab = &catalog->tabs[1 + random_below(&random, catalog->tab_count - 1)];
        fprintf(out, "%s\n", catalog->pages[tab->pages[random_below(&random, tab->count)]].name);
    }
    for (int32_t i = 0; !shuffled && i < pages / 2 - 1; i++) {
        const PageIndex block =
            catalog_writer(catalog, ROLE_MATERIAL, catalog->pools[MATERIAL_SOLID].materials[i]);
        fprintf(out, "%s\nSpikes\n", catalog->pages[block].name);
    }
    fixture_file(file, fixture_keep(text_finish(&builder)));
}

int main(void)
{
    fixture_file("random.book", "link_panel\n");
    const double one_core = bench_seconds(odds(TIMED_SEEDS, 1));
    const double two_cores = bench_seconds(odds(TIMED_SEEDS, 2));
    /* Before valgrind, which would be the largest child. */
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);

    const double added =
        bench_instructions(odds(MANY_SEEDS, 1)) - bench_instructions(odds(FEW_SEEDS, 1));
    bench_row("one more random Age in `odds`, tallying included", "1,100 instructions",
              "%.0f instructions (%.1f million Ages a second on one core)",
              added / (MANY_SEEDS - FEW_SEEDS), TIMED_SEEDS / one_core / 1e6);
    bench_row("`odds` on two cores against one", "", "%.2f times as fast", one_core / two_cores);
    bench_row("memory for `odds` of 20 million seeds", "", "%.1f MiB",
              (double)usage.ru_maxrss / KIBIBYTE);

    write_full_book("sound.book", false);
    write_full_book("shuffled.book", true);
    bench_row("the whole `check` of a sound 253-page book", "20 million instructions",
              "%.1f million instructions", bench_instructions("binder check sound.book") / 1e6);
    bench_row("the same for 253 pages in random order", "20 million instructions",
              "%.1f million instructions",
              bench_instructions("binder check shuffled.book || true") / 1e6);
    bench_row("the same as JSON", "20 million instructions", "%.1f million instructions",
              bench_instructions("binder check shuffled.book --json || true") / 1e6);
    return 0;
}
