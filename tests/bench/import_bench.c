#include "tests/bench/bench.h"

#include "base/limits.h"
#include "base/text/text.h"
#include "tests/import/game_files.h"
#include "tests/support/fixture.h"

#include <string.h>

enum { CHUNKS = 1024, REGIONS = 20 };

/* The instructions that it takes to import a list of so many lines. */
static double typed(int32_t lines)
{
    game_file("list.txt",
              game_repeat(BYTES("Link Panel\n"), BYTES("- Snowy Plains Biome, 2x Village\n"), lines,
                          BYTES("")));
    return bench_instructions("binder import list.txt -o list.book");
}

/* The seconds that it takes to import a list with so many bytes of this text after it. */
static double ticket(const char *filling, int32_t bytes)
{
    game_file("ticket.txt", game_repeat(BYTES("Pages: Flat World, Taiga\n\n"), span_of(filling),
                                        bytes / (int32_t)strlen(filling) - 1, BYTES("")));
    return bench_seconds("binder import ticket.txt >/dev/null 2>&1");
}

/* Writes a save whose chunks are as rich in tags as the game's, and returns its unpacked size. */
static double write_save(void)
{
    const Span section = span_of(
        "{Y:1b,block_states:{palette:[{Name:'minecraft:stone'},{Name:'minecraft:oak_log',"
        "Properties:{axis:y}}],data:[L;1L,2L,3L,4L]},biomes:{palette:['minecraft:plains']}},");
    const Span nbt = game_nbt(game_repeat(BYTES("{sections:["), section, 48, BYTES("]}")).start);
    const Span packed = game_zlib(nbt);
    GameChunk *chunks = ARENA_NEW(fixture_arena(), GameChunk, CHUNKS);
    for (int32_t i = 0; i < CHUNKS; i++)
        chunks[i] = (GameChunk){i, 2, packed};
    const Span region = game_region(chunks, CHUNKS);
    for (int32_t i = 0; i < REGIONS; i++)
        game_file(text_format(fixture_arena(), "save/region/r.%d.0.mca", i), region);
    game_file("save/data/agedata_2.dat", game_gzip(game_nbt("{data:{Pages:[{linkpanel:{}}]}}")));
    return (double)nbt.length * CHUNKS * REGIONS;
}

int main(void)
{
    const double bytes = write_save();
    const double seconds = bench_seconds("binder import save >/dev/null 2>&1");
    bench_row("`import` of a save with 20 full regions, one core", "",
              "%.0f chunks and %.0f MB of NBT a second", CHUNKS * REGIONS / seconds,
              bytes / 1e6 / seconds);
    const double none = typed(1);
    bench_row("`import` of a short typed list", "", "%.1f million instructions", none / 1e6);
    const double few = typed(301) - none;
    bench_row("a typed list of 9,000 pages against 900", "about 10 times",
              "%.1f times the instructions", (typed(3001) - none) / few);
    static const char LOG[] = "[14:03:48] [Server thread/WARN]: Can't keep up! Running 2204ms "
                              "behind\n\tat net.minecraft.world.level.Level.tick(Level.java:10)\n";
    static const char PROSE[] =
        "The sky looks odd over the desert, and I walked for hours to no village.\n";
    const double whole = ticket(PROSE, LIMIT_TEXT_BYTES);
    bench_row("`import` of 16 MiB: a log; prose", "2 s", "%.2f s; %.2f s",
              ticket(LOG, LIMIT_TEXT_BYTES), whole);
    bench_row("that prose against a tenth of it", "about 10 times", "%.1f times as long",
              whole / ticket(PROSE, LIMIT_TEXT_BYTES / 10));
    return 0;
}
