/* Whole files: damaged NBT, regions, folders and zips. */
#include "base/limits.h"
#include "tests/import/game_files.h"
#include "tests/import/outcome.h"

#define PAIR "link_panel terrain/flat"
#define BOOK "{data:{AgeName:A,Pages:[{linkpanel:{}},{symbol:Flat}]}}"
#define CHEST "{block_entities:[{id:'minecraft:chest',Items:[{id:'mod:book',tag:" BOOK "}]}]}"

static Span packed(const char *snbt)
{
    return game_gzip(game_nbt(snbt));
}

static const char *refusal(const char *name, Span bytes)
{
    const Imported result = imported(game_file(name, bytes));
    assert_pages(name, result, "refused");
    return result.said;
}

TEST(a_file_cut_anywhere_is_refused)
{
    const Span forms[] = {game_nbt(BOOK), packed(BOOK), game_zlib(game_nbt(BOOK))};
    for (int32_t i = 0; i < COUNT_OF(forms); i++)
        for (size_t length = 2; length < forms[i].length; length++)
            assert_contains(refusal("cut", (Span){forms[i].start, length}), "cut short");
}

TEST(damage_is_named)
{
    assert_contains(refusal("bad", BYTES("\n\0\0\x0D\0\0")), "no tag type 13");
    assert_contains(refusal("bad", BYTES("\n\0\0\x07\0\0\xFF\xFF\xFF\xFF")), "negative");
    assert_contains(refusal("bad", BYTES("\n\0\0\x09\0\0\0\0\0\0\1\0")), "no type");
    assert_contains(refusal("bad", BYTES("\n\0\0\x09\0\0\n\x7F\xFF\xFF\xFF\0")), "cut short");
    assert_contains(refusal("bad", BYTES("\x1F\x8Bnonsense....")), "damaged");
    assert_contains(refusal("bad", game_gzip(BYTES("tar\0\0"))), "not NBT");
    assert_contains(refusal("bad", BYTES("PK\3\4 and no more")), "zip");
}

static Span nested(int32_t depth)
{
    return game_repeat(game_repeat(BYTES(""), BYTES("\n\0\0"), depth, BYTES("")), BYTES("\0"),
                       depth, BYTES(""));
}

TEST(the_limits_are_named)
{
    static const char ZEROS[MEBIBYTE];
    assert_string_equal(imported(game_file("deep", nested(512))).pages, "none");
    assert_contains(refusal("deep", nested(513)), "limit of 512");
    const Span huge = game_repeat(BYTES("\n\0\0"), (Span){ZEROS, sizeof ZEROS}, 128, BYTES(""));
    assert_contains(refusal("huge", game_gzip(huge)), "limit of 128 MiB");
    const Span books = game_repeat(BYTES("{a:["), BYTES("{pages:[Caves]},"), 100001, BYTES("]}"));
    assert_contains(refusal("books", books), "limit of 100,000 books");
}

TEST(a_long_list_of_other_things_is_no_fault)
{
    const Span tags =
        game_repeat(BYTES("\n\0\0\x09\0\0\n\0\x10\0\0"), BYTES("\0"), 1 << 20, BYTES("\0"));
    assert_string_equal(imported(game_file("tags", tags)).pages, "none");
}

TEST(a_region_is_read_chunk_by_chunk)
{
    const GameChunk chunks[] = {{0, 1, packed(CHEST)},
                                {33, 2, game_zlib(game_nbt(CHEST))},
                                {40, 2, game_zlib(game_nbt("{a:1}"))},
                                {1023, 3, game_nbt(CHEST)}};
    const Span region = game_region(chunks, COUNT_OF(chunks));
    const Listing *listing = &imported(game_file("r.-1.2.mca", region)).input->listing;
    require(listing->count == 3);
    assert_string_equal(listing->books[1].place,
                        "chunk -31,65: block_entities[0].Items[0].tag.data.Pages");
    assert_int_equal(imported(game_file("renamed", region)).input->listing.count, 3);
    assert_string_equal(imported(game_file("unused", game_region(NULL, 0))).pages, "none");
    assert_string_equal(imported(game_file("r.0.0.mca", BYTES(""))).pages, "none");
    assert_string_equal(imported(game_file("r.0.0.mca", BYTES("\0\0\0\0"))).pages, "none");
    assert_contains(refusal("r.0.0.mca", (Span){region.start, 100}), "cut short");
    assert_contains(refusal("r.0.0.mca", (Span){region.start, 8200}), "4 chunks cannot be read");
}

TEST(a_bad_chunk_hides_no_good_one)
{
    const GameChunk chunks[] = {
        {0, 4, BYTES("LZ4Block")}, {1, 130, BYTES("")}, {2, 3, game_nbt(CHEST)}};
    assert_contains(refusal("lz4", game_region(chunks, 1)), "LZ4");
    assert_contains(refusal("far", game_region(chunks + 1, 1)), ".mcc");
    const Imported result = imported(game_file("both", game_region(chunks, 3)));
    assert_string_equal(result.pages, PAIR);
    assert_contains(result.said, "left unread: chunk 0,0: ");
    assert_contains(result.said, "left unread: c.1.0.mcc: a chunk is stored in this file");
}

/* The same as a folder, as a zip, and as that zip within a zip. */
static Imported check_save(const char *name, const GameFile *files, int32_t count,
                           const char *pages)
{
    const char *zip = game_zip("save.zip", files, count);
    assert_pages(name, imported(zip), pages);
    assert_pages(name, imported(game_zip("outer.zip", &(GameFile){"save.zip", game_read(zip)}, 1)),
                 pages);
    const Imported result = imported(game_folder(name, files, count));
    assert_pages(name, result, pages);
    return result;
}

TEST(a_save_is_searched_for_every_form)
{
    const GameFile files[] = {
        {"data/agedata_5.dat", packed(BOOK)},
        {"level.dat", packed("{Data:{RandomSeed:1L,Player:{Inventory:[" BOOK "]}}}")},
        {"level.dat_old", packed(BOOK)},
        {"logs/1.log.gz", game_gzip(BYTES("[x/INFO]: " BOOK))},
        {"playerdata/069a79f4-44e9-4726-a5be-fca90e38aaf5.dat", packed(BOOK)},
        {"region/r.0.0.mca", game_region(&(GameChunk){0, 3, game_nbt(CHEST)}, 1)},
        {"region/r.0.1.mca", BYTES("")},
        {"renamed", packed(BOOK)},
        {"__MACOSX/._level.dat", BYTES("\0\5\x16\7")},
        {"session.lock", BYTES("\0\0\1\x80")},
        {"notes.txt", BYTES("caf\xE9 {a:1")},
    };
    const Imported result = check_save("all", files, COUNT_OF(files), "several");
    require(result.input->listing.count == 6);
    assert_int_equal(result.input->faults.count, 0);
    assert_string_equal(result.input->listing.books[3].place,
                        "playerdata/069a79f4*.dat: data.Pages");
}

TEST(a_bad_file_neither_hides_a_book_nor_passes)
{
    const GameFile files[] = {
        {"a.dat", {packed(BOOK).start, 20}}, {"b.dat", BYTES("oops")}, {"c.dat", packed(BOOK)}};
    const Imported result = check_save("mixed", files, 3, PAIR);
    assert_contains(result.said, "left unread: a.dat: the packed data is cut short");
    assert_contains(result.said, "left unread: b.dat: this is not NBT");
    const GameFile wiped = {"a.dat", game_region(NULL, 0)};
    assert_contains(check_save("wiped", &wiped, 1, "refused").said, "not NBT");
    assert_contains(check_save("broken", files, 2, "refused").said, "the first of 2 faults: a.dat");
}

TEST(a_save_without_a_book_names_the_file_to_ask_for)
{
    const GameFile file = {"DIM_MYST13/data/villages.dat", packed("{data:{Tick:1}}")};
    assert_contains(check_save("wrong", &file, 1, "none").said, "data/agedata_13.dat");
    assert_contains(imported(fixture_path("wrong/DIM_MYST13/data")).said, "data/agedata_13.dat");
    const GameFile broken = {"DIM_MYST13/forcedchunks.dat", BYTES("")};
    assert_contains(check_save("worse", &broken, 1, "refused").said, "data/agedata_13.dat");
    const char *said = check_save("other", &(GameFile){"a.txt", BYTES("Caves")}, 1, "none").said;
    assert_contains(said, "playerdata/");
    assert_contains(said, "if a.txt is a typed list");
}

TEST(level_dat_names_the_biomes_of_mods)
{
    const GameFile files[] = {
        {"data/agedata_2.dat", packed("{Pages:[{symbol:'mystcraft:biome201'},{symbol:Biome202}]}")},
        {"level.dat",
         packed("{FML:{Registries:{'minecraft:blocks':{ids:[{K:'a:b',V:201}]},'minecraft:biomes':{"
                "ids:[{K:'hot:ash',V:201},{V:202,K:'hot:lava'}]}}}}")},
    };
    assert_contains(check_save("modded", files, 2, "? ?").said, "\"Biome202\" is hot:lava");
    fixture_file("pack/data/hot/worldgen/biome/ash.json", "{}");
    const Catalog *catalog = fixture_catalog_with(fixture_path("pack"));
    assert_string_equal(imported_with(catalog, fixture_path("modded"), (InputOptions){0}).pages,
                        "hot:biome/ash ?");
}

static double last_done;

static bool stop_halfway(double done)
{
    assert_true(done >= last_done && done <= 1);
    last_done = done;
    return done < 0.5;
}

TEST(progress_rises_and_can_stop_the_search)
{
    const Span region = game_region(&(GameChunk){0, 3, game_nbt(CHEST)}, 1);
    const GameFile files[] = {{"a.mca", region}, {"b.mca", region}, {"c.mca", region}};
    const InputOptions options = {.progress = stop_halfway};
    assert_contains(imported_with(fixture_catalog(), game_folder("long", files, 3), options).said,
                    "interrupted");
    assert_near(last_done, 0.5, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(damage_is_named),
        cmocka_unit_test(the_limits_are_named),
        cmocka_unit_test(a_long_list_of_other_things_is_no_fault),
        cmocka_unit_test(a_region_is_read_chunk_by_chunk),
        cmocka_unit_test(a_bad_chunk_hides_no_good_one),
        cmocka_unit_test(a_save_is_searched_for_every_form),
        cmocka_unit_test(a_bad_file_neither_hides_a_book_nor_passes),
        cmocka_unit_test(a_save_without_a_book_names_the_file_to_ask_for),
        cmocka_unit_test(level_dat_names_the_biomes_of_mods),
        cmocka_unit_test(progress_rises_and_can_stop_the_search),
    };
    return RUN_TESTS(tests);
}
