/* Tickets and saves, opened as `binder import` reads them. */
#include "base/text/text.h"
#include "book/book_text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"
#include "tests/tui/driver.h"

#include <string.h>

static App *open_file(const char *name, const char *text)
{
    UiOptions *options = ARENA_NEW(fixture_arena(), UiOptions, 1);
    *options = (UiOptions){.catalog = fixture_catalog(), .book = fixture_file(name, text)};
    return drive_start(options, 120, 28);
}

static const char *book_text(const App *app)
{
    return fixture_keep(book_format(app->catalog, &app->document.book));
}

TEST(a_ticket_gives_the_pages_that_import_writes_and_is_never_saved_over)
{
    App *app = open_file("ticket.txt", "Hi! My Age is broken.\n\nPages:\n- flat\n- dessert\n"
                                       "- 2x villages\n\nThanks, Bob\n");
    assert_int_equal(app->document.book.count, 5);
    assert_contains(BINDER(NULL, "import", app->options->book).out, book_text(app));
    assert_contains(strings_join(fixture_arena(), &app->notes, "\n"), "Desert");
    assert_null(app->document.path);
    app_free(app);
}

TEST(a_pasted_typo_is_saved_as_the_page_that_it_was_read_as)
{
    static const char PASTED[] = "flat, dessert";
    App *app = drive_open(80, 24, "link_panel");
    app_handle(app, &(Event){EVENT_PASTE, .text = PASTED, .size = strlen(PASTED)}, 0);
    assert_string_equal(book_text(app), "link_panel\nterrain/flat\nbiome/desert\n");
    app_free(app);
}

TEST(a_list_with_an_unread_line_is_not_called_rejected)
{
    App *app = open_file("ticket.txt", "Pages:\n- flat\n- plains\n- the wobbly one\n- villages\n");
    assert_contains(drive_text(app), "? provisional");
    assert_lacks(drive_text(app), "rejected");
    app_free(app);
}

TEST(of_several_books_in_one_file_the_user_picks_one)
{
    App *app = open_file("latest.log", "{title: \"One\", pages: [\"rivencraft:link_panel\", "
                                       "\"rivencraft:terrain/flat\"]}\n"
                                       "{title: \"Two\", pages: [\"rivencraft:link_panel\", "
                                       "\"rivencraft:terrain/void\"]}\n");
    assert_contains(drive_text(app), "holds 2 books.");
    drive_key(app, KEYCODE_DOWN);
    drive_key(app, KEYCODE_ENTER);
    assert_contains(drive_text(app), "1 ▪ Void World");
    app_free(app);
}

TEST(the_open_prompt_fills_the_screen_sorts_as_people_do_and_shows_verdicts)
{
    for (int32_t i = 1; i <= 15; i++)
        fixture_file(text_format(fixture_arena(), "shelf/age-%d.book", i),
                     i == 2 ? "link_panel\nVolcano\n" : "name: Dune\nlink_panel\nDesert\n");
    fixture_file("shelf/Age-007.book", "seed: soon\n");
    fixture_file("shelf/age-3.book", "expect: terrain=void\nlink_panel\n");
    App *app = drive_open(80, 24, "link_panel");
    drive_type(app, TEXT_JOIN(fixture_arena(), "o", fixture_path("shelf/")));
    assert_int_equal(drive_find(app, "age-10.book").y, drive_find(app, "age-2.book").y + 9);
    assert_contains(drive_text(app), "age-15.book ✔ bindable");
    assert_contains(drive_text(app), "age-2.book ✖ rejected");
    assert_contains(drive_text(app), "age-3.book □ 1 goal missed");
    assert_contains(drive_text(app), "Age-007.book unreadable");
    assert_contains(drive_text(app), "Dune · age-1.book");
    app_free(app);
}

TEST(unsaved_work_is_asked_about_only_once_a_file_is_chosen)
{
    const char *other = fixture_file("other.book", "link_panel\nDesert\n");
    App *app = drive_open(80, 24, "link_panel");
    drive_type(app, TEXT_JOIN(fixture_arena(), "\ro", other));
    assert_lacks(drive_text(app), "unsaved");
    drive_type(app, "\rn");
    assert_string_equal(book_text(app), "link_panel\nterrain/standard\n");
    drive_type(app, TEXT_JOIN(fixture_arena(), "o", other, "\ry"));
    assert_string_equal(book_text(app), "link_panel\nDesert\n");
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ticket_gives_the_pages_that_import_writes_and_is_never_saved_over),
        cmocka_unit_test(a_pasted_typo_is_saved_as_the_page_that_it_was_read_as),
        cmocka_unit_test(a_list_with_an_unread_line_is_not_called_rejected),
        cmocka_unit_test(of_several_books_in_one_file_the_user_picks_one),
        cmocka_unit_test(the_open_prompt_fills_the_screen_sorts_as_people_do_and_shows_verdicts),
        cmocka_unit_test(unsaved_work_is_asked_about_only_once_a_file_is_chosen),
    };
    return RUN_TESTS(tests);
}
