#include "base/random.h"
#include "base/text/spelling.h"
#include "base/text/string_list.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#define ARENA fixture_arena()

TEST(seeds_are_whole_signed_64_bit_decimals)
{
    static const char *const BAD[] = {
        "", "-", "1.5", "0x10", " 1", "1 ", "1e3", "9223372036854775808", "-9223372036854775809"};
    int64_t number = 0;
    for (int32_t i = 0; i < COUNT_OF(BAD); i++)
        assert_false(text_to_int64(BAD[i], &number));
    assert_true(text_to_int64("-9223372036854775808", &number) && number == INT64_MIN);
    assert_true(text_to_int64("+007", &number) && number == 7);
}

TEST(every_kind_of_line_end_ends_one_line)
{
    char text[] = "a\r\nb\rc\n\nd";
    static const char *const LINES[] = {"a", "b", "c", "", "d"};
    char *rest = text;
    for (int32_t i = 0; i < COUNT_OF(LINES); i++)
        assert_string_equal(text_next_line(&rest), LINES[i]);
    assert_null(text_next_line(&rest));
}

TEST(names_and_numbers_are_written_for_people)
{
    assert_string_equal(text_title(ARENA, "mod:cave/snowy_plains"), "Snowy Plains");
    assert_string_equal(text_thousands(ARENA, 1234567), "1,234,567");
    assert_string_equal(text_thousands(ARENA, 999), "999");
    assert_string_equal(text_decimal(ARENA, INT32_MAX), "2147483647");
    assert_string_equal(text_abridge(ARENA, "aéé", 4), "aé...");
    assert_string_equal(text_abridge(ARENA, "aéé", 5), "aéé");
    assert_int_equal(strlen(text_format(ARENA, "%1000d", 1)), 1000);
}

TEST(folding_ignores_case_composition_and_spacing)
{
    assert_string_equal(unicode_fold(ARENA, "  Snowy \t PLAINS "), "snowy plains");
    assert_string_equal(unicode_fold(ARENA, "Straße\u00a0E\u0301"), "strasse é");
    assert_string_equal(unicode_fold(ARENA, "ЛЕС"), "лес");
}

TEST(printable_text_has_nothing_that_a_terminal_obeys)
{
    assert_string_equal(unicode_printable(ARENA, "a\033[2J\n\xc2\x9b\xff"
                                                 "é"),
                        "a\uFFFD[2J \uFFFD\uFFFDé");
    assert_int_equal(unicode_width("森é\033"), 4);
    assert_string_equal(unicode_markdown(ARENA, "*a*|<b>[c]\n#"), "\\*a\\*\\|\\<b\\>\\[c\\] \\#");
}

TEST(text_that_is_not_utf8_is_refused_by_its_line)
{
    Error error;
    assert_true(unicode_validate("a\r\né", 5, &error));
    assert_false(unicode_validate("a\r\nb\r\xe9", 6, &error));
    assert_contains(error.message, "line 3");
    assert_contains(error.message, "UTF-8");
    assert_false(unicode_validate("a\0b", 3, &error));
}

static int32_t distance(const char *a, const char *b, int32_t limit)
{
    const Spelling first = spelling_of(a);
    const Spelling second = spelling_of(b);
    return spelling_distance(&first, &second, limit);
}

TEST(a_swap_is_one_edit)
{
    assert_int_equal(distance("mineshafts", "mineshfats", 3), 1);
    assert_int_equal(distance("kitten", "sitting", 3), 3);
    assert_int_equal(distance("kitten", "sitting", 1), 2);
    assert_int_equal(distance("", "ab", 3), 2);
}

TEST(a_table_keeps_every_key_as_it_grows)
{
    Table table = {0};
    for (int32_t i = 0; i < 5000; i++)
        *table_slot(&table, text_decimal(ARENA, i)) = i;
    for (int32_t i = 0; i < 5000; i++)
        assert_int_equal(table_get(&table, text_decimal(ARENA, i)), i);
    assert_int_equal(table_get(&table, "absent"), NONE);
    table_free(&table);
}

TEST(the_hash_and_the_generator_never_change)
{
    assert_int_equal(random_key(""), UINT64_C(0x2d06800538d394c2));
    assert_int_equal(random_key("abc"), UINT64_C(0x78af5f94892f3950));
    assert_int_equal(XXH3_64bits_withSeed("abc", 3, 42), UINT64_C(0xd8438def21bbdcc3));
    Random random = {1};
    assert_int_equal(random_next(&random), 0);
    assert_int_equal(random_next(&random),
                     (UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407)) >> 32);
    assert_int_equal(random_derive(1, 0), XXH3_64bits("\1\0\0\0\0\0\0\0", 8));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_are_whole_signed_64_bit_decimals),
        cmocka_unit_test(every_kind_of_line_end_ends_one_line),
        cmocka_unit_test(names_and_numbers_are_written_for_people),
        cmocka_unit_test(folding_ignores_case_composition_and_spacing),
        cmocka_unit_test(printable_text_has_nothing_that_a_terminal_obeys),
        cmocka_unit_test(text_that_is_not_utf8_is_refused_by_its_line),
        cmocka_unit_test(a_swap_is_one_edit),
        cmocka_unit_test(a_table_keeps_every_key_as_it_grows),
        cmocka_unit_test(the_hash_and_the_generator_never_change),
    };
    return RUN_TESTS(tests);
}
