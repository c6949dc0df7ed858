/* The Map pane on a real screen. */
#include "base/memory.h"
#include "tests/screen/screen.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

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

TEST(with_few_colours_or_no_unicode_it_is_glyphs)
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
        assert_int_equal(screen_find(screen, "..::..::").background < 0, i == 0);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_is_half_blocks_with_a_legend_and_a_read_out),
        cmocka_unit_test(with_few_colours_or_no_unicode_it_is_glyphs),
        cmocka_unit_test(it_follows_edits_and_says_why_a_rejected_book_has_no_map),
        cmocka_unit_test(keys_highlight_biomes_and_visit_sites),
        cmocka_unit_test(a_click_on_the_legend_highlights_its_biome),
        cmocka_unit_test(the_mouse_points_drags_and_zooms),
    };
    return RUN_TESTS(tests);
}
