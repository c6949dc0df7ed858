/* `binder fix`, as a user runs it. */
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

TEST(a_book_file_fixed_in_place_keeps_its_comments)
{
    const char *path =
        fixture_file("a.book", "# a note\nlink_panel\nVillages x2\nFlat World  # why\n");
    assert_int_equal(BINDER(NULL, "fix", path, "-o", path).status, 0);
    assert_string_equal(fixture_read(path),
                        "# a note\nlink_panel\nFlat World  # why\nVillages x2\n");
}

TEST(a_clash_is_offered_both_ways)
{
    static const char BOOK[] = "link_panel\nFlat World\nCaves\n";
    const Outcome refused = BINDER(BOOK, "fix", "-");
    assert_int_equal(refused.status, 1);
    assert_contains(refused.err, "--drop-rejected");
    assert_contains(refused.err, "--keep-features");
    assert_string_equal(BINDER(BOOK, "fix", "-", "--drop-rejected").out,
                        "link_panel\nFlat World\n# Caves (dropped: terrain-mismatch)\n");
    assert_string_equal(
        BINDER(BOOK, "fix", "-", "--keep-features").out,
        "link_panel\n# Flat World (dropped: terrain-mismatch)\nterrain/standard\nCaves\n");
}

TEST(text_that_could_not_be_read_leaves_the_verdict_open)
{
    static const char TICKET[] = "Pages:\n- Flat World\n- Plains\n- qwrtzx\n- Villages\n";
    const Outcome outcome = BINDER(TICKET, "check", "-");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "provisional: 1 page could not be read");
    assert_lacks(outcome.out, "rejected");
    assert_string_equal(json_at(BINDER(TICKET, "check", "-", "--json").out, "provisional"), "true");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_book_file_fixed_in_place_keeps_its_comments),
        cmocka_unit_test(a_clash_is_offered_both_ways),
        cmocka_unit_test(text_that_could_not_be_read_leaves_the_verdict_open),
    };
    return RUN_TESTS(tests);
}
