#include "base/text/text.h"
#include "tests/import/game_files.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#define TWO_BOOKS                                                                                  \
    "{Inventory:[{tag:{DisplayName:Riven,Pages:[{linkpanel:{}},{symbol:Flat}]}}],EnderItems:[{"    \
    "tag:{Pages:[{linkpanel:{}},{symbol:MoonNormal},{symbol:Void}]}}]}"

static const char *player_file(void)
{
    return game_file("player.dat", game_gzip(game_nbt(TWO_BOOKS)));
}

TEST(the_book_goes_to_standard_output_and_the_notes_to_standard_error)
{
    const Outcome run =
        BINDER("Flat, Mineshfats, Volcano", "import", "-", "--name", "A", "--seed", "4");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, "# Imported from a typed list.\nname: A\nseed: "
                                 "4\n\nlink_panel\nterrain/flat\nstructure/mineshafts\nVolcano\n");
    assert_contains(run.err, "line 1: \"Mineshfats\": Corrected to Mineshafts");
    assert_contains(run.err, "added the Link Panel");
    assert_contains(run.err, "slot 3: kept \"Volcano\" as an unknown page");
}

TEST(several_books_must_be_picked_from)
{
    static const char LISTING[] = "1  Riven        2 pages  Inventory[0].tag.Pages\n"
                                  "2  (unnamed)    3 pages  EnderItems[0].tag.Pages\n";
    Outcome run = BINDER(NULL, "import", player_file());
    assert_int_equal(run.status, 2);
    assert_contains(TEXT_JOIN(fixture_arena(), run.out, run.err), LISTING);
    run = BINDER(NULL, "import", player_file(), "--list");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, LISTING);
    assert_contains(BINDER(NULL, "import", player_file(), "--pick", "2").out, "terrain/void");
    assert_int_equal(BINDER(NULL, "import", player_file(), "--pick", "3").status, 2);
    assert_int_equal(BINDER(NULL, "import", player_file(), "--pick", "0").status, 2);
    assert_int_equal(BINDER(NULL, "import", player_file(), "--pick", "1", "--list").status, 2);
    assert_contains(BINDER(NULL, "check", player_file()).err, "binder import --list");
}

TEST(no_book_is_status_1_and_a_fault_status_2)
{
    fixture_file("kept.book", "link_panel\n");
    assert_int_equal(BINDER("{a:1}", "import", "-", "-o", "kept.book").status, 1);
    assert_int_equal(BINDER("{a:1}", "import", "-", "--list").status, 1);
    assert_int_equal(
        BINDER("{pages:[{symbol:Flat},<...>]}", "import", "-", "-o", "kept.book").status, 2);
    assert_string_equal(fixture_read(fixture_path("kept.book")), "link_panel\n");
}

TEST(a_save_is_never_overwritten)
{
    const Outcome run = BINDER(NULL, "import", player_file(), "--pick", "1", "-o", "player.dat");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "its own source");
}

TEST(check_says_that_a_page_is_from_legacy)
{
    player_file();
    const Outcome run =
        run_shell("binder import player.dat --pick 2 -o age.book 2>notes && binder check age.book");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "Legacy page with no counterpart");
}

TEST(binary_data_comes_through_a_pipe_too)
{
    game_zip("age.zip", &(GameFile){"a.dat", game_gzip(game_nbt("{Pages:[{linkpanel:{}}]}"))}, 1);
    const Outcome run = run_shell("cat age.zip | binder check - --json");
    assert_string_equal(json_at(run.out, "pages"), "[\"rivencraft:link_panel\"]");
}

TEST(what_was_passed_over_is_counted_after_the_answer)
{
    const GameFile files[] = {{"level.dat", game_gzip(game_nbt("{a:1}"))}, {"icon.png", BYTES("")}};
    game_folder("world", files, COUNT_OF(files));
    const Outcome run = BINDER(NULL, "import", "world");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "agedata_N.dat\nbinder: world: passed over 1 file ");
    assert_lacks(run.err, "icon.png");
    assert_contains(BINDER(NULL, "import", "world", "--verbose").err, "icon.png");
}

TEST(no_control_character_gets_through)
{
    const Outcome run =
        BINDER("{title:'a\\x1B[2J',pages:[{symbol:'b\\x1B\\nseed: 1'}]}", "import", "-");
    assert_int_equal(run.status, 0);
    assert_lacks(run.out, "\x1B");
    assert_lacks(run.out, "\nseed: 1\n");
    assert_lacks(run.err, "\x1B");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_book_goes_to_standard_output_and_the_notes_to_standard_error),
        cmocka_unit_test(several_books_must_be_picked_from),
        cmocka_unit_test(no_book_is_status_1_and_a_fault_status_2),
        cmocka_unit_test(a_save_is_never_overwritten),
        cmocka_unit_test(check_says_that_a_page_is_from_legacy),
        cmocka_unit_test(binary_data_comes_through_a_pipe_too),
        cmocka_unit_test(what_was_passed_over_is_counted_after_the_answer),
        cmocka_unit_test(no_control_character_gets_through),
    };
    return RUN_TESTS(tests);
}
