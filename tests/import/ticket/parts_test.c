/* Which parts of a ticket are its book, and what the others say. */
#include "tests/import/outcome.h"

#define TRIO "link_panel terrain/flat biome/taiga controller/single"
#define LINES "Flat World\nTaiga\nSingle Biome\n"

TEST(the_list_is_found_in_what_surrounds_it)
{
    static const char *const TICKETS[] = {
        "My book (Flat World, Taiga, Single Biome) has no villages",
        "Flat World, Taiga, Single Biome gives me rain, swamp and caves",
        "Flat World, Taiga and Single Biome is what I wrote",
        "I wanted Villages, Caves and Ravines, so I wrote Flat World, Taiga and Single Biome.",
        "I used Flat World, Taiga, Single Biome and the villages came out wrong",
        "hola buenas, i put in the book flat world, taiga, single biome. too dark. why",
        "# Void World\n\n" LINES "Villages don't spawn",
        LINES "no villages anywhere!!",
        LINES "\nOnly mineshafts so far.\n\nPlayerOne",
        LINES "\nKind regards,\nA. Player\n12 River Meadow",
        "Server: Deep Ocean\nPages used: Flat World, Taiga, Single Biome\nPriority: Normal",
        "Expected:\nVillages\nCaves\n\nMy pages:\n" LINES "\nIn my chest: Dark Sun, Tendrils",
        "### Steps\n1. Open the binder\n2. Add Flat World, Taiga, Single Biome\n3. Link in",
        "what pages did you put in\nflat world, taiga, single biome\ntry adding Villages and "
        "Plains",
        "Flat World - nothing fancy\nTaiga - the biome\nSingle Biome",
        "Last night I bound a book with the following pages: Flat World, Taiga, Single\n"
        "Biome. When I linked in, I had expected to see plenty of snowy plains and\n"
        "villages, caves and ravines, but there was nothing.",
        "Book 1\n" LINES "\nBook 2\n" LINES,
    };
    for (int32_t i = 0; i < COUNT_OF(TICKETS); i++) {
        const Imported result = imported_text(TICKETS[i]);
        assert_pages(TICKETS[i], result, TRIO);
        if (account_has_doubts(&result.input->account))
            fail_msg("%s\n%s", TICKETS[i], result.said);
    }
}

TEST(what_may_change_the_book_is_asked_about)
{
    static const char *const ROWS[][2] = {
        {"I put in a Flat World page. After that I added Taiga. Finally I used Single Biome.",
         "the whole book"},
        {"<ann> flat world, taiga\n<bob> is that all\n<ann> oh and single biome", "the whole book"},
        {LINES "\nEdit: actually it was Huge Biomes", "correct your list"},
        {LINES "\nwait, Taiga should be Plains", "correct your list"},
        {LINES "*Snowy Taiga", "correct your list"},
        {LINES "\nIt is odd. Yesterday I added Villages to it.", "also name Villages"},
        {LINES "\nThere were a few more that I don't remember.", "lack some pages"},
    };
    for (int32_t i = 0; i < COUNT_OF(ROWS); i++) {
        const Imported result = imported_text(ROWS[i][0]);
        assert_pages(ROWS[i][0], result, TRIO);
        assert_contains(result.text, ROWS[i][1]);
        assert_true(account_has_doubts(&result.input->account));
    }
}

TEST(prose_is_no_book_and_the_message_says_what_to_ask_for)
{
    static const char *const ROWS[][2] = {
        {"I added Villages and nothing happened", "though it names Villages"},
        {"Villages, mineshafts and dungeons never spawn in my age.", "Dungeons"},
        {"Deserts, jungles and swamps are all I see", "their pages in order"},
        {"- villages in my ages have no archivist\n- rain sounds keep playing", "no list"},
        {"The save is at https://mclo.gs/abc, or see world.zip",
         "https://mclo.gs/abc or world.zip"},
        {"Hello, my Age is broken. Can you help?", "playerdata/"},
    };
    for (int32_t i = 0; i < COUNT_OF(ROWS); i++) {
        assert_pages(ROWS[i][0], imported_text(ROWS[i][0]), "none");
        assert_contains(imported_text(ROWS[i][0]).said, ROWS[i][1]);
    }
}

TEST(only_a_link_panel_is_that_book)
{
    assert_string_equal(imported_text("I bound just the link panel and got a desert.").pages,
                        "link_panel");
    assert_string_equal(imported_text("It had just a link panel and Flat World").pages,
                        "link_panel terrain/flat");
}

TEST(two_different_lists_are_two_books)
{
    static const char *const TICKETS[] = {
        "Book 1: Desert, Caves\nBook 2: Taiga, Trees",
        "Link Panel, Desert, Caves\nLink Panel, Taiga, Trees",
        "My first book was Void World, Plains. The second one was Flat World, Taiga, Single Biome.",
    };
    for (int32_t i = 0; i < COUNT_OF(TICKETS); i++)
        assert_pages(TICKETS[i], imported_text(TICKETS[i]), "several");
}

TEST(the_complaint_becomes_conditions)
{
    static const char *const ROWS[][2] = {
        {"Expected: Villages, Desert\nGot: Swamp", "structure=villages biome=desert"},
        {"It has no villages, caves or ravines.",
         "structure=villages feature=caves feature=ravines"},
        {"I can't find any strongholds in my desert.", "structure=strongholds"},
        {"The obelisks are missing. The desert has no sand.", "feature=obelisks"},
        {"I wanted no rain.", "weather!=rain"},
        {"It never stops raining.", "weather!=rain|storm|always"},
        {"I was hoping for eternal night", "time=eternal_night"},
        {"I found villages. Did you get no mineshafts?", ""},
    };
    for (int32_t i = 0; i < COUNT_OF(ROWS); i++) {
        const Imported result = imported_text(TEXT_JOIN(fixture_arena(), LINES "\n", ROWS[i][0]));
        assert_pages(ROWS[i][0], result, TRIO);
        assert_string_equal(strings_join(fixture_arena(), &result.input->account.expected, " "),
                            ROWS[i][1]);
    }
}

TEST(a_stored_book_comes_first_and_keeps_its_complaint)
{
    const Imported result = imported_text(
        "No villages! I think it was Void World, Plains.\n{pages:[\"rivencraft:link_panel\"]}");
    assert_string_equal(result.pages, "link_panel");
    assert_string_equal(result.input->account.expected.items[0], "structure=villages");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_is_found_in_what_surrounds_it),
        cmocka_unit_test(what_may_change_the_book_is_asked_about),
        cmocka_unit_test(prose_is_no_book_and_the_message_says_what_to_ask_for),
        cmocka_unit_test(only_a_link_panel_is_that_book),
        cmocka_unit_test(two_different_lists_are_two_books),
        cmocka_unit_test(the_complaint_becomes_conditions),
        cmocka_unit_test(a_stored_book_comes_first_and_keeps_its_complaint),
    };
    return RUN_TESTS(tests);
}
