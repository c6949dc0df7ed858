/* The pointer, as visitors use it. */
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/tui/driver.h"

static const char *name_in(const App *app, Slot slot)
{
    return book_page_name(app->catalog, &app->document.book, slot);
}

static void click(App *app, Rect cell)
{
    drive_mouse(app, MOUSE_PRESS, cell);
    drive_mouse(app, MOUSE_RELEASE, cell);
}

static Rect hold_and_drag(App *app, const char *from, const char *to)
{
    const Rect end = drive_find(app, to);
    drive_mouse(app, MOUSE_PRESS, drive_find(app, from));
    drive_mouse(app, MOUSE_DRAG, end);
    return end;
}

TEST(buttons_and_tabs_stay_in_place_whatever_a_click_does)
{
    static const int32_t SIZES[][2] = {{80, 24}, {100, 30}, {200, 60}};
    for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
        App *app =
            drive_open(SIZES[i][0], SIZES[i][1], "link_panel;Flat World;Void World;Cave World");
        const Rect fix = drive_find(app, "f fix");
        const Rect map = drive_find(app, "3 Map");
        for (int32_t clicks = 0; clicks < 4; clicks++) {
            click(app, fix);
            assert_true(rect_equal(drive_find(app, "f fix"), fix));
        }
        assert_int_equal(app->document.book.count, 2);
        click(app, map);
        assert_true(rect_equal(drive_find(app, "3 Map"), map));
        assert_true(rect_equal(drive_find(app, "f fix"), fix));
        app_free(app);
    }
}

TEST(a_page_from_the_picker_lands_where_the_line_shows)
{
    App *app = drive_open(80, 24, "link_panel;Plains;Desert");
    const Rect end = hold_and_drag(app, "Void World", "▪ Plains");
    assert_int_equal(drive_find(app, "▸━━━").y, end.y + 1);
    assert_int_equal(drive_find(app, "▪ Desert").y, end.y + 2);
    drive_mouse(app, MOUSE_RELEASE, end);
    assert_string_equal(name_in(app, 2), "Void World");
    assert_lacks(drive_text(app), "▸━━━");
    app_free(app);
}

TEST(a_page_moves_only_when_it_is_dropped_in_the_book)
{
    App *app = drive_open(80, 24, "link_panel;Plains;Desert;Forest");
    const Rect end = hold_and_drag(app, "▪ Forest", "▪ Plains");
    assert_int_equal(drive_find(app, "▸━━━").y, end.y);
    drive_mouse(app, MOUSE_DRAG, drive_find(app, "Flat World"));
    assert_lacks(drive_text(app), "▸━━━");
    drive_mouse(app, MOUSE_RELEASE, drive_find(app, "Flat World"));
    assert_int_equal(app->document.history.past.count, 0);

    hold_and_drag(app, "▪ Forest", "▪ Plains");
    drive_key(app, KEYCODE_ESCAPE);
    drive_mouse(app, MOUSE_RELEASE, end);
    assert_int_equal(app->document.history.past.count, 0);

    drive_mouse(app, MOUSE_RELEASE, hold_and_drag(app, "▪ Forest", "▣ Link Panel"));
    assert_string_equal(name_in(app, 1), "Forest");
    assert_int_equal(app->document.history.past.count, 1);
    app_free(app);
}

TEST(a_drag_along_the_edge_scrolls_a_long_book)
{
    App *app = drive_open(80, 24, "link_panel;Dungeons x40;Villages");
    Rect edge = drive_find(app, "Book 41");
    drive_mouse(app, MOUSE_PRESS, drive_find(app, "▪ Villages"));
    for (int32_t i = 0; i < 40; i++)
        drive_mouse(app, MOUSE_DRAG, (Rect){edge.x + i % 2, edge.y, 1, 1});
    drive_mouse(app, MOUSE_RELEASE, edge);
    assert_string_equal(name_in(app, 1), "Villages");
    app_free(app);
}

TEST(the_second_half_of_a_double_click_does_not_reach_what_the_first_uncovered)
{
    App *app = drive_open(80, 24, "link_panel");
    drive_type(app, "i");
    Rect row = drive_find(app, "boomtown");
    row.x = 30;
    click(app, row);
    app->now += 2000;
    click(app, row);
    assert_null(app->dialog);
    const Slot cursor = app->document.cursor;
    app->now += 150;
    click(app, row);
    assert_int_equal(app->document.cursor, cursor);
    app->now += 2000;
    click(app, row);
    assert_int_not_equal(app->document.cursor, cursor);
    app_free(app);
}

TEST(an_edit_that_no_key_made_ends_the_hover)
{
    App *app = drive_open(80, 24, "link_panel;Plains;Desert");
    drive_mouse(app, MOUSE_HOVER, drive_find(app, "▪ Desert"));
    assert_contains(drive_text(app), "biome/desert");
    document_change(&app->document, document_new_book(app->catalog), 0);
    app->stale = true;
    assert_lacks(drive_text(app), "biome/desert");
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buttons_and_tabs_stay_in_place_whatever_a_click_does),
        cmocka_unit_test(a_page_from_the_picker_lands_where_the_line_shows),
        cmocka_unit_test(a_page_moves_only_when_it_is_dropped_in_the_book),
        cmocka_unit_test(a_drag_along_the_edge_scrolls_a_long_book),
        cmocka_unit_test(the_second_half_of_a_double_click_does_not_reach_what_the_first_uncovered),
        cmocka_unit_test(an_edit_that_no_key_made_ends_the_hover),
    };
    return RUN_TESTS(tests);
}
