/* Whatever would run away ends with a message, and whatever stays within the limits works. */
#include "tests/blueprint/trial.h"

#include "base/limits.h"

static const char STEPS[] = "the limit of 10 million steps";

static const char *nested(int32_t depth, const char *core)
{
    return JOINED(repeated("(", depth), core, repeated(")", depth));
}

TEST(cycles_are_named)
{
    Library *library = library_with(
        "@blueprint P\n@property a = &b\n@property b = &c\n@property c = (1 &b)\n@end\n"
        "@global x = $y\n@global y = $x\n"
        "@blueprint Child : A @end\n@blueprint A : B @end\n@blueprint B : A @domain d = k @end\n"
        "@blueprint Self : Self @end\n"
        "@blueprint Out @property pages = In @end\n@blueprint In @property pages = (blank Out) "
        "@end");
    assert_string_equal(mastered(library, "P", 0),
                        "t.bp:4:18: a cycle of properties: &b -> &c -> &b");
    assert_string_equal(evaluated(library, "$x", 0),
                        "t.bp:7:13: a cycle of globals: $x -> $y -> $x");
    assert_string_equal(mastered(library, "Child", 0),
                        "t.bp:10:16: a cycle of parents: A -> B -> A");
    assert_contains(mastered(library, "Self", 0), "a cycle of parents: Self -> Self");
    assert_string_equal(written(library, "Out", 0),
                        "t.bp:13:33: a cycle of pages: Out -> In -> Out");
    assert_values(library, TRIALS({"[d:k]", "[\"A\",\"B\",\"Child\"]"}));
    assert_string_equal(mastered(library, "Out", 0), "{\"pages\":\"In\"}");
}

TEST(a_line_of_parents_may_be_long)
{
    Library *library = library_with(
        JOINED(numbered("@blueprint B? : B! @domain d = k? @property p = ? @end\n", 5000),
               "@blueprint B5000 @domain d = root @property q = &p @end"));
    assert_string_equal(mastered(library, "B0", 0), "{\"q\":0,\"p\":0}");
    assert_values(library, TRIALS({"((count [d:root]) (count [d:k9]))", "[5001,10]"}));
    assert_string_equal(try_loading(library, "@blueprint B5000 : B0 @end"), "");
    assert_contains(mastered(library, "B0", 0), "a cycle of parents: B0 -> ... -> B4990 -> B4991");
}

TEST(brackets_nest_256_deep)
{
    Library *library = library_with("");
    assert_int_equal(strlen(evaluated(library, nested(256, "1"), 0)), 513);
    assert_faults(library, TRIALS({nested(257, "1"),
                                   "1:257: brackets are nested deeper than the limit of 256"},
                                  {repeated("(", 1000000), "1:257: brackets are nested deeper"}));
}

TEST(recursion_ends_at_the_depth_limit)
{
    Library *library = library_with(JOINED(
        "@function loop ($n) = (loop $n)\n@function fork () = ((fork) (fork))\n",
        "@function down ($n) = (if (> $n 1) (down (- $n 1)) 0)\n",
        "@function deep () = ", repeated("(if true ", 250), "(deep)", repeated(")", 250),
        "\n@function wrap ($x) = ", nested(200, "$x"), "\n", numbered("@global g? = $g!\n", 300),
        numbered("@blueprint B? @property pages = B! @end\n", 300), "@blueprint B300 @end\n",
        numbered(JOINED("@blueprint C? @property pages = ", nested(250, "C!"), " @end\n"), 99)));
    assert_string_equal(evaluated(library, "(down 256)", 0), "0");
    assert_contains(evaluated(library, "(down 257)", 0), "depth limit of 256 at down");
    assert_contains(evaluated(library, "(loop 1)", 0), "t.bp:1:23: recursion or nesting reaches");
    assert_contains(evaluated(library, "(fork)", 0), "depth limit of 256");
    assert_contains(evaluated(library, "(deep)", 0), "depth limit of 256");
    assert_contains(evaluated(library, "$g0", 0), "depth limit of 256");
    assert_contains(written(library, "B0", 0), "depth limit of 256");
    assert_contains(written(library, "C0", 0), "depth limit of 256");
    assert_contains(evaluated(library, "(wrap (wrap 1))", 0), "lists are nested deeper than the");
}

TEST(huge_work_ends_at_the_limit_of_steps)
{
    static const char *const EXPRESSIONS[] = {
        "(repeat 10000001 1)",
        "(repeat 1e300 1)",
        "(repeat 9000000 (repeat 9000000 1))",
        "(split 60)",
        "(longer (1) 60)",
        "(wordier \"ab\" 60)",
        "$wide0",
        "(str $wide0)",
        "(= $wide0 $wide0)",
        "(| $wide0)",
        "(sample $wide0 1)",
    };
    Library *library = library_with(
        JOINED("@function split ($n) = (if (< $n 1) 1 (+ (split (- $n 1)) (split (- $n 1))))\n"
               "@function longer ($l $n) = (if (< $n 1) $l (longer (concat $l $l) (- $n 1)))\n"
               "@function wordier ($s $n) = (if (< $n 1) $s (wordier (str $s $s) (- $n 1)))\n",
               numbered("@global wide? = ($wide! $wide!)\n", 100), "@global wide100 = ()\n",
               numbered("@blueprint B? @property pages = (B! B!) @end\n", 100),
               "@blueprint B100 @property pages = () @end\n@blueprint Wide @property pages = "
               "$wide0 @end"));
    for (int32_t i = 0; i < COUNT_OF(EXPRESSIONS); i++)
        assert_contains(evaluated(library, EXPRESSIONS[i], 0), STEPS);
    assert_contains(written(library, "B0", 0), STEPS);
    assert_contains(written(library, "Wide", 0), STEPS);
    assert_contains(mastered(library, "Wide", 0), STEPS);
    assert_values(library, TRIALS({"(count $wide0)", "2"}));
}

TEST(a_set_is_paid_for_once_in_each_evaluation)
{
    Library *library =
        library_with("@global once = (count (- [role:material] [material:fluid]))\n"
                     "@function after ($n) = (if (< (count (repeat $n 0)) 0) 0 $once)");
    assert_values(library,
                  TRIALS({"(count (repeat 500000 (pick (| [role:material]))))", "500000"}));
    assert_lacks(evaluated(library, "(after 9990000)", 0), STEPS);
    assert_contains(evaluated(library, "(after 9999900)", 0), STEPS);
}

TEST(a_book_holds_ten_thousand_pages_with_its_panel)
{
    Library *library = library_with("@blueprint Full @property pages = (repeat 9999 blank) @end\n"
                                    "@blueprint Over @property pages = (Full blank) @end");
    assert_int_equal(strlen(written(library, "Full", 0)),
                     strlen("link_panel") + 9999 * strlen(" blank"));
    assert_string_equal(written(library, "Over", 0),
                        "t.bp:2:35: the book has more than the limit of 10,000 pages");
}

TEST(huge_names_and_files_are_refused_in_few_words)
{
    const char *word = repeated("abcd", MEBIBYTE / 2);
    Library *library = library_with(
        JOINED("@blueprint A @property pages = () @property name = \"", word, "\" @end"));
    assert_contains(written(library, "A", 0), "the name is longer than the limit of 1 MiB");
    assert_contains(evaluated(library, word, 0), "abcd is not defined");
    assert_contains(try_loading(library, JOINED("@blueprint A @domain ", word)),
                    "limit of 64 bytes");
    assert_string_equal(try_loading(library, repeated(word, 9)),
                        "t.bp: larger than the limit of 16 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cycles_are_named),
        cmocka_unit_test(a_line_of_parents_may_be_long),
        cmocka_unit_test(brackets_nest_256_deep),
        cmocka_unit_test(recursion_ends_at_the_depth_limit),
        cmocka_unit_test(huge_work_ends_at_the_limit_of_steps),
        cmocka_unit_test(a_set_is_paid_for_once_in_each_evaluation),
        cmocka_unit_test(a_book_holds_ten_thousand_pages_with_its_panel),
        cmocka_unit_test(huge_names_and_files_are_refused_in_few_words),
    };
    return RUN_TESTS(tests);
}
