#include "base/io/file.h"
#include "base/text/text.h"
#include "tests/playtest/sample_visits.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/tui/kiosk/kiosk_driver.h"

#include <unistd.h>

TEST(each_visitor_gets_a_fresh_name_seed_and_book)
{
    App *app = kiosk_with_empty_book((DemoOptions){0});
    drive_type(app, "desert\r");
    Book first = book_copy(&app->document.book);
    drive_key(app, KEYCODE_CONTROL('n'));
    assert_string_equal(kiosk_pages(app), "biome/desert");
    drive_type(app, "y\r");
    assert_contains(kiosk_pages(app), "biome/cherry_grove");
    assert_string_not_equal(app->document.book.name, first.name);
    assert_int_not_equal(app->document.book.seed, first.seed);
    assert_false(document_undo(&app->document));
    book_free(&first);
    app_free(app);
}

TEST(the_name_and_seed_of_the_command_line_are_used)
{
    App *app = demo_start((UiOptions){.kiosk = true, .overrides = {.name = "A", .seed = "5"}},
                          (DemoOptions){0});
    for (int32_t screen = 0; screen < 3; screen++) {
        assert_string_equal(app->document.book.name, "A");
        assert_int_equal(app->document.book.seed, 5);
        drive_type(app, screen == 0 ? "x\r" : "\016y\r");
    }
    assert_shows(app, "A · seed 5");
    app_free(app);
}

TEST(starting_over_keeps_the_book_until_they_give_it_up)
{
    App *app = kiosk_with_empty_book((DemoOptions){0});
    drive_type(app, "desert\r");
    drive_key(app, KEY_F(8));
    drive_key(app, KEYCODE_ENTER);
    assert_contains(app->dialog->text, "Give up your book");
    drive_key(app, KEYCODE_ENTER);
    drive_key(app, KEYCODE_ESCAPE);
    assert_ptr_equal(app->mode, &DESK_MODE);
    assert_string_equal(kiosk_pages(app), "biome/desert");
    drive_key(app, KEY_F(8));
    drive_type(app, "\ry");
    assert_contains(kiosk_pages(app), "biome/cherry_grove");
    drive_type(app, "\017\016y");
    assert_false(visitor_has_book(app));
    app_free(app);
}

TEST(the_idle_reset_counts_down_and_any_key_stops_it)
{
    App *app = kiosk_with_empty_book((DemoOptions){.record = "idle"});
    drive_type(app, "desert\r\016the tabs");
    kiosk_wait(app, IDLE_TIME - 1);
    assert_hides(app, "Are you still there?");
    kiosk_wait(app, 1);
    assert_shows(app, "cleared in 10 seconds");
    kiosk_wait(app, 9999);
    assert_shows(app, "cleared in 1 second.");
    drive_key(app, KEYCODE_ENTER);
    assert_shows(app, "What confused you? the tabs");
    assert_string_equal(kiosk_pages(app), "biome/desert");

    kiosk_wait(app, IDLE_TIME);
    kiosk_wait(app, 10000);
    assert_null(app->dialog);
    assert_false(visitor_has_book(app));
    assert_contains(fixture_read(sample_path("idle")), "\"event\":\"end\",\"text\":\"idle\"");
    assert_string_equal(reported("idle", "remarks"), "{\"the tabs\":1}");
    app_free(app);
}

TEST(a_record_has_what_the_visitor_did_and_nothing_of_the_tour)
{
    App *app = kiosk_with_empty_book((DemoOptions){.record = "deeds"});
    assert_shows(app, "Recording");
    drive_type(app, "qqzzqq\033eternal rain\rflat world\r");
    kiosk_wait(app, 4000);
    drive_key(app, KEY_F(4));
    drive_type(app, "bright lighting\r");
    drive_key(app, KEY_F(5));
    drive_type(app, "\016\r");
    drive_key(app, KEYCODE_LEFT);
    app_free(app);
    assert_contains(fixture_read(sample_path("deeds")), "\"event\":\"undo\"");
    assert_contains(reported("deeds", "diagnostics.out-of-order"),
                    "\"by_hand\":0,\"by_key\":1,\"left\":0,\"median_seconds\":4,");
    assert_string_equal(reported("deeds", "diagnostics.bright-lighting.by_hand"), "1");
    assert_string_equal(reported("deeds", "failed_searches"), "{\"qqzzqq\":1}");
    assert_string_equal(reported("deeds", "pages"),
                        "{\"rivencraft:terrain/flat\":1,\"rivencraft:weather/rain\":1,"
                        "\"rivencraft:link_panel\":1}");
}

TEST(a_finished_age_has_its_postcard_even_if_the_kiosk_closes_at_once)
{
    App *app = kiosk_with_empty_book((DemoOptions){.record = "card"});
    drive_type(app, "void world\r\024Nowhere\r");
    assert_ptr_equal(app->mode, &ARRIVAL_MODE);
    drive_type(app, "\033\024\r");
    app_free(app);
    const char *record = sample_path("card");
    const char *stem = text_slice(fixture_arena(), record, strlen(record) - strlen(".jsonl"));
    assert_contains(fixture_read(record), "-1.png\",\"name\":\"Nowhere\"");
    assert_true(
        text_starts_with(fixture_read(TEXT_JOIN(fixture_arena(), stem, "-1.png")), "\x89PNG"));
    assert_string_equal(reported("card", "finished_ages"), "1");
}

TEST(a_record_that_cannot_be_written_is_shown_and_the_kiosk_goes_on)
{
    App *app = demo_start((UiOptions){.kiosk = true}, (DemoOptions){.record = "lost"});
    require(rmdir(fixture_path("lost")) == 0);
    drive_type(app, "x\rvillages\r");
    assert_shows(app, "Cannot record: No such file");
    assert_hides(app, "lost");
    Error error;
    require(file_make_folder(fixture_path("lost"), &error));
    drive_type(app, "dungeons\r");
    assert_shows(app, "Recording");
    app_free(app);
    assert_contains(fixture_read(sample_path("lost")), "\"theme\":\"Blossom Hills\"");
    assert_string_equal(reported("lost", "pages.rivencraft:structure/villages"), "1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_visitor_gets_a_fresh_name_seed_and_book),
        cmocka_unit_test(the_name_and_seed_of_the_command_line_are_used),
        cmocka_unit_test(starting_over_keeps_the_book_until_they_give_it_up),
        cmocka_unit_test(the_idle_reset_counts_down_and_any_key_stops_it),
        cmocka_unit_test(a_record_has_what_the_visitor_did_and_nothing_of_the_tour),
        cmocka_unit_test(a_finished_age_has_its_postcard_even_if_the_kiosk_closes_at_once),
        cmocka_unit_test(a_record_that_cannot_be_written_is_shown_and_the_kiosk_goes_on),
    };
    return RUN_TESTS(tests);
}
