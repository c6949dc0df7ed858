#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/tui/kiosk/kiosk_driver.h"

enum { TASK_HOME = 0, TASK_WEATHER = 2, TASK_VILLAGE = 6, TASK_NIGHT = 7 };

TEST(hints_come_one_at_a_time_and_a_solution_leads_on)
{
    App *app = kiosk_with_task((DemoOptions){.record = "hinted"}, TASK_HOME);
    assert_shows(app, "□ A Star Fissure leads home");
    drive_click(app, "[Hint] F1");
    assert_shows(app, "Hint 1 of 2: The book has no feature");
    assert_hides(app, "add Star Fissure");
    drive_key(app, KEY_F(1));
    assert_shows(app, "Hint 2 of 2: To go on, add Star Fissure.");
    kiosk_wait(app, 7000);
    drive_type(app, "way home\r");
    assert_shows(app, "✔ A Star Fissure leads home");
    drive_click(app, "[ Another task");
    assert_shows(app, "Task: Good Order");
    app_free(app);
    assert_string_equal(reported("hinted", "tasks.1-the-way-home"),
                        "{\"tried\":1,\"solved\":1,\"median_seconds\":7,\"hints\":2}");
    assert_string_equal(reported("hinted", "tasks.2-good-order.solved"), "0");
}

TEST(after_a_step_the_next_hint_is_the_next_step)
{
    App *app = kiosk_with_task((DemoOptions){0}, TASK_NIGHT);
    drive_key(app, KEY_F(1));
    drive_type(app, "zero length\r");
    drive_key(app, KEY_F(4));
    drive_key(app, KEY_F(1));
    assert_shows(app, "To go on, add Nadir Phase");
    app_free(app);
}

TEST(have_limits_the_picker_and_its_counts_hold)
{
    App *app = kiosk_with_task((DemoOptions){0}, TASK_VILLAGE);
    assert_shows(app, "Dark Forest");
    drive_type(app, "cherry");
    assert_shows(app, "No page matches");
    drive_type(app, "\033swamp\r\rswamp\r");
    assert_shows(app, "You have no more Swamp pages");
    assert_int_equal(app->document.book.count, 8);
    app_free(app);
}

TEST(as_in_the_game_a_task_is_judged_from_inside_the_age)
{
    App *app = kiosk_with_task((DemoOptions){.as_in_game = true, .record = "game"}, TASK_WEATHER);
    drive_click(app, "Eternal Storm");
    drive_key(app, KEYCODE_DELETE);
    drive_key(app, KEY_F(1));
    assert_hides(app, "✔");
    assert_hides(app, "Hint");
    assert_string_equal(reported("game", "tasks.3-one-weather.solved"), "0");
    drive_type(app, "\024\r");
    assert_shows(app, "✔ It snows");
    assert_string_equal(reported("game", "tasks.3-one-weather.solved"), "1");
    app_free(app);
}

TEST(the_ordinary_screen_has_the_tasks_as_its_tutorial)
{
    App *app = drive_open(80, 24, "Link Panel;Flat World");
    drive_type(app, "/desert\r\033T\r");
    assert_contains(app->dialog->text, "unsaved changes");
    drive_type(app, "n\033");
    assert_string_equal(kiosk_pages(app), "terrain/flat biome/desert");
    drive_type(app, "T\ryHH");
    assert_shows(app, "add Star Fissure");
    assert_null(app->document.path);
    drive_type(app, "/star fissure\r");
    assert_shows(app, "Well done");
    drive_type(app, "\r\033Ny");
    assert_hides(app, "Task:");
    app_free(app);
}

TEST(any_book_with_a_prompt_is_a_task)
{
    App *app = drive_open(80, 24,
                          "task: Make it wet.;expect: weather=rain # Rain;have: Eternal Rain;"
                          "Link Panel;Flat World");
    assert_shows(app, "Make it wet.");
    drive_type(app, "d/eternal rain\r\033");
    assert_shows(app, "✔ Rain □ Only the pages at hand");
    app_free(app);

    app = drive_open(80, 24, "task: Guess.;expect: colour=red;Link Panel");
    assert_shows(app, "This task cannot be played: line 2");
    app_free(app);
}

TEST(many_tasks_take_several_screens)
{
    for (int32_t i = 1; i <= 9; i++)
        fixture_file(text_format(fixture_arena(), "many/task %d.book", i),
                     "task: Mend it.\nexpect: verdict=bindable\nFlat World\n");
    StringList faults = {0};
    TaskSet tasks =
        task_set_load(fixture_catalog(), &(Overrides){0}, fixture_path("many"), &faults);
    App *app = kiosk_with_task((DemoOptions){.tasks = &tasks}, 9);
    assert_hides(app, "task 8");
    drive_click(app, "task 9");
    assert_shows(app, "9 of 9");
    drive_key(app, KEY_F(4));
    assert_shows(app, "Another task, task 1,");
    app_free(app);
    task_set_free(&tasks);
}

TEST(more_tasks_than_fit_are_listed_in_turns)
{
    Task items[10];
    TaskSet bundled = task_set_bundled(fixture_catalog(), &(Overrides){0});
    for (int32_t i = 0; i < COUNT_OF(items); i++) {
        items[i] = bundled.items[0];
        items[i].title = text_format(fixture_arena(), "Puzzle %d", i);
    }
    const TaskSet tasks = {.items = items, .count = COUNT_OF(items)};
    App *app = demo_start((UiOptions){.kiosk = true}, (DemoOptions){.tasks = &tasks});
    drive_key(app, 'x');
    drive_click(app, "Try a task");
    assert_shows(app, "Puzzle 7");
    assert_hides(app, "Puzzle 8");
    kiosk_wait(app, 1000);
    drive_click(app, "More tasks");
    assert_hides(app, "Puzzle 7");
    drive_click(app, "Puzzle 9");
    assert_shows(app, "Task: Puzzle 9");
    app_free(app);
    task_set_free(&bundled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_come_one_at_a_time_and_a_solution_leads_on),
        cmocka_unit_test(after_a_step_the_next_hint_is_the_next_step),
        cmocka_unit_test(have_limits_the_picker_and_its_counts_hold),
        cmocka_unit_test(as_in_the_game_a_task_is_judged_from_inside_the_age),
        cmocka_unit_test(the_ordinary_screen_has_the_tasks_as_its_tutorial),
        cmocka_unit_test(any_book_with_a_prompt_is_a_task),
        cmocka_unit_test(many_tasks_take_several_screens),
        cmocka_unit_test(more_tasks_than_fit_are_listed_in_turns),
    };
    return RUN_TESTS(tests);
}
