/* What an input is taken for, and that an imported book reads back. */
#include "book/book_text.h"
#include "import/paste.h"
#include "tests/import/game_files.h"
#include "tests/import/outcome.h"

#include <string.h>

static void check_loaded(const char *text, InputKind kind, const char *pages, const char *note)
{
    const Imported result = loaded_text(text);
    assert_pages(text, result, pages);
    assert_int_equal(result.input->kind, kind);
    if (note)
        assert_contains(result.said, note);
    else
        assert_string_equal(result.said, "");
}

TEST(a_book_file_is_read_strictly)
{
    check_loaded("link_panel\nterrain/flat", INPUT_BOOK_FILE, "link_panel terrain/flat", NULL);
    check_loaded("terrain/flat", INPUT_BOOK_FILE, "terrain/flat", NULL);
    check_loaded("name: A\nFlat World", INPUT_BOOK_FILE, "terrain/flat", NULL);
    check_loaded("name: A\nlink_panel\nDesert, Caves\nVillage", INPUT_BOOK_FILE, "link_panel ? ?",
                 NULL);
    check_loaded("link_panel\nDesert, Caves", INPUT_BOOK_FILE, "link_panel ?",
                 "`binder import` would read more");
    check_loaded("name: A\nLink Panel\nFlat World\nVillage", INPUT_BOOK_FILE,
                 "link_panel terrain/flat ?", "`binder import`");
    check_loaded("rivencraft:link_panel\nVillage", INPUT_BOOK_FILE, "link_panel ?",
                 "`binder import`");
    check_loaded("Link Panel\nunknown: Caves", INPUT_BOOK_FILE, "link_panel ?", NULL);
    check_loaded("Link Panel\nVolcano", INPUT_BOOK_FILE, "link_panel ?", NULL);
    check_loaded("Link Panel\nCaves\n!!!\nhello", INPUT_BOOK_FILE, "link_panel feature/caves ? ?",
                 NULL);
    check_loaded("name: [INFO] {a:1}\nLink Panel\nVolcano", INPUT_BOOK_FILE, "link_panel ?", NULL);
    check_loaded("# {a:1} [x/INFO]\nlink_panel\n{pages:[1]}", INPUT_BOOK_FILE, "link_panel ?",
                 NULL);
    assert_contains(loaded_text("seed: x\nFlat World").said, "not a signed 64-bit");
    assert_contains(loaded_text("link_panel\nfeature/caves x0").said, "line 2");
}

TEST(a_typed_list_is_read_as_written)
{
    check_loaded("Flat World\nCaves", INPUT_BOOK_FILE, "terrain/flat feature/caves",
                 "would add the Link Panel");
    check_loaded("- Flat\n- 2x Village", INPUT_TYPED_LIST,
                 "terrain/flat structure/villages structure/villages", "would add the Link Panel");
    check_loaded("Link Panel, Mineshfats, Bright Lightning", INPUT_TYPED_LIST, "link_panel ? ?",
                 "would correct its typos");
    check_loaded("My pages:\nLink Panel\nCaves", INPUT_TYPED_LIST, "link_panel feature/caves",
                 NULL);
    check_loaded("Link Panel\nFeatures:\nCaves", INPUT_TYPED_LIST, "link_panel feature/caves",
                 NULL);
    check_loaded("Name: A\nLink Panel, Flat, Caves", INPUT_TYPED_LIST,
                 "link_panel terrain/flat feature/caves", NULL);
}

TEST(import_keeps_a_book_file_and_its_comments)
{
    static const char BOOK[] = "# mine\nname: A\n\nterrain/flat  # why not\nMineshfats\n";
    const char *text = imported_text(BOOK).text;
    assert_string_equal(strchr(text, '\n') + 1, BOOK);
    assert_string_equal(imported_text(text).text, text);
    assert_contains(imported_text("# mine\nFlat World # why not").text,
                    "# mine\nterrain/flat  # why not\n");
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
        &loaded_text("link_panel\nMoonNormal\nbiome201\nBioConTiny\n{x}\na or b\nVolcano")
             .input->book;
    assert_contains(book->leaves[1].doubt,
                    "Normal Moon is a Mystcraft Legacy page with no counterpart");
    assert_contains(book->leaves[2].doubt, "depends on the modpack");
    assert_contains(book->leaves[3].doubt, "Legacy's name for Tiny Biome Distribution");
    assert_contains(book->leaves[4].doubt, "placeholder");
    assert_contains(book->leaves[5].doubt, "alternatives");
    assert_null(book->leaves[6].doubt);
}

TEST(what_is_no_text_is_refused_by_name)
{
    assert_contains(imported_text(" \n\u00A0").said, "empty");
    assert_contains(imported_text("D\xE9sert").said, "save the file as UTF-8");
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
    assert_false(input_load(fixture_catalog(), two, &input, &error));
    assert_contains(error.message, "2 books here (1: A, 1 page; 2: unnamed, 1 page)");
    assert_contains(error.message, "binder import --list");
    assert_false(input_load(fixture_catalog(), fixture_file("none", "{a:1}"), &input, &error));
    assert_contains(error.message, "no book here");
}

static const char *pasted(Span text)
{
    Book book = {0};
    StringList notes = {0};
    Error error;
    const bool done = paste_read(fixture_catalog(), text.start, text.length, &book, &notes, &error);
    const char *result =
        done ? fixture_pages(fixture_catalog(), &book) : text_copy(fixture_arena(), error.message);
    assert_lacks(strings_join(fixture_arena(), &notes, "\n"), "added the Link Panel");
    book_free(&book);
    strings_free(&notes);
    return result;
}

TEST(a_paste_gets_no_panel_and_no_correction)
{
    assert_string_equal(pasted(BYTES("Flat, Mineshfats, Caves")), "terrain/flat ? feature/caves");
    assert_string_equal(pasted(BYTES("Caves")), "feature/caves");
    assert_string_equal(pasted(BYTES("terrain/flat\nunknown: a, b")), "terrain/flat ?");
    assert_string_equal(pasted(BYTES("{Pages:[{symbol:\"Flat\"}]}")), "terrain/flat");
    assert_contains(pasted(BYTES("\x1F\x8B\0")), "not UTF-8");
    assert_contains(pasted(BYTES("the quick brown fox jumps over the dog")), "no page");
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
    assert_pages(first.text, loaded_text(first.text), first.pages);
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
        assert_pages(text, loaded_text(text), fixture_pages(fixture_catalog(), &book));
        assert_int_equal(loaded_text(text).input->kind, INPUT_BOOK_FILE);
        book_free(&book);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_book_file_is_read_strictly),
        cmocka_unit_test(a_typed_list_is_read_as_written),
        cmocka_unit_test(import_keeps_a_book_file_and_its_comments),
        cmocka_unit_test(import_takes_the_writing_of_a_plan),
        cmocka_unit_test(unknown_pages_of_a_book_file_get_their_doubts),
        cmocka_unit_test(what_is_no_text_is_refused_by_name),
        cmocka_unit_test(input_load_wants_exactly_one_book),
        cmocka_unit_test(a_paste_gets_no_panel_and_no_correction),
        cmocka_unit_test(what_import_writes_reads_back_with_the_same_slots),
        cmocka_unit_test(a_saved_book_loads_as_a_book_file),
    };
    return RUN_TESTS(tests);
}
