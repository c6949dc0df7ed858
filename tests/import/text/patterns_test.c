#include "base/io/json.h"
#include "base/text/span.h"
#include "tests/import/outcome.h"

#include <glib.h>
#include <string.h>

#define TRIO "link_panel terrain/flat biome/desert feature/caves"

TEST(each_pattern_finds_its_example)
{
    Error error;
    JsonReader reader = {&error, true};
    const BundledFile *file = bundle_next("symbols/tickets/patterns.json", NULL);
    cJSON *rows = json_parse(file->data, file->size, &error);
    const cJSON *row = NULL;
    cJSON_ArrayForEach (row, rows) {
        const char *example = json_string(&reader, row, "example");
        GString *pattern = g_string_new(json_string(&reader, row, "pattern"));
        g_string_replace(pattern, "%MOD%", "serene seasons", 0);
        bool needed = !json_field(row, "needs");
        for (const char *const *word = json_strings(&reader, row, "needs", fixture_arena()); *word;
             word++)
            needed = needed || span_has(span_of(example), *word);
        if (!needed ||
            !g_regex_match_simple(pattern->str, example, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0))
            fail_msg("%s", json_string(&reader, row, "is"));
        g_string_free(pattern, TRUE);
    }
    assert_true(reader.ok);
    cJSON_Delete(rows);
}

/* Each piece of noise stands before, within and after a list. */
TEST(noise_loses_no_page_and_adds_none)
{
    static const char *const NOISE[] = {
        "java.lang.Error: void world\n\tat net.minecraft.Villages.tick(Plains.java:10)",
        "[14:03:48] [Server thread/INFO]: Loaded 12 villages, 3 strongholds",
        "Large: https://example.org/plains,1.png",
        "![Swamp](https://example.org/a.png)",
        "[Large Biomes](https://example.org/a)",
        "<img width=\"500\" alt=\"Jungle\" src=\"a.png\">",
        "River \u2014 Today at 09:10",
        "[09:10] <Storm> ",
        "- [ ] Villages",
        "_No response_",
        "<!-- such as Void World, Plains -->",
        "{id: \"minecraft:stone\", count: 3}",
        "\xFF",
        "Minecraft 1.21.1"};
    for (int32_t i = 0; i < COUNT_OF(NOISE); i++) {
        const char *text = TEXT_JOIN(fixture_arena(), "Hello\n", NOISE[i], "\nFlat World\nDesert\n",
                                     NOISE[i], "\nCaves\n", NOISE[i]);
        assert_pages(text, imported_text(text), TRIO);
    }
}

static const Input *ticket_with(const char *more)
{
    const char *text = TEXT_JOIN(fixture_arena(), more, "\n\nPages: Flat World, Desert, Caves");
    const Imported result = imported_text(text);
    assert_pages(text, result, TRIO);
    return result.input;
}

TEST(the_version_is_the_mods_and_no_other)
{
    static const char *const FORMS[] = {"Mod version: 0.5.0.1",
                                        "### Mod version\n\n0.5.0.1",
                                        "**Rivencraft version:** v0.5.0.1",
                                        "Minecraft 1.21.1, NeoForge 21.1.77, Rivencraft 0.5.0.1",
                                        "rivencraft-1.21.1-0.5.0.1.jar",
                                        "I am still on 0.5.0.1"};
    for (int32_t i = 0; i < COUNT_OF(FORMS); i++)
        assert_string_equal(ticket_with(FORMS[i])->book.mod_version, "0.5.0.1");
    assert_null(ticket_with("Version: 1.21.1\nMystcraft 0.13.7.06")->book.mod_version);
    assert_true(
        account_has_doubts(&ticket_with("It worked on 0.5.0.0, but not on 0.5.1.0.")->account));
}

TEST(mods_go_by_id_or_name_and_may_be_denied)
{
    static const char *const ROWS[][2] = {
        {"I play with Serene Seasons", "sereneseasons"},
        {"Serene Seasons: yes", "sereneseasons"},
        {"Mods: JEI 19.2, sereneseasons, Biomes O' Plenty", "biomesoplenty jei sereneseasons"},
        {"### Mods\n\n- Dungeons Plus\n- Serene Seasons", "dungeonsplus sereneseasons"},
        {"Mods: none", ""},
        {"Serene Seasons: no", ""},
        {"I don't use Serene Seasons", ""},
        {"- [ ] Serene Seasons", ""},
        {"### Is Serene Seasons installed?\n\nNo", ""},
        {"do you have serene seasons?", ""}};
    for (int32_t i = 0; i < COUNT_OF(ROWS); i++)
        assert_string_equal(strings_join(fixture_arena(), &ticket_with(ROWS[i][0])->book.mods, " "),
                            ROWS[i][1]);
}

TEST(a_quoted_score_is_kept)
{
    assert_int_equal(ticket_with("Instability: 1,200")->account.score, 1200);
    assert_int_equal(ticket_with("It shows 300 instability!")->account.score, 300);
    assert_false(ticket_with("Why is there instability?")->account.has_score);
}

TEST(a_name_that_may_be_a_persons_is_not_the_books)
{
    assert_null(ticket_with("Name: PlayerOne")->book.name);
    assert_string_equal(ticket_with("Age name: Desert Storm")->book.name, "Desert Storm");
    assert_string_equal(ticket_with("Name: Dunes\nSeed: 7")->book.name, "Dunes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pattern_finds_its_example),
        cmocka_unit_test(noise_loses_no_page_and_adds_none),
        cmocka_unit_test(the_version_is_the_mods_and_no_other),
        cmocka_unit_test(mods_go_by_id_or_name_and_may_be_denied),
        cmocka_unit_test(a_quoted_score_is_kept),
        cmocka_unit_test(a_name_that_may_be_a_persons_is_not_the_books),
    };
    return RUN_TESTS(tests);
}
