#include "age/draw/tickets.h"
#include "base/io/archives.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "catalog/lookup.h"
#include "tests/catalog/load/made_packs.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#include <unistd.h>

#define ARENA fixture_arena()
#define SYMBOL(name, role, value)                                                                  \
    "{\"schema\": 2, \"name\": \"" name                                                            \
    "\", \"category\": \"x\", \"semantics\": {\"role\": \"" role "\", \"value\": \"" value "\"}}"
#define PROFILE(ground, noise, preset)                                                             \
    "{\"ground\": \"" ground "\", \"noise\": \"" noise "\", \"biome_preset\": \"" preset           \
    "\", \"dimension_type\": \"overworld\"}"

static void put(const char *pack, const char *path, const char *text)
{
    fixture_file(TEXT_JOIN(ARENA, pack, "/data/", path), text);
}

static const Catalog *load(const char *pack)
{
    return fixture_catalog_with(fixture_path(pack));
}

static const char *first_code(const Catalog *catalog, const char *book)
{
    const Reading *reading = fixture_bind_in(catalog, book)->reading;
    return reading->diagnostic_count > 0 ? CODES[reading->diagnostics[0].code].name : "";
}

TEST(the_example_pack_adds_registry_pages_and_a_tab_of_its_own)
{
    const Catalog *catalog = fixture_catalog_with(fixture_source_path("docs/example-pack/"));
    const Page *pages = catalog->pages;
    assert_string_equal(catalog->tabs[pages[lookup_page(catalog, "Frost Heath")].tab].title,
                        "Biome");
    assert_string_equal(
        catalog->tabs[pages[lookup_page(catalog, "example:block/marble")].tab].title,
        "Block Pages");
    assert_string_equal(catalog->tabs[pages[lookup_page(catalog, "fluid/quicksilver")].tab].title,
                        "Fluid Pages");
    assert_string_equal(catalog->tabs[pages[lookup_page(catalog, "Mizzle")].tab].title,
                        "example-pack");
    assert_int_equal(lookup_page(catalog, "marble_chest"), NONE);
    assert_true(made_hosts(catalog, "example:frost_heath", "villages"));
    assert_true(made_biome(catalog, "example:frost_heath")->meets & NEED_SURFACE_BIOME);
    assert_false(made_biome(catalog, "example:glimmer_caves")->meets & NEED_SURFACE_BIOME);
    assert_int_equal(catalog->presets[DIMENSION_OVERWORLD].count, 55);
}

TEST(only_semantics_decide_and_a_second_id_adds_no_ticket)
{
    put("twin", "a/rivencraft/symbols/sunny.json", SYMBOL("Eternal Sunshine", "weather", "rain"));
    const Catalog *catalog = load("twin");
    assert_string_equal(first_code(catalog, "link_panel; weather/rain; a:sunny"),
                        "duplicate-choice");
    assert_string_equal(
        fixture_bind_in(catalog, "link_panel; Eternal Sunshine")->plan->choice[ROLE_WEATHER],
        "rain");
    assert_string_equal(fixture_keep(binding_format_plan(fixture_bind_in(catalog, "link_panel"))),
                        fixture_keep(binding_format_plan(fixture_bind("link_panel"))));
}

TEST(each_defect_has_its_code)
{
    put("defects", "a/rivencraft/symbols/role.json", SYMBOL("A", "moon", "full"));
    put("defects", "a/rivencraft/symbols/value.json", SYMBOL("B", "feature", "volcanoes"));
    put("defects", "a/rivencraft/symbols/block.json", SYMBOL("C", "material", "a:absent"));
    put("defects", "a/rivencraft/symbols/noisy.json", SYMBOL("D", "terrain", "a:noisy"));
    put("defects", "a/rivencraft/profiles/noisy.json", PROFILE("surface", "a:noise", "overworld"));
    const Catalog *catalog = load("defects");
    assert_string_equal(first_code(catalog, "link_panel; a:role"), "unsupported-effect");
    assert_string_equal(first_code(catalog, "link_panel; a:value"), "unsupported-effect");
    assert_string_equal(first_code(catalog, "link_panel; a:block"), "missing-registry-entry");
    assert_string_equal(first_code(catalog, "link_panel; a:noisy"), "missing-registry-entry");
    for (int32_t seed = 0; seed < 200; seed++)
        assert_string_not_equal(
            fixture_bind_in(catalog, text_format(ARENA, "seed: %d", seed))->plan->profile.id,
            "a:noisy");

    put("defects", "a/worldgen/noise_settings/noise.json", "{}");
    assert_string_equal(first_code(load("defects"), "link_panel; a:noisy"), "incomplete");
}

TEST(a_profile_without_a_rank_is_rare_and_the_weights_are_recomputed)
{
    put("rare", "a/rivencraft/profiles/hell.json", PROFILE("surface", "nether", "nether"));
    const Catalog *catalog = load("rare");
    const int32_t *weights = rank_weights(catalog, ROLE_TERRAIN, ARENA);
    assert_int_equal(weights[catalog_find_value(catalog, ROLE_TERRAIN, "a:hell")], 1);
    assert_int_equal(weights[catalog_find_value(catalog, ROLE_TERRAIN, "rivencraft:flat")], 6);
    assert_int_equal(weights[catalog_find_value(catalog, ROLE_TERRAIN, "rivencraft:standard")], 7);
    assert_true(fixture_bind_in(catalog, "link_panel; native")->plan->seeded >> BRANCH_BIOMES & 1U);
    assert_false(fixture_bind("link_panel; native")->plan->seeded >> BRANCH_BIOMES & 1U);
    for (int32_t seed = 0; seed < 200; seed++)
        assert_string_not_equal(
            fixture_bind_in(catalog,
                            text_format(ARENA, "seed: %d; link_panel; native; trees", seed))
                ->plan->profile.id,
            "a:hell");
}

TEST(what_a_pack_makes_unwritable_is_neither_drawn_nor_added)
{
    static const char *const PAGES[][2] = {
        {"weather", "normal"}, {"feature", "star_fissure"}, {"celestial", "sun"}};
    for (int32_t i = 0; i < COUNT_OF(PAGES); i++)
        put("needy",
            text_format(ARENA, "rivencraft/rivencraft/symbols/%s/%s.json", PAGES[i][0],
                        PAGES[i][1]),
            text_format(ARENA,
                        "{\"schema\": 2, \"name\": \"N\", \"category\": \"x\", \"requires\": "
                        "[\"other\"], \"semantics\": {\"role\": \"%s\", \"value\": \"%s\"}}",
                        PAGES[i][0], PAGES[i][1]));
    const char *odds = BINDER("link_panel", "odds", "-", "-n2000", "--json", "--pack=needy").out;
    assert_string_equal(json_at(odds, "weather.normal"), "");
    assert_string_equal(json_at(odds, "features.star_fissure"), "");
    assert_contains(
        json_at(BINDER("mods: other", "odds", "-", "-n2000", "--json", "--pack=needy").out,
                "weather"),
        "normal");
    assert_int_equal(
        BINDER(BINDER("link_panel", "pin", "-", "--pack=needy").out, "check", "-", "--pack=needy")
            .status,
        0);
    assert_int_equal(BINDER(BINDER("link_panel\nhalf", "fix", "-", "--pack=needy").out, "check",
                            "-", "--pack=needy")
                         .status,
                     0);
}

TEST(an_empty_rank_still_advances_the_weight)
{
    put("gap", "a/rivencraft/profiles/odd.json",
        "{\"ground\": \"void\", \"biome_preset\": \"end\", \"dimension_type\": \"the_end\", "
        "\"rank\": 5}");
    const Catalog *catalog = load("gap");
    const int32_t *weights = rank_weights(catalog, ROLE_TERRAIN, ARENA);
    assert_int_equal(weights[catalog_find_value(catalog, ROLE_TERRAIN, "a:odd")], 1);
    assert_int_equal(weights[catalog_find_value(catalog, ROLE_TERRAIN, "rivencraft:void")], 3);
    assert_int_equal(weights[catalog_find_value(catalog, ROLE_TERRAIN, "rivencraft:flat")], 13);
}

TEST(replaced_profiles_can_leave_no_terrain)
{
    static const char *const SURFACES[] = {"standard", "amplified", "island"};
    for (int32_t i = 0; i < COUNT_OF(SURFACES); i++)
        put("hells", TEXT_JOIN(ARENA, "rivencraft/rivencraft/profiles/", SURFACES[i], ".json"),
            PROFILE("surface", "nether", "nether"));
    const Catalog *catalog = load("hells");
    assert_string_equal(first_code(catalog, "link_panel; native; trees"), "no-terrain");
    assert_string_equal(first_code(catalog, "link_panel; standard; native; trees"),
                        "needs-surface-biome");
    assert_non_null(fixture_bind_in(catalog, "link_panel; trees")->plan);
}

TEST(tags_nest_and_loop)
{
    for (int32_t i = 0; i < 150; i++) {
        put("world", text_format(ARENA, "w/worldgen/biome/deep/b%d.json", i),
            "{\"temperature\": 0.1}");
        put("world", text_format(ARENA, "w/tags/worldgen/biome/t%d.json", i),
            text_format(ARENA,
                        "{\"values\": [\"w:deep/b%d\", \"#w:t%d\", \"w:absent\", \"#w:absent\"]}",
                        i, (i + 1) % 150));
    }
    put("world", "terrablender/worldgen/biome/deferred_placeholder.json", "{}");
    put("world", "minecraft/worldgen/biome/plains.json", "{\"temperature\": 2}");
    put("world", "minecraft/tags/worldgen/biome/is_nether.json",
        "{\"replace\": true, \"values\": [\"#w:t7\"]}");
    put("world", "minecraft/tags/worldgen/biome/has_structure/ocean_ruin_cold.json",
        "{\"values\": [{\"id\": \"#is_river\", \"required\": false}]}");
    const Catalog *catalog = load("world");
    assert_int_equal(catalog->biome_count, 64 + 150);
    assert_int_equal(catalog->presets[DIMENSION_NETHER].count, 150);
    assert_true(made_hosts(catalog, "minecraft:river", "ocean_ruins") &&
                made_hosts(catalog, "minecraft:plains", "villages"));
    assert_true(made_hosts(catalog, "w:deep/b3", "dungeons") &&
                !made_hosts(catalog, "w:deep/b3", "villages"));
    assert_string_equal(catalog->pages[lookup_page(catalog, "w:biome/deep/b149")].name, "B149");
}

static const char *zip_of(const char *name, const char *const files[][2], int32_t count)
{
    BundledFile *members = ARENA_NEW(fixture_arena(), BundledFile, count + 1);
    for (int32_t i = 0; i < count; i++)
        members[i] = (BundledFile){files[i][0], files[i][1], strlen(files[i][1])};
    const Bytes zip = zip_pack(members);
    return fixture_bytes(name, fixture_keep(zip.data), zip.size);
}

TEST(a_pack_loads_as_people_zip_and_save_it)
{
    static const char *const FILES[][2] = {
        {"__MACOSX/data/._junk", "\x05"},
        {"Mön Pack/", ""},
        {"Mön Pack\\Data\\Лес\\rivencraft\\symbols\\Été.JSON",
         "\uFEFF" SYMBOL("Été", "Weather", "OFF") "\r\n"},
        {"Mön Pack/data/a/rivencraft/symbols/._hidden.json", "\x05"},
    };
    const Catalog *catalog = fixture_catalog_with(zip_of("Mön Pack.jar", FILES, COUNT_OF(FILES)));
    assert_string_equal(fixture_bind_in(catalog, "link_panel; ЛЕС:ÉTÉ")->plan->choice[ROLE_WEATHER],
                        "off");
    assert_string_equal(catalog->tabs[catalog->tab_count - 1].title, "Mön Pack");
}

TEST(a_later_pack_wins_and_the_order_changes_no_draw)
{
    put("one", "a/rivencraft/symbols/page.json", SYMBOL("First", "weather", "rain"));
    put("one", "z/worldgen/biome/z.json", "{}");
    put("two", "a/rivencraft/symbols/page.json", SYMBOL("Second", "weather", "snow"));
    put("two", "b/rivencraft/blocks.json",
        "[{\"id\": \"b:b\", \"full_collision\": true}, {\"id\": \"stone\"}]");
    assert_string_equal(
        json_at(BINDER("link_panel\na:page", "compile", "-", "--pack=one", "--pack=two").out,
                "age.weather"),
        "\"snow\"");
    assert_int_equal(BINDER("link_panel\nblock/stone", "check", "-", "--pack=two").status, 1);
    assert_string_equal(
        BINDER("link_panel\nrocks x9", "compile", "-", "--pack=one", "--pack=two").out,
        BINDER("link_panel\nrocks x9", "compile", "-", "--pack=two", "--pack=one").out);
}

TEST(a_broken_file_is_named_with_its_field_and_the_rest_loads)
{
    put("broken", "a/rivencraft/symbols/good.json", SYMBOL("Good", "weather", "rain"));
    put("broken", "a/rivencraft/symbols/nameless.json", "{\"schema\": 2, \"category\": \"x\"}");
    put("broken", "a/rivencraft/symbols/cut.json", "{\"schema\": 2,\n");
    put("broken", "a/rivencraft/symbols/with space.json", SYMBOL("Spaced", "weather", "rain"));
    put("broken", "a/rivencraft/profiles/wet.json", PROFILE("ocean", "overworld", "overworld"));
    put("broken", "a/rivencraft/blocks.json",
        "[{\"id\": \"a:a\", \"full_collision\": true}, {\"id\": \"a:b\", \"block_entity\": 1}]");
    put("broken", "a/tags/worldgen/biome/t.json", "{\"values\": [3]}");
    const Outcome outcome = BINDER("link_panel\nGood", "check", "-", "--pack", "broken");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "nameless.json: the field \"name\" is missing");
    assert_contains(outcome.err, "cut.json: invalid JSON near line 2");
    assert_contains(outcome.err, "with space.json: its name");
    assert_contains(outcome.err, "wet.json: the field \"ground\"");
    assert_contains(outcome.err, "blocks.json: block 2: the field \"block_entity\"");
    assert_contains(outcome.err, "t.json: the field \"values\"");
}

TEST(a_pack_that_cannot_be_read_is_an_error)
{
    assert_contains(BINDER(NULL, "pages", "--pack", "absent").err, "absent: cannot read the pack");
    fixture_file("text.zip", "not a zip");
    assert_int_equal(BINDER(NULL, "pages", "--pack", "text.zip").status, 2);
    fixture_file("bare/readme", "");
    assert_contains(BINDER(NULL, "pages", "--pack", "bare").err, "no data folder");
    put("huge", "a/rivencraft/blocks.json", "");
    require(truncate(fixture_path("huge/data/a/rivencraft/blocks.json"), LIMIT_TEXT_BYTES + 1) ==
            0);
    const Outcome huge = BINDER(NULL, "pages", "--pack", "huge");
    assert_int_equal(huge.status, 2);
    assert_contains(huge.err, "limit of 16 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_pack_adds_registry_pages_and_a_tab_of_its_own),
        cmocka_unit_test(only_semantics_decide_and_a_second_id_adds_no_ticket),
        cmocka_unit_test(each_defect_has_its_code),
        cmocka_unit_test(a_profile_without_a_rank_is_rare_and_the_weights_are_recomputed),
        cmocka_unit_test(what_a_pack_makes_unwritable_is_neither_drawn_nor_added),
        cmocka_unit_test(an_empty_rank_still_advances_the_weight),
        cmocka_unit_test(replaced_profiles_can_leave_no_terrain),
        cmocka_unit_test(tags_nest_and_loop),
        cmocka_unit_test(a_pack_loads_as_people_zip_and_save_it),
        cmocka_unit_test(a_later_pack_wins_and_the_order_changes_no_draw),
        cmocka_unit_test(a_broken_file_is_named_with_its_field_and_the_rest_loads),
        cmocka_unit_test(a_pack_that_cannot_be_read_is_an_error),
    };
    return RUN_TESTS(tests);
}
