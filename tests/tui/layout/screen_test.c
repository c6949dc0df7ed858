/* What stands where, and that it can be read. */
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/tui/driver.h"

TEST(the_link_panel_is_always_there_from_100_by_30_and_a_tab_below_that)
{
    App *app = drive_open(100, 30, "link_panel;Flat World");
    for (const char *key = "1234"; *key; key++) {
        drive_key(app, *key);
        assert_contains(drive_text(app), "5 Link Panel");
    }
    drive_type(app, "45");
    canvas_resize(&app->canvas, 80, 24);
    app->stale = true;
    assert_contains(drive_text(app), "1 Age 2 Odds 3 Map 5 Panel");
    assert_ptr_equal(app->view, app->focus);
    app_free(app);
}

TEST(enter_acts_on_the_pane_in_focus_and_adds_no_page_there)
{
    for (const char *view = "235"; *view; view++) {
        App *app = drive_open(100, 30, "link_panel");
        drive_key(app, *view);
        drive_settle(app);
        drive_type(app, "j\r");
        assert_int_equal(app->document.book.count, 1);
        assert_int_equal(app->document.book.directive_count, *view == '2');
        app_free(app);
    }
}

TEST(at_80_by_24_no_label_stands_alone_and_the_legend_counts_what_it_leaves_out)
{
    App *app = drive_open(80, 24,
                          "seed: 1;link_panel;Flat World;Plains;Desert;Forest;Taiga;Swamp;"
                          "Jungle;Savanna;Badlands;Tiny Biome Distribution;Villages");
    drive_type(app, "\t\t");
    assert_contains(drive_text(app), "Distribution Tiny");
    drive_type(app, "G");
    assert_contains(drive_text(app), "Structures Villages");
    drive_type(app, "3");
    assert_contains(drive_text(app), " more ");
    app_free(app);
}

TEST(a_long_seed_is_shortened_and_the_distribution_has_one_name_beside_its_tab)
{
    App *app = drive_open(160, 28, "seed: -4172144997902289642;link_panel;Tiny Biome Distribution");
    drive_type(app, "ll");
    assert_contains(drive_text(app), "seed -417…9642");
    assert_contains(drive_text(app), "[Biome Generation]");
    assert_contains(drive_text(app), "╭ Distribution ─");
    drive_type(app, "x");
    assert_lacks(drive_text(app), "controller");
    drive_type(app, "u!");
    assert_int_equal(app->dialog->item_count, 1);
    app_free(app);
}

TEST(the_page_that_puts_others_out_of_order_is_marked_and_its_fix_mends_them_all)
{
    App *app = drive_open(
        120, 28, "link_panel;Eternal Rain;Flat World;Plains;Desert;Tiny Biome Distribution");
    assert_contains(drive_text(app), "Eternal Rain ↓ early");
    assert_contains(drive_text(app), "instability 400");
    drive_type(app, "e");
    assert_contains(drive_text(app), "4 later pages pay");
    drive_type(app, "f");
    assert_contains(drive_text(app), "instability 0");
    app_free(app);
}

TEST(a_missing_mod_is_met_with_the_key_that_switches_it_on)
{
    App *app = drive_open(80, 24, "link_panel;Eternal Winter");
    assert_contains(drive_text(app), "press m");
    assert_lacks(drive_text(app), "mods:");
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_link_panel_is_always_there_from_100_by_30_and_a_tab_below_that),
        cmocka_unit_test(enter_acts_on_the_pane_in_focus_and_adds_no_page_there),
        cmocka_unit_test(
            at_80_by_24_no_label_stands_alone_and_the_legend_counts_what_it_leaves_out),
        cmocka_unit_test(a_long_seed_is_shortened_and_the_distribution_has_one_name_beside_its_tab),
        cmocka_unit_test(
            the_page_that_puts_others_out_of_order_is_marked_and_its_fix_mends_them_all),
        cmocka_unit_test(a_missing_mod_is_met_with_the_key_that_switches_it_on),
    };
    return RUN_TESTS(tests);
}
