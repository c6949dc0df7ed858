/* What an input is taken for, and that an imported book reads back. */
#include "book/book_text.h"
#include "tests/import/game_files.h"
#include "tests/import/outcome.h"

#include <string.h>

static void check_loaded(const char *text, InputKind kind, const char *pages, const char *note)
{
    const Imported result = imported_text(text);
    assert_pages(text, result, pages);
    assert_int_equal(result.input->kind, kind);
    if (note)
        assert_contains(result.said, note);
    else
        assert_string_equal(result.said, "");
}

TEST(text_that_starts_with_a_path_is_a_book_file)
{
    check_loaded("link_panel\nterrain/flat", INPUT_BOOK_FILE, "link_panel terrain/flat", NULL);
    check_loaded("# mine\nname: A\n\nterrain/flat", INPUT_BOOK_FILE, "terrain/flat", NULL);
    check_loaded("name: A", INPUT_BOOK_FILE, "", NULL);
    check_loaded("link_panel\nDesert, Caves\nVillage", INPUT_BOOK_FILE, "link_panel ? ?", NULL);
    check_loaded("unknown: Caves", INPUT_BOOK_FILE, "?", NULL);
    check_loaded("expect: biomes=1\nCaves", INPUT_BOOK_FILE, "feature/caves", NULL);
    check_loaded("# {a:1} [x/INFO]\nlink_panel\n{pages:[1]}", INPUT_BOOK_FILE, "link_panel ?",
                 NULL);
    assert_contains(imported_text("seed: x\nlink_panel").said, "not a signed 64-bit");
    assert_contains(imported_text("link_panel\nfeature/caves x0").said, "line 2");
}

TEST(other_text_is_a_ticket)
{
    static const char *const TICKETS[] = {
        "Flat World\nCaves", "Name: A\nFlat World\nCaves", "#1 Flat World\n#2 Caves",
        "### Pages\nterrain/flat\nfeature/caves\n### Got\nSwamp",
        "rivencraft:terrain/flat\nrivencraft:feature/caves\n\nWhy is it so dark?"};
    for (int32_t i = 0; i < COUNT_OF(TICKETS); i++)
        check_loaded(TICKETS[i], INPUT_TYPED_LIST, "link_panel terrain/flat feature/caves",
                     "added the Link Panel");
}

TEST(a_file_named_book_is_read_as_written_and_keeps_its_comments)
{
    static const char BOOK[] = "# a note\nFlat World  # why\nVillage x2\nMineshfats\n";
    const Imported result = imported(fixture_file("mine.BOOK", BOOK));
    assert_pages(BOOK, result, "terrain/flat structure/villages structure/villages ?");
    assert_false(result.input->book.leaves[3].unread);
    assert_contains(result.text,
                    "# a note\nFlat World  # why\nstructure/villages x2\nMineshfats\n");
    assert_string_equal(imported_text(result.text).text, result.text);
    assert_pages("paths", imported(fixture_file("b.book", "link_panel\nVillage")), "link_panel ?");
}

TEST(a_blueprint_and_its_masters_are_no_books)
{
    const char *path = fixture_file("ruins.bp", "Flat World\nCaves");
    assert_true(input_is_blueprint(path));
    assert_contains(imported(path).said, "`binder master NAME -b ");
    const Imported masters = imported_text(
        "{\"blueprint\":\"A\",\"properties\":{\"pages\":[\"rivencraft:link_panel\"]}}");
    assert_string_equal(masters.pages, "none");
    assert_contains(masters.said, "master --json");
}

TEST(a_doubt_is_still_one_in_the_imported_book)
{
    const Imported ticket = imported_text("Flat World, D\u00F6rfer, Normal Moon");
    const Input *inputs[] = {ticket.input, imported(fixture_file("a.book", ticket.text)).input};
    for (int32_t i = 0; i < COUNT_OF(inputs); i++) {
        assert_true(inputs[i]->book.leaves[2].unread);
        assert_false(inputs[i]->book.leaves[3].unread);
        assert_true(account_has_doubts(&inputs[i]->account));
    }
}

TEST(import_takes_the_writing_of_a_plan)
{
    const Binding *binding = fixture_bind("name: A;seed: 3;link_panel;terrain/flat");
    const Imported result = imported_text(fixture_keep(plan_format(binding->plan, (Findings){0})));
    assert_int_equal(result.input->kind, INPUT_PLAN);
    assert_contains(result.text, "name: A\nseed: 3\n\nlink_panel\nterrain/flat\n");
}

TEST(unknown_pages_of_a_book_file_get_their_doubts)
{
    const Book *book =
        &imported_text("link_panel\nMoonNormal\nbiome201\nBioConTiny\nVolcano").input->book;
    assert_contains(book->leaves[1].doubt,
                    "Normal Moon is a Mystcraft Legacy page with no counterpart");
    assert_contains(book->leaves[2].doubt, "depends on the modpack");
    assert_contains(book->leaves[3].doubt, "Legacy's name for Tiny Biome Distribution");
    assert_null(book->leaves[4].doubt);
}

TEST(what_is_no_text_is_refused_by_name)
{
    assert_contains(imported_text(" \n\u00A0").said, "empty");
    assert_string_equal(imported_text("D\xE9sert,\xA0"
                                      "Caves\xFF")
                            .pages,
                        "link_panel biome/desert feature/caves");
    assert_contains(imported(game_file("wide", BYTES("\xFF\xFE"
                                                     "C\0a\0v\0e\0")))
                        .said,
                    "UTF-8");
    assert_contains(imported(game_file("shot", BYTES("\x89PNG\r\n\x1A\n\0"))).said, "a picture");
    assert_contains(imported(fixture_path("missing")).said, "missing: cannot read");
    assert_contains(imported(game_file("big", game_repeat(BYTES("\n"), BYTES("Caves, Caves,   "),
                                                          1 << 20, BYTES(""))))
                        .said,
                    "16 MiB");
}

TEST(input_load_wants_exactly_one_book)
{
    Input input;
    Error error;
    const char *two = fixture_file(
        "two", "{a:{title:A,pages:[\"rivencraft:link_panel\"]},b:{pages:[{symbol:Caves}]}}");
    assert_false(input_load(fixture_catalog(), two, NULL, &input, &error));
    assert_contains(error.message, "2 books here (1: A, 1 page; 2: unnamed, 1 page)");
    assert_contains(error.message, "binder import --list");
    assert_false(
        input_load(fixture_catalog(), fixture_file("none", "{a:1}"), NULL, &input, &error));
    assert_contains(error.message, "no book here");
}

static const char *pasted(Span text)
{
    Input input;
    Error error;
    if (!input_paste(fixture_catalog(), text, &input, &error))
        return text_copy(fixture_arena(), error.message);
    const char *result = fixture_pages(fixture_catalog(), &input.book);
    assert_lacks(strings_join(fixture_arena(), &input.notes, "\n"), "added the Link Panel");
    input_free(&input);
    return result;
}

TEST(a_paste_gets_no_panel)
{
    assert_string_equal(pasted(BYTES("Flat, Mineshfats, Caves")),
                        "terrain/flat structure/mineshafts feature/caves");
    assert_string_equal(pasted(BYTES("Caves")), "feature/caves");
    assert_string_equal(pasted(BYTES("terrain/flat\nunknown: a, b")), "terrain/flat ?");
    assert_string_equal(pasted(BYTES("{Pages:[{symbol:\"Flat\"}]}")), "terrain/flat");
    assert_contains(pasted(BYTES("\xFF\xFE"
                                 "C\0")),
                    "UTF-8");
    assert_contains(pasted(BYTES("the quick brown fox jumps over the dog")), "no list of pages");
    assert_contains(pasted(game_repeat(BYTES(""), BYTES("caves "), 10001, BYTES(""))),
                    "10,000 pages");
}

static const char *random_piece(Random *random)
{
    static const char *const PIECES[] = {"\n",      "\n",         "\n- ",      ", ",      ", ",
                                         " ",       " ",          "; ",        " + ",     " or ",
                                         ": ",      ". ",         "#",         " x2",     "3x ",
                                         "(",       ")",          "{",         "}",       "\"",
                                         "**",      "?",          "\x1B[2J",   "\t",      "\u2028",
                                         "\r",      "name: ",     "unknown: ", "seed",    "Normal",
                                         "Volcano", "Mineshfats", "biome201",  "Day",     "ModRed",
                                         "I think", "thanks",     "x0",        "Village", "/",
                                         "1. ",     "no "};
    const Catalog *catalog = fixture_catalog();
    const Page *page = &catalog->pages[random_below(random, catalog->page_count)];
    if (random_chance(random, 2, 3))
        return PIECES[random_below(random, COUNT_OF(PIECES))];
    return random_chance(random, 4, 5) ? page->name : page->id;
}

static void check_reads_back(const char *text)
{
    const Imported first = imported_text(text);
    if (!*first.text || first.input->listing.count != 1)
        return;

    assert_pages(first.text, imported_text(first.text), first.pages);
}

TEST(what_import_writes_reads_back_with_the_same_slots)
{
    Random random = random_stream(1, random_key("read back"));
    for (int32_t round = 0; round < 300; round++) {
        const char *list = "";
        const char *snbt = "{Pages:[";
        for (int32_t left = 1 + random_below(&random, 14); left > 0; left--) {
            const char *piece = random_piece(&random);
            list = TEXT_JOIN(fixture_arena(), list, piece);
            snbt = TEXT_JOIN(fixture_arena(), snbt, "{symbol:'",
                             strpbrk(piece, "\r\n") ? "\\n" : piece, "'},");
        }
        check_reads_back(list);
        check_reads_back(TEXT_JOIN(fixture_arena(), snbt, "]}"));
    }
}

TEST(a_saved_book_loads_as_a_book_file)
{
    Random random = random_stream(2, random_key("saved"));
    for (int32_t round = 0; round < 200; round++) {
        Book book = fixture_random_book(&random);
        const char *text = fixture_keep(book_format(fixture_catalog(), &book));
        const Imported result = imported(fixture_file("saved.book", text));
        assert_pages(text, result, fixture_pages(fixture_catalog(), &book));
        assert_int_equal(imported_text(result.text).input->kind, INPUT_BOOK_FILE);
        book_free(&book);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_that_starts_with_a_path_is_a_book_file),
        cmocka_unit_test(other_text_is_a_ticket),
        cmocka_unit_test(a_file_named_book_is_read_as_written_and_keeps_its_comments),
        cmocka_unit_test(a_blueprint_and_its_masters_are_no_books),
        cmocka_unit_test(a_doubt_is_still_one_in_the_imported_book),
        cmocka_unit_test(import_takes_the_writing_of_a_plan),
        cmocka_unit_test(unknown_pages_of_a_book_file_get_their_doubts),
        cmocka_unit_test(what_is_no_text_is_refused_by_name),
        cmocka_unit_test(input_load_wants_exactly_one_book),
        cmocka_unit_test(a_paste_gets_no_panel),
        cmocka_unit_test(what_import_writes_reads_back_with_the_same_slots),
        cmocka_unit_test(a_saved_book_loads_as_a_book_file),
    };
    return RUN_TESTS(tests);
}
