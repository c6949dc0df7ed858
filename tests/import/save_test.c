/* Whole files: damaged NBT, regions, folders and zips. */
#include "base/limits.h"
#include "tests/import/game_files.h"
#include "tests/import/outcome.h"

#include <lz4.h>
#include <string.h>
#include <xxhash.h>

#define PAIR "link_panel terrain/flat"
#define BOOK NAMED("A")
#define NAMED(name) "{data:{AgeName:" name ",Pages:[{linkpanel:{}},{symbol:Flat}]}}"
#define CHEST_OF(book)                                                                             \
    "{block_entities:[{id:'minecraft:chest',Items:[{id:'mod:book',tag:" book "}]}]}"
#define CHEST CHEST_OF(BOOK)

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
                                {33, 2, game_zlib(game_nbt(CHEST_OF(NAMED("B"))))},
                                {40, 2, game_zlib(game_nbt("{a:1}"))},
                                {1023, 3, game_nbt(CHEST_OF(NAMED("C")))}};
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
    assert_contains(refusal("lz4", game_region(chunks, 1)), "cut short");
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
        {"level.dat", packed("{Data:{RandomSeed:1L,Player:{Inventory:[" NAMED("B") "]}}}")},
        {"level.dat_old", packed(BOOK)},
        {"logs/1.log.gz", game_gzip(BYTES("[x/INFO]: \xFF" NAMED("C")))},
        {"playerdata/069a79f4-44e9-4726-a5be-fca90e38aaf5.dat", packed(NAMED("D"))},
        {"region/r.0.0.mca", game_region(&(GameChunk){0, 3, game_nbt(CHEST_OF(NAMED("E")))}, 1)},
        {"region/r.0.1.mca", BYTES("")},
        {"renamed", packed(NAMED("F"))},
        {"same-again.dat", packed(BOOK)},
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
    const GameFile broken = {"DIM_MYST13/forcedchunks.dat", BYTES("\n")};
    assert_contains(check_save("worse", &broken, 1, "refused").said, "data/agedata_13.dat");
    const char *said = check_save("other", &(GameFile){"a.txt", BYTES("Caves")}, 1, "none").said;
    assert_contains(said, "playerdata/");
    assert_contains(said, "if a.txt is a typed list");
}

TEST(what_cannot_hold_a_book_is_passed_over)
{
    const GameFile files[] = {{"backups/old.zip", BYTES("PK\3\4 cut")},
                              {"world/data/empty.dat", BYTES("")},
                              {"world/data/other_mod.dat", BYTES("oops")},
                              {"world/icon.png", BYTES("")},
                              {"world/playerdata/a.dat", packed("{Inventory:[]}")},
                              {"world/playerdata/b.dat", BYTES("oops")}};
    const Imported result = imported(game_folder("clean", files, 5));
    assert_string_equal(result.pages, "none");
    assert_int_equal(result.input->passed_over.count, 4);
    assert_contains(imported(game_folder("unread", files, 6)).said, "playerdata/b.dat");
    assert_contains(imported(game_folder("no-save", files, 1)).said, "backups/old.zip");
}

TEST(joined_gzip_files_are_read_whole)
{
    const Span joined = game_repeat(game_gzip(BYTES("[x/INFO]: hello\n")), BYTES(""), 0,
                                    game_gzip(BYTES("[x/INFO]: " BOOK)));
    assert_string_equal(imported(game_file("joined.log.gz", joined)).pages, PAIR);
}

static Span lz4_stream(Span plain)
{
    enum { SUM_AT = 17, HEADER = 21, ROOM = 255 };
    char *bytes = ARENA_NEW(fixture_arena(), char, 2 * HEADER + ROOM);
    const int size = LZ4_compress_default(plain.start, bytes + HEADER, (int)plain.length, ROOM);
    require(size > 0 && plain.length <= ROOM);
    sprintf(bytes, "LZ4Block\x26%c%c%c%c%c", size, 0, 0, 0, (int)plain.length);
    const uint32_t sum = XXH32(plain.start, plain.length, 0x9747B28C) & 0x0FFFFFFF;
    for (int32_t i = 0; i < HEADER - SUM_AT; i++)
        bytes[SUM_AT + i] = (char)(sum >> (8 * i));
    sprintf(bytes + HEADER + size, "LZ4Block\x16");
    return (Span){bytes, (size_t)(2 * HEADER + size)};
}

TEST(lz4_chunks_are_read_also_from_their_own_file)
{
    const Span chunk = lz4_stream(game_nbt(CHEST));
    const Span region = game_region(&(GameChunk){0, 4, chunk}, 1);
    assert_string_equal(imported(game_file("r.0.0.mca", region)).pages, PAIR);
    const GameFile files[] = {{"region/r.1.0.mca", game_region(&(GameChunk){1, 132, BYTES("")}, 1)},
                              {"region/c.33.0.mcc", chunk}};
    assert_int_equal(check_save("loose", files, 2, PAIR).input->faults.count, 0);
    assert_contains(check_save("lost", files, 1, "refused").said, "region/c.33.0.mcc");
}

TEST(an_lz4_chunk_with_a_changed_letter_is_no_book)
{
    /* As lz4-java 1.8.0 wrote it. */
    char stream[] = "LZ4Block\x16#\0\0\0#\0\0\0\xC8y\xC1\x0E"
                    "\n\0\0\t\0\5Pages\b\0\0\0\2\0\nlink_panel\0\4Flat\0"
                    "LZ4Block\x16\0\0\0\0\0\0\0\0\0\0\0\0";
    const GameChunk chunk = {0, 4, {stream, sizeof stream - 1}};
    assert_string_equal(imported(game_file("r.0.0.mca", game_region(&chunk, 1))).pages, PAIR);
    *(char *)memchr(stream, 'F', sizeof stream) = 'P';
    assert_contains(refusal("r.0.0.mca", game_region(&chunk, 1)), "packed data is damaged");
}

TEST(a_trade_is_no_book_and_a_record_goes_with_its_book)
{
    const Span trade = packed("{Offers:{Recipes:[{sell:{id:'mod:book',tag:" BOOK "}}]}}");
    assert_string_equal(imported(game_file("villager.dat", trade)).pages, "none");
    const Imported age = imported(game_file(
        "agedata_1.dat", packed("{data:{Symbols:[TerrainNether,Biome2],Pages:[{linkpanel:{}}]}}")));
    assert_string_equal(age.pages, "link_panel");
    assert_string_equal(fixture_pages(fixture_catalog(), &age.input->recorded),
                        "link_panel terrain/cave biome/desert");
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
        cmocka_unit_test(what_cannot_hold_a_book_is_passed_over),
        cmocka_unit_test(joined_gzip_files_are_read_whole),
        cmocka_unit_test(lz4_chunks_are_read_also_from_their_own_file),
        cmocka_unit_test(an_lz4_chunk_with_a_changed_letter_is_no_book),
        cmocka_unit_test(a_trade_is_no_book_and_a_record_goes_with_its_book),
        cmocka_unit_test(level_dat_names_the_biomes_of_mods),
        cmocka_unit_test(progress_rises_and_can_stop_the_search),
    };
    return RUN_TESTS(tests);
}
