/* Names, domains, properties, globals and parents, as blueprints come and go. */
#include "tests/blueprint/trial.h"

static const char SHOP[] = "@blueprint errand\n"
                           "@domain type = (quest)\n"
                           "@property wants = (& [type:token] [keyword:old])\n"
                           "@property pays = (& [type:token] [keyword:key])\n"
                           "@property rooms = (Cellar, Attic)\n"
                           "@end\n"
                           "@blueprint Urn\n"
                           "@domain type = (item token)\n"
                           "@domain keyword = (old clay)\n"
                           "@property icon = \"urn.png\"\n"
                           "@property value = (rand 10 13)\n"
                           "@end\n";
static const char ROOMS[] = "@blueprint Cellar\n@end\n@blueprint Attic\n@end";

static void load(Library *library, const char *text)
{
    assert_string_equal(try_loading(library, text), "");
}

TEST(a_name_is_looked_up_when_it_is_evaluated)
{
    Library *library = library_with(SHOP);
    assert_string_equal(mastered(library, "errand", 0), "t.bp:5:20: Cellar is not defined");
    assert_string_equal(written(library, "errand", 0), "t.bp:5:20: Cellar is not defined");
    load(library, ROOMS);
    assert_string_equal(mastered(library, "errand", 0),
                        "{\"wants\":[\"Urn\"],\"pays\":[],\"rooms\":[\"Cellar\",\"Attic\"]}");
    load(library, "@remove Attic");
    assert_contains(try_loading(library, "@remove Attic"), "Attic is not defined");
    assert_string_equal(mastered(library, "errand", 0), "t.bp:5:28: Attic is not defined");
}

TEST(a_property_is_any_kind_of_expression)
{
    Library *library = library_with("@blueprint A\n@property n = 1.5\n@property s = \"s\"\n"
                                    "@property r = A\n@property c = (+ 1 1)\n"
                                    "@property l = (true (A \"s\") (count (1)))\n@end");
    assert_string_equal(mastered(library, "A", 0),
                        "{\"n\":1.5,\"s\":\"s\",\"r\":\"A\",\"c\":2,\"l\":[true,[\"A\",\"s\"],1]}");
}

TEST(a_blueprint_is_in_its_domains_and_their_subdomains)
{
    assert_values(library_with(SHOP),
                  TRIALS({"[type:item]", "[\"Urn\"]"}, {"[type:token]", "[\"Urn\"]"},
                         {"[keyword:clay]", "[\"Urn\"]"}, {"[type:ALL]", "[\"Urn\",\"errand\"]"},
                         {"[type:!token]", "[\"errand\"]"}, {"[keyword:!new]", "[\"Urn\"]"},
                         {"(= [type:!item] (- [type:ALL] [type:item]))", "true"},
                         {"[type:!ALL]", "[]"}, {"[type:all]", "[]"}, {"[Type:ALL]", "[]"},
                         {"[keyword:item]", "[]"}));
}

TEST(the_words_of_a_domain_are_literal)
{
    assert_values(library_with("@blueprint A\n@domain d = (rand 1 true $x &y rand)\n"
                               "@domain d = more\n@domain empty = ()\n@end"),
                  TRIALS({"(concat [d:rand] [d:1] [d:true] [d:$x] [d:&y] [d:more] [d:ALL])",
                          "[\"A\",\"A\",\"A\",\"A\",\"A\",\"A\",\"A\"]"},
                         {"[empty:ALL]", "[]"}));
}

TEST(sets_follow_every_addition_replacement_and_removal)
{
    Library *library = library_with(JOINED(SHOP, ROOMS));
    assert_contains(mastered(library, "errand", 0), "\"wants\":[\"Urn\"]");
    load(library, "@blueprint Bell\n@domain type = (token)\n@domain keyword = (old)\n@end");
    assert_contains(mastered(library, "errand", 0), "\"wants\":[\"Bell\",\"Urn\"]");
    load(library, "@blueprint Urn\n@domain type = (token)\n@domain keyword = (key)\n@end");
    assert_contains(mastered(library, "errand", 0), "\"wants\":[\"Bell\"],\"pays\":[\"Urn\"]");
    assert_string_equal(mastered(library, "Urn", 0), "{}");
    load(library, "@remove Bell");
    load(library, "@remove Urn");
    assert_contains(mastered(library, "errand", 0), "\"wants\":[],\"pays\":[]");
    assert_values(library, TRIALS({"([type:ALL] [keyword:ALL])", "[[\"errand\"],[]]"}));
}

TEST(a_broken_file_changes_nothing)
{
    Library *library = library_with(JOINED(SHOP, "@global g = 1"));
    assert_contains(try_loading(library, "@remove errand\n@global g = 2\n@function count () = 0\n"
                                         "@blueprint Urn @end\n@blueprint Urn @end\n"
                                         "@blueprint New\n@domain type = (item)\n@end\n)"),
                    "t.bp:9:1:");
    assert_values(library, TRIALS({"($g (count ()) [type:ALL])", "[1,0,[\"Urn\",\"errand\"]]"}));
}

TEST(names_are_case_sensitive_and_a_near_one_is_offered)
{
    assert_faults(library_with(JOINED(SHOP, "@global ices = 1")),
                  TRIALS({"urn", "1:1: urn is not defined; did you mean Urn?"},
                         {"(sampel (1) 1)", "1:2: sampel is not defined; did you mean sample?"},
                         {"ices", "1:1: ices is not defined; did you mean $ices?"},
                         {"$Ices", "1:1: $Ices is not defined; did you mean $ices?"}));
    Library *library = library_with("@blueprint A\n@property rooms = 1\n@property b = &room\n@end");
    assert_string_equal(mastered(library, "A", 0),
                        "t.bp:3:15: &room is not defined; did you mean &rooms?");
    assert_contains(mastered(library, "&rooms", 0), "&rooms is not defined");
}

TEST(sigils_tell_properties_globals_and_blueprints_apart)
{
    Library *library =
        library_with("@blueprint x\n@property all = (x &x $x)\n@property x = 1\n@end\n"
                     "@global x = 2");
    assert_string_equal(mastered(library, "x", 0), "{\"all\":[\"x\",1,2],\"x\":1}");
}

TEST(a_master_evaluates_each_property_and_global_once)
{
    Library *library = library_with(
        "@global g = (rand 1 1000000000)\n@function mine () = &p\n"
        "@blueprint A\n@property p = (rand 1 1000000000)\n@property g = (rand 1 1000000000)\n"
        "@property same = (and (= &p &p (mine)) (= $g $g) (not (= &p &g)) (not (= &g $g)))\n@end");
    assert_contains(mastered(library, "A", 1), "\"same\":true");
    assert_string_equal(mastered(library, "A", 1), mastered(library, "A", 1));
    assert_string_not_equal(mastered(library, "A", 1), mastered(library, "A", 2));
}

TEST(each_property_and_global_has_its_own_stream)
{
    Library *library = library_with(
        "@global g = (rand 1 1000000)\n"
        "@blueprint A\n@property x = ((rand 1 1000000) $g (rand 1 1000000))\n@end\n"
        "@blueprint B\n@property y = (repeat 9 (rand 1 $g))\n"
        "@property x = ((rand 1 1000000) (if (> (count &y) 0) $g) (rand 1 1000000))\n@end");
    for (int64_t seed = -2; seed < 3; seed++) {
        assert_string_equal(json_at(mastered(library, "A", seed), "x"),
                            json_at(mastered(library, "B", seed), "x"));
        assert_string_equal(json_at(mastered(library, "A", seed), "x.1"),
                            evaluated(library, "$g", seed));
    }
}

TEST(nothing_reads_the_properties_of_another_blueprint_or_sets_one)
{
    Library *library =
        library_with("@global g = &x\n@blueprint A\n@property x = 1\n@property pages = B\n@end\n"
                     "@blueprint B\n@property pages = &x\n@end\n"
                     "@blueprint C\n@property x = 1\n@property y = $g\n@end\n"
                     "@blueprint D\n@property x = 1\n@property y = ((= &x 2) &x)\n@end");
    assert_string_equal(written(library, "A", 0), "t.bp:7:19: &x is not defined");
    assert_contains(mastered(library, "C", 0), "t.bp:1:13: &x is not defined here");
    assert_faults(
        library, TRIALS({"&x", "1:1: &x is not defined here"}, {"A.x", "1:1: A.x is not defined"}));
    assert_string_equal(mastered(library, "D", 0), "{\"x\":1,\"y\":[false,1]}");
}

static const char ARMS[] = "@blueprint Dagger : Blade\n@domain type = (dagger)\n"
                           "@property hidden = true\n@property reach = 1\n@end\n"
                           "@blueprint Blade : Gear\n@domain type = (blade)\n"
                           "@property reach = Missing\n@property threat = (* &reach 2)\n@end\n";
static const char GEAR[] = "@blueprint Gear\n@domain type = (gear)\n@property weight = 5\n@end";

TEST(a_child_has_its_parents_domains_and_properties)
{
    Library *library = library_with(JOINED(ARMS, GEAR));
    assert_string_equal(mastered(library, "Dagger", 0),
                        "{\"weight\":5,\"reach\":1,\"threat\":2,\"hidden\":true}");
    assert_values(library,
                  TRIALS({"[type:gear]", "[\"Blade\",\"Dagger\",\"Gear\"]"},
                         {"[type:dagger]", "[\"Dagger\"]"}, {"[type:!blade]", "[\"Gear\"]"}));
}

TEST(a_child_follows_its_parent_as_that_comes_changes_and_goes)
{
    Library *library = library_with(ARMS);
    assert_contains(mastered(library, "Dagger", 0), "t.bp:6:20: Gear is not defined");
    load(library, GEAR);
    assert_contains(mastered(library, "Dagger", 0), "\"weight\":5");
    load(library, "@blueprint Gear\n@domain type = (junk)\n@property weight = 9\n@end");
    assert_contains(mastered(library, "Dagger", 0), "\"weight\":9");
    assert_values(library, TRIALS({"([type:gear] (count [type:junk]))", "[[],3]"}));
    load(library, "@remove Blade");
    assert_values(library,
                  TRIALS({"[type:junk]", "[\"Gear\"]"}, {"[type:dagger]", "[\"Dagger\"]"}));
    assert_contains(mastered(library, "Dagger", 0), "t.bp:1:21: Blade is not defined");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_looked_up_when_it_is_evaluated),
        cmocka_unit_test(a_property_is_any_kind_of_expression),
        cmocka_unit_test(a_blueprint_is_in_its_domains_and_their_subdomains),
        cmocka_unit_test(the_words_of_a_domain_are_literal),
        cmocka_unit_test(sets_follow_every_addition_replacement_and_removal),
        cmocka_unit_test(a_broken_file_changes_nothing),
        cmocka_unit_test(names_are_case_sensitive_and_a_near_one_is_offered),
        cmocka_unit_test(sigils_tell_properties_globals_and_blueprints_apart),
        cmocka_unit_test(a_master_evaluates_each_property_and_global_once),
        cmocka_unit_test(each_property_and_global_has_its_own_stream),
        cmocka_unit_test(nothing_reads_the_properties_of_another_blueprint_or_sets_one),
        cmocka_unit_test(a_child_has_its_parents_domains_and_properties),
        cmocka_unit_test(a_child_follows_its_parent_as_that_comes_changes_and_goes),
    };
    return RUN_TESTS(tests);
}
