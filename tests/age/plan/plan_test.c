#include "age/plan/plan_file.h"
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#define ARENA fixture_arena()
#define CATALOG fixture_catalog()

static Error error;

static const char *fixture(const char *name)
{
    return fixture_source_path(TEXT_JOIN(ARENA, "tests/fixtures/", name));
}

static const char *replaced(const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    require(at);
    return TEXT_JOIN(ARENA, text_slice(ARENA, text, (size_t)(at - text)), new, at + strlen(old));
}

static void check_round_trip(const Binding *binding)
{
    char *text = binding_format_plan(binding);
    FrozenPlan *frozen = plan_parse(text, strlen(text), &error);
    require(frozen && frozen->intact);
    char *reprinted = plan_format(&frozen->plan, frozen->findings);
    assert_string_equal(reprinted, text);

    Book book = {0};
    require(plan_to_book(CATALOG, &frozen->plan, &book, &error));
    Binding *again = bind_book(CATALOG, &book);
    char *recompiled = binding_format_plan(again);
    assert_string_equal(recompiled, text);
    free(recompiled);
    binding_free(again);
    book_free(&book);
    free(reprinted);
    plan_free(frozen);
    free(text);
}

TEST(a_plan_survives_a_round_trip)
{
    Random random = random_stream(7, 0);
    for (int32_t round = 0; round < 600; round++) {
        Book book = fixture_random_book(&random);
        book_set_name(&book, round % 2 ? "\"Ré\\\n\033森" : NULL);
        Binding *binding = bind_book(CATALOG, &book);
        if (binding->plan)
            check_round_trip(binding);
        binding_free(binding);
        book_free(&book);
    }
    check_round_trip(fixture_bind(
        "mod-version: 0.5.0.0; link_panel; nadir; rising x40; setting; zenith x7; sun"));
}

TEST(a_book_of_format_1_always_loads)
{
    const Outcome outcome = BINDER(NULL, "compile", fixture("format-1.book"));
    const char *stored = fixture_read(fixture("format-1.plan.json"));
    static const char *const FIELDS[] = {"name",    "seed",    "mods",   "mod_version",
                                         "kind",    "writing", "active", "instability",
                                         "profile", "age",     "seeded"};
    for (int32_t i = 0; i < COUNT_OF(FIELDS); i++)
        assert_string_equal(json_at(outcome.out, FIELDS[i]), json_at(stored, FIELDS[i]));
}

TEST(a_plan_of_format_1_always_loads_and_prints_back)
{
    const char *stored = fixture_read(fixture("format-1.plan.json"));
    assert_string_equal(BINDER(stored, "show", "-", "--json").out, stored);
    assert_contains(BINDER(stored, "show", "-").out, "Spikes of Packed Ice");
}

/* Each line of the file is a book with semicolons for line ends, a tab, and its Age. */
TEST(released_draws_never_change)
{
    char *rest = text_copy(ARENA, fixture_read(fixture("pinned-ages.tsv")));
    int32_t count = 0;
    for (char *line = text_next_line(&rest); line; line = text_next_line(&rest), count++) {
        const char *book = strtok_r(line, "\t", &line);
        assert_string_equal(json_at(fixture_keep(binding_format_plan(fixture_bind(book))), "age"),
                            line);
    }
    assert_true(count >= 30);
}

TEST(a_reformatted_plan_still_loads)
{
    const char *stored = fixture_read(fixture("format-1.plan.json"));
    cJSON *json = cJSON_Parse(stored);
    json_add(json, "format", cJSON_DetachItemFromObjectCaseSensitive(json, "format"));
    const char *text =
        replaced(fixture_keep(json_print(json, false)), "\"version\":1", "\r\n\"version\" : 1.0");
    cJSON_Delete(json);
    assert_string_equal(BINDER(TEXT_JOIN(ARENA, "\uFEFF", text), "show", "-").out,
                        BINDER(stored, "show", "-").out);
}

TEST(a_changed_plan_is_refused_or_gives_only_its_writing)
{
    const char *changed =
        fixture_file("changed.json", replaced(fixture_read(fixture("format-1.plan.json")),
                                              "\"day_ticks\":\t", "\"day_ticks\":\t1"));
    const Outcome refusals[] = {BINDER(NULL, "show", changed),
                                BINDER(NULL, "diff", changed, changed),
                                BINDER(NULL, "map", changed)};
    for (int32_t i = 0; i < COUNT_OF(refusals); i++) {
        assert_int_equal(refusals[i].status, 2);
        assert_contains(refusals[i].err, "checksum");
    }
    const Outcome checked = BINDER(NULL, "check", changed);
    assert_int_equal(checked.status, 0);
    assert_contains(checked.err, "warning");
}

TEST(a_later_or_broken_plan_is_refused_by_name)
{
    const char *stored = fixture_read(fixture("format-1.plan.json"));
    assert_contains(
        BINDER(replaced(stored, "\"version\":\t1", "\"version\":\t2"), "check", "-").err,
        "later version");
    assert_contains(BINDER(replaced(stored, "\"writing\"", "\"pages\""), "check", "-").err,
                    "\"writing\" is missing");
    assert_contains(BINDER(TEXT_JOIN(ARENA, "```json\n", stored, "```\n"), "check", "-").err,
                    "not a valid plan: invalid JSON near line 1");
    const Outcome cut = BINDER(text_slice(ARENA, stored, 400), "show", "-");
    assert_int_equal(cut.status, 2);
    assert_contains(cut.err, "invalid JSON");
}

TEST(a_frozen_plan_needs_registry_entries_but_no_definitions)
{
    const char *pack = fixture_source_path("docs/example-pack");
    const char *plan = BINDER("link_panel\ninferno\nFrost Heath\nDrizzle\nmarble\nrocks", "compile",
                              "-", "--pack", pack)
                           .out;
    assert_string_equal(BINDER(plan, "show", "-", "--json", "--seed", "5").out, plan);
    assert_contains(BINDER(plan, "show", "-").out, "Rocks of Marble");
    assert_contains(BINDER(plan, "show", "-", "--markdown").out, "Frost Heath");
    assert_int_equal(BINDER(plan, "check", "-").status, 1);

    fixture_file("noisy/data/a/worldgen/noise_settings/n.json", "{}");
    fixture_file("noisy/data/rivencraft/rivencraft/profiles/flat.json",
                 "{\"ground\": \"flat\", \"noise\": \"a:n\", \"biome_preset\": \"end\", "
                 "\"dimension_type\": \"the_end\"}");
    const Outcome lacking =
        BINDER(BINDER("link_panel\nflat", "compile", "-", "--pack=noisy").out, "show", "-");
    assert_int_equal(lacking.status, 2);
    assert_contains(lacking.err, "a:n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plan_survives_a_round_trip),
        cmocka_unit_test(a_book_of_format_1_always_loads),
        cmocka_unit_test(a_plan_of_format_1_always_loads_and_prints_back),
        cmocka_unit_test(released_draws_never_change),
        cmocka_unit_test(a_reformatted_plan_still_loads),
        cmocka_unit_test(a_changed_plan_is_refused_or_gives_only_its_writing),
        cmocka_unit_test(a_later_or_broken_plan_is_refused_by_name),
        cmocka_unit_test(a_frozen_plan_needs_registry_entries_but_no_definitions),
    };
    return RUN_TESTS(tests);
}
