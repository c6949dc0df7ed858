/* What the picker says of a page. */
#include "tests/catalog/load/made_packs.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/tui/driver.h"

static Hue swatch_before(App *app, const char *name)
{
    const Rect cell = drive_find(app, name);
    return app->canvas.glyphs[cell.y * app->canvas.width + cell.x - 2].ink.foreground;
}

TEST(a_biome_has_its_colour_its_climate_and_its_mod)
{
    App *app = drive_open(120, 28, "link_panel");
    drive_type(app, "/snowy plains\033");
    assert_contains(drive_text(app), "snowy · Minecraft");
    const Hue snow = swatch_before(app, "Snowy Plains");
    assert_true(snow & HUE_RGB);
    assert_int_not_equal(snow, swatch_before(app, "Savanna Plateau"));
    app_free(app);
}

TEST(the_frame_counts_the_packs_and_a_guessed_page_is_marked)
{
    Catalog catalog = *made_catalog(MOD_LIST("a") "," BLOCK("zinc_brick", CUBE)).catalog;
    catalog.project = "Skyfall";
    const UiOptions options = {.catalog = &catalog};
    App *app = drive_start(&options, 120, 28);
    drive_type(app, "/zinc brick");
    assert_contains(drive_text(app), "· Skyfall, 1 pack ");
    assert_contains(drive_text(app), "Zinc Brick inferred");
    assert_contains(drive_text(app), "· inferred from");
    app_free(app);
}

TEST(a_page_that_was_just_added_is_said_to_be_in_the_book)
{
    App *app = drive_open(200, 28, "link_panel");
    drive_type(app, "\r");
    assert_contains(drive_text(app), "In the book: slot 1.");
    assert_lacks(drive_text(app), "repeats");
    drive_type(app, "l\r");
    assert_contains(drive_text(app), "In the book. One more: no");
    app_free(app);
}

TEST(a_negative_cost_comes_with_what_the_page_would_cure)
{
    App *app = drive_open(
        120, 28, "link_panel;Standard World;Jungle;Swamp;Tiled Biome Distribution;Villages");
    drive_type(app, "\tkk/plains");
    assert_contains(drive_text(app), "Here: -100");
    assert_contains(drive_text(app), "cures");
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_biome_has_its_colour_its_climate_and_its_mod),
        cmocka_unit_test(the_frame_counts_the_packs_and_a_guessed_page_is_marked),
        cmocka_unit_test(a_page_that_was_just_added_is_said_to_be_in_the_book),
        cmocka_unit_test(a_negative_cost_comes_with_what_the_page_would_cure),
    };
    return RUN_TESTS(tests);
}
