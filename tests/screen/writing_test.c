/* Picking pages into a book, and what the screen says about them. */
#include "base/text/text.h"
#include "tests/screen/screen.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

TEST(a_book_goes_from_picked_pages_to_the_plan_that_compile_writes)
{
    screen_new_home();
    Screen *screen = screen_start(80, 24, "binder edit a.book -o plan.json --seed 42");
    screen_expect(screen, "0 ▣ Link Panel");
    screen_try(screen, "/eternal rain" ENTER "flat" ENTER ESC, "2 ▪ Flat World ! +100");
    screen_expect(screen, "✔ bindable · partial · instability 100");
    screen_expect(screen, "out-of-order · +100");
    screen_expect(screen, "Eternal Rain (slot 1)");
    screen_expect(screen, "f moves it to slot 1");
    assert_int_equal(screen_count(screen, cell_is_red), 0);

    screen_try(screen, "/caves" ENTER ESC, "3 ▪ Caves ✖");
    screen_expect(screen, "terrain-mismatch");
    assert_true(cell_is_red(screen_find(screen, "Caves ✖")));
    assert_true(cell_is_red(screen_find(screen, "rejected")));
    assert_false(cell_is_red(screen_find(screen, "Flat World ! +100")));
    screen_try(screen, "w", "Cannot write the plan: the book is rejected. Caves needs");
    assert_false(home_has("plan.json"));

    screen_try(screen, "xw", "Wrote the plan to plan.json");
    screen_send(screen, "sq");
    assert_int_equal(screen_finish(screen), 0);
    assert_string_equal(fixture_read(home_path("plan.json")),
                        BINDER(NULL, "compile", home_path("a.book")).out);
}

TEST(every_tab_is_in_view_at_80_columns_and_the_arrows_go_round_them)
{
    Screen *screen = screen_open(80, 24, "link_panel");
    screen_expect(screen,
                  "Link Pages [Terrain] Biome Biome Generation Weather Season Lighting Sky");
    screen_expect(screen, "Modifier Celestial Feature Structure Block Pages Fluid Pages");
    screen_try(screen, "hh", "[Fluid Pages]");
    screen_try(screen, "ll" RIGHT RIGHT, "[Biome Generation]");
    screen_try(screen, "G", "▸ Huge Biome");
    screen_try(screen, "gjjk", "▸ Single Biome");
    screen_try(screen, LEFT RIGHT ENTER, "1 ▪ Single Biome");
    screen_close(screen);
}

TEST(enter_adds_after_the_cursor_and_a_and_c_follow_the_grammar)
{
    Screen *screen = screen_open(120, 36, "link_panel;Plains;Eternal Rain;Villages");
    screen_try(screen, "a", "▸ 1 ▪ Standard World");
    screen_try(screen, "/desert" ENTER ESC, "▸ 2 ▪ Desert");
    screen_try(screen, "/eternal storm" ESC, "c replaces slot 4.");
    screen_try(screen, "c", "▸ 4 ▪ Eternal Storm");
    screen_try(screen, "\tG/mineshafts" ESC "c", "▸ 5 ▪ Mineshafts");
    screen_try(screen, "/dark lighting\t", "▸ 5 ▪ Dark Lighting");
    screen_expect(screen, "Book 6/252");
    screen_expect(screen, "instability 0");
    screen_close(screen);
}

TEST(pages_move_repeat_and_go_and_every_change_can_be_undone)
{
    Screen *screen = screen_open(80, 24, "link_panel;Plains;Desert");
    screen_try(screen, "K", "▸ 1 ▪ Desert");
    screen_try(screen, "K", "The Link Panel stays first.");
    screen_try(screen, "Jd", "▸ 3 ▪ Desert");
    screen_try(screen, "_", "▸ 4 · Blank Page");
    screen_try(screen, "\033[3~xx", "Book 1/252");
    screen_try(screen, "uuuuuuuu", "There is nothing to undo.");
    screen_expect(screen, "▸ 2 ▪ Desert");
    assert_false(screen_shows(screen, "a.book*"));
    screen_try(screen, "\022", "1 ▪ Desert");
    screen_expect(screen, "a.book*");
    screen_close(screen);
}

TEST(the_search_ranks_matches_and_takes_set_expressions)
{
    Screen *screen = screen_open(160, 50, "link_panel");
    screen_try(screen, "/ice", "▸ Ice Block Pages");
    screen_try(screen, "\025pckd ice", "▸ Packed Ice");
    screen_try(screen, "\025qqqq" ENTER, "No page matches.");
    screen_try(screen, "\025(& [role:biome] [hosts:bastions]", "Not a set yet: this (");
    screen_try(screen, ")" DOWN ENTER, "1 ▪ Nether Wastes");
    screen_expect(screen, "Type part of a page's name");
    screen_close(screen);
}

TEST(the_picker_tells_what_a_page_would_do_without_any_red)
{
    Screen *screen = screen_open(120, 36, "link_panel;Flat World;Eternal Snow;Star Fissure");
    screen_try(screen, "/eternal storm", "Here: +600");
    screen_try(screen, "\025caves", "Here: fatal");
    screen_expect(screen, "Caves needs surface");
    assert_int_equal(screen_count(screen, cell_is_red), 0);
    screen_try(screen, "\025dungeons", "Here: no cost");
    screen_expect(screen, "Book 3/252");
    screen_close(screen);
}

TEST(a_full_book_takes_no_more_and_an_oversized_one_opens_whole)
{
    Screen *screen = screen_open(80, 24, "link_panel;Plains x254");
    screen_expect(screen, "Book 254/252");
    assert_true(cell_is_red(screen_find(screen, "253 ▪ Plains ✖")));
    screen_try(screen, "xx", "Book 252/252 · full");
    screen_expect(screen, "bindable");
    screen_try(screen, ENTER, "The book is full: it holds 252 pages");
    screen_try(screen, "d", "The book is full: it holds 252 pages");
    screen_try(screen, "\tgx/link panel" ENTER, "0 ▣ Link Panel");
    screen_expect(screen, "Book 252/252");
    screen_close(screen);
}

TEST(a_missing_panel_leaves_a_red_gap_that_a_picked_one_fills)
{
    Screen *screen = screen_open(80, 24, "name: Bare;Plains;Desert");
    assert_true(cell_is_red(screen_find(screen, "□ (no Link Panel) ✖")));
    screen_expect(screen, "✖ missing-link-panel");
    screen_try(screen, "h" ENTER, "0 ▣ Link Panel");
    screen_expect(screen, "bindable");
    screen_try(screen, "uf", "0 ▣ Link Panel");
    screen_try(screen, "x\001x", "Book 0/252");
    assert_int_equal(screen_count(screen, cell_is_red), 0);
    screen_close(screen);
}

TEST(the_book_ties_materials_and_the_age_names_each_origin)
{
    Screen *screen =
        screen_open(160, 50, "link_panel;Eternal Rain;Eternal Snow;Packed Ice;blank;Spikes;Rocks");
    screen_expect(screen, "1 ▫ Eternal Rain overridden");
    screen_expect(screen, "Packed Ice ╮");
    screen_expect(screen, "Blank Page │");
    screen_expect(screen, "Spikes ╯");
    screen_expect(screen, "Weather Eternal Snow slot 2");
    screen_expect(screen, "Spikes of Packed Ice slot 5");
    screen_expect(screen, "material seeded");
    screen_expect(screen, "Left to the seed: terrain, distribution, lighting, sun");
    screen_try(screen, "\tgj", "It has no effect: Eternal Snow");
    screen_close(screen);
}

TEST(diagnostics_are_visited_listed_and_fixed_in_single_steps)
{
    Screen *screen =
        screen_open(80, 24, "link_panel;Eternal Rain;Flat World;Normal Sun;Dark Lighting");
    screen_try(screen, "e", "▸ 2 ▪ Flat World");
    screen_try(screen, "E", "▸ 4 ▪ Dark Lighting");
    screen_try(screen, "!flat", "The rule:");
    screen_try(screen, ENTER "f", "▸ 1 ▪ Flat World");
    screen_expect(screen, "instability 100");
    screen_try(screen, "uF", "the score went from 200 to 0");
    screen_expect(screen, "3 ▪ Dark Lighting");
    screen_try(screen, "u", "instability 200");
    screen_close(screen);
}

TEST(fixing_a_book_with_fatal_pages_asks_before_dropping_them)
{
    Screen *screen = screen_open(80, 24, "link_panel;Flat World;Volcano");
    screen_try(screen, "F", "Turn those into");
    assert_false(screen_shows(screen, "misspelt"));
    screen_try(screen, "y", "bindable");
    screen_try(screen, "s", "Saved");
    assert_contains(fixture_read(home_path("a.book")), "Volcano");
    screen_close(screen);
}

TEST(fixing_a_book_offers_to_correct_misspelt_pages_in_one_step)
{
    Screen *screen = screen_open(80, 24, "link_panel;Jungel;Vilages x2");
    screen_try(screen, "F", "correct misspelt names first");
    screen_try(screen, ENTER, "bindable");
    screen_expect(screen, "1 ▪ Jungle");
    screen_expect(screen, "3 ▪ Villages");
    screen_try(screen, "u", "Jungel");
    screen_expect(screen, "Vilages");
    screen_close(screen);
}

TEST(a_rejected_book_is_not_said_to_satisfy_the_grammar)
{
    Screen *screen = screen_open(80, 24,
                                 "link_panel;Flat World;Desert;Single Biome Distribution;"
                                 "Eternal Rain;Dark Lighting;Normal Sun;Volcano");
    screen_expect(screen, "The Binder refuses a book with a fatal page.");
    screen_try(screen, "x", "Hint (!): The book is complete");
    screen_close(screen);
}

TEST(the_name_and_seed_are_set_checked_and_rerolled)
{
    Screen *screen = screen_open(80, 24, "name: Old;link_panel");
    screen_try(screen, "nFrost #1\t12x" ENTER, "12x");
    screen_expect(screen, "64-bit");
    screen_try(screen, "\177" ENTER, "Frost #1 · seed 12 ·");
    screen_send(screen, "r");
    screen_expect_gone(screen, "seed 12 ·");
    screen_try(screen, "uu", "Old · a.book ✔");
    screen_close(screen);
}

TEST(mods_and_the_version_switch_live)
{
    Screen *screen = screen_open(80, 24, "link_panel;Eternal Winter;Flat World");
    screen_expect(screen, "rejected");
    screen_try(screen, "m" ENTER, "[✔] sereneseasons");
    screen_expect(screen, "bindable");
    screen_try(screen, "Create" ENTER, "[✔] create");
    screen_try(screen, ESC "M0.1" ENTER, "0.4.3.0");
    screen_try(screen, DOWN ENTER, "v0.4.3.0");
    assert_true(cell_is_red(screen_find(screen, "Flat World ✖")));
    screen_try(screen, "u", "bindable");
    screen_close(screen);
}

TEST(the_odds_follow_each_edit_and_agree_with_the_command)
{
    Screen *screen = screen_open(160, 50, "seed: 5;link_panel;Plains");
    screen_try(screen, "2z", "100,000 seeds");
    const char *odds = BINDER(NULL, "odds", home_path("a.book"), "--json").out;
    const double share = strtod(json_at(odds, "weather.normal"), NULL) / 1000;
    screen_expect(screen, text_format(fixture_arena(), "Normal Weather %.1f%%", share));
    screen_try(screen, "/overcast" ENTER ESC "2G", "Weather Overcast");
    screen_try(screen, "zp", "Pinned");
    screen_expect(screen, "complete");
    screen_try(screen, "u", "Book 2/252");
    screen_close(screen);
}

TEST(the_help_is_searched_and_runs_an_action)
{
    Screen *screen = screen_open(80, 24, "link_panel;Plains");
    screen_try(screen, "?", "Add the picked page");
    screen_try(screen, "dupl", "▸ d Duplicate");
    screen_try(screen, ENTER, "2 ▪ Plains");
    screen_close(screen);
}

TEST(a_count_in_the_search_adds_that_many_pages_in_one_step)
{
    Screen *screen = screen_open(80, 24, "link_panel");
    screen_try(screen, "/villages x3", "3 copies go in.");
    screen_try(screen, ENTER, "▸ 3 ▪ Villages");
    screen_try(screen, "2× plains\t", "▸ 2 ▪ Plains");
    screen_try(screen, "dungeons x99999999999999999999" ENTER, "too full");
    screen_try(screen, ESC "uu", "Book 0/252");
    screen_close(screen);
}

TEST(an_alt_key_is_one_key_which_moves_by_word_or_does_nothing)
{
    Screen *screen = screen_open(80, 24, "link_panel;Eternal Rain;Flat World");
    screen_try(screen, "\033x/packed ice\033b\033b\033f\033qX", "/ packedX ice");
    screen_expect(screen, "2 ▪ Flat World ! +100");
    screen_close(screen);
}

TEST(the_fix_key_adds_the_biome_that_a_structure_lacks)
{
    Screen *screen = screen_open(
        120, 24, "link_panel;Standard World;Jungle;Swamp;Tiled Biome Distribution;Villages");
    screen_expect(screen, "biome-override");
    screen_try(screen, "f", "instability 0");
    screen_expect(screen, "Jungle");
    screen_expect(screen, "Villages");
    screen_close(screen);
}

TEST(fixing_a_clash_offers_to_change_the_terrain_and_keep_the_features)
{
    Screen *screen = screen_open(80, 24, "link_panel;Flat World;Caves");
    screen_try(screen, "F", "t change the terrain");
    screen_try(screen, "t", "bindable");
    screen_expect(screen, "▪ Caves");
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_book_goes_from_picked_pages_to_the_plan_that_compile_writes),
        cmocka_unit_test(every_tab_is_in_view_at_80_columns_and_the_arrows_go_round_them),
        cmocka_unit_test(enter_adds_after_the_cursor_and_a_and_c_follow_the_grammar),
        cmocka_unit_test(pages_move_repeat_and_go_and_every_change_can_be_undone),
        cmocka_unit_test(the_search_ranks_matches_and_takes_set_expressions),
        cmocka_unit_test(the_picker_tells_what_a_page_would_do_without_any_red),
        cmocka_unit_test(a_full_book_takes_no_more_and_an_oversized_one_opens_whole),
        cmocka_unit_test(a_missing_panel_leaves_a_red_gap_that_a_picked_one_fills),
        cmocka_unit_test(the_book_ties_materials_and_the_age_names_each_origin),
        cmocka_unit_test(diagnostics_are_visited_listed_and_fixed_in_single_steps),
        cmocka_unit_test(fixing_a_book_with_fatal_pages_asks_before_dropping_them),
        cmocka_unit_test(fixing_a_book_offers_to_correct_misspelt_pages_in_one_step),
        cmocka_unit_test(a_rejected_book_is_not_said_to_satisfy_the_grammar),
        cmocka_unit_test(the_name_and_seed_are_set_checked_and_rerolled),
        cmocka_unit_test(mods_and_the_version_switch_live),
        cmocka_unit_test(the_odds_follow_each_edit_and_agree_with_the_command),
        cmocka_unit_test(the_help_is_searched_and_runs_an_action),
        cmocka_unit_test(a_count_in_the_search_adds_that_many_pages_in_one_step),
        cmocka_unit_test(an_alt_key_is_one_key_which_moves_by_word_or_does_nothing),
        cmocka_unit_test(the_fix_key_adds_the_biome_that_a_structure_lacks),
        cmocka_unit_test(fixing_a_clash_offers_to_change_the_terrain_and_keep_the_features),
    };
    return RUN_TESTS(tests);
}
