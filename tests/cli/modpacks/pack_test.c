#include "base/text/text.h"
#include "tests/catalog/load/made_packs.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#define ARENA fixture_arena()

static const char *verdict_of(const cJSON *row, int32_t number)
{
    const char *book = "name: Case\nlink_panel\n";
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, json_field(row, "book"))
        book = TEXT_JOIN(ARENA, book, item->valuestring, "\n");
    const char *arguments[8] = {
        "check", "-", "--json", "--pack",
        made_tree(text_format(ARENA, "case-%d", number), json_field(row, "files"))};
    int32_t count = 5;
    cJSON_ArrayForEach (item, json_field(row, "options"))
        arguments[count++] = item->valuestring;
    const Outcome outcome = run_binder(book, arguments);
    return outcome.status == 1 ? "\"rejected\"" : json_at(outcome.out, "instability");
}

TEST(every_case_has_its_verdict)
{
    char *rest = text_copy(ARENA, fixture_read(fixture_source_path("tests/cases/packs.jsonl")));
    int32_t count = 0;
    for (const char *line = text_next_line(&rest); line; line = text_next_line(&rest)) {
        const char *name = json_at(line, "name");
        assert_string_equal(TEXT_JOIN(ARENA, name, verdict_of(parsed_json(line), ++count)),
                            TEXT_JOIN(ARENA, name, json_at(line, "verdict")));
    }
    assert_true(count > 0);
}

static void make_server(const char *folder)
{
    made_files(folder,
               "'mods/a.jar': {" MOD_LIST("a") "," BLOCK("marble", CUBE) "," BLOCK(
                   "steps", "{}") ","
                                  "    'data/a/worldgen/biome/wood.json': {},"
                                  "    'assets/a/lang/de_de.json': {'biome.a.wood': 'Wald'}}, "
                                  "'mods/torn.jar': 'PK',"
                                  "'datapacks/b.zip': {'data/b/rivencraft/blocks.json': [{'id': "
                                  "'b:x', 'full_collision': true}],"
                                  "    'data/b/rivencraft/rules/costs.json': {'misplaced': 30}}");
}

TEST(pack_says_what_the_packs_give)
{
    make_server("server");
    const Outcome outcome = BINDER(NULL, "pack", "server");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "2 packs, 1 mod, 3 new pages, 1 warning\nMods: a\n");
    assert_contains(outcome.out, "Changed rule: costs.misplaced = 30");
    assert_contains(outcome.err, "torn.jar");
    const char *json = BINDER(NULL, "pack", "server", "--json").out;
    assert_string_equal(json_at(json, "namespaces.a"),
                        "{\"biomes\":1,\"listed_blocks\":0,\"inferred_blocks\":1,"
                        "\"blocks_without_page\":1,\"pages\":2}");
    assert_string_equal(json_at(json, "listed_blocks"), "1");
    assert_contains(json_at(json, "warnings"), "torn.jar");
    assert_contains(BINDER(NULL, "pack").err, "needs a PATH");
    assert_int_equal(BINDER(NULL, "pack", "server", "-o", "").status, 2);
}

TEST(other_commands_show_only_the_first_warnings)
{
    for (int32_t i = 0; i < 25; i++)
        fixture_file(text_format(ARENA, "noisy/data/a/worldgen/biome/b%02d.json", i), "{");
    const char *err = BINDER(NULL, "pages", "--pack=noisy").err;
    assert_contains(err, "and 5 more");
    assert_lacks(err, "b24.json");
    assert_contains(BINDER(NULL, "pack", "noisy").err, "b24.json");
}

TEST(a_digest_never_replaces_what_was_read)
{
    make_server("guarded");
    const Outcome outcome = BINDER(NULL, "pack", "guarded", "-o", "guarded/mods/a.jar", "--force");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "guarded/mods/a.jar");
    assert_int_equal(BINDER(NULL, "pack", "guarded", "-o", "guarded/digest.zip").status, 0);
    assert_int_equal(BINDER(NULL, "pack", "guarded", "-o", "guarded/digest.zip").status, 0);
    assert_int_equal(
        BINDER("link_panel\nMarble\nSpikes", "check", "-", "--pack=guarded/digest.zip").status, 0);
}

TEST(a_written_project_moves_with_its_folder_and_applies_below_it)
{
    make_server("before/server");
    fixture_file("before/books/deep/a.book", "link_panel\nWald\nEternal Winter\n");
    assert_int_equal(
        run_shell("cd before && binder pack \"$PWD/server\" -o \"$PWD/all.zip\" --project "
                  "--mod sereneseasons --lang de_de && rm -r server && cd .. && mv before after")
            .status,
        0);
    assert_string_equal(json_at(fixture_read(fixture_path("after/binder-project.json")), "packs"),
                        "[\"all.zip\"]");
    assert_int_equal(BINDER(NULL, "check", "after/books/deep/a.book").status, 0);
    assert_int_equal(BINDER(NULL, "check", "after/books/deep/a.book", "--no-project").status, 1);
    assert_int_equal(run_shell("cd after/books && binder check - <deep/a.book").status, 0);
    assert_contains(run_shell("cd after/books && binder pack").out, "1 pack, 1 mod");
    fixture_file("outside.book", "link_panel\nWald\n");
    assert_int_equal(run_shell("cd after && binder check ../outside.book").status, 0);
    assert_int_equal(BINDER(NULL, "check", "outside.book").status, 1);
    assert_int_equal(
        run_shell("cd after && binder compile ../outside.book -o binder-project.json").status, 2);
}

TEST(another_project_is_replaced_only_by_force)
{
    make_server("twice/server");
    fixture_file("twice/binder-project.json", "{\"packs\": [\"gone\"]}");
    assert_contains(run_shell("cd twice && binder pages").err, "its pack gone is missing");
    const Outcome refused = run_shell("cd twice && binder pack server --project -o d.zip");
    assert_int_equal(refused.status, 2);
    assert_contains(refused.err, "--force");
    assert_int_equal(run_shell("test -e twice/d.zip").status, 1);
    assert_int_equal(
        run_shell("cd twice && binder pack server --project --force && binder pages wood").status,
        0);
}

TEST(the_nearest_project_wins_and_headers_and_options_come_on_top)
{
    fixture_file("outer/binder-project.json", "{\"mods\": [\"sereneseasons\"]}");
    fixture_file("outer/old/binder-project.json",
                 "// The players' version.\n{\"mod_version\": \"0.5.0.0\"}");
    fixture_file("outer/old/plain.book", "link_panel\nEternal Rain\nFlat World\n");
    fixture_file("outer/old/new.book",
                 "mod-version: 0.5.1.0\nlink_panel\nEternal Rain\nFlat World\n");
    fixture_file("outer/old/winter.book", "link_panel\nEternal Winter\n");
    assert_int_equal(BINDER(NULL, "check", "outer/old/plain.book").status, 1);
    assert_int_equal(BINDER(NULL, "check", "outer/old/new.book").status, 0);
    assert_int_equal(BINDER(NULL, "check", "outer/old/plain.book", "--mod-version=0.6.0.0").status,
                     0);
    assert_int_equal(run_shell("cd outer && binder check old/winter.book").status, 1);
}

TEST(a_faulty_project_is_refused_by_name)
{
    static const char *const CASES[][2] = {
        {"{\"pack\": []}", "there is no field \"pack\""},
        {"{\"packs\": \"mods\"}", "\"packs\" must be an array"},
        {"{\"mod_version\": \"new\"}", "new"},
        {"[]", "must be a JSON object"},
        {"{", "invalid JSON"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        fixture_file("faulty/binder-project.json", CASES[i][0]);
        const Outcome outcome = run_shell("cd faulty && binder pages");
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, "binder-project.json: ");
        assert_contains(outcome.err, CASES[i][1]);
    }
}

TEST(a_project_and_a_digest_of_format_1_always_load)
{
    const char *folder = fixture_source_path("tests/fixtures/format-1-project/");
    const char *book = TEXT_JOIN(ARENA, folder, "quarry.book");
    const Outcome outcome = BINDER(NULL, "check", book, "--json");
    assert_int_equal(outcome.status, 0);
    assert_lacks(outcome.err, "warning");
    assert_string_equal(json_at(outcome.out, "instability"), "30");
    const MadeCatalog made = made_load(TEXT_JOIN(ARENA, folder, "digest.zip"), (CatalogRequest){0});
    assert_int_equal(made_material(made.catalog, "quarry:slate")->top, 0x404858);
    assert_int_equal(made_biome(made.catalog, "quarry:wood")->colors.sky, 0x8090FF);
    assert_string_equal(catalog_mod_name(made.catalog, "quarry:tar", ARENA), "The Quarry");
    assert_contains(run_shell(TEXT_JOIN(ARENA, "cd '", folder, "' && binder master Pit")).out,
                    "quarry:block/slate");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_has_its_verdict),
        cmocka_unit_test(pack_says_what_the_packs_give),
        cmocka_unit_test(other_commands_show_only_the_first_warnings),
        cmocka_unit_test(a_digest_never_replaces_what_was_read),
        cmocka_unit_test(a_written_project_moves_with_its_folder_and_applies_below_it),
        cmocka_unit_test(another_project_is_replaced_only_by_force),
        cmocka_unit_test(the_nearest_project_wins_and_headers_and_options_come_on_top),
        cmocka_unit_test(a_faulty_project_is_refused_by_name),
        cmocka_unit_test(a_project_and_a_digest_of_format_1_always_load),
    };
    return RUN_TESTS(tests);
}
