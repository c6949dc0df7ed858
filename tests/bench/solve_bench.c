/* `solve` for eight conditions, from start to exit: the slowest of several kinds of request. */
#include "base/text/text.h"
#include "tests/bench/bench.h"
#include "tests/support/fixture.h"

#include <math.h>

#define ARENA fixture_arena()

enum { BIOMES = 500, BLOCKS = 20000 };

/* A scene, a finale, one that only has a chance, and one with many ways to meet it. */
static const char *const REQUESTS[] = {
    "terrain=island and time=eternal_night and weather=storm and feature=obelisks of obsidian and "
    "structure=villages and biome=Mesa and lighting=dark and feature!=star_fissure",
    "biome!=[climate:!snowy] and biomes=5 and structure=villages x3 and structure=ancient_cities "
    "and "
    "day=0.625 and phase=45 and material=packed_ice and instability<=100",
    "feature=none and structure=none and biome=plains and weather=rain|snow and day>1.1 and "
    "sky=end and sun=dark and instability=0",
    "terrain!=flat|void and structure!=villages|strongholds and (time=eternal_day or "
    "lighting=bright) and "
    "biome=[hosts:bastions] and controller!=single and material!=water and feature=trees and "
    "pages<=9",
};

static const char CLASH[] =
    "terrain=void and time=eternal_night and weather=storm and feature=trees and "
    "structure=villages and biome=plains and lighting=dark and sky=end";

static void write_tag(const char *tag, int32_t every)
{
    StringList ids = {0};
    for (int32_t i = 0; i < BIOMES; i += every)
        strings_addf(&ids, "\"big:land_%d\"", i);
    fixture_file(TEXT_JOIN(ARENA, "big/data/minecraft/tags/worldgen/biome/", tag, ".json"),
                 TEXT_JOIN(ARENA, "{\"values\": [", strings_join(ARENA, &ids, ","), "]}"));
    strings_free(&ids);
}

static void write_pack(void)
{
    for (int32_t i = 0; i < BIOMES; i++)
        fixture_file(
            text_format(ARENA, "big/data/big/worldgen/biome/land_%d.json", i),
            text_format(ARENA, "{\"temperature\": %.1f, \"downfall\": 0.5}", i % 20 / 10.0));
    write_tag("is_overworld", 1);
    write_tag("has_structure/village_plains", 2);
    write_tag("has_structure/mineshaft", 3);
    write_tag("has_structure/shipwreck", 5);
    write_tag("has_structure/trail_ruins", 7);
    write_tag("has_structure/pillager_outpost", 11);
    StringList blocks = {0};
    for (int32_t i = 0; i < BLOCKS; i++)
        strings_addf(&blocks, "{\"id\": \"big:block_%d\", \"full_collision\": true}", i);
    fixture_file("big/data/big/rivencraft/blocks.json",
                 TEXT_JOIN(ARENA, "[", strings_join(ARENA, &blocks, ",\n"), "]"));
    strings_free(&blocks);
}

static double seconds(const char *request, const char *rest)
{
    return bench_seconds(text_format(ARENA, "binder solve --where '%s' %s", request, rest));
}

static double slowest(const char *options)
{
    double most = 0;
    for (int32_t i = 0; i < COUNT_OF(REQUESTS); i++)
        most = fmax(most, seconds(REQUESTS[i], options));
    return most;
}

int main(void)
{
    write_pack();
    bench_row("`solve`, eight conditions", "0.2 s", "%.2f s", slowest(""));
    bench_row("the same where two of them clash", "", "%.2f s", seconds(CLASH, "|| test $? = 1"));
    bench_row("`solve` with 500 biomes and 20,000 blocks, their loading included", "1 s", "%.2f s",
              slowest("--pack big"));
    return 0;
}
