/* Tokens, expressions and the commands of a file, right and wrong. */
#include "tests/blueprint/trial.h"

TEST(numbers_are_decimal)
{
    assert_values(library_with(""),
                  TRIALS({"42", "42"}, {"-7", "-7"}, {"+7", "7"}, {"007", "7"}, {"0.25", "0.25"},
                         {"-.5", "-0.5"}, {"5.", "5"}, {"1e3", "1000"}, {"25E-2", "0.25"},
                         {"-0.0", "0"}, {"9223372036854775807", "9223372036854775807"},
                         {"-9223372036854775808", "-9223372036854775808"},
                         {"100000000000000000000", "1e+20"}, {"1e-999", "0"}));
    assert_faults(library_with(""),
                  TRIALS({"1e999", "1:1: this number is too large"},
                         {"0x10", "1:1: 0x10 is not defined"}, {"inf", "1:1: inf is not defined"},
                         {"nan", "1:1: nan is not defined"}, {"1.2.3", "1:1: 1.2.3 is not defined"},
                         {"1e", "1:1: 1e is not defined"}, {"(1 .)", "1:4: . is not defined"}));
}

TEST(text_keeps_all_that_is_between_its_quotes)
{
    assert_values(library_with(""),
                  TRIALS({"\"\"", "\"\""}, {"\"a, (b) # [c] @end\"", "\"a, (b) # [c] @end\""},
                         {"\"\\\"\\\\\\n\\t\"", "\"\\\"\\\\\\n\\t\""},
                         {"\"Ré’s 雪\"", "\"Ré’s 雪\""},
                         {"\"\033[2J\x7f\xc2\x9b\"", "\"\\u001b[2J\\u007f\\u009b\""}));
    assert_faults(library_with(""), TRIALS({"(1 \"ab", "1:4: this text has no closing quote"},
                                           {"\"a\nb\"", "1:1: this text has no closing quote"},
                                           {"\"C:\\dir\"", "1:4: a backslash in text"},
                                           {"\"a\\", "1:3: a backslash in text"},
                                           {"“Frost”", "1:1: text goes between straight double"},
                                           {"'Frost'", "1:1: text goes between straight double"}));
}

TEST(tokens_end_at_spaces_commas_brackets_quotes_and_comments)
{
    assert_values(library_with("@blueprint a/b-c:d @end\n@blueprint 3rd @end"),
                  TRIALS({"(1,2 ,, 3,)", "[1,2,3]"}, {"(1\"a\"2(3)[x:y]4)", "[1,\"a\",2,[3],[],4]"},
                         {"(1# )\n2) # more", "[1,2]"}, {"(1\u00a02\u30003\t4)", "[1,2,3,4]"},
                         {"(a/b-c:d 3rd true false)", "[\"a/b-c:d\",\"3rd\",true,false]"},
                         {"(&(1 2)(2))", "[2]"}, {"(-1 2)", "[-1,2]"}, {"(- 1 2)", "-1"},
                         {"()", "[]"}, {"((1))", "[[1]]"}));
}

TEST(a_set_may_have_stray_spaces)
{
    assert_values(
        library_with("@blueprint A\n@domain d = (k a:b)\n@end"),
        TRIALS({"[ d : k ]", "[\"A\"]"}, {"[d: ! x]", "[\"A\"]"}, {"[d:a:b]", "[\"A\"]"}));
}

TEST(a_broken_expression_is_placed)
{
    assert_faults(library_with(""),
                  TRIALS({"", "1:1: expected a value"}, {"(1 (2)", "1:1: this ( is never closed"},
                         {"(1))", "1:4: this ) closes nothing"},
                         {"(1]", "1:3: expected a value, not ]"},
                         {"rand 1 2", "1:6: only one value"}, {"1\n2", "2:1: expected the end"},
                         {"[role]", "1:1: a set is written"}, {"[:a]", "1:1: a set is written"},
                         {"[a:]", "1:1: a set is written"}, {"[a:!]", "1:1: a set is written"},
                         {"[]", "1:1: a set is written"}, {"[a:b", "1:5: expected ]"},
                         {"[a:b c]", "1:6: expected ]"}, {"($ x)", "1:2: a name must follow the $"},
                         {"a\033b", "1:2: the control character U+001B"},
                         {"(\"é\" \xff)", "1:6: this is not UTF-8"}));
}

TEST(a_broken_file_is_placed)
{
    const Trial *trial = TRIALS(
        {"@blueprint A\n@property x = 1", "1:12: A has no @end"},
        {"@blueprint A\n@blueprint B\n@end", "2:1: A needs its @end before this @blueprint"},
        {"@blueprint A\n@global g = 1\n@end", "2:1: A needs its @end before this @global"},
        {"@end", "1:1: @end needs a @blueprint"}, {"@property x = 1", "1:1: @property needs a"},
        {"@Blueprnt A", "1:1: expected a command such as @blueprint, not @Blueprnt"},
        {"@blueprint A\nproperty x = 1", "2:1: expected a command such as @property"},
        {"@blueprint\n@end", "1:11: expected a name"}, {"@blueprint 12", "1:12: expected a name"},
        {"@blueprint true", "1:12: expected a name"}, {"@blueprint $a", "1:12: expected a name"},
        {"@blueprint A B", "1:14: expected a colon"}, {"@blueprint A: B", "1:13: : needs a space"},
        {"@blueprint A :\n@end", "1:15: expected the name of the parent"},
        {"@blueprint A\n@property x=1", "2:12: = needs a space"},
        {"@blueprint A\n@property x 1", "2:13: expected ="},
        {"@blueprint A\n@property = 1", "2:11: expected a name"},
        {"@blueprint A\n@property x = # none\n@end", "2:14: expected a value"},
        {"@blueprint A\n@property x = 1 2", "2:17: only one value"},
        {"@blueprint A\n@property x = (1\n  (2)\n@end", "2:15: this ( is never closed"},
        {"@blueprint A\n@property x = 1\n@property x = 2", "3:11: A has the property x twice"},
        {"@blueprint A\n@domain d = (a\n@end", "2:13: this ( is never closed"},
        {"@blueprint A\n@domain d = (a (b))", "2:16: expected a keyword"},
        {"@blueprint A\n@domain d = (ALL)", "2:14: a keyword cannot be ALL"},
        {"@blueprint A\n@domain d = (!a)", "2:14: a keyword cannot be ALL or start with !"},
        {"@blueprint A\n@domain d:e = (a)", "2:9: the name of a domain cannot hold a colon"},
        {"@function f = 1", "1:13: expected the parameters"},
        {"@function f (a) = 1", "1:14: expected a parameter"},
        {"@function f ($a $a) = 1", "1:17: there is already a parameter $a"},
        {"@function f ($a", "1:16: expected a parameter"},
        {"@global $ = 1", "1:9: expected a name"},
        {"@remove Nobody", "1:9: Nobody is not defined"});
    Library *library = library_with("");
    for (; trial->text; trial++)
        assert_contains(try_loading(library, trial->text), JOINED("t.bp:", trial->outcome));
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    static const char *const FILES[] = {
        "@blueprint Café\n@property x = (1\n2)\n@end\n",
        "\xef\xbb\xbf@blueprint Café\r\n@property x = (1\r\n2)\r\n@end",
        "# note\r@blueprint Café\r@property x = (1 # one\r2)\r@end\r",
        "\n\t@blueprint  Cafe\u0301 \n\n  @property\u00a0&x =\n    (1, 2)\t\n  @end  # done",
    };
    for (int32_t i = 0; i < COUNT_OF(FILES); i++)
        assert_string_equal(mastered(library_with(FILES[i]), "Café", 0), "{\"x\":[1,2]}");
}

static Fault fault_of(const char *text, size_t size)
{
    Fault fault;
    require(!library_load_text(library_with(""), "t.bp", text, size, &fault));
    return fault;
}

TEST(a_place_counts_characters_and_its_caret_counts_cells)
{
    static const char TEXT[] = "\xef\xbb\xbf# a\r\n# b\r@global\tx = (\"雪é\033\" ])\r\n";
    const Fault fault = fault_of(TEXT, sizeof TEXT - 1);
    assert_int_equal(fault.line, 3);
    assert_int_equal(fault.column, 20);
    assert_string_equal(fault.excerpt, "@global x = (\"雪é\ufffd\" ])");
    assert_int_equal(fault.caret, 20);
}

TEST(a_long_line_is_shortened_around_the_place)
{
    const char *text = JOINED("@global x = (", repeated("1 ", 5000), "]", repeated(" 2", 5000));
    const Fault fault = fault_of(text, strlen(text));
    assert_int_equal(fault.column, 10014);
    assert_true(text_starts_with(fault.excerpt, "...1 ") && text_ends_with(fault.excerpt, "..."));
    assert_int_equal(fault.excerpt[fault.caret], ']');
}

TEST(other_encodings_are_refused_by_name)
{
    assert_contains(fault_of("#\n# caf\xe9\n", 9).error.message, "t.bp:2:6: this is not UTF-8");
    assert_contains(fault_of("@\0e\0n\0d\0", 8).error.message, "t.bp:1:2: this is not UTF-8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_decimal),
        cmocka_unit_test(text_keeps_all_that_is_between_its_quotes),
        cmocka_unit_test(tokens_end_at_spaces_commas_brackets_quotes_and_comments),
        cmocka_unit_test(a_set_may_have_stray_spaces),
        cmocka_unit_test(a_broken_expression_is_placed),
        cmocka_unit_test(a_broken_file_is_placed),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_place_counts_characters_and_its_caret_counts_cells),
        cmocka_unit_test(a_long_line_is_shortened_around_the_place),
        cmocka_unit_test(other_encodings_are_refused_by_name),
    };
    return RUN_TESTS(tests);
}
