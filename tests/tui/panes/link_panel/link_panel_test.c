/* The Link Panel, without a terminal and on the test's own clock. */
#include "base/io/file.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/tui/driver.h"
#include "tui/panes/link_panel/panel_state.h"
#include "tui/state/dispatch.h"

#include <xxhash.h>

#define PAGES "link_panel;terrain/flat;biome/plains;controller/single;No Weather;Overworld Sky;"
#define NOON "seed: 7;" PAGES "Full Length;Zenith Phase;Normal Sun;Villages"

static App *open_panel(const char *book)
{
    App *app = drive_open(100, 30, book);
    app->now = 1000;
    drive_settle(app);
    return app;
}

static void let_pass(App *app, int64_t milliseconds)
{
    app->now += milliseconds;
    drive_settle(app);
}

static const Exposure *shown(App *app)
{
    drive_settle(app);
    require(link_panel_of(app)->shown);
    return link_panel_of(app)->shown;
}

/* Of the finished picture, as the canvas has it. */
static uint64_t picture(App *app)
{
    let_pass(app, 1000);
    const Rect area = link_panel_of(app)->wish.area;
    uint64_t hash = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        hash = XXH3_64bits_withSeed(&app->canvas.glyphs[y * app->canvas.width + area.x],
                                    (size_t)area.width * sizeof(Glyph), hash);
    return hash;
}

TEST(it_follows_an_edit_and_its_undoing_and_then_rests)
{
    App *app = open_panel(NOON);
    assert_lacks(drive_text(app), "Preview");
    assert_contains(drive_text(app), "an impression");
    const uint64_t clear = picture(app);
    drive_type(app, "/eternal rain\r");
    assert_int_not_equal(picture(app), clear);
    assert_lacks(drive_text(app), "Preview");
    drive_key(app, KEYCODE_ESCAPE);
    drive_type(app, "\tu");
    assert_int_equal(picture(app), clear);
    assert_int_equal(shown(app)->quality, QUALITY_FINISHED);
    assert_int_equal(LINK_PANEL_PANE.work(app), NONE);
    assert_int_equal(drive_settle(app), 0);
    app_free(app);
}

TEST(a_preview_is_the_age_that_the_page_would_give_and_leaves_the_book_alone)
{
    App *app = open_panel(NOON);
    const uint64_t own = picture(app);
    const uint64_t revision = app->document.revision;
    drive_mouse(app, MOUSE_HOVER, drive_find(app, "Void World"));
    assert_contains(drive_text(app), "Preview: Void World");
    drive_type(app, "/eternal snow");
    assert_contains(drive_text(app), "Preview: Eternal Snow");
    const uint64_t previewed = picture(app);
    assert_true(previewed != own && app->document.revision == revision);
    app_act(app, "change");
    assert_int_equal(picture(app), previewed);
    assert_lacks(drive_text(app), "Preview");
    app_free(app);
}

TEST(a_page_that_needs_a_mod_is_previewed_with_it_and_one_that_cannot_fit_says_why)
{
    App *app = open_panel(NOON);
    drive_type(app, "/eternal winter");
    assert_true(shown(app)->previewed != NONE && shown(app)->picture);
    drive_type(app, "\025huge trees");
    assert_contains(drive_text(app), "The book would be rejected.");
    app_free(app);
}

TEST(a_rejected_book_s_panel_is_dark_with_the_reason)
{
    App *app = open_panel("link_panel;Flat World;Plains;Rocks");
    const Rect heading = drive_find(app, "A rejected book links nowhere.");
    assert_contains(shown(app)->reason, "Rocks");
    assert_true((app->canvas.glyphs[heading.y * 100 + heading.x].ink.background & 0xe0e0e0) == 0);
    drive_type(app, "5.] C");
    assert_contains(drive_text(app), "A rejected book has no picture.");
    assert_int_equal(LINK_PANEL_PANE.work(app), NONE);
    app_free(app);
}

TEST(on_a_small_screen_it_is_one_key_away_and_draws_nothing_until_then)
{
    App *app = drive_open(80, 24, NOON);
    assert_lacks(drive_text(app), "an impression");
    assert_null(link_panel_of(app)->shown);
    drive_type(app, "5");
    assert_contains(drive_text(app), "an impression");
    app_free(app);
}

TEST(keys_and_the_mouse_fly_and_turn_and_the_camera_outlasts_all_but_new_land)
{
    App *app = open_panel(NOON);
    const Camera start = shown(app)->viewpoint.camera;
    drive_type(app, "5");
    drive_key(app, KEYCODE_UP);
    drive_key(app, KEYCODE_PAGE_UP);
    drive_key(app, KEYCODE_RIGHT);
    const Camera moved = camera_turned(camera_moved(start, 4, 0, 4), 6, 0);
    assert_memory_equal(&shown(app)->viewpoint.camera, &moved, sizeof moved);
    assert_int_equal(shown(app)->quality, QUALITY_MOVING);

    const Rect area = link_panel_of(app)->wish.area;
    drive_mouse(app, MOUSE_PRESS, area);
    drive_mouse(app, MOUSE_DRAG, (Rect){area.x, area.y + 2, 1, 1});
    assert_true(shown(app)->viewpoint.camera.tilt > moved.tilt);
    drive_type(app, "x");
    assert_near(shown(app)->viewpoint.camera.y, moved.y, 0);
    drive_type(app, "r");
    assert_int_equal(shown(app)->viewpoint.aim, AIM_DEFAULT);
    app_free(app);
}

TEST(it_goes_to_sites_and_to_where_the_map_was_clicked)
{
    App *app = open_panel(NOON);
    const uint64_t start = picture(app);
    drive_type(app, "5.");
    assert_contains(drive_text(app), "\n Villages.");
    link_panel_visit(app, "star_fissure");
    assert_contains(drive_text(app), "There is no site to see nearby.");
    link_panel_stand_at(app, 5000, -300);
    assert_near(shown(app)->viewpoint.camera.x, 5000, 1);
    assert_near(shown(app)->viewpoint.camera.z, -300, 1);
    drive_type(app, "0");
    assert_int_equal(picture(app), start);
    app_free(app);
}

TEST(the_sun_is_moved_by_hand_unless_time_is_stopped)
{
    App *app = open_panel(NOON);
    drive_type(app, "5[[[");
    assert_contains(drive_text(app), " 10:30 ");
    app_free(app);
    app = open_panel(PAGES "Zero Length;Zenith Phase;Normal Sun");
    drive_type(app, "5]");
    assert_contains(drive_text(app), "The sun stands still");
    assert_contains(drive_text(app), " 12:00 ");
    app_free(app);
}

TEST(the_day_runs_by_the_clock_with_no_frame_for_a_terminal_that_is_behind)
{
    App *app = open_panel(NOON);
    drive_type(app, "5 ");
    let_pass(app, 500);
    assert_contains(drive_text(app), "▸ 12:18");
    app->canvas.behind = true;
    let_pass(app, 250);
    let_pass(app, 250);
    assert_contains(drive_text(app), "▸ 12:18");
    app->canvas.behind = false;
    assert_contains(drive_text(app), "▸ 12:36");
    drive_type(app, " ");
    let_pass(app, 1000);
    assert_contains(drive_text(app), " 12:36");
    assert_int_equal(LINK_PANEL_PANE.work(app), NONE);
    app_free(app);
}

TEST(on_a_slow_link_only_a_still_picture_is_in_pixels)
{
    App *app = open_panel(NOON);
    app->canvas.display.graphics = GRAPHICS_KITTY;
    app->canvas.slow = true;
    drive_type(app, "5]");
    assert_int_equal(shown(app)->picture->tile_count, 0);
    let_pass(app, 500);
    assert_true(shown(app)->picture->tile_count > 0 && app->canvas.picture_count == 1);
    app_free(app);
}

TEST(a_flight_goes_on_until_the_user_takes_the_camera)
{
    App *app = open_panel(NOON);
    link_panel_fly(app, true);
    const Camera start = shown(app)->viewpoint.camera;
    let_pass(app, 500);
    assert_true(shown(app)->viewpoint.camera.x != start.x);
    app_act(app, "view-rise");
    const double x = shown(app)->viewpoint.camera.x;
    let_pass(app, 500);
    assert_near(shown(app)->viewpoint.camera.x, x, 0);
    app_free(app);
}

static void save_as(App *app, const char *name)
{
    drive_type(app, "C\025");
    drive_type(app, fixture_path(name));
    drive_type(app, "\r");
}

TEST(the_picture_is_saved_past_the_guard)
{
    App *app = open_panel(NOON);
    drive_type(app, "5");
    save_as(app, "a.book");
    assert_contains(fixture_read(fixture_path("a.book")), "link_panel");
    drive_key(app, KEYCODE_ESCAPE);
    drive_type(app, "5");
    save_as(app, "a.png");
    Error error;
    Bytes png;
    require(file_read(fixture_path("a.png"), 1 << 24, &png, &error));
    require(png.size > 24);
    assert_memory_equal(png.data + 12, "IHDR\0\0\5\0\0\0\2\xd0", 12); /* 1280x720 */
    free(png.data);
    app_free(app);
}

static Glyph thumbnail_corner(App *app, const Book *book, int32_t x)
{
    draw_thumbnail(app, (Rect){x, 0, 6, 2}, book);
    return app->canvas.glyphs[x];
}

TEST(thumbnails_are_made_in_turn_and_only_the_last_dozens_are_kept)
{
    App *app = drive_open(20, 5, NOON);
    const Book *books[] = {fixture_book(NOON), fixture_book(PAGES "Nadir Phase;Normal Sun"),
                           fixture_book("Rocks")};
    Glyph corners[COUNT_OF(books)];
    for (int32_t frame = 0; frame <= 2 * COUNT_OF(books); frame++) {
        for (int32_t i = 0; i < COUNT_OF(books); i++)
            corners[i] = thumbnail_corner(app, books[i], 6 * i);
        thumbnails_work(app);
        worker_finish(app->worker);
    }
    assert_true(corners[0].ink.effects & corners[1].ink.effects & EFFECT_PICTURE);
    assert_int_not_equal(corners[0].ink.background, corners[1].ink.background);
    assert_false(corners[2].ink.effects & EFFECT_PICTURE);
    for (int32_t width = 1; width < 200; width++) {
        draw_thumbnail(app, (Rect){0, 0, width, 1}, books[2]);
        thumbnails_work(app);
        worker_finish(app->worker);
    }
    assert_in_range(link_panel_of(app)->thumbnails.count, 10, 60);
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_an_edit_and_its_undoing_and_then_rests),
        cmocka_unit_test(a_preview_is_the_age_that_the_page_would_give_and_leaves_the_book_alone),
        cmocka_unit_test(
            a_page_that_needs_a_mod_is_previewed_with_it_and_one_that_cannot_fit_says_why),
        cmocka_unit_test(a_rejected_book_s_panel_is_dark_with_the_reason),
        cmocka_unit_test(on_a_small_screen_it_is_one_key_away_and_draws_nothing_until_then),
        cmocka_unit_test(keys_and_the_mouse_fly_and_turn_and_the_camera_outlasts_all_but_new_land),
        cmocka_unit_test(it_goes_to_sites_and_to_where_the_map_was_clicked),
        cmocka_unit_test(the_sun_is_moved_by_hand_unless_time_is_stopped),
        cmocka_unit_test(the_day_runs_by_the_clock_with_no_frame_for_a_terminal_that_is_behind),
        cmocka_unit_test(on_a_slow_link_only_a_still_picture_is_in_pixels),
        cmocka_unit_test(a_flight_goes_on_until_the_user_takes_the_camera),
        cmocka_unit_test(the_picture_is_saved_past_the_guard),
        cmocka_unit_test(thumbnails_are_made_in_turn_and_only_the_last_dozens_are_kept),
    };
    return RUN_TESTS(tests);
}
