/* Goals as a designer uses them. */
#include "age/goals/expectations.h"
#include "base/text/text.h"
#include "book/book_text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/tui/driver.h"

static const char *book_text(const App *app)
{
    return fixture_keep(book_format(app->catalog, &app->document.book));
}

TEST(each_goal_shows_its_share_and_follows_the_edits)
{
    App *app = drive_open(160, 28,
                          "expect: weather=storm;expect: feature=star_fissure in 5%;"
                          "expect: colour=blue;link_panel;Eternal Rain");
    assert_contains(drive_text(app), "□ weather=storm 0%");
    assert_contains(drive_text(app), "✔ feature=star_fissure in 5% ");
    assert_contains(drive_text(app), "□ colour=blue ?");
    assert_contains(drive_text(app), " 1 of 3 ");
    drive_type(app, "6");
    assert_contains(drive_text(app), "│Impossible. ");
    assert_contains(drive_text(app), "(slot 1)");
    drive_type(app, "/eternal storm\033c");
    assert_contains(drive_text(app), "✔ weather=storm 100%");
    app_free(app);
}

TEST(the_picker_shows_what_the_picked_page_would_do_to_each_goal)
{
    App *app =
        drive_open(160, 28, "expect: terrain=island;expect: terrain!=flat;link_panel;Flat World");
    drive_type(app, "/island");
    assert_contains(drive_text(app), "+100% terrain=island");
    assert_contains(drive_text(app), "+100% terrain!=flat");
    assert_contains(drive_text(app), "terrain=island 0% → 100%");
    drive_type(app, "\rflat");
    assert_contains(drive_text(app), "-100% terrain=island");
    drive_type(app, "\025overcast");
    assert_lacks(drive_text(app), "% terrain");
    app_free(app);
}

TEST(a_goal_is_typed_with_completion_and_a_bad_one_keeps_the_prompt_open_at_its_fault)
{
    App *app = drive_open(80, 24, "link_panel");
    drive_type(app, "Wwea\tsto\t and ski=end\r");
    assert_contains(drive_text(app), "Goal weather=storm and ski=end");
    assert_contains(app->dialog->problem.message, "did you mean sky?");
    assert_int_equal(app->dialog->fields[0].box.caret, sizeof "weather=storm and");
    drive_type(app, "\013sky=end in 50%\r");
    assert_contains(book_text(app), "expect: weather=storm and sky=end in 50%\n");
    drive_type(app, "6\r\027\027\r");
    assert_contains(book_text(app), "expect: weather=storm and sky=end\n");
    drive_type(app, "x");
    assert_string_equal(book_text(app), "link_panel\n");
    assert_lacks(drive_text(app), "Goals");
    app_free(app);
}

TEST(a_row_of_the_odds_becomes_a_goal_once)
{
    App *app = drive_open(90, 40, "link_panel");
    drive_type(app, "2");
    drive_settle(app);
    drive_type(app, "jj");
    drive_type(app, "\r\r");
    assert_string_equal(app->message, "terrain=island is a goal already.");
    assert_string_equal(book_text(app), "expect: terrain=island\n\nlink_panel\n");
    app_free(app);
}

TEST(solving_is_one_step_and_replaces_a_page_rather_than_pay_for_two)
{
    App *app = drive_open(120, 28,
                          "expect: weather=storm and terrain=island;"
                          "expect: feature=star_fissure;link_panel;Eternal Rain");
    const char *before = book_text(app);
    drive_type(app, "A");
    assert_contains(drive_text(app), "Solved (certain, instability 0)");
    assert_contains(drive_text(app), " 2 of 2 ");
    drive_type(app, "A");
    assert_contains(drive_text(app), "meets its goals already");
    drive_type(app, "u");
    assert_string_equal(book_text(app), before);
    app_free(app);
}

TEST(solving_names_goals_that_clash_and_never_overwrites_a_later_edit)
{
    App *app = drive_open(120, 28,
                          "expect: sky=end;expect: terrain=void;"
                          "expect: terrain=flat;link_panel");
    drive_type(app, "A");
    assert_contains(drive_text(app), "No book meets terrain=void and terrain=flat together.");
    drive_type(app, "6GxA_");
    assert_contains(drive_text(app), "The book changed during the search");
    assert_int_equal(app->document.book.count, 2);
    app_free(app);
}

TEST(hints_stand_on_their_page_under_the_panes_and_in_the_list)
{
    App *app = drive_open(120, 28,
                          "link_panel;Void World;Plains;Single Biome Distribution;"
                          "Overcast;Dark Lighting;Normal Sun;Villages;blank");
    assert_contains(drive_text(app), "Villages hint");
    drive_type(app, "e");
    assert_contains(drive_text(app), "hint: no-room");
    drive_type(app, "!");
    assert_contains(drive_text(app), "hint slot 7 no-room");
    app_free(app);
    app = drive_open(120, 28,
                     "link_panel;Flat World;Plains;Single Biome Distribution;"
                     "Overcast;Dark Lighting;Normal Sun");
    assert_contains(drive_text(app), "Hint (!): ");
    app_free(app);
}

TEST(a_goal_can_be_asked_for_by_what_a_page_does_and_a_long_one_wraps)
{
    App *app = drive_open(80, 24, "link_panel");
    drive_type(app, "Wway home\t and sunless\t and snowy plains\t\r");
    assert_contains(book_text(app),
                    "expect: feature=star_fissure and sun=dark_sun and biome=snowy_plains\n");
    drive_type(app, "\033");
    assert_contains(drive_text(app), "biome=snowy_plains");
    app_free(app);
}

TEST(every_row_of_the_odds_gives_a_goal_that_the_book_can_meet)
{
    App *app = drive_open(79, 24, "link_panel;Plains;Spikes");
    drive_type(app, "2");
    drive_settle(app);
    for (int32_t row = 0; row < 200; row++)
        drive_type(app, "\rj");
    const Expectations goals =
        expectations_read(app->catalog, &app->document.book, fixture_arena());
    assert_in_range(goals.count, 50, 199);
    for (int32_t i = 0; i < goals.count; i++) {
        require(goals.items[i].condition);
        assert_int_not_equal(
            judge_condition(goals.items[i].condition, app->document.binding, 1).answer,
            ANSWER_IMPOSSIBLE);
    }
    app_free(app);
}

TEST(even_a_small_screen_shows_the_whole_cause_of_a_long_goal)
{
    App *app = drive_open(
        80, 24, "expect: biome=Mesa and weather=rain|storm;link_panel;Badlands;Eternal Rain");
    drive_type(app, "6");
    assert_contains(drive_text(app), "Certain. ");
    assert_contains(drive_text(app), "(slot 2)");
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_goal_shows_its_share_and_follows_the_edits),
        cmocka_unit_test(the_picker_shows_what_the_picked_page_would_do_to_each_goal),
        cmocka_unit_test(
            a_goal_is_typed_with_completion_and_a_bad_one_keeps_the_prompt_open_at_its_fault),
        cmocka_unit_test(a_row_of_the_odds_becomes_a_goal_once),
        cmocka_unit_test(solving_is_one_step_and_replaces_a_page_rather_than_pay_for_two),
        cmocka_unit_test(solving_names_goals_that_clash_and_never_overwrites_a_later_edit),
        cmocka_unit_test(hints_stand_on_their_page_under_the_panes_and_in_the_list),
        cmocka_unit_test(a_goal_can_be_asked_for_by_what_a_page_does_and_a_long_one_wraps),
        cmocka_unit_test(every_row_of_the_odds_gives_a_goal_that_the_book_can_meet),
        cmocka_unit_test(even_a_small_screen_shows_the_whole_cause_of_a_long_goal),
    };
    return RUN_TESTS(tests);
}
