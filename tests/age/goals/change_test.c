#include "age/goals/change.h"
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

static BookChange change(const char *before, const char *after)
{
    return change_between(fixture_catalog(), fixture_book(before), fixture_book(after),
                          fixture_arena());
}

TEST(a_change_is_told_in_the_fewest_steps)
{
    static const char *const CASES[][3] = {
        {"link_panel; rain", "link_panel; rain", ""},
        {"link_panel", "link_panel; zero; sun; villages x3",
         "add Zero Length, Normal Sun and Villages x3"},
        {"link_panel; sun", "link_panel; flat; sun", "add Flat World after the Link Panel"},
        {"rain", "link_panel; rain", "add Link Panel at the front"},
        {"link_panel; jungle; single", "link_panel; plains; single; villages",
         "use Plains instead of Jungle and add Villages"},
        {"link_panel; rain; flat; plains", "link_panel; flat; plains; rain",
         "put Eternal Rain at the end"},
        {"link_panel; rocks; caves; rocks; oops", "link_panel; rocks; caves; trees; dungeons",
         "remove \"oops\", use Trees instead of the Rocks in slot 3 and add Dungeons"},
        {"link_panel; blank x9", "link_panel", "remove Blank Page x9"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(change(CASES[i][0], CASES[i][1]).text, CASES[i][2]);
}

TEST(a_moved_page_is_removed_and_added)
{
    const BookChange moved =
        change("link_panel; rain; flat; plains", "link_panel; flat; plains; rain");
    assert_true(moved.add.count == 1 && moved.remove.count == 1 && moved.step_count == 1);
    assert_string_equal(moved.add.items[0], "rivencraft:weather/rain");
    assert_string_equal(moved.remove.items[0], moved.add.items[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_is_told_in_the_fewest_steps),
        cmocka_unit_test(a_moved_page_is_removed_and_added),
    };
    return RUN_TESTS(tests);
}
