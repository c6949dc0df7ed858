/* show --markdown. */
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

TEST(a_reply_answers_the_three_questions)
{
    const char *text = reply(MESSY);
    assert_contains(text, "**This book binds, with instability 1100.**");
    assert_contains(
        text, "| 5 | Eternal Snow | +500 | Eternal Snow conflicts with Eternal Rain (slot 4)");
    assert_contains(
        text, "| 2 | Desert | Single Biome Distribution (slot 3) uses only the first biome. |");
    assert_contains(text, "| 4 | Eternal Rain | Eternal Snow (slot 5) overrides it");
    assert_contains(text, "| 9 | Blank Page |");
    assert_contains(text, "- **Weather:** Eternal Snow\n");
    assert_contains(text, "- **Terrain:** Standard 75.0%");
    assert_contains(text, "bind with instability 0.");
    assert_contains(text, "- Dark Lighting\n- Obsidian\n- a feature of your choice that takes this "
                          "material\n- Spikes\n");
    assert_contains(text, "; but Lava Lakes get Lava\n");
    assert_contains(text, "unofficial");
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
    assert_contains(outcome.out, "| 4 | \\<b\\>\\|x |");
    assert_contains(outcome.out, "- Link Panel\n- Flat World\n- Eternal Rain\n\n");
    assert_lacks(outcome.out, "left to the seed");
}

TEST(import_goes_from_a_ticket_to_its_reply)
{
    static const char TICKET[] = "I used: Eternal Rain, flat world, Vilages";
    assert_string_equal(BINDER(TICKET, "import", "-", "--markdown").out,
                        reply(BINDER(TICKET, "import", "-").out));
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
        cmocka_unit_test(a_reply_is_the_same_for_every_seed),
        cmocka_unit_test(a_plan_gets_the_reply_of_its_book),
        cmocka_unit_test(a_rejected_book_gets_its_reasons_and_a_book_that_binds),
        cmocka_unit_test(import_goes_from_a_ticket_to_its_reply),
        cmocka_unit_test(a_score_that_the_seed_changes_is_no_fact),
    };
    return RUN_TESTS(tests);
}
