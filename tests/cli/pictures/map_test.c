/* `binder map`, as a user runs it. */
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#include <png.h>
#include <unistd.h>

static const char BOOK[] =
    "name: Tessel\nseed: 7\nlink_panel\nterrain/flat\nbiome/plains\nbiome/desert\n"
    "controller/tiled\nfeature/star_fissure\nstructure/villages x4\nstructure/mineshafts\n";

static int32_t number_at(const char *json, const char *path)
{
    int64_t number = 0;
    require(text_to_int64(json_at(json, path), &number));
    return (int32_t)number;
}

static png_image header_of(const char *name)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    require(png_image_begin_read_from_file(&png, fixture_path(name)));
    png_image_free(&png);
    return png;
}

TEST(without_colour_the_map_is_glyphs_with_a_legend)
{
    const Outcome run =
        BINDER(BOOK, "map", "-", "--size", "64", "--pixels", "8", "--center", "-32,-32");
    assert_int_equal(run.status, 0);
    assert_true(
        text_starts_with(run.out, "..::..::\n::..::..\n..::..::\n::..::..\nTessel: Flat World"));
    assert_contains(run.out, ".  50% Plains");
    assert_contains(run.out, "V Villages x4");
    assert_contains(run.out, "An impression of the Age");
    assert_string_equal(
        BINDER(BOOK, "map", "-", "--size=32", "--pixels=2", "--center= -16, -16", "--bare").out,
        ".:\n");
}

TEST(with_colour_it_is_half_blocks_unless_the_locale_lacks_them)
{
    fixture_file("a.book", BOOK);
    const char *indexed =
        run_shell("LC_ALL=C.UTF-8 COLORTERM= binder map a.book --color always").out;
    assert_contains(indexed, "▀");
    assert_contains(indexed, "\033[48;5;");
    assert_contains(
        run_shell("LC_ALL=C.UTF-8 COLORTERM=truecolor binder map a.book --color always").out,
        "\033[48;2;");
    assert_lacks(run_shell("LC_ALL=C binder map a.book --color always").out, "▀");
}

TEST(json_lists_the_sites_of_the_square_and_columns_agree_with_it)
{
    const char *json = BINDER(BOOK, "map", "-", "--json").out;
    assert_string_equal(json_at(json, "spawn"), "[0,0]");
    assert_string_equal(json_at(json, "warnings"), "[]");
    assert_string_equal(json_at(json, "area"), "[-512,-512,511,511]");
    assert_string_equal(json_at(json, "sites.0.kind"), "\"villages\"");
    assert_string_equal(json_at(json, "sites.0.surface"), "true");
    assert_string_equal(json_at(json, "sites.0.y"), "-61");
    const int32_t villages = number_at(json, "kinds.0.placed");
    const int32_t count = cJSON_GetArraySize(json_field(parsed_json(json), "sites"));
    assert_int_equal(count, villages + number_at(json, "kinds.1.placed") + 1);
    assert_string_equal(json_at(json, text_format(fixture_arena(), "sites.%d.surface", villages)),
                        "false");
    assert_string_equal(json_at(json, text_format(fixture_arena(), "sites.%d.kind", count - 1)),
                        "\"star_fissure\"");

    const char *place = text_format(fixture_arena(), "%d,%d", number_at(json, "sites.0.x"),
                                    number_at(json, "sites.0.z"));
    const char *column = BINDER(BOOK, "map", "-", "--column", place).out;
    assert_string_equal(json_at(column, "biome"), json_at(json, "sites.0.biome"));
    assert_string_equal(json_at(column, "cover"), "\"villages\"");
    assert_string_equal(BINDER(BOOK, "map", "-", "--json", "--threads", "1").out, json);
}

TEST(a_column_in_the_void_has_no_height)
{
    assert_string_equal(BINDER("link_panel\nterrain/void\nbiome/taiga\ncontroller/single\n", "map",
                               "-", "--column", "30000000,-30000000")
                            .out,
                        "{\"height\":null,\"biome\":\"minecraft:taiga\",\"water_depth\":0}\n");
}

TEST(a_picture_has_a_legend_unless_it_is_bare)
{
    assert_int_equal(BINDER(BOOK, "map", "-", "--pixels", "100", "--bare", "-o", "bare.png").status,
                     0);
    assert_true(header_of("bare.png").width == 100 && header_of("bare.png").height == 100);
    assert_contains(BINDER(BOOK, "map", "-", "--pixels", "100", "-o", "full.png").out, "placed");
    assert_true(header_of("full.png").width > 300 && header_of("full.png").height > 300);
    assert_string_equal(
        json_at(BINDER(BOOK, "map", "-", "--pixels", "9", "-o", "both.png", "--json").out, "spawn"),
        "[0,0]");
    assert_true(header_of("both.png").width > 9);
    assert_true(
        text_starts_with(BINDER(BOOK, "map", "-", "--pixels", "9", "-o", "-").out, "\x89PNG"));
}

TEST(a_view_that_is_too_wide_says_so)
{
    assert_contains(BINDER(BOOK, "map", "-", "--size", "60000000").out,
                    "too wide to mark every site");
    assert_contains(
        BINDER(BOOK, "map", "-", "--size", "60000000", "--pixels", "50", "--bare", "-o", "wide.png")
            .err,
        "too wide");
    const char *json = BINDER(BOOK, "map", "-", "--size", "60000000", "--json").out;
    assert_contains(json_at(json, "warnings.1"), "villages");
    assert_string_equal(json_at(json, "sites.0.kind"), "\"star_fissure\"");
}

TEST(nothing_stands_past_the_edge_of_the_world)
{
    const char *json =
        BINDER(BOOK, "map", "-", "--center", "30000000,-30000000", "--size", "3000", "--json").out;
    const cJSON *site = NULL;
    assert_true(number_at(json, "kinds.0.placed") > 10);
    cJSON_ArrayForEach (site, json_field(parsed_json(json), "sites"))
        assert_true(json_field(site, "x")->valueint <= 30000000 &&
                    json_field(site, "z")->valueint >= -30000000);
}

TEST(bad_options_are_refused_by_name)
{
    const char *const cases[][3] = {
        {"--center", "30000001,0", "30,000,000"},
        {"--column", "0,-99999999999999999999", "30,000,000"},
        {"--center", "12", "X,Z"},
        {"--center", "1,2,3", "X,Z"},
        {"--size", "60000001", "60,000,000"},
        {"--size", "0", "--size"},
        {"--pixels", "16385", "16,384"},
        {"--threads", "0", "--threads"},
        {"--output", "no/such/folder/a.png", "no/such/folder"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Outcome run = BINDER(BOOK, "map", "-", cases[i][0], cases[i][1]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][2]);
        assert_string_equal(run.out, "");
    }
    assert_int_equal(BINDER(BOOK, "map", "-", "--column", "0,0", "-o", "a.png").status, 2);
}

TEST(a_picture_never_replaces_its_own_book)
{
    fixture_file("own.book", BOOK);
    assert_int_equal(BINDER(NULL, "map", "own.book", "-o", "./own.book").status, 2);
    assert_string_equal(fixture_read(fixture_path("own.book")), BOOK);
}

TEST(a_rejected_book_has_no_map)
{
    const Outcome run =
        BINDER("link_panel\nterrain/flat\nfeature/rocks\n", "map", "-", "-o", "rejected.png");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "terrain-mismatch");
    assert_int_not_equal(access(fixture_path("rejected.png"), F_OK), 0);
}

TEST(a_name_reaches_the_terminal_as_text)
{
    assert_lacks(BINDER(BOOK, "map", "-", "--name", "a\033[2Jb").out, "\033");
}

static void write_profile(const char *noise)
{
    fixture_file("pack/data/mod/rivencraft/profiles/deep.json",
                 TEXT_JOIN(fixture_arena(), "{\"ground\": \"cave\", \"noise\": \"", noise,
                           "\", \"biome_preset\": \"minecraft:nether\", \"dimension_type\": "
                           "\"minecraft:the_nether\"}"));
}

TEST(a_frozen_plan_needs_only_the_registry_entries_of_its_profile)
{
    fixture_file("pack/data/mod/rivencraft/symbols/deep.json",
                 "{\"schema\": 2, \"name\": \"Deep\", \"category\": \"terrain\", \"semantics\": "
                 "{\"role\": \"terrain\", \"value\": \"mod:deep\"}}");
    const char *book =
        "link_panel\nmod:deep\ncontroller/native\nfeature/star_fissure\nstructure/bastions x9\n";
    write_profile("minecraft:nether");
    const char *plan = BINDER(book, "compile", "-", "--pack", "pack").out;
    const Outcome frozen = BINDER(plan, "map", "-", "--json");
    assert_contains(frozen.out, "\"kind\":\"bastions\",\"x\"");
    assert_string_equal(frozen.out, BINDER(book, "map", "-", "--json", "--pack", "pack").out);

    fixture_file("pack/data/mod/worldgen/noise_settings/deep.json", "{}");
    write_profile("mod:deep");
    plan = BINDER(book, "compile", "-", "--pack", "pack").out;
    assert_int_equal(BINDER(plan, "map", "-", "--pack", "pack").status, 0);
    const Outcome refused = BINDER(plan, "map", "-");
    assert_int_equal(refused.status, 2);
    assert_contains(refused.err, "mod:deep");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_colour_the_map_is_glyphs_with_a_legend),
        cmocka_unit_test(with_colour_it_is_half_blocks_unless_the_locale_lacks_them),
        cmocka_unit_test(json_lists_the_sites_of_the_square_and_columns_agree_with_it),
        cmocka_unit_test(a_column_in_the_void_has_no_height),
        cmocka_unit_test(a_picture_has_a_legend_unless_it_is_bare),
        cmocka_unit_test(a_view_that_is_too_wide_says_so),
        cmocka_unit_test(nothing_stands_past_the_edge_of_the_world),
        cmocka_unit_test(bad_options_are_refused_by_name),
        cmocka_unit_test(a_picture_never_replaces_its_own_book),
        cmocka_unit_test(a_rejected_book_has_no_map),
        cmocka_unit_test(a_name_reaches_the_terminal_as_text),
        cmocka_unit_test(a_frozen_plan_needs_only_the_registry_entries_of_its_profile),
    };
    return RUN_TESTS(tests);
}
