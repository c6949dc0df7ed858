#include "tests/support/check.h"
#include "tests/tui/driver.h"
#include "tui/panes/map/map_frame.h"

#include <stdlib.h>

#define TILES "seed: 7;link_panel;terrain/flat;controller/tiled;dungeons;biome/plains;biome/desert"

static int32_t count_character(App *app, int32_t character)
{
    drive_settle(app);
    int32_t count = 0;
    for (int32_t i = 0; i < app->canvas.width * app->canvas.height; i++)
        count += app->canvas.glyphs[i].character == character;
    return count;
}

TEST(heavy_work_comes_in_many_steps)
{
    App *app = drive_open(80, 24, "seed: 1;link_panel;terrain/standard;lava_lakes x30");
    const MapOrder order = {.camera = {.zoom = FIRST_ZOOM, .columns = 200, .rows = 50}};
    MapFrame *frame = map_frame_new(&app->document, &order);
    int32_t steps = 0;
    while (MAP_DRAWING.step(frame))
        steps++;
    assert_true(steps > 10);
    MAP_DRAWING.free(frame);
    app_free(app);
}

TEST(a_move_of_the_cursor_within_the_view_orders_no_frame)
{
    App *app = drive_open(80, 24, TILES);
    drive_type(app, "3z");
    drive_settle(app);
    drive_key(app, KEYCODE_RIGHT);
    app_tick(app, 0);
    assert_false(worker_holds(app->worker, &MAP_DRAWING));
    drive_key(app, KEYCODE_RIGHT | KEYCODE_CTRL);
    app_tick(app, 0);
    assert_true(worker_holds(app->worker, &MAP_DRAWING));
    app_free(app);
}

TEST(a_highlight_hides_the_other_biomes_and_outlasts_an_edit)
{
    App *app = drive_open(60, 24, TILES ";biome/desert");
    app->canvas.display.colors = 0;
    drive_type(app, "3");
    assert_true(count_character(app, '.') > 200);
    drive_type(app, "]");
    assert_contains(app->message, "Desert");
    drive_type(app, "x");
    assert_true(count_character(app, '.') < 5 && count_character(app, ':') > 200);
    app_free(app);
}

TEST(the_cursor_stays_in_view_and_in_the_world)
{
    Random random = random_stream(1, 1);
    MapCamera camera = {.zoom = FIRST_ZOOM, .columns = 31, .rows = 9};
    for (int32_t i = 0; i < 20000; i++) {
        const int32_t right = random_below(&random, 81) - 38;
        const int32_t down = random_below(&random, 41) - 21;
        if (i % 3 == 0)
            camera_zoom(&camera, random_below(&random, 2) * 2 - 1);
        else
            (i % 3 == 1 ? camera_pan : camera_move_cursor)(&camera, right, down);
        const MapView view = camera_view(&camera);
        const Point cell = view_cell(&view, camera.cursor);
        require(area_holds((Area){0, 0, camera.columns - 1, camera.rows - 1}, cell));
        require(abs(camera.cursor.x) <= WORLD_EDGE && abs(camera.cursor.z) <= WORLD_EDGE);
    }
}

TEST(any_size_takes_any_run_of_actions_and_edits)
{
    static const char KEYS[] = "+--].UGjk0r";
    static const char *const BOOKS[] = {TILES ";villages x4", "link_panel;terrain/void",
                                        "link_panel;controller/native;star_fissure"};
    Random random = random_stream(2, 2);
    for (int32_t book = 0; book < COUNT_OF(BOOKS); book++) {
        App *app = drive_open(80, 24, BOOKS[book]);
        drive_type(app, "3z");
        for (int32_t i = 0; i < 100; i++) {
            drive_key(app, KEYS[random_below(&random, COUNT_OF(KEYS) - 1)]);
            const int32_t width = random_below(&random, i % 2 ? 6 : 100);
            canvas_resize(&app->canvas, width, random_below(&random, 22));
            drive_mouse(app, (MouseKind)random_below(&random, MOUSE_WHEEL_DOWN + 1),
                        (Rect){i % 50, 3 + i % 5, 1, 1});
            drive_type(app, app->dialog ? "\033" : "3");
            if (i % 3 > 0 && width >= 30 && app->canvas.height >= 16)
                assert_true(count_character(app, U'▀') > 0);
        }
        app_free(app);
    }
}

TEST(a_terminal_with_pixels_gets_the_map_in_them)
{
    App *app = drive_open(80, 24, TILES);
    drive_type(app, "3z");
    drive_settle(app);
    assert_int_equal(app->canvas.picture_count, 0);
    app->canvas.display.graphics = GRAPHICS_KITTY;
    app->canvas.display.cell = (PixelSize){8, 16};
    drive_settle(app);
    assert_int_equal(app->canvas.picture_count, 1);
    assert_true(app->canvas.pictures[0].picture->tile_count > 0);
    app_free(app);
}

TEST(a_click_on_the_map_moves_the_link_panels_camera_and_a_drag_does_not)
{
    App *app = drive_open(80, 24, TILES);
    drive_type(app, "3z");
    drive_settle(app);
    drive_mouse(app, MOUSE_PRESS, (Rect){10, 5, 1, 1});
    drive_mouse(app, MOUSE_DRAG, (Rect){14, 6, 1, 1});
    drive_mouse(app, MOUSE_RELEASE, (Rect){14, 6, 1, 1});
    assert_null(app->message);
    drive_mouse(app, MOUSE_PRESS, (Rect){30, 9, 1, 1});
    drive_mouse(app, MOUSE_RELEASE, (Rect){30, 9, 1, 1});
    assert_contains(app->message, "The Link Panel looks out from here");
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heavy_work_comes_in_many_steps),
        cmocka_unit_test(a_move_of_the_cursor_within_the_view_orders_no_frame),
        cmocka_unit_test(a_highlight_hides_the_other_biomes_and_outlasts_an_edit),
        cmocka_unit_test(the_cursor_stays_in_view_and_in_the_world),
        cmocka_unit_test(any_size_takes_any_run_of_actions_and_edits),
        cmocka_unit_test(a_terminal_with_pixels_gets_the_map_in_them),
        cmocka_unit_test(a_click_on_the_map_moves_the_link_panels_camera_and_a_drag_does_not),
    };
    return RUN_TESTS(tests);
}
