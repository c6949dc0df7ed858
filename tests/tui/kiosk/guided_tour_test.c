#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/tui/kiosk/kiosk_driver.h"
#include "tui/panes/link_panel/link_panel.h"

/* Plays on until the book is so, and returns the milliseconds that passed in full view of an Age.
 */
static int64_t play_until(App *app, const char *pages)
{
    int64_t in_view = 0;
    for (int32_t beat = 0; !text_equal(kiosk_pages(app), pages); beat++) {
        require(beat < 2000);
        in_view += app->full_screen && app->focus == &LINK_PANEL_PANE ? 100 : 0;
        kiosk_wait(app, 100);
    }
    return in_view;
}

#define LAND "terrain/standard biome/snowy_plains controller/single "
#define SPIKES "block/packed_ice feature/spikes"

static void check_story(App *app)
{
    assert_true(play_until(app, "") > 10000);
    play_until(app, LAND SPIKES " weather/snow");
    assert_int_equal(app->document.binding->reading->instability, 100);
    assert_shows(app, "adds instability");
    assert_shows(app, "too late");
    play_until(app, LAND "weather/snow " SPIKES " feature/star_fissure");
    assert_int_equal(app->document.binding->reading->instability, 0);
    assert_shows(app, "The way home");
    assert_hides(app, "no such help");
}

TEST(the_tour_opens_with_the_view_and_shows_instability_and_the_way_home)
{
    for (int32_t as_in_game = 0; as_in_game < 2; as_in_game++) {
        App *app = demo_start((UiOptions){.kiosk = true}, (DemoOptions){.as_in_game = as_in_game});
        const char *opening = kiosk_pages(app);
        check_story(app);
        assert_true(play_until(app, opening) > 10000);
        app_free(app);
    }
}

TEST(outside_a_kiosk_it_ends_on_the_start_screen_and_then_the_ordinary_one)
{
    App *app = demo_start((UiOptions){0}, (DemoOptions){0});
    check_story(app);
    play_until(app, "");
    assert_ptr_equal(app->mode, &START_MODE);
    drive_key(app, KEYCODE_ENTER);
    assert_null(app->mode);
    assert_shows(app, "Your turn.");
    drive_type(app, "tq");
    assert_false(app->requests.quit);
    drive_type(app, "q");
    assert_true(app->requests.quit);
    app_free(app);
}

TEST(a_click_brings_the_start_screen_and_a_passing_pointer_does_not)
{
    App *app = demo_start((UiOptions){.kiosk = true}, (DemoOptions){0});
    drive_mouse(app, MOUSE_HOVER, (Rect){9, 9, 1, 1});
    const Rect middle = {40, 8, 1, 1};
    for (int32_t half = 0; half < 2; half++) { /* of a double click, which picks no theme */
        drive_mouse(app, MOUSE_PRESS, middle);
        drive_mouse(app, MOUSE_RELEASE, middle);
    }
    assert_shows(app, "Start empty");
    drive_click(app, "Try a task");
    assert_shows(app, "Whoever links into an Age");
    drive_key(app, KEYCODE_ESCAPE);
    drive_mouse(app, MOUSE_HOVER, drive_find(app, "Desert Dusk"));
    assert_shows(app, "Black obelisks in the sand");
    drive_click(app, "Desert Dusk");
    assert_contains(kiosk_pages(app), "block/obsidian feature/obelisks");
    app_free(app);
}

TEST(every_theme_is_complete_and_stable)
{
    int32_t count = 0;
    for (const BundledFile *file = NULL; (file = bundle_next("docs/themes/", file)); count++) {
        const Reading *reading = fixture_bind(file->data)->reading;
        assert_int_equal(reading->diagnostic_count, 0);
        assert_false(reading->book->has_seed);
    }
    assert_int_equal(count, 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tour_opens_with_the_view_and_shows_instability_and_the_way_home),
        cmocka_unit_test(outside_a_kiosk_it_ends_on_the_start_screen_and_then_the_ordinary_one),
        cmocka_unit_test(a_click_brings_the_start_screen_and_a_passing_pointer_does_not),
        cmocka_unit_test(every_theme_is_complete_and_stable),
    };
    return RUN_TESTS(tests);
}
