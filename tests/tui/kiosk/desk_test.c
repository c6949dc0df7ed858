#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/tui/kiosk/kiosk_driver.h"

TEST(typing_searches_and_every_action_is_a_button)
{
    App *app = kiosk_with_empty_book((DemoOptions){0});
    drive_type(app, "eternal rain");
    drive_click(app, "[Add] Enter");
    drive_type(app, "flat world\r");
    assert_string_equal(kiosk_pages(app), "weather/rain terrain/flat");
    assert_shows(app, "Instability 100");
    drive_click(app, "[Move up");
    assert_string_equal(kiosk_pages(app), "terrain/flat weather/rain");
    drive_click(app, "[Move down");
    drive_click(app, "[Remove");
    assert_string_equal(kiosk_pages(app), "weather/rain");
    drive_click(app, "[Undo");
    drive_click(app, "[Redo");
    assert_string_equal(kiosk_pages(app), "weather/rain");
    const int64_t seed = app->document.book.seed;
    drive_click(app, "[Reroll");
    assert_int_not_equal(app->document.book.seed, seed);
    assert_shows(app, "has no effect in the game yet");
    app_free(app);
}

TEST(a_button_stays_where_it_is_and_fix_finds_the_page)
{
    App *app = kiosk_with_empty_book((DemoOptions){0});
    const Rect fix = drive_find(app, "[Fix] F4");
    drive_type(app, "spikes\rflat world\r");
    drive_key(app, KEY_F(9));
    assert_shows(app, "The Binder refuses this book.");
    assert_true(rect_equal(drive_find(app, "[Fix] F4"), fix));
    drive_key(app, KEY_F(5));
    drive_type(app, "eternal rain\rstar fissure\r");
    for (int32_t click = 0; click < 3; click++)
        drive_click(app, "[Fix] F4");
    assert_true(rect_equal(drive_find(app, "[Fix] F4"), fix));
    assert_shows(app, "Nothing in your book needs fixing.");
    assert_int_equal(app->document.binding->reading->instability, 0);
    assert_int_equal(app->document.cursor, 3);
    app_free(app);
}

TEST(a_second_terrain_may_replace_the_first_or_be_added_anyway)
{
    App *app = kiosk_with_empty_book((DemoOptions){0});
    drive_type(app, "flat world\reternal rain\rvoid world\r");
    assert_shows(app, "Your book has Flat World already");
    drive_key(app, KEYCODE_ENTER);
    assert_string_equal(kiosk_pages(app), "terrain/void weather/rain");
    drive_type(app, "eternal snow\r");
    drive_click(app, "Add it anyway");
    assert_string_equal(kiosk_pages(app), "terrain/void weather/rain weather/snow");
    drive_type(app, "flat world\r");
    drive_click(app, "Add it anyway");
    assert_int_equal(app->document.binding->reading->instability, 1000);
    drive_key(app, KEY_F(5));
    drive_type(app, "eternal snow\r\r");
    assert_int_equal(app->document.book.count, 4);
    app_free(app);
}

TEST(so_may_a_biome_where_there_is_room_for_one)
{
    App *app = kiosk_with_empty_book((DemoOptions){0});
    drive_type(app, "desert\rsingle biome\rswamp\r");
    assert_contains(app->dialog->text, "has room for only one biome. Replace it with Swamp?");
    drive_type(app, "\rlarge biome\r\rdesert\r");
    assert_string_equal(kiosk_pages(app), "biome/swamp controller/large biome/desert");
    app_free(app);
}

TEST(a_page_that_needs_a_missing_mod_is_out_of_sight)
{
    App *app = kiosk_with_empty_book((DemoOptions){0});
    assert_hides(app, "Season");
    drive_type(app, "eternal winter");
    assert_hides(app, "Eternal Winter");
    app_free(app);

    StringList mods = {0};
    strings_add(&mods, "sereneseasons");
    app = demo_start((UiOptions){.kiosk = true, .overrides.mods = &mods}, (DemoOptions){0});
    drive_type(app, "x\reternal winter\r");
    assert_contains(kiosk_pages(app), "season/winter");
    app_free(app);
    strings_free(&mods);
}

TEST(the_keys_of_the_ordinary_screen_do_nothing)
{
    App *app = kiosk_with_empty_book((DemoOptions){0});
    drive_type(app, "flat world\r\001\030\026\023\003");
    drive_key(app, KEYCODE_CTRL | KEYCODE_UP);
    app_handle(app, &(Event){.kind = EVENT_PASTE, .text = "Desert, Ice", .size = 11}, app->now);
    assert_string_equal(kiosk_pages(app), "terrain/flat");
    assert_false(app->requests.quit || app->requests.suspend || app->dialog);
    drive_key(app, KEYCODE_CONTROL('z'));
    assert_string_equal(kiosk_pages(app), "");
    drive_key(app, KEYCODE_CONTROL('q'));
    assert_true(app->requests.quit);
    app_free(app);
}

TEST(as_in_the_game_there_are_only_tooltips_red_marks_and_a_refusal)
{
    App *app = kiosk_with_empty_book((DemoOptions){.as_in_game = true, .record = "plain"});
    drive_type(app, "eternal rain\reternal snow");
    assert_hides(app, "Here:");
    drive_type(app, "\t\rflat world\r");
    drive_key(app, KEY_F(4));
    drive_key(app, KEYCODE_CONTROL('f'));
    assert_string_equal(kiosk_pages(app), "weather/rain weather/snow terrain/flat");
    assert_shows(app, "Flat World is too late");
    static const char *const HELP[] = {"Fix",        "Hint", "Instability", "Preview",
                                       "impression", "! +",  "Move it"};
    for (int32_t i = 0; i < COUNT_OF(HELP); i++)
        assert_hides(app, HELP[i]);
    drive_type(app, "spikes\r");
    drive_key(app, KEY_F(9));
    assert_null(app->dialog);
    assert_shows(app, "refuses this book");
    app_free(app);
    assert_string_equal(reported("plain", "modes.as-in-game.diagnostics.terrain-mismatch.left"),
                        "1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_searches_and_every_action_is_a_button),
        cmocka_unit_test(a_button_stays_where_it_is_and_fix_finds_the_page),
        cmocka_unit_test(a_second_terrain_may_replace_the_first_or_be_added_anyway),
        cmocka_unit_test(so_may_a_biome_where_there_is_room_for_one),
        cmocka_unit_test(a_page_that_needs_a_missing_mod_is_out_of_sight),
        cmocka_unit_test(the_keys_of_the_ordinary_screen_do_nothing),
        cmocka_unit_test(as_in_the_game_there_are_only_tooltips_red_marks_and_a_refusal),
    };
    return RUN_TESTS(tests);
}
