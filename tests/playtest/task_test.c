#include "playtest/task_set.h"

#include "base/text/text.h"
#include "catalog/lookup.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

static Task task_of(const char *text)
{
    Task task;
    Error error;
    require(task_read(fixture_catalog(), "trial", fixture_book(text), &task, &error));
    return task;
}

static const char *hints_for_book(const Task *task, const char *book)
{
    StringList hints = task_hints(task, fixture_bind(book));
    const char *text = strings_join(fixture_arena(), &hints, "\n");
    strings_free(&hints);
    return text;
}

static bool solves(const Task *task, const char *book)
{
    return task_judge(task, fixture_bind(book), fixture_arena()).solved;
}

static const char *faults_of(const char *folder)
{
    StringList faults = {0};
    TaskSet set = task_set_load(fixture_catalog(), &(Overrides){0}, fixture_path(folder), &faults);
    const char *text = strings_join(fixture_arena(), &faults, "\n");
    task_set_free(&set);
    strings_free(&faults);
    return text;
}

TEST(every_bundled_task_is_open_and_has_an_answer)
{
    TaskSet set = task_set_bundled(fixture_catalog(), &(Overrides){.name = "Mine"});
    assert_int_equal(set.count, 8);
    assert_string_equal(set.items[0].title, "The Way Home");
    assert_string_equal(set.items[0].labels[0], "A Star Fissure leads home");
    for (int32_t i = 0; i < set.count; i++) {
        Error error = {""};
        task_vet(&set.items[i], &error);
        assert_string_equal(error.message, "");
    }
    task_set_free(&set);
}

TEST(a_lucky_seed_solves_nothing)
{
    Task task = task_of("task: Get;task: home.;expect: feature=star_fissure;Link Panel");
    assert_string_equal(task.prompt, "Get home.");
    assert_string_equal(task.labels[0], "feature=star_fissure");
    for (int32_t seed = 0; seed < 20; seed++)
        assert_false(solves(&task, text_format(fixture_arena(), "seed: %d;Link Panel", seed)));
    assert_true(solves(&task, "Link Panel;Star Fissure"));
    task_free(&task);
}

TEST(hints_give_the_cause_and_then_one_step_each)
{
    Task task = task_of("task: x;expect: terrain=flat;expect: weather=rain;Link Panel");
    const char *first = hints_for_book(&task, "Link Panel;Void World");
    assert_true(strstr(first, "Void World") < strchr(first, '\n'));
    assert_contains(strchr(first, '\n'), "Flat World");
    assert_string_equal(strchr(hints_for_book(&task, "Link Panel"), '\n'),
                        "\nTo go on, add Flat World.\nThen, add Eternal Rain.");
    const char *later = hints_for_book(&task, "Link Panel;Flat World");
    assert_string_equal(strchr(later, '\n'), "\nTo go on, add Eternal Rain.");
    assert_string_equal(hints_for_book(&task, "Link Panel;Flat World;Eternal Rain"),
                        "The task is solved.");
    task_free(&task);
}

TEST(only_the_pages_at_hand_count_and_the_start_is_among_them)
{
    Task task = task_of("task: x;expect: structure=villages;have: Villages x2, Desert;Link "
                        "Panel;Flat World");
    const Catalog *catalog = fixture_catalog();
    const Book *book = fixture_book("Link Panel;Villages");
    assert_int_equal(task_spare(&task, book, lookup_page(catalog, "Villages")), 1);
    assert_int_equal(task_spare(&task, book, lookup_page(catalog, "Flat World")), 1);
    assert_int_equal(task_spare(&task, book, lookup_page(catalog, "Plains")), 0);
    assert_true(solves(&task, "Link Panel;Villages x2"));
    assert_false(solves(&task, "Link Panel;Villages x3"));
    assert_contains(hints_for_book(&task, "Link Panel;Plains;Villages"), "Remove Plains");
    task_free(&task);
}

TEST(shares_that_exclude_each_other_can_still_be_met)
{
    Task task = task_of("task: x;expect: weather=rain in 3%;expect: weather=snow in 3%;"
                        "expect: terrain=flat;Link Panel");
    Error error;
    assert_true(task_vet(&task, &error));
    task_free(&task);
}

TEST(each_unfit_task_of_a_folder_is_named_with_its_cause)
{
    fixture_file("bad/solved.book", "task: x\nexpect: terrain=flat\nLink Panel\nFlat World\n");
    fixture_file("bad/clash.book", "task: x\nexpect: terrain=void and feature=trees\nLink Panel\n");
    fixture_file("bad/poor.book", "task: x\nexpect: weather=rain\nhave: Desert\nLink Panel\n");
    fixture_file("bad/plain.book", "Link Panel\n");
    fixture_file("bad/aimless.book", "task: x\nLink Panel\n");
    fixture_file("bad/garbled.book", "task: x\nexpect: colour=red\nLink Panel\n");
    fixture_file("bad/typo.book", "task: x\nexpect: weather=rain\nLink Panel\nFlta Wrld\n");
    fixture_file("bad/wish.book", "task: x\nexpect: weather=rain\nhave: Qqqq\nLink Panel\n");
    fixture_file("bad/half.book", "task: x\nexpect: weather=rain\nhave: Eternal Rain, Qqqq\n");
    const char *faults = faults_of("bad");
    assert_contains(faults, "solved.book: the task is already solved");
    assert_contains(faults, "clash.book: the task has no solution");
    assert_contains(faults, "`expect:` lines with the pages at hand");
    assert_contains(faults, "plain.book: a task needs a `task:` line");
    assert_contains(faults, "aimless.book: a task needs an `expect:` line");
    assert_contains(faults, "garbled.book: line 2: ");
    assert_contains(faults, "typo.book: line 4: \"Flta Wrld\" is no page");
    assert_contains(faults, "wish.book: line 3: \"Qqqq\" is no ");
    assert_contains(faults, "half.book: line 3: \"Qqqq\" is no page");
    fixture_file("bare/readme.txt", "");
    assert_contains(faults_of("bare"), "has no task");
    assert_contains(faults_of("nowhere"), "cannot read");
}

TEST(a_folder_is_in_natural_order_and_has_the_mods_of_the_command)
{
    const char *text = "\uFEFFtask: x\r\nexpect: season=winter\r\nLink Panel\r\n";
    fixture_file("own/10 last.book", text);
    fixture_file("own/2 first.BOOK", text);
    fixture_file("own/._2 first.book", "\001");
    assert_contains(faults_of("own"), "no solution");
    StringList mods = {0};
    StringList faults = {0};
    strings_add(&mods, "sereneseasons");
    TaskSet set =
        task_set_load(fixture_catalog(), &(Overrides){.mods = &mods}, fixture_path("own"), &faults);
    assert_int_equal(faults.count, 0);
    assert_int_equal(set.count, 2);
    assert_string_equal(set.items[0].title, "2 first");
    task_set_free(&set);
    strings_free(&mods);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bundled_task_is_open_and_has_an_answer),
        cmocka_unit_test(a_lucky_seed_solves_nothing),
        cmocka_unit_test(hints_give_the_cause_and_then_one_step_each),
        cmocka_unit_test(only_the_pages_at_hand_count_and_the_start_is_among_them),
        cmocka_unit_test(shares_that_exclude_each_other_can_still_be_met),
        cmocka_unit_test(each_unfit_task_of_a_folder_is_named_with_its_cause),
        cmocka_unit_test(a_folder_is_in_natural_order_and_has_the_mods_of_the_command),
    };
    return RUN_TESTS(tests);
}
