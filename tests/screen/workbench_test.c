/* The mouse, ranges, pasting, the grid, the keys file, blueprints, the gallery and the demo. */
#include "base/limits.h"
#include "base/text/text.h"
#include "tests/screen/screen.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#include <string.h>

enum {
    LEFT_BUTTON = 0,
    SHIFT_CLICK = 4,
    DRAG = 32,
    HOVER = 35,
    WHEEL_DOWN = 65,
    WHEEL_SIDEWAYS = 66,
};

static void drag(Screen *screen, const char *from, const char *to)
{
    const ScreenCell start = screen_find(screen, from);
    ScreenCell end = screen_find(screen, to);
    screen_mouse(screen, LEFT_BUTTON, start, true);
    screen_mouse(screen, DRAG, screen_cell(screen, end.x, (start.y + end.y) / 2), true);
    screen_mouse(screen, DRAG, end, true);
    screen_mouse(screen, LEFT_BUTTON, end, false);
}

TEST(the_mouse_picks_adds_and_drags_under_xterm_and_tmux_alike)
{
    static const char *const COMMANDS[] = {"TERM=xterm-256color binder a.book",
                                           "TERM=tmux-256color binder a.book"};
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        screen_new_home();
        home_file("a.book", "link_panel\nPlains\nDesert\nForest\n");
        Screen *screen = screen_start(80, 24, COMMANDS[i]);
        screen_click(screen, "Weather Season");
        screen_click(screen, "Overcast");
        screen_click(screen, "▸ Overcast");
        drag(screen, "▪ Plains", "4 ▪ Overcast");
        screen_expect(screen, "▸ 4 ▪ Plains");
        screen_try(screen, "u", "1 ▪ Plains");
        drag(screen, "Eternal Rain", "▪ Desert");
        screen_expect(screen, "3 ▫ Eternal Rain");
        screen_click(screen, "x remove");
        screen_expect(screen, "3 ▪ Forest");
        screen_close(screen);
    }
}

TEST(the_mouse_hovers_scrolls_and_reaches_far_columns)
{
    Screen *screen = screen_open(300, 30, "link_panel;Eternal Rain;Flat World;Dungeons x60");
    screen_try(screen, "\tg", "▸ 0 ▣");
    screen_mouse(screen, HOVER, screen_find(screen, "▪ Flat World"), true);
    screen_expect(screen, "out-of-order");
    screen_mouse(screen, HOVER, screen_find(screen, "▪ Eternal Rain"), true);
    screen_expect(screen, "rivencraft:weather/rain");
    const ScreenCell row = screen_find(screen, "▣ Link Panel");
    screen_mouse(screen, WHEEL_SIDEWAYS, row, true);
    screen_mouse(screen, WHEEL_DOWN, row, true);
    screen_expect_gone(screen, "▣ Link Panel");
    screen_click(screen, "Terrain Flat");
    screen_expect(screen, "▸ 2 ▪ Flat World");

    screen_try(screen, "k", "▸ 1 ▪");
    screen_mouse(screen, SHIFT_CLICK, screen_find(screen, "5 ▪ Dungeons"), true);
    screen_expect(screen, "5 selected");
    screen_close(screen);
}

TEST(no_mouse_leaves_the_mouse_to_the_terminal)
{
    screen_new_home();
    Screen *screen = screen_start(80, 24, "binder edit --no-mouse");
    assert_lacks(screen_output(screen), "\033[?100");
    screen_close(screen);
}

TEST(ranges_are_selected_moved_cut_and_pasted)
{
    Screen *screen = screen_open(80, 24, "link_panel;Plains;Desert;Forest;Taiga");
    screen_try(screen, "vk", "2 selected");
    assert_true(screen_find(screen, "▪ Taiga").reverse);
    screen_try(screen, "KK", "2 ▪ Taiga");
    screen_try(screen, "X", "Cut 2 pages");
    screen_try(screen, "GP", "4 ▪ Taiga");
    screen_try(screen, "\033[1;2A\033[1;2Ay", "Copied 3 pages");
    screen_try(screen, "gP", "3 ▪ Taiga");
    screen_try(screen, "u", "Book 4/252");
    screen_close(screen);
}

TEST(a_pasted_list_is_one_step_and_brings_no_link_panel)
{
    Screen *screen = screen_open(80, 24, "link_panel");
    screen_try(screen, PASTE("My book:\r- link panel\r- flat\r- plains biome\r- 2x villages\r"),
               "Pasted 4 pages");
    screen_expect(screen, "4 ▪ Villages");
    screen_expect(screen, "bindable");
    screen_try(screen, "u", "Book 0/252");
    screen_try(screen, "/" PASTE("packed ice"), "▸ Packed Ice");
    screen_close(screen);
}

TEST(what_the_importer_assumed_is_shown_and_can_be_listed_later)
{
    Screen *screen = screen_open(120, 36, "link_panel");
    screen_try(screen, PASTE("ice spikes, dessert"), "could also be");
    screen_expect(screen, "2 ▪ Desert");
    screen_try(screen, "!could", "▸ i input");
    screen_close(screen);
}

TEST(a_binary_or_huge_paste_leaves_the_book_alone)
{
    Screen *screen = screen_open(80, 24, "link_panel;Plains");
    screen_try(screen, PASTE("\xff\xfe\001xxq\033[A"), "Nothing was pasted");
    screen_try(screen, PASTE("villages x300"), "too full for 300 pages");
    char *flood = memset(NEW(char, LIMIT_TEXT_BYTES + MEBIBYTE), 'x', LIMIT_TEXT_BYTES + MEBIBYTE);
    screen_send(screen, "\033[200~");
    screen_send_bytes(screen, flood, LIMIT_TEXT_BYTES + MEBIBYTE);
    free(flood);
    screen_try(screen, "\033[201~", "larger than the limit of 16 MiB");
    screen_expect(screen, "Book 1/252");
    screen_close(screen);
}

TEST(the_book_is_copied_out_as_base64)
{
    Screen *screen = screen_open(80, 24, "link_panel;Plains");
    screen_try(screen, "Y", "Copied the book");
    screen_expect_output(screen, "\033]52;c;bGlua19wYW5lbApQbGFpbnMK\a");
    screen_try(screen, "dY", "2 ▪ Plains");
    screen_expect_output(screen, "\033]52;c;bGlua19wYW5lbApQbGFpbnMgeDIK\a");
    screen_try(screen, "nAb" ENTER "Y", "Ab · a.book");
    screen_expect_output(screen, "\033]52;c;bmFtZTogQWIKCmxpbmtfcGFuZWwKUGxhaW5zIHgyCg==\a");
    screen_close(screen);
}

TEST(the_grid_shows_every_slot_with_its_stage_and_marker)
{
    Screen *screen = screen_open(80, 24, "link_panel;Plains;Flat World;Caves;Dungeons x249");
    screen_try(screen, "4", "0 ▣ B T!F✖F F");
    screen_expect(screen, "250 F F F");
    assert_true(cell_is_red(screen_find(screen, "F✖")));
    assert_int_not_equal(screen_find(screen, "B T!").color, screen_find(screen, "T!").color);
    screen_try(screen, "kh", "slot 226 · Dungeons");
    screen_click(screen, "F✖");
    screen_try(screen, "x", "bindable");
    screen_close(screen);
}

TEST(the_keys_file_changes_dispatch_footer_and_help)
{
    screen_new_home();
    home_file("config/binder/keys", "\xEF\xBB\xBF# mine\r\nremove = ctrl-d\r\nAdd = x Enter\r\n");
    Screen *screen = screen_start(80, 24, "binder");
    screen_expect(screen, "x add / search Ctrl-D remove");
    screen_try(screen, "x", "1 ▪ Standard World");
    screen_try(screen, "\004?remove", "▸ Ctrl-D Remove");
    screen_try(screen, ESC, "Book 0/252");
    screen_close(screen);
}

TEST(a_broken_keys_file_names_its_line_and_leaves_the_defaults)
{
    screen_new_home();
    home_file("config/binder/keys", "add = z\nremov = y\n");
    Screen *screen = screen_start(200, 40, "binder");
    screen_expect(screen, "keys: line 2: there is no action \"remov\" (did you mean remove?)");
    screen_try(screen, ENTER, "1 ▪ Standard World");
    screen_close(screen);
}

static void write_blueprint(const char *pages)
{
    home_file("my.bp",
              TEXT_JOIN(fixture_arena(), "@blueprint Mine\n@property pages = ", pages, "\n@end\n"));
}

TEST(a_blueprint_is_mastered_rerolled_and_reloaded_and_a_fault_changes_nothing)
{
    screen_new_home();
    write_blueprint("(terrain/flat weather/rain)");
    Screen *screen = screen_start(120, 36, "binder edit -b my.bp");
    screen_try(screen, "b", "▸ Mine");
    screen_expect(screen, "FrozenAge");
    screen_try(screen, ENTER, "2 ▪ Eternal Rain");
    screen_step(screen, "r");
    write_blueprint("(terrain/void weather/cloudy)");
    screen_expect(screen, "2 ▪ Overcast");
    write_blueprint("(terrain/flat");
    screen_expect(screen, "my.bp:2:");
    write_blueprint("(terrain/flat Nothing)");
    screen_expect(screen, "Nothing is not defined");
    screen_expect(screen, "1 ▪ Void World");
    screen_try(screen, "d", "3 ▪ Overcast");
    write_blueprint("(terrain/island)");
    screen_expect(screen, "Reloaded the blueprints.");
    screen_expect(screen, "3 ▪ Overcast");
    screen_try(screen, "B", "1 ▪ Island World");
    screen_close(screen);
}

TEST(a_blueprint_file_can_be_opened_from_within)
{
    screen_new_home();
    write_blueprint("(terrain/flat)");
    Screen *screen = screen_start(80, 24, "binder");
    screen_try(screen, "omy\t" ENTER, "▸ Mine");
    screen_try(screen, ENTER, "1 ▪ Flat World");
    screen_close(screen);
}

TEST(the_gallery_opens_an_example_with_its_lesson)
{
    Screen *screen = screen_open(80, 24, "link_panel");
    screen_try(screen, "ifrost", "▸ frostmere A first book");
    screen_try(screen, ENTER, "2 ▪ Snowy Plains");
    screen_expect(screen, "It writes only what matters");
    screen_try(screen, "s", "File frostmere.book");
    screen_close(screen);
}

TEST(a_blueprint_file_in_place_of_a_book_is_loaded_and_never_saved_over)
{
    screen_new_home();
    write_blueprint("(terrain/flat)");
    Screen *screen = screen_start(80, 24, "binder my.bp");
    screen_expect(screen, "▸ Mine");
    screen_try(screen, ENTER, "1 ▪ Flat World");
    screen_try(screen, "s", "Save the book");
    assert_false(screen_shows(screen, "File my.bp"));
    screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_picks_adds_and_drags_under_xterm_and_tmux_alike),
        cmocka_unit_test(the_mouse_hovers_scrolls_and_reaches_far_columns),
        cmocka_unit_test(no_mouse_leaves_the_mouse_to_the_terminal),
        cmocka_unit_test(ranges_are_selected_moved_cut_and_pasted),
        cmocka_unit_test(a_pasted_list_is_one_step_and_brings_no_link_panel),
        cmocka_unit_test(what_the_importer_assumed_is_shown_and_can_be_listed_later),
        cmocka_unit_test(a_binary_or_huge_paste_leaves_the_book_alone),
        cmocka_unit_test(the_book_is_copied_out_as_base64),
        cmocka_unit_test(the_grid_shows_every_slot_with_its_stage_and_marker),
        cmocka_unit_test(the_keys_file_changes_dispatch_footer_and_help),
        cmocka_unit_test(a_broken_keys_file_names_its_line_and_leaves_the_defaults),
        cmocka_unit_test(a_blueprint_is_mastered_rerolled_and_reloaded_and_a_fault_changes_nothing),
        cmocka_unit_test(a_blueprint_file_can_be_opened_from_within),
        cmocka_unit_test(the_gallery_opens_an_example_with_its_lesson),
        cmocka_unit_test(a_blueprint_file_in_place_of_a_book_is_loaded_and_never_saved_over),
    };
    return RUN_TESTS(tests);
}
