#include "age/report/diagnostic_example.h"
#include "base/text/text.h"
#include "grammar/wording.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#define ARENA fixture_arena()

static const char *sorted(StringList *list)
{
    const int32_t count = list->count;
    strings_sort_unique(list);
    assert_int_equal(list->count, count);
    const char *text = strings_join(ARENA, list, " ");
    strings_free(list);
    return text;
}

/* "code@slot" for each, with the branch for a slot where the book is incomplete. */
static const char *diagnostics_of(const Reading *reading)
{
    StringList list = {0};
    for (const Diagnostic *found = reading->diagnostics;
         found < reading->diagnostics + reading->diagnostic_count; found++) {
        const char *place = found->slot == NONE ? "null" : text_decimal(ARENA, found->slot);
        strings_addf(&list, "%s@%s", CODES[found->code].name,
                     found->code == CODE_INCOMPLETE ? BRANCH_NAMES[found->branch] : place);
    }
    return sorted(&list);
}

static const char *diagnostics_wanted(const cJSON *pairs)
{
    StringList list = {0};
    for (const cJSON *pair = pairs->child; pair; pair = pair->next) {
        const cJSON *place = pair->child->next;
        strings_addf(&list, "%s@%s", pair->child->valuestring,
                     cJSON_IsString(place) ? place->valuestring : fixture_keep(cJSON_Print(place)));
    }
    return sorted(&list);
}

static void check_case(const cJSON *wanted)
{
    const char *text = "name: Case";
    for (const cJSON *line = json_field(wanted, "book")->child; line; line = line->next)
        text = TEXT_JOIN(ARENA, text, "\n", line->valuestring);
    const Binding *binding = fixture_bind(text);
    const Reading *reading = binding->reading;
    assert_string_equal(diagnostics_of(reading),
                        diagnostics_wanted(json_field(wanted, "diagnostics")));
    assert_string_equal(KIND_NAMES[reading->kind], json_field(wanted, "kind")->valuestring);
    assert_int_equal(reading->instability, json_field(wanted, "instability")->valueint);
    assert_int_equal(binding->plan != NULL, cJSON_IsTrue(json_field(wanted, "bindable")));
}

TEST(every_rule_case_holds)
{
    char *rest = text_copy(ARENA, fixture_read(fixture_source_path("tests/cases/rules.jsonl")));
    int32_t count = 0;
    for (const char *line = text_next_line(&rest); line; line = text_next_line(&rest), count++)
        check_case(parsed_json(line));
    assert_int_equal(count, 66);
}

TEST(every_example_raises_its_code)
{
    for (int32_t code = 0; code < CODE_COUNT; code++) {
        Error error;
        Example *example = example_open((Code)code, &error);
        require(example);
        assert_contains(diagnostics_of(example->binding->reading),
                        TEXT_JOIN(ARENA, CODES[code].name, "@"));
        example_close(example);
    }
}

TEST(older_versions_refuse_what_later_ones_repair_and_charge_nothing)
{
    static const char *const REFUSED[] = {"rain; flat", "half", "rain x2", "rain; snow",
                                          "plains; native"};
    for (int32_t i = 0; i < COUNT_OF(REFUSED); i++) {
        const Reading *old =
            fixture_bind(TEXT_JOIN(ARENA, "mod-version: 0.4.3.0; link_panel;", REFUSED[i]))
                ->reading;
        assert_true(old->rejected && old->instability == 0);
        assert_contains(word_diagnostic(old, &old->diagnostics[0], ARENA).message,
                        "before version 0.5.1.0");
        assert_true(fixture_bind(TEXT_JOIN(ARENA, "mod-version: 0.5.0.99; link_panel;", REFUSED[i]))
                        ->reading->rejected);
        assert_false(fixture_bind(TEXT_JOIN(ARENA, "mod-version: 0.5.1; link_panel;", REFUSED[i]))
                         ->reading->rejected);
        assert_false(
            fixture_bind(TEXT_JOIN(ARENA, "mod-version: 0.10.0.0; link_panel;", REFUSED[i]))
                ->reading->rejected);
    }
    const Binding *free_of_cost =
        fixture_bind("mod-version: 0.5.0.0; link_panel; ocean; single; bright; villages x4");
    assert_true(free_of_cost->plan && free_of_cost->plan->instability == 0);
}

TEST(repair_sorts_the_active_pages_stably)
{
    const Reading *reading =
        fixture_bind(
            "link_panel; villages; rain; caves; desert; blank; snow; plains; void; standard")
            ->reading;
    static const Slot ORDER[] = {9, 4, 7, 6, 1, 3};
    assert_int_equal(reading->order_count, COUNT_OF(ORDER));
    assert_memory_equal(reading->order, ORDER, sizeof ORDER);
}

TEST(an_unusable_page_keeps_a_material_from_its_feature)
{
    assert_contains(diagnostics_of(fixture_bind("link_panel; water; junk; rocks")->reading),
                    "unpaired-material@1");
    assert_contains(diagnostics_of(fixture_bind("link_panel; water; link_panel; rocks")->reading),
                    "unpaired-material@1");
    assert_contains(diagnostics_of(fixture_bind("caves x253")->reading), "too-many-pages@252");
}

TEST(each_feature_stands_only_on_its_grounds)
{
    static const char *const ROWS[][2] = {
        {"caves", "cave"},
        {"ravines", "cave"},
        {"crystal_formations", "flat"},
        {"star_fissure", "cave flat void"},
        {"villages", "cave flat void"},
        {"flowers", ""},
        {"trees", ""},
        {"huge_trees", ""},
        {"rocks", ""},
        {"surface_lakes", ""},
        {"deep_lakes", ""},
        {"lava_lakes", ""},
    };
    static const char *const TERRAINS[] = {"standard", "amplified", "island",
                                           "cave",     "flat",      "void"};
    for (int32_t row = 0; row < COUNT_OF(ROWS); row++)
        for (int32_t i = 0; i < COUNT_OF(TERRAINS); i++)
            assert_int_equal(fixture_bind(TEXT_JOIN(ARENA, "link_panel; terrain/", TERRAINS[i], ";",
                                                    ROWS[row][0]))
                                     ->plan != NULL,
                             i < 3 || strstr(ROWS[row][1], TERRAINS[i]));
}

TEST(every_structure_but_dungeons_costs_from_its_fourth_page)
{
    const RuleTable *structures = &fixture_catalog()->rules.tables[ROLE_STRUCTURE];
    assert_int_equal(structures->count, 15);
    for (const Rule *rule = structures->rules; rule < structures->rules + structures->count; rule++)
        assert_int_equal(
            fixture_bind(TEXT_JOIN(ARENA, "link_panel; structure/", rule->value, " x5"))
                ->plan->instability,
            text_equal(rule->value, "dungeons") ? 0 : 200);
}

static Finding first_finding(const char *book)
{
    const Reading *reading = fixture_bind(book)->reading;
    return word_diagnostic(reading, &reading->diagnostics[0], ARENA);
}

TEST(words_name_the_other_page_and_the_remedy)
{
    assert_string_equal(
        first_finding("link_panel; rain; caves; flat").message,
        "Caves needs surface or cave ground, but Flat World (slot 3) has flat ground.");
    assert_string_equal(first_finding("link_panel; plains; sun; caves; rain").help,
                        "Move it before Normal Sun (slot 2).");
    assert_string_equal(first_finding("link_panel; Eternal Strom").help,
                        "Did you mean Eternal Storm (weather/storm)?");
    assert_string_equal(first_finding("link_panel; normal").help,
                        "Did you mean lighting/normal or weather/normal?");
    assert_string_equal(first_finding("link_panel; ocean; single; ancient_cities").help,
                        "Give the Age Deep Dark. Where it shares the land with other biomes, the "
                        "structure is rarer.");
}

TEST(parsing_is_pure_and_sorted_and_every_diagnostic_has_words)
{
    Random random = random_stream(2, 0);
    for (int32_t round = 0; round < 2000; round++) {
        Book book = fixture_random_book(&random);
        Book before = book_copy(&book);
        Binding *binding = bind_book(fixture_catalog(), &book);
        const Findings findings = word_diagnostics(binding->reading, &binding->arena);
        int32_t sum = 0;
        for (int32_t i = 0; i < findings.count; i++) {
            assert_true(i == 0 ||
                        (uint32_t)findings.items[i - 1].slot <= (uint32_t)findings.items[i].slot);
            assert_true(text_ends_with(findings.items[i].message, ".") && *findings.items[i].help);
            sum += findings.items[i].cost;
        }
        assert_int_equal(sum, binding->reading->instability);
        assert_true(book_equal(&book, &before));
        binding_free(binding);
        book_free(&before);
        book_free(&book);
    }
}

static const char *incompleteness(const char *book)
{
    return word_incomplete(fixture_bind(book)->reading, ARENA).message;
}

TEST(all_that_is_missing_fits_one_line)
{
    assert_string_equal(incompleteness("link_panel; caves"),
                        "No terrain, biome distribution, weather, lighting or sun is written, so "
                        "the seed chooses.");
    assert_string_equal(incompleteness("link_panel; flat; large; rain; lighting/dark"),
                        "No sun is written, so the seed chooses. Large Biome Distribution needs 2 "
                        "biomes, so the seed fills in.");
    assert_string_equal(incompleteness("link_panel; flat; native; rain; lighting/dark"),
                        "No sun is written, so the seed chooses.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_case_holds),
        cmocka_unit_test(every_example_raises_its_code),
        cmocka_unit_test(older_versions_refuse_what_later_ones_repair_and_charge_nothing),
        cmocka_unit_test(repair_sorts_the_active_pages_stably),
        cmocka_unit_test(an_unusable_page_keeps_a_material_from_its_feature),
        cmocka_unit_test(each_feature_stands_only_on_its_grounds),
        cmocka_unit_test(every_structure_but_dungeons_costs_from_its_fourth_page),
        cmocka_unit_test(words_name_the_other_page_and_the_remedy),
        cmocka_unit_test(parsing_is_pure_and_sorted_and_every_diagnostic_has_words),
        cmocka_unit_test(all_that_is_missing_fits_one_line),
    };
    return RUN_TESTS(tests);
}
