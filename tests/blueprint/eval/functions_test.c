/* The function table: what is built in, and what files add to it. */
#include "tests/blueprint/trial.h"

TEST(arithmetic_is_exact_while_it_can_be)
{
    assert_values(library_with(""),
                  TRIALS({"(+ 1 2 3)", "6"}, {"(+)", "0"}, {"(* 2 3 4)", "24"}, {"(- 9 2 3)", "4"},
                         {"(- 5)", "-5"}, {"(/ 12 2 3)", "2"}, {"(/ 7 2)", "3.5"},
                         {"(/ 1 3)", "0.3333333333333333"}, {"(+ 0.5 1)", "1.5"},
                         {"(+ 9007199254740992 1)", "9007199254740993"},
                         {"(+ 9223372036854775807 1)", "9.223372036854776e+18"},
                         {"(/ -9223372036854775808 -1)", "9.223372036854776e+18"},
                         {"(- -9223372036854775808)", "9.223372036854776e+18"}));
    assert_faults(library_with(""), TRIALS({"(/ 1 0)", "1:6: division by zero"},
                                           {"(/ 0.0 2 -0.0)", "1:10: division by zero"},
                                           {"(* 1e308 10)", "1:1: the result is too large"},
                                           {"(/ 1 1e-320)", "1:1: the result is too large"}));
}

TEST(equality_is_by_value)
{
    assert_values(library_with(""),
                  TRIALS({"(= 1 1.0 1)", "true"}, {"(= 1 1 2)", "false"}, {"(= 1 \"1\")", "false"},
                         {"(= \"ab\" (str \"a\" \"b\"))", "true"}, {"(= \"a\" \"A\")", "false"},
                         {"(= (1 (2)) (1 (2.0)))", "true"}, {"(= (1 2) (2 1))", "false"},
                         {"(= () [no:such])", "true"}, {"(= true false)", "false"},
                         {"(= block/ice minecraft:block/ice)", "true"},
                         {"(= block/ice \"minecraft:block/ice\")", "false"},
                         {"(= 9007199254740993 9007199254740992.0)", "false"},
                         {"(< 9223372036854775807 9223372036854775808)", "true"},
                         {"(< 1 2 3)", "true"}, {"(< 1 1)", "false"}, {"(> 2 1.5 -1)", "true"},
                         {"(> 1e308 -1e308)", "true"}, {"(not (> 1 2))", "true"}));
}

TEST(if_and_or_and_repeat_evaluate_only_what_they_need)
{
    assert_values(library_with(""),
                  TRIALS({"(if true 1 Missing)", "1"}, {"(if false Missing 2)", "2"},
                         {"(if false Missing)", "[]"}, {"(and true false Missing)", "false"},
                         {"(or false true Missing)", "true"}, {"(and true true)", "true"},
                         {"(or false false)", "false"}, {"(repeat 0 Missing)", "[]"},
                         {"(repeat 2.0 (1))", "[[1],[1]]"},
                         {"(count (| (repeat 200 (rand 1 5))))", "5"}));
}

TEST(every_other_argument_is_evaluated)
{
    assert_faults(library_with("@function first ($a $b) = $a"),
                  TRIALS({"(first 1 Missing)", "1:10: Missing is not defined"},
                         {"(weighted 1 1 0 Missing)", "1:17: Missing is not defined"},
                         {"(pick (1 Missing))", "1:10: Missing is not defined"}));
}

TEST(lists_and_text_are_joined)
{
    assert_values(library_with(""),
                  TRIALS({"(list)", "[]"}, {"(list 1 (2))", "[1,[2]]"},
                         {"(concat (1) () (2 (3)))", "[1,2,[3]]"}, {"(concat)", "[]"},
                         {"(count (1 (2 3)))", "2"}, {"(str)", "\"\""},
                         {"(str \"n\" -1 0.5 true (2 (3)) block/ice)",
                          "\"n-10.5true23minecraft:block/ice\""}));
}

TEST(set_operators_keep_the_first_order_and_drop_repeats)
{
    assert_values(
        library_with(""),
        TRIALS({"(& (3 1 2 3) (2 3 3) (3 2.0 9))", "[3,2]"}, {"(& (1 1))", "[1]"},
               {"(& (1 2) (1 1) (2 2))", "[]"}, {"(& () (1))", "[]"},
               {"(| (2 1) (1 3 2.0))", "[2,1,3]"}, {"(- (1 2 1 3 4) (2) (4 5))", "[1,3]"},
               {"(| (\"a\" (1) true 0.5) ((1.0) \"a\" 1 0.5))", "[\"a\",[1],true,0.5,1]"}));
}

TEST(a_wrong_argument_is_pointed_at)
{
    assert_faults(
        library_with("@function two ($a $b) = 2"),
        TRIALS({"(+ 1 \"a\")", "1:6: + needs a number here, not the text \"a\""},
               {"(- 1 (1))", "1:6: - needs a number here, not a list"},
               {"(- (1) 1)", "1:8: - needs a list here, not the number 1"},
               {"(& (1) block/ice)", "1:8: & needs a list here, not the page minecraft:block/ice"},
               {"(if 1 2)", "1:5: if needs true or false"},
               {"(or false ())", "1:11: or needs true"},
               {"(< 1 true)", "1:6: < needs a number here, not true"},
               {"(count \"ab\")", "1:8: count needs a list"},
               {"(repeat -1 1)", "1:9: repeat needs a whole number"},
               {"(sample (1) 0.5)", "1:13: sample needs a whole number"},
               {"(rand 2 1)", "1:1: rand needs the low end first"},
               {"(chance 50)", "1:9: chance needs a probability from 0 to 1"},
               {"(weighted 1 2 3)", "1:1: weighted takes its arguments in pairs"},
               {"(weighted 1 2 -1 3)", "1:15: a weight cannot be negative"},
               {"(weighted 0 1)", "1:1: weighted needs a weight above 0"},
               {"(weighted 1e308 1 1e308 2)", "1:1: the sum of the weights is too large"},
               {"(pick 1 2)", "1:1: pick takes 1 argument, not 2: (pick list)"},
               {"(if true)", "1:1: if takes at least 2 arguments, not 1"},
               {"(if true 1 2 3)", "1:1: if takes at most 3 arguments, not 4"},
               {"(two 1)", "1:1: two takes 2 arguments, not 1"}));
}

/* The share of 20,000 evaluations in which the test holds. */
static double share_of(const char *test)
{
    const char *draws =
        evaluated(library_with(""), JOINED("(str (repeat 20000 (if ", test, " 1)))"), 1);
    require(*draws == '"');
    return (double)(strlen(draws) - 2) / 20000;
}

TEST(draws_have_their_odds)
{
    assert_near(share_of("(= (rand -1 2) -1)"), 0.25, 0.015);
    assert_near(share_of("(= (rand -1 2) 2)"), 0.25, 0.015);
    assert_near(share_of("(< (rand 0 2999999999) 1000000000)"), 1.0 / 3, 0.015);
    assert_near(share_of("(< (rand -9223372036854775808 9223372036854775807) 0)"), 0.5, 0.015);
    assert_near(share_of("(< 0 (rand 0 1.0) 0.3)"), 0.3, 0.015);
    assert_near(share_of("(< (rand -1e308 1e308) 0)"), 0.5, 0.015);
    assert_near(share_of("(chance 0.1)"), 0.1, 0.01);
    assert_near(share_of("(or (chance 0) (not (chance 1)))"), 0, 0);
    assert_near(share_of("(= (pick (1 1 2)) 1)"), 2.0 / 3, 0.015);
    assert_near(share_of("(= (weighted 0 1 1.5 2 0.5 3 0 4) 2)"), 0.75, 0.015);
    assert_near(share_of("(< 1 (weighted 0 1 1.5 2 0.5 3 0 4) 4)"), 1, 0);
    assert_near(share_of("(= (shuffle (1 2 3)) (3 1 2))"), 1.0 / 6, 0.015);
    assert_near(share_of("(= (sample (1 2 3 4) 2) (4 1))"), 1.0 / 12, 0.01);
}

TEST(a_sample_holds_different_items_and_a_shuffle_all)
{
    assert_near(share_of("(= (count (| (sample (1 1 1 2 3 4 5 6) 4))) 4)"), 1, 0);
    assert_values(library_with(""),
                  TRIALS({"(count (sample (1 2 2 3) 1e30))", "3"}, {"(sample (1 2) 0)", "[]"},
                         {"(sample [no:such] 2)", "[]"}, {"(shuffle (7 7 7))", "[7,7,7]"},
                         {"(- [role:biome] (shuffle [role:biome]))", "[]"}, {"(rand 4 4)", "4"}));
}

TEST(picking_from_nothing_names_the_set)
{
    Library *library = library_with("@global none = (& [role:biome]\n    [role:sky])\n"
                                    "@function any ($set) = (pick $set)");
    assert_faults(
        library,
        TRIALS({"(pick [type:key])", "1:7: nothing to pick: [type:key] is empty"},
               {"(pick ())", "1:7: nothing to pick: () is empty"},
               {"(pick (shuffle $none))", "1:7: nothing to pick: (shuffle $none) is empty, because "
                                          "(& [role:biome] [role:sky]) is"}));
    Fault fault;
    assert_null(library_evaluate_json(library, "(1 (any [a:b]))", 0, &fault));
    assert_string_equal(fault.error.message,
                        "t.bp:3:30: nothing to pick: $set is empty, because [a:b] is");
    assert_string_equal(fault.note.message, "<expression>:1:4: any was called here");
}

TEST(parameters_are_the_only_locals)
{
    Library *library = library_with("@global n = 100\n@function outer ($n) = ($n (inner) $n)\n"
                                    "@function inner () = $n\n@function leak ($secret) = (peek)\n"
                                    "@function peek () = $secret\n@function twice ($x) = ($x $x)\n"
                                    "@function sum ($n) = (if (< $n 1) 0 (+ $n (sum (- $n 1))))");
    assert_values(library, TRIALS({"(outer 1)", "[1,100,1]"}, {"(sum 200)", "20100"},
                                  {"(count (| (twice (rand 1 1000000))))", "1"},
                                  {"(leak 1)", "t.bp:5:21: $secret is not defined"}));
}

TEST(a_group_is_a_call_once_its_first_word_names_a_function)
{
    Library *library = library_with("@blueprint f @end\n@global x = (f 2)");
    assert_values(library, TRIALS({"$x", "[\"f\",2]"}));
    assert_string_equal(try_loading(library, "@function f ($n) = (* $n 10)"), "");
    assert_values(library, TRIALS({"$x", "20"}, {"(list f)", "[\"f\"]"}));
    assert_faults(library, TRIALS({"(1 rand)", "1:4: rand is not defined as a blueprint"}));
}

TEST(a_file_may_replace_any_function)
{
    Library *library = library_with("@global both = (& (block/ice) (block/ice))");
    assert_values(library, TRIALS({"$both", "[\"minecraft:block/ice\"]"}));
    assert_string_equal(try_loading(library, "@function & ($a $b) = 1\n@function if ($a) = $a\n"
                                             "@function f () = 1\n@function f () = 2"),
                        "");
    assert_values(library, TRIALS({"($both (if 5) (f))", "[1,5,2]"}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arithmetic_is_exact_while_it_can_be),
        cmocka_unit_test(equality_is_by_value),
        cmocka_unit_test(if_and_or_and_repeat_evaluate_only_what_they_need),
        cmocka_unit_test(every_other_argument_is_evaluated),
        cmocka_unit_test(lists_and_text_are_joined),
        cmocka_unit_test(set_operators_keep_the_first_order_and_drop_repeats),
        cmocka_unit_test(a_wrong_argument_is_pointed_at),
        cmocka_unit_test(draws_have_their_odds),
        cmocka_unit_test(a_sample_holds_different_items_and_a_shuffle_all),
        cmocka_unit_test(picking_from_nothing_names_the_set),
        cmocka_unit_test(parameters_are_the_only_locals),
        cmocka_unit_test(a_group_is_a_call_once_its_first_word_names_a_function),
        cmocka_unit_test(a_file_may_replace_any_function),
    };
    return RUN_TESTS(tests);
}
