/* The reply of show and import, long and short. */
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

static const char MESSY[] =
    "name: Mine\nlink_panel\nplains\ndesert\nsingle\nrain\nsnow\nobsidian\ndark\nspikes\nblank\n";

static const char *reply(const char *book)
{
    return BINDER(book, "show", "-", "--markdown").out;
}

static const char *chat(const char *ticket)
{
    return BINDER(ticket, "import", "-", "--short").out;
}

TEST(a_reply_answers_the_three_questions)
{
    const char *text = reply(MESSY);
    assert_contains(text, "**This book binds, with instability 1100.**");
    assert_contains(text, "| 5 | Eternal Snow | +500 | Conflicts with Eternal Rain (slot 4)");
    assert_contains(
        text, "| 2 | Desert | Single Biome Distribution (slot 3) uses only the first biome. |");
    assert_contains(text, "| 4 | Eternal Rain | Eternal Snow (slot 5) overrides it");
    assert_contains(text, "| 9 | Blank Page |");
    assert_contains(text, "- **Weather:** Eternal Snow\n");
    assert_contains(text, "- **Terrain:** Standard 75%");
    assert_contains(text, "bind with instability 0.");
    assert_contains(text, "; but Lava Lakes get Lava\n");
    assert_contains(text, " *(or another feature that takes this material)*\n- Spikes\n");
    assert_contains(text, "unofficial");
}

TEST(it_opens_with_the_answer_to_the_complaint)
{
    static const char JUNGLE[] = "Pages: Standard World, Jungle, Single Biome\n";
    const char *asked = BINDER(JUNGLE, "import", "-", "--where", "structure=villages").out;
    assert_true(text_starts_with(asked, "**Villages: impossible.** "));
    assert_true(text_starts_with(chat(TEXT_JOIN(fixture_arena(), JUNGLE, "Expected: villages\n")),
                                 "**Villages: impossible.** "));
    assert_contains(chat(TEXT_JOIN(fixture_arena(), JUNGLE, "Instability: 200\n")),
                    "You saw instability 200; the pages as I read them give 0.");
    assert_int_equal(BINDER(JUNGLE, "show", "-", "--where", "terain=flat").status, 2);
}

TEST(a_cause_is_given_once_and_equal_chances_read_the_same)
{
    const char *text = reply("link_panel\nrain x4\nplains\ndesert\nlarge");
    assert_contains(text, "| 2-4 | Eternal Rain | +1500 | Repeats Eternal Rain: ");
    assert_contains(text, "| 5-6 | Plains, Desert | +200 | Too late: ");
    assert_contains(reply("link_panel"), " or Slow Weather 6% each");
    assert_contains(reply("link_panel\ndesert\nlarge"), "needs 2 biomes");
    assert_contains(reply("link_panel\nthe_void\nsingle"), "Void World");
}

TEST(an_unknown_pages_text_cuts_nothing_from_a_cause)
{
    assert_contains(reply("link_panel\nblank x252\nunknown: T"), "| The book has 253 pages");
    assert_contains(reply("link_panel\nunknown: T"), "| Not a page.");
}

TEST(the_verdict_names_a_mod_that_is_missing)
{
    fixture_file("two/pack.mcmeta", "{}");
    fixture_file("two/data/two/rivencraft/symbols/mist.json",
                 "{\"schema\": 2, \"name\": \"Mist\", \"category\": \"weather\", "
                 "\"requires\": [\"alpha\", \"beta\"], "
                 "\"semantics\": {\"role\": \"weather\", \"value\": \"rain\"}}");
    assert_contains(
        BINDER("mods: alpha\nlink_panel\ntwo:mist", "show", "-", "--short", "--pack", "two").out,
        "**Without the mod Beta,");
}

TEST(unread_text_is_asked_about_and_not_ruled_on)
{
    const Outcome run =
        BINDER("Flat World\nDessert\nWater\nDörfer\nSpikes", "import", "-", "--markdown");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "**This is provisional");
    assert_contains(run.out, "- `Dörfer` (slot 4): ");
    assert_contains(run.out,
                    "- 0: Link Panel *(added)*\n- 1: Flat World\n- 2: Desert *(my guess)*\n");
    assert_lacks(run.out, "rejected");
    assert_lacks(run.out, "Blank");
    assert_lacks(run.out, "takes a block");
}

TEST(a_players_text_stays_text)
{
    const char *text = reply("name: @team #12\nlink_panel\n@all `x` \"y\" www.example.org|z");
    assert_contains(text, "`@team #12`");
    assert_contains(text, "| 1 | `` @all `x` \"y\" www.example.org\\|z `` | Not a page. |");
    assert_lacks(chat("name: @everyone\nlink_panel"), "@everyone");
}

TEST(the_short_form_fits_a_chat_message_for_any_book)
{
    Random random = random_stream(14, 0);
    for (int32_t round = 0; round < 12; round++) {
        const Catalog *catalog = fixture_catalog();
        const char *book = "link_panel";
        for (int32_t page = 0; page < 2 + 25 * round; page++)
            book = TEXT_JOIN(fixture_arena(), book, "\n",
                             catalog->pages[random_below(&random, catalog->page_count)].id);
        const char *text = BINDER(book, "show", "-", "--short", "--where", "terrain=flat").out;
        assert_in_range(strlen(text), 100, 2000);
        assert_contains(text, "**This book ");
        assert_contains(text, "unofficial");
        assert_lacks(text, "\n|");
    }
}

TEST(common_mistakes_get_their_cure)
{
    static const char *const CASES[][2] = {
        {"Pages: Standard World, Plains, Single Biome, Spikes, Diamond Block",
         "swap the two pages"},
        {"Pages: Island World, Taiga, Eternal Winter", "**Without the mod Serene Seasons"},
        {"Pages: Standard World, Forest Hills, Single Biome", "Standard World, Forest, Single"},
        {"Pages: Standard World, Jungle, Single Biome, Villages\nExpected: villages", "/locate"},
        {"Pages: Standard World, Jungle, Single Biome, Villages", "a biome such as Desert"},
        {"Pages: Standard World, Desert, Single Biome, Eternal Snow",
         "no rain or snow falls in Desert"},
        {"My Age is broken, please help.", "Please list them in order"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(chat(CASES[i][0]), CASES[i][1]);
}

TEST(a_clash_offers_to_keep_either)
{
    const char *text = reply("link_panel\nterrain/void\nspikes");
    assert_contains(text, "keeping the terrain");
    assert_contains(text, "keeping the features");
}

TEST(an_ages_record_is_told_and_no_draw_passes_for_it)
{
    static const char AGE[] =
        "{data:{Pages:[{linkpanel:{}}],Symbols:[TerrainNether,Biome2,MoonNormal]}}";
    assert_contains(chat(AGE), "- **Terrain:** Cave World\n- **Biomes:** Desert\n");
    assert_lacks(chat(AGE), "left to the seed");
    assert_contains(BINDER(AGE, "show", "-").out, "What Legacy made");
    assert_lacks(BINDER(AGE, "show", "-").out, "Became");
    assert_contains(BINDER(AGE, "import", "-", "--recorded").out,
                    "link_panel\nterrain/cave\nbiome/desert\n");
    assert_int_equal(BINDER("link_panel", "import", "-", "--recorded").status, 1);
}

TEST(a_reply_is_the_same_for_every_seed)
{
    static const char *const BOOKS[] = {MESSY, "link_panel", "link_panel\nplains\nrocks x2\nwater",
                                        "link_panel\nnative\nhalf"};
    for (int32_t i = 0; i < COUNT_OF(BOOKS); i++) {
        const char *first = reply(BOOKS[i]);
        for (int32_t seed = 1; seed < 5; seed++)
            assert_string_equal(reply(text_format(fixture_arena(), "seed: %d\n%s", seed, BOOKS[i])),
                                first);
    }
}

TEST(a_plan_gets_the_reply_of_its_book)
{
    assert_string_equal(reply(BINDER(MESSY, "compile", "-").out), reply(MESSY));
}

TEST(a_rejected_book_gets_its_reasons_and_a_book_that_binds)
{
    const Outcome outcome = BINDER("mod-version: 0.5.0.0\nlink_panel\nrain\nflat\nVilages\n<b>|x",
                                   "show", "-", "--markdown");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "**This book is rejected");
    assert_contains(outcome.out, "This is for Rivencraft 0.5.0.0.");
    assert_contains(outcome.out, "Did you mean Villages");
    assert_contains(outcome.out, "| 4 | `<b>\\|x` |");
    assert_contains(outcome.out, "- Link Panel\n- Flat World\n- Eternal Rain\n\n");
    assert_lacks(outcome.out, "left to the seed");
}

TEST(import_goes_from_a_ticket_to_its_reply)
{
    static const char TICKET[] = "I used: Eternal Rain, flat world, Vilages";
    assert_string_equal(BINDER(TICKET, "import", "-", "--markdown").out, reply(TICKET));
    const Outcome legacy =
        BINDER("{Pages: [{linkpanel: {}}, {symbol: \"MoonNormal\"}]}", "import", "-", "--markdown");
    assert_int_equal(legacy.status, 1);
    assert_contains(legacy.out, "It comes from Mystcraft Legacy");
}

TEST(a_score_that_the_seed_changes_is_no_fact)
{
    const char *text = BINDER("link_panel\nnative\nbastions", "show", "-", "--markdown", "--pack",
                              fixture_source_path("docs/example-pack"))
                           .out;
    assert_contains(text, "instability 0 to 100, depending on the seed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reply_answers_the_three_questions),
        cmocka_unit_test(it_opens_with_the_answer_to_the_complaint),
        cmocka_unit_test(a_cause_is_given_once_and_equal_chances_read_the_same),
        cmocka_unit_test(an_unknown_pages_text_cuts_nothing_from_a_cause),
        cmocka_unit_test(the_verdict_names_a_mod_that_is_missing),
        cmocka_unit_test(unread_text_is_asked_about_and_not_ruled_on),
        cmocka_unit_test(a_players_text_stays_text),
        cmocka_unit_test(the_short_form_fits_a_chat_message_for_any_book),
        cmocka_unit_test(common_mistakes_get_their_cure),
        cmocka_unit_test(a_clash_offers_to_keep_either),
        cmocka_unit_test(an_ages_record_is_told_and_no_draw_passes_for_it),
        cmocka_unit_test(a_reply_is_the_same_for_every_seed),
        cmocka_unit_test(a_plan_gets_the_reply_of_its_book),
        cmocka_unit_test(a_rejected_book_gets_its_reasons_and_a_book_that_binds),
        cmocka_unit_test(import_goes_from_a_ticket_to_its_reply),
        cmocka_unit_test(a_score_that_the_seed_changes_is_no_fact),
    };
    return RUN_TESTS(tests);
}
