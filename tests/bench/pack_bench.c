/* A server's jars, made here, and their digest. */
#include "base/io/archives.h"
#include "base/text/text.h"
#include "tests/bench/bench.h"
#include "tests/catalog/load/made_packs.h"
#include "tests/support/fixture.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

/* A real jar is mostly classes, items and blocks that are no cubes, so each made one has those too.
 */
enum { JARS = 300, BIOMES = 500, BLOCKS = 20000, CLASSES = 400, CLASS_BYTES = 2000, SIDE = 16 };
enum { KIBIBYTE = 1024 };

typedef struct MadeJar {
    int32_t number;
    BundledFile *files;
    int32_t count, capacity;
    cJSON *names;
    Random random;
    Arena arena;
} MadeJar;

static void add(MadeJar *jar, const char *path, const char *data, size_t size)
{
    RESERVE(jar->files, jar->capacity, jar->count + 2);
    jar->files[jar->count++] = (BundledFile){path, text_slice(&jar->arena, data, size), size};
    jar->files[jar->count] = (BundledFile){0};
}

/* The path has the mod's namespace between its two parts. */
static void add_text(MadeJar *jar, const char *top, const char *rest, const char *text)
{
    add(jar, text_format(&jar->arena, "%s/m%d/%s", top, jar->number, rest), text, strlen(text));
}

static void add_block(MadeJar *jar, const char *name, const char *parent)
{
    Arena *arena = &jar->arena;
    const char *model = text_format(arena, "m%d:block/%s", jar->number, name);
    add_text(jar, "assets", TEXT_JOIN(arena, "blockstates/", name, ".json"),
             TEXT_JOIN(arena, "{\"variants\": {\"\": {\"model\": \"", model, "\"}}}"));
    add_text(jar, "assets", TEXT_JOIN(arena, "models/block/", name, ".json"),
             TEXT_JOIN(arena, "{\"parent\": \"", parent, "\", \"textures\": {\"all\": \"", model,
                       "\"}}"));
    add_text(jar, "assets", TEXT_JOIN(arena, "models/item/", name, ".json"),
             TEXT_JOIN(arena, "{\"parent\": \"", model, "\"}"));
    json_add_string(jar->names, text_format(arena, "block.m%d.%s", jar->number, name),
                    text_format(arena, "Polished %s of %d", name, jar->number));
}

static void add_cube(MadeJar *jar, int32_t number)
{
    const char *name = text_format(&jar->arena, "rock%d", number);
    add_block(jar, name, "block/cube_all");
    add_block(jar, TEXT_JOIN(&jar->arena, name, "_stairs"), "block/stairs");
    uint32_t pixels[SIDE * SIDE];
    for (int32_t i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = (random_next(&jar->random) & 0xC0C0C000U) | 0xFFU;
    const Bytes png = made_png(pixels, SIDE, SIDE);
    add(jar, text_format(&jar->arena, "assets/m%d/textures/block/%s.png", jar->number, name),
        png.data, png.size);
    free(png.data);
}

static void add_biomes(MadeJar *jar)
{
    cJSON *tag = json_new_object();
    cJSON *values = json_add_array(tag, "values");
    for (int32_t biome = jar->number; biome < BIOMES; biome += JARS) {
        add_text(
            jar, "data", text_format(&jar->arena, "worldgen/biome/wood%d.json", biome),
            "{\"temperature\": 0.7, \"downfall\": 0.5, \"effects\": {\"sky_color\": 7907327}}");
        json_add_string(values, NULL, text_format(&jar->arena, "m%d:wood%d", jar->number, biome));
    }
    char *text = json_print(tag, true);
    add(jar, "data/minecraft/tags/worldgen/biome/is_overworld.json", text, strlen(text));
    add(jar, "data/minecraft/tags/worldgen/biome/is_forest.json", text, strlen(text));
    free(text);
    cJSON_Delete(tag);
}

static void make_jar(int32_t number)
{
    MadeJar jar = {
        .number = number, .names = json_new_object(), .random = random_stream(1, (uint64_t)number)};
    const char *mods = text_format(&jar.arena, "[[mods]]\nmodId = \"m%d\"\n", number);
    add(&jar, "META-INF/neoforge.mods.toml", mods, strlen(mods));
    char code[CLASS_BYTES];
    for (int32_t i = 0; i < CLASSES; i++) {
        for (int32_t at = 0; at < CLASS_BYTES; at++)
            code[at] = (char)random_below(&jar.random, SIDE);
        add(&jar, text_format(&jar.arena, "org/m%d/Class%d.class", number, i), code, sizeof code);
    }
    for (int32_t block = number; block < BLOCKS; block += JARS)
        add_cube(&jar, block);
    add_biomes(&jar);
    char *names = json_print(jar.names, true);
    add_text(&jar, "assets", "lang/en_us.json", names);
    const Bytes zip = zip_pack(jar.files);
    fixture_bytes(text_format(&jar.arena, "server/mods/m%d.jar", number), zip.data, zip.size);
    if (number % 10 == 0)
        fixture_bytes(text_format(&jar.arena, "tenth/mods/m%d.jar", number), zip.data, zip.size);
    free(zip.data);
    free(names);
    free(jar.files);
    cJSON_Delete(jar.names);
    arena_free(&jar.arena);
}

int main(void)
{
    for (int32_t number = 0; number < JARS; number++)
        make_jar(number);
    const double whole = bench_seconds("binder pack server -o digest.zip");
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    bench_row("`pack -o` of 300 jars with 500 biomes, 20,000 cubes and as many other blocks",
              "10 s and 500 MiB", "%.1f s and %.0f MiB", whole, (double)usage.ru_maxrss / KIBIBYTE);
    bench_row("the same against a tenth of the jars", "10 times as long", "%.1f times as long",
              whole / bench_seconds("binder pack tenth -o tenth.zip"));
    fixture_file("a.book", "link_panel\nm7:block/rock7\nSpikes\n");
    bench_row("`check` with their digest", "0.3 s", "%.2f s",
              bench_seconds("binder check a.book --pack digest.zip"));
    return 0;
}
