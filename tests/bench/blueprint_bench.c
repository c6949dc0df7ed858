#include "tests/bench/bench.h"

#include "base/text/text.h"
#include "tests/support/fixture.h"

enum { MASTERS = 200000, BOOKS = 100000, COUNTED_MASTERS = 20000 };

static const char FIVE_PROPERTIES[] =
    "@blueprint Cold\n"
    "@property terrain = (pick (terrain/standard terrain/amplified))\n"
    "@property biomes = (sample (& [role:biome] [climate:snowy] [dimension:overworld]) (rand 2 "
    "4))\n"
    "@property ice = (pick (block/ice block/packed_ice block/blue_ice))\n"
    "@property name = (str (pick (\"Frost\" \"Rime\")) \"mere\")\n"
    "@property pages = (&terrain &biomes controller/medium weather/snow &ice feature/spikes)\n"
    "@end\n";

/* The instructions that it takes to load so many blueprints and to select a set of them. */
static double loading(int32_t count)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    for (int32_t i = 0; i < count; i++)
        fprintf(out,
                "@blueprint Item%d : Item%d\n@domain type = (item kind%d)\n"
                "@property value = (rand 1 %d)\n@property kin = (pick [type:kind%d])\n@end\n",
                i + 1, i / 10, i % 50, i + 1, i % 50);
    fixture_file("many.bp", fixture_keep(text_finish(&builder)));
    return bench_instructions("binder eval -b many.bp '(count [type:item])'");
}

static const char *batch(int32_t count, const char *options)
{
    return text_format(fixture_arena(), "binder master Cold -b cold.bp -n %d %s >/dev/null", count,
                       options);
}

static const char *rate(int32_t count, const char *options)
{
    const double seconds = bench_seconds(batch(count, options));
    return text_thousands(fixture_arena(), (uint64_t)(count / seconds / 1000) * 1000);
}

int main(void)
{
    fixture_file("cold.bp", FIVE_PROPERTIES);
    const double added = bench_instructions(batch(2 * COUNTED_MASTERS, "")) -
                         bench_instructions(batch(COUNTED_MASTERS, ""));
    bench_row("`master -n`, five properties with a set query, as JSON lines, one core", "",
              "%s a second (%s instructions each)", rate(MASTERS, ""),
              text_thousands(fixture_arena(), (uint64_t)(added / COUNTED_MASTERS)));
    bench_row("`master --summary` of the same, which binds each book", "", "%s a second",
              rate(BOOKS, "--summary"));
    const double none = loading(0);
    const double thousand = loading(1000) - none;
    bench_row("loading 10,000 blueprints against 1,000", "about 10 times",
              "%.1f times the instructions", (loading(10000) - none) / thousand);
    return 0;
}
