#include "base/text/text.h"
#include "tests/catalog/load/made_packs.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#define ARENA fixture_arena()

static void list_strings(FILE *out, const char *const *strings)
{
    for (; *strings; strings++)
        fprintf(out, " %s,", *strings);
    fputc('\n', out);
}

static void list_pages(FILE *out, const Catalog *catalog)
{
    for (const Page *page = catalog->pages; page < catalog->pages + catalog->page_count; page++) {
        fprintf(out, "%s|%s|%s|%s|%s|%s|%d %d %d %d %d|%s", page->id, page->name, page->local_name,
                page->category, page->description, page->keywords, page->role, page->value,
                page->defect, page->inferred, page->built_in != NULL,
                page->tab == NONE ? "" : catalog->tabs[page->tab].title);
        list_strings(out, page->aliases);
        list_strings(out, page->required_mods);
    }
}

/* All that a catalog holds, but for where it came from. */
static const char *listing_of(MadeCatalog made)
{
    const Catalog *catalog = made.catalog;
    require(catalog);
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    list_pages(out, catalog);
    for (const Biome *it = catalog->biomes; it < catalog->biomes + catalog->biome_count; it++)
        fprintf(out, "%s %x %x %g %g %x %x %x %x %x %x\n", it->id, it->tags, it->meets,
                it->temperature, it->downfall, it->colors.sky, it->colors.fog, it->colors.water,
                it->colors.water_fog, it->colors.grass, it->colors.foliage);
    for (int32_t i = 0; i < catalog->material_count; i++) {
        const Material *it = &catalog->materials[i];
        fprintf(out, "%s %d %d %x %x\n", it->id, it->kind, it->never_drawn, it->top, it->side);
    }
    for (const Profile *it = catalog->profiles; it < catalog->profiles + catalog->profile_count;
         it++)
        fprintf(out, "%s %d %d %s %s %d\n", it->id, it->ground, it->rank, it->biome_preset, it->sky,
                catalog_missing_entry(catalog, it) != NULL);
    for (int32_t i = 0; i < catalog->pageless_count; i++)
        fprintf(out, "%s %s %s\n", catalog->pageless[i].id, catalog->pageless[i].reason,
                catalog->pageless[i].name ? catalog->pageless[i].name : "");
    for (const Mod *it = catalog->mods; it < catalog->mods + catalog->mod_count; it++)
        fprintf(out, "%s %s %d\n", it->id, it->name, it->consulted);
    for (int32_t i = 0; i < catalog->blueprint_count; i++)
        fputs(catalog->blueprints[i].data, out);
    for (int32_t i = 0; i < RULE_FILE_COUNT; i++)
        fputs(catalog->rules.texts[i], out);
    list_strings(out, catalog->rules.changes);
    return fixture_keep(text_finish(&builder));
}

static const char *digest_of(const char *path, const char *name)
{
    Bytes digest = {0};
    require(made_load(path, (CatalogRequest){.digest = &digest}).catalog);
    return fixture_bytes(name, fixture_keep(digest.data), digest.size);
}

static void assert_same_catalog(const char *packs, const char *digest, CatalogRequest request)
{
    const char *wanted = listing_of(made_load(packs, request));
    const char *got = listing_of(made_load(digest, request));
    size_t same = 0;
    while (wanted[same] && wanted[same] == got[same])
        same++;
    same -= MINIMUM(same, 60);
    assert_string_equal(text_abridge(ARENA, got + same, 200),
                        text_abridge(ARENA, wanted + same, 200));
}

static const char MOD_FILES[] =
    "'mods/a.jar': {" MOD_LIST("a") ", 'META-INF/jarjar/s.jar': {" MOD_LIST(
        "sereneseasons") "}," BLOCK("marble",
                                    "{'parent': 'block/cube_all', 'textures': {'all': "
                                    "'a:block/marble'}}") "," BLOCK("steps",
                                                                    "{'parent': "
                                                                    "'block/stairs'}") ","
                                                                                       "'assets"
                                                                                       "/a/"
                                                                                       "texture"
                                                                                       "s/"
                                                                                       "block/"
                                                                                       "marble."
                                                                                       "png': "
                                                                                       "'e0d8c8"
                                                                                       "ff',"
                                                                                       "'assets"
                                                                                       "/a/"
                                                                                       "lang/"
                                                                                       "en_us."
                                                                                       "json': "
                                                                                       "{'"
                                                                                       "block."
                                                                                       "a."
                                                                                       "marble'"
                                                                                       ": "
                                                                                       "'White "
                                                                                       "Marble'"
                                                                                       ", "
                                                                                       "'block."
                                                                                       "a."
                                                                                       "steps':"
                                                                                       " '"
                                                                                       "Stairs'"
                                                                                       ","
                                                                                       "    "
                                                                                       "'biome."
                                                                                       "a.wood'"
                                                                                       ": "
                                                                                       "'Whispe"
                                                                                       "ring "
                                                                                       "Wood', "
                                                                                       "'item."
                                                                                       "a.x': "
                                                                                       "'X'},"
                                                                                       "'assets"
                                                                                       "/a/"
                                                                                       "lang/"
                                                                                       "de_de."
                                                                                       "json': "
                                                                                       "{'"
                                                                                       "biome."
                                                                                       "a.wood'"
                                                                                       ": "
                                                                                       "'Flüste"
                                                                                       "rwald',"
                                                                                       " 'page."
                                                                                       "rivencr"
                                                                                       "aft."
                                                                                       "blank':"
                                                                                       " 'Leer'"
                                                                                       "},"
                                                                                       "'data/"
                                                                                       "c/tags/"
                                                                                       "fluid/"
                                                                                       "oil."
                                                                                       "json': "
                                                                                       "{'"
                                                                                       "values'"
                                                                                       ": "
                                                                                       "['a:"
                                                                                       "oil']},"
                                                                                       "'data/"
                                                                                       "a/"
                                                                                       "worldge"
                                                                                       "n/"
                                                                                       "biome/"
                                                                                       "wood."
                                                                                       "json': "
                                                                                       "{'"
                                                                                       "tempera"
                                                                                       "ture': "
                                                                                       "0.7, "
                                                                                       "'featur"
                                                                                       "es': "
                                                                                       "[['a:"
                                                                                       "tree']]"
                                                                                       ","
                                                                                       "    "
                                                                                       "'effect"
                                                                                       "s': "
                                                                                       "{'sky_"
                                                                                       "color':"
                                                                                       " 255, "
                                                                                       "'grass_"
                                                                                       "color_"
                                                                                       "modifie"
                                                                                       "r': "
                                                                                       "'dark_"
                                                                                       "forest'"
                                                                                       ", "
                                                                                       "'music'"
                                                                                       ": {}}},"
                                                                                       "'data/"
                                                                                       "a/"
                                                                                       "worldge"
                                                                                       "n/"
                                                                                       "biome/"
                                                                                       "maybe."
                                                                                       "json': "
                                                                                       "{'"
                                                                                       "neoforg"
                                                                                       "e:"
                                                                                       "conditi"
                                                                                       "ons':"
                                                                                       "    "
                                                                                       "[{'"
                                                                                       "type': "
                                                                                       "'neofor"
                                                                                       "ge:mod_"
                                                                                       "loaded'"
                                                                                       ", "
                                                                                       "'modid'"
                                                                                       ": "
                                                                                       "'other'"
                                                                                       "}]},"
                                                                                       "'data/"
                                                                                       "a/tags/"
                                                                                       "worldge"
                                                                                       "n/"
                                                                                       "biome/"
                                                                                       "all."
                                                                                       "json': "
                                                                                       "{'"
                                                                                       "values'"
                                                                                       ": "
                                                                                       "['a:"
                                                                                       "wood', "
                                                                                       "'a:"
                                                                                       "maybe']"
                                                                                       "},"
                                                                                       "'data/"
                                                                                       "minecra"
                                                                                       "ft/"
                                                                                       "tags/"
                                                                                       "worldge"
                                                                                       "n/"
                                                                                       "biome/"
                                                                                       "is_"
                                                                                       "overwor"
                                                                                       "ld."
                                                                                       "json': "
                                                                                       "{'"
                                                                                       "values'"
                                                                                       ": "
                                                                                       "['#a:"
                                                                                       "all']},"
                                                                                       "'data/"
                                                                                       "minecra"
                                                                                       "ft/"
                                                                                       "tags/"
                                                                                       "worldge"
                                                                                       "n/"
                                                                                       "biome/"
                                                                                       "is_"
                                                                                       "forest."
                                                                                       "json': "
                                                                                       "{'"
                                                                                       "values'"
                                                                                       ": "
                                                                                       "['a:"
                                                                                       "wood'],"
                                                                                       " '"
                                                                                       "remove'"
                                                                                       ": "
                                                                                       "['"
                                                                                       "forest'"
                                                                                       ", "
                                                                                       "'grove'"
                                                                                       "]},"
                                                                                       "'data/"
                                                                                       "a/"
                                                                                       "rivencr"
                                                                                       "aft/"
                                                                                       "bluepri"
                                                                                       "nts/"
                                                                                       "x.bp': "
                                                                                       "'("
                                                                                       "first)'"
                                                                                       ", "
                                                                                       "'data/"
                                                                                       "a/"
                                                                                       "rivencr"
                                                                                       "aft/"
                                                                                       "rules/"
                                                                                       "costs."
                                                                                       "json': "
                                                                                       "{'"
                                                                                       "misplac"
                                                                                       "ed': "
                                                                                       "30}}";

static const char DATA_FILES[] =
    "'datapacks/b.zip': {'data/minecraft/tags/worldgen/biome/is_forest.json': {'values': "
    "['grove']},"
    "'data/minecraft/tags/worldgen/biome/is_river.json': {'replace': true, 'values': ['a:wood']},"
    "'data/minecraft/worldgen/biome/plains.json': {'temperature': 2},"
    "'data/b/worldgen/noise_settings/n.json': {'sea_level': 1}, 'data/b/dimension_type/d.json': {},"
    "'data/b/worldgen/multi_noise_biome_source_parameter_list/p.json': {'preset': 'nether'},"
    "'data/b/rivencraft/profiles/hot.json': {'ground': 'surface', 'noise': 'b:n',"
    "    'biome_preset': 'b:p', 'dimension_type': 'b:d', 'rank': 2},"
    "'data/b/rivencraft/symbols/hot.json': {'schema': 2, 'name': 'Hot World', 'category': "
    "'terrain',"
    "    'requires': ['a'], 'semantics': {'role': 'terrain', 'value': 'b:hot'}},"
    "'data/b/rivencraft/blocks.json': [{'id': 'b:brick', 'full_collision': true}, {'id': 'tnt'},"
    "    {'id': 'b:oven', 'block_entity': true}, {'id': '../odd:x', 'source_fluid': true}],"
    "'data/a/rivencraft/blueprints/x.bp': '(second)',"
    "'data/b/rivencraft/rules/values.json': {'lighting': {'bright': {'cost': null}}}}";

static const char *server(void)
{
    made_files("server", MOD_FILES);
    return made_files("server", DATA_FILES);
}

TEST(a_digest_gives_the_same_catalog_as_its_packs_under_any_options)
{
    const char *digest = digest_of(server(), "server.zip");
    assert_string_equal(made_load(digest, (CatalogRequest){0}).messages, "");
    StringList mods = {0};
    strings_add(&mods, "Other");
    assert_same_catalog(server(), digest, (CatalogRequest){0});
    assert_same_catalog(server(), digest, (CatalogRequest){.language = "de_de", .mods = &mods});
    strings_free(&mods);
    assert_same_catalog(server(), digest_of(digest, "again.zip"), (CatalogRequest){0});
}

TEST(so_does_that_of_the_example_pack_and_of_every_case)
{
    const char *example = fixture_source_path("docs/example-pack");
    assert_same_catalog(example, digest_of(example, "example.zip"), (CatalogRequest){0});
    char *rest = text_copy(ARENA, fixture_read(fixture_source_path("tests/cases/packs.jsonl")));
    int32_t count = 0;
    for (const char *line = text_next_line(&rest); line; line = text_next_line(&rest)) {
        const char *packs = made_tree(text_format(ARENA, "case-%d", ++count),
                                      json_field(parsed_json(line), "files"));
        assert_same_catalog(packs, digest_of(packs, "case.zip"), (CatalogRequest){0});
    }
    assert_true(count > 0);
}

TEST(the_same_packs_give_the_same_bytes)
{
    digest_of(server(), "one.zip");
    digest_of(server(), "two.zip");
    assert_int_equal(run_shell("cmp one.zip two.zip").status, 0);
}

TEST(a_later_pack_corrects_a_digest_and_builds_on_its_tags)
{
    digest_of(server(), "both/1.zip");
    const Catalog *catalog =
        made_load(made_files("both",
                             "'2.zip': {'data/a/rivencraft/blocks.json': [{'id': 'a:marble', "
                             "'full_collision': true},"
                             "    {'id': 'a:steps', 'full_collision': true}],"
                             "'data/c/worldgen/biome/moor.json': {},"
                             "'data/a/tags/worldgen/biome/all.json': {'values': ['c:moor']}}"),
                  (CatalogRequest){0})
            .catalog;
    assert_string_equal(made_page(catalog, "Stairs"), "a:block/steps");
    assert_false(made_material(catalog, "a:marble")->inferred);
    assert_int_equal(made_material(catalog, "a:marble")->top, 0xE0D8C8);
    assert_true(made_hosts(catalog, "c:moor", "strongholds"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_digest_gives_the_same_catalog_as_its_packs_under_any_options),
        cmocka_unit_test(so_does_that_of_the_example_pack_and_of_every_case),
        cmocka_unit_test(the_same_packs_give_the_same_bytes),
        cmocka_unit_test(a_later_pack_corrects_a_digest_and_builds_on_its_tags),
    };
    return RUN_TESTS(tests);
}
