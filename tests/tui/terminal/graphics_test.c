/* One picture, for every kind of terminal. */
#include "base/text/text.h"
#include "tests/screen/terminal_emulator.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tui/terminal/graphics.h"

enum { SIDE = 32, COLUMNS = 4, ROWS = 2, SKY = 0x5f87ff, NIGHT = 0x080810 };

/* Sky above and night below. */
static const Image *landscape(void)
{
    static Rgb pixels[SIDE * SIDE];
    static const Image image = {pixels, SIDE, SIDE};
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        pixels[i] = i < SIDE * SIDE / 2 ? SKY : NIGHT;
    return &image;
}

static const char *printed(Display display)
{
    TextBuilder builder;
    graphics_write(text_begin(&builder), &display, landscape(), COLUMNS, ROWS);
    return fixture_keep(text_finish(&builder));
}

TEST(blocks_keep_to_the_colours_that_the_terminal_has)
{
    static const int32_t CASES[][2] = {
        {TRUE_COLORS, SCREEN_RGB | SKY}, {256, 69}, {16, 12}, {8, 4}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *bytes = printed((Display){GRAPHICS_BLOCKS, CASES[i][0], true, {0}, {0}});
        Emulator *emulator = emulator_new(SIDE, SIDE);
        emulator_write(emulator, bytes, strlen(bytes));
        const ScreenCell sky = emulator_cell(emulator, 0, 0);
        assert_int_equal(sky.color == CASES[i][1] ? sky.color : sky.background, CASES[i][1]);
        assert_int_equal(emulator_cell(emulator, COLUMNS, 0).background, NONE);
        emulator_free(emulator);
    }
}

TEST(in_256_colours_dull_land_keeps_its_hue_and_haze_stays_grey)
{
    enum { FIRST_GREY = 232 };
    static const Rgb DULL[] = {0x4a5638, 0x6a4c44, 0x1c2040}; /* wet grass, clay, a night sky */
    for (int32_t i = 0; i < COUNT_OF(DULL); i++)
        assert_true(hue_of_scenery(DULL[i], PALETTE_COLORS) < FIRST_GREY);
    for (Rgb haze = 0x707882; haze < 0xa0a0a0; haze += 0x020202)
        assert_true(hue_of_scenery(haze, PALETTE_COLORS) >= FIRST_GREY ||
                    hue_of_scenery(haze, PALETTE_COLORS) % 43 == 16);
}

TEST(an_image_of_any_width_keeps_its_colour)
{
    const Display display = {GRAPHICS_BLOCKS, TRUE_COLORS, true, {0}, {0}};
    for (int32_t width = 1; width <= 12; width++) {
        const Image image = image_filled(width, 7, SKY);
        CellPicture *picture = graphics_encode(&display, &image, COLUMNS, ROWS);
        for (int32_t i = 0; i < COLUMNS * ROWS; i++)
            assert_int_equal(picture->cells[i].ink.background, HUE_RGB | SKY);
        cell_picture_free(picture);
        free(image.pixels);
    }
}

TEST(without_colour_it_is_shaded_ascii_and_without_unicode_coloured_spaces)
{
    assert_string_equal(printed((Display){.unicode = true}), "@@@@\n    \n");
    assert_contains(printed((Display){.colors = 256}), "48;5;69m    \033[0m\n");
}

TEST(each_protocol_fills_the_cells_that_it_is_given)
{
    assert_contains(printed((Display){.graphics = GRAPHICS_SIXEL, .cell = {9, 18}}),
                    "q\"1;1;36;36#");
    assert_contains(printed((Display){.graphics = GRAPHICS_KITTY}), "s=32,v=32,c=4,r=2");
    assert_contains(printed((Display){.graphics = GRAPHICS_ITERM}), "width=4;height=2");
}

TEST(tiles_cover_a_wide_picture_once_and_are_small_enough_for_xterm)
{
    const Display display = {GRAPHICS_SIXEL, 256, true, {10, 6}, {0}};
    CellPicture *picture = graphics_encode(&display, landscape(), 203, 13);
    int32_t cells = 0;
    for (int32_t i = 0; i < picture->tile_count; i++) {
        const Rect area = picture->tiles[i].area;
        cells += area.width * area.height;
        assert_true(area.width <= 100 && area.x + area.width <= 203 && area.y + area.height <= 13);
    }
    assert_int_equal(cells, 203 * 13);
    assert_int_equal(picture->tiles[0].hash, picture->tiles[1].hash);
    assert_int_not_equal(picture->tiles[0].hash, picture->tiles[3].hash);
    cell_picture_free(picture);
}

TEST(the_best_size_has_square_pixels_and_a_limit)
{
    const Display blocks = {.cell = {10, 25}};
    const Display kitty = {.graphics = GRAPHICS_KITTY, .cell = {20, 40}};
    assert_int_equal(display_picture_size(&blocks, 10, 10).height, 100);
    assert_int_equal(display_picture_size(&kitty, 10, 10).height, 400);
    const PixelSize large = display_picture_size(&kitty, 400, 100);
    assert_true(large.width < 2000 && abs(large.width - 2 * large.height) <= 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_keep_to_the_colours_that_the_terminal_has),
        cmocka_unit_test(in_256_colours_dull_land_keeps_its_hue_and_haze_stays_grey),
        cmocka_unit_test(an_image_of_any_width_keeps_its_colour),
        cmocka_unit_test(without_colour_it_is_shaded_ascii_and_without_unicode_coloured_spaces),
        cmocka_unit_test(each_protocol_fills_the_cells_that_it_is_given),
        cmocka_unit_test(tiles_cover_a_wide_picture_once_and_are_small_enough_for_xterm),
        cmocka_unit_test(the_best_size_has_square_pixels_and_a_limit),
    };
    return RUN_TESTS(tests);
}
