/* The Map pane: on a real screen, and driven directly for what a screen cannot show. */
#include "base/text/text.h"
#include "tests/screen/screen.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tui/panes/map/map_camera.h"
#include "tui/panes/map/map_pane.h"

#define TILES "seed: 7;link_panel;terrain/flat;biome/plains;biome/desert;controller/tiled;"

static const char BOOK[] = TILES "structure/villages x4;structure/mineshafts";

enum {
    LEFT_BUTTON = 0,
    DRAG = 32,
    HOVER = 35,
    WHEEL_UP = 64,
};

static bool has_map_color(ScreenCell cell)
{
    return cell.background >= 16;
}

static Screen *open_map(const char *book)
{
    Screen *screen = screen_open(100, 30, book);
    screen_try(screen, "3z", "@ Spawn at 0, 0");
    /* The smaller pane's frame may still be shown. Only the new one has a row this long. */
    screen_expect(screen, "▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀");
    return screen;
}

TEST(the_map_is_half_blocks_with_a_legend_and_a_read_out)
{
    Screen *screen = open_map(BOOK);

    assert_true(screen_count(screen, has_map_color) > 1000);
    screen_expect(screen, "an impression · 512 blocks wide");
    screen_expect(screen, "0, 0 y -61 Spawn · Plains");
    screen_try(screen, RIGHT RIGHT, "16, 0 y -61 Desert");
    screen_try(screen, UP, "16, -16 y -61 Plains");
    screen_try(screen, "+", "256 blocks wide");
    screen_try(screen, "\033[1;5C", "84, -16");
    screen_try(screen, "0", "0, 0 y -61");
    screen_try(screen, "---------------", "Too wide to mark every site");
    screen_close(screen);
}

TEST(without_colour_or_unicode_it_is_glyphs)
{
    const char *const commands[] = {"NO_COLOR=1 binder a.book", "LC_ALL=C binder a.book",
                                    "TERM=xterm binder a.book"};
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        screen_new_home();
        home_file(
            "a.book",
            "link_panel\nterrain/flat\nbiome/plains\nbiome/desert\ncontroller/grid\ndungeons\n");
        Screen *screen = screen_start(80, 24, commands[i]);
        screen_try(screen, "3", "..::..::..::");
        screen_expect(screen, ": Desert");
        assert_int_equal(screen_count(screen, has_map_color), 0);
        screen_close(screen);
    }
}

TEST(it_follows_edits_and_says_why_a_rejected_book_has_no_map)
{
    Screen *screen = screen_open(140, 40, BOOK);
    screen_try(screen, "3", "Desert 5");
    screen_try(screen, "/jungle" ENTER ESC, "Jungle 3");
    screen_try(screen, "/rocks" ENTER ESC, "rejected");
    screen_expect_gone(screen, "▀▀▀▀");
    screen_try(screen, "uu", "Desert 5");
    screen_close(screen);
}

TEST(keys_highlight_biomes_and_visit_sites)
{
    Screen *screen = open_map(TILES "biome/desert;structure/villages x4;structure/mineshafts");
    screen_try(screen, "]", "Desert: 6");
    screen_try(screen, "]]", "Every biome is shown");
    screen_try(screen, "U", "Mineshafts hidden");
    screen_try(screen, ".", "y -61 Villages x4 ·");
    screen_try(screen, "U...", "y -61 Mineshafts ·");
    screen_close(screen);
}

TEST(a_click_on_the_legend_highlights_its_biome)
{
    Screen *screen = open_map(TILES "biome/desert;dungeons");
    screen_click(screen, "▀ Desert");
    screen_try(screen, "]", "Plains: ");
    screen_close(screen);
}

TEST(the_mouse_points_drags_and_zooms)
{
    Screen *screen = open_map(TILES "dungeons");
    const ScreenCell spawn = screen_find(screen, "▀@");
    screen_mouse(screen, HOVER, screen_cell(screen, spawn.x + 3, spawn.y), true);
    screen_expect(screen, "20, 4 y -61 Desert");
    screen_mouse(screen, LEFT_BUTTON, spawn, true);
    screen_mouse(screen, DRAG, screen_cell(screen, spawn.x - 10, spawn.y), true);
    screen_mouse(screen, LEFT_BUTTON, screen_cell(screen, spawn.x - 10, spawn.y), false);
    screen_mouse(screen, HOVER, screen_cell(screen, spawn.x + 3, spawn.y), true);
    screen_expect(screen, "100, 4 y -61 Plains");
    screen_mouse(screen, WHEEL_UP, spawn, true);
    screen_expect(screen, "256 blocks wide");
    screen_close(screen);
}

/* Draws and works as the UI does, until the pane is idle. Returns how many slices that took. */
static int32_t settle(MapPane *pane, Canvas *canvas)
{
    int32_t slices = 0;
    map_pane_draw(pane, canvas, canvas_area(canvas), true);
    while (map_pane_work(pane))
        require(++slices < 1000);
    canvas_clear(canvas);
    map_pane_draw(pane, canvas, canvas_area(canvas), true);
    return slices;
}

static int32_t count_character(const Canvas *canvas, int32_t character)
{
    int32_t count = 0;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->glyphs[i].character == character;
    return count;
}

TEST(heavy_work_comes_in_slices_and_then_stops)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, 234, 51);
    MapPane *pane = map_pane_new(fixture_catalog());
    map_pane_set_plan(pane,
                      fixture_bind("seed: 1;link_panel;terrain/standard;lava_lakes x30")->plan);
    assert_true(settle(pane, &canvas) > 10);
    assert_int_equal(settle(pane, &canvas), 0);
    map_pane_act(pane, ACTION_RIGHT, fixture_arena());
    assert_int_equal(settle(pane, &canvas), 0);
    map_pane_free(pane);
    canvas_free(&canvas);
}

TEST(a_highlight_hides_the_other_biomes_and_outlasts_an_edit)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, 60, 20);
    MapPane *pane = map_pane_new(fixture_catalog());
    map_pane_set_plan(pane, fixture_bind(TILES "biome/desert;dungeons")->plan);
    settle(pane, &canvas);
    assert_true(count_character(&canvas, '.') > 200);
    assert_contains(map_pane_act(pane, ACTION_MAP_NEXT_BIOME, fixture_arena()), "Desert");
    map_pane_set_plan(pane, fixture_bind(TILES "dungeons")->plan);
    settle(pane, &canvas);
    assert_true(count_character(&canvas, '.') < 3 && count_character(&canvas, ':') > 200);
    map_pane_free(pane);
    canvas_free(&canvas);
}

TEST(the_cursor_stays_in_view_and_in_the_world)
{
    Random random = random_stream(1, 1);
    Camera camera = {.zoom = FIRST_ZOOM, .columns = 31, .rows = 9};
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
    const Action actions[] = {ACTION_MAP_ZOOM_IN,
                              ACTION_MAP_ZOOM_OUT,
                              ACTION_MAP_ZOOM_OUT,
                              ACTION_MAP_NEXT_BIOME,
                              ACTION_MAP_NEAREST_SITE,
                              ACTION_MAP_UNDERGROUND,
                              ACTION_PAGE_DOWN,
                              ACTION_LAST,
                              ACTION_UP};
    const Plan *plans[] = {fixture_bind(BOOK)->plan, fixture_bind("link_panel;terrain/void")->plan,
                           fixture_bind("link_panel;controller/native;star_fissure")->plan};
    Random random = random_stream(2, 2);
    Canvas canvas = {.colors = 256, .unicode = true};
    MapPane *pane = map_pane_new(fixture_catalog());
    for (int32_t i = 0; i < 600; i++) {
        if (i % 7 == 0)
            map_pane_set_plan(pane, plans[random_below(&random, COUNT_OF(plans))]);
        map_pane_act(pane, actions[random_below(&random, COUNT_OF(actions))], fixture_arena());
        const int32_t width = random_below(&random, i % 2 ? 4 : 100);
        canvas_resize(&canvas, width, random_below(&random, 14));
        map_pane_draw(pane, &canvas, canvas_area(&canvas), true);
        map_pane_mouse(pane, (Mouse){(MouseKind)random_below(&random, MOUSE_WHEEL_DOWN + 1), i % 50,
                                     i % 11, false});
        if (i % 3 == 0) {
            map_pane_work(pane);
            continue;
        }
        settle(pane, &canvas);
        assert_true(canvas.width < 10 || canvas.height < 1 || count_character(&canvas, 0x2580) > 0);
    }
    map_pane_free(pane);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_is_half_blocks_with_a_legend_and_a_read_out),
        cmocka_unit_test(without_colour_or_unicode_it_is_glyphs),
        cmocka_unit_test(it_follows_edits_and_says_why_a_rejected_book_has_no_map),
        cmocka_unit_test(keys_highlight_biomes_and_visit_sites),
        cmocka_unit_test(a_click_on_the_legend_highlights_its_biome),
        cmocka_unit_test(the_mouse_points_drags_and_zooms),
        cmocka_unit_test(heavy_work_comes_in_slices_and_then_stops),
        cmocka_unit_test(a_highlight_hides_the_other_biomes_and_outlasts_an_edit),
        cmocka_unit_test(the_cursor_stays_in_view_and_in_the_world),
        cmocka_unit_test(any_size_takes_any_run_of_actions_and_edits),
    };
    return RUN_TESTS(tests);
}
