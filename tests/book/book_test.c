#include "base/text/text.h"
#include "book/book_text.h"
#include "book/history.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#define CATALOG fixture_catalog()

static const char *pages_of(const char *text)
{
    return fixture_pages(CATALOG, fixture_book(text));
}

static const char *formatted(const Book *book)
{
    return fixture_keep(book_format(CATALOG, book));
}

static const char *refusal(const char *text)
{
    static Error error;
    Book book = {0};
    assert_false(book_parse(CATALOG, text, strlen(text), &book, &error));
    assert_int_equal(book.count, 0);
    return error.message;
}

TEST(headers_pages_and_repeats_are_read)
{
    const Book *book = fixture_book(
        "name:  Frost #1 ; seed: -4172144997902289642 # why; mods: B, a  c; mod-version: 0.5.0;"
        "link_panel; Snowy Plains # cold; villages x2; Nonsense x2");
    assert_string_equal(book->name, "Frost #1");
    assert_true(book_seed(book) == INT64_C(-4172144997902289642));
    assert_string_equal(strings_join(fixture_arena(), &book->mods, ","), "a,b,c");
    assert_true(book_is_strict(book, CATALOG));
    assert_string_equal(fixture_pages(CATALOG, book),
                        "link_panel biome/snowy_plains structure/villages structure/villages ? ?");
    assert_int_equal(book->leaves[3].line, 7);
}

TEST(the_way_a_file_was_saved_makes_no_difference)
{
    const Book *clean = fixture_book("name: Été\nlink_panel\nterrain/flat\ncaves x2\n");
    assert_true(book_equal(
        clean, fixture_book("\uFEFFNAME : Été\r\n\tLINK_PANEL \r\nFlat World\r\nCaves\u00a0X2")));
    assert_true(book_equal(
        clean,
        fixture_book("name:Été\rlink_panel\r\u00a0rivencraft:terrain/flat\rcaves\rcaves\r\r")));
}

TEST(nothing_is_added_and_only_a_spaced_x_repeats)
{
    assert_string_equal(pages_of("terrain/flat"), "terrain/flat");
    assert_string_equal(pages_of("# only a comment"), "");
    assert_string_equal(pages_of("cavesx2; x2; caves x"), "? ? ?");
}

TEST(without_a_seed_the_name_gives_one)
{
    assert_true(book_seed(fixture_book("name: Frostmere")) == (int64_t)XXH64("Frostmere", 9, 0));
    assert_true(book_seed(fixture_book("link_panel")) ==
                book_seed(fixture_book("name: Unnamed Age")));
}

TEST(bad_text_is_refused_by_its_cause)
{
    assert_contains(refusal("\uFEFF \r\n\t\n"), "empty");
    assert_contains(refusal("name: caf\xe9"), "save the file as UTF-8");
    assert_contains(refusal("link_panel\nseed: 9223372036854775808"), "line 2: the seed");
    assert_contains(refusal("seed: 1\nseed: 2"), "second \"seed:\"");

    assert_contains(refusal("mod-version: latest"), "not of the form");
    assert_contains(refusal("caves x0"), "x0");
    assert_contains(refusal("link_panel\ncaves x10000"), "10,000");
    assert_contains(refusal("caves x99999999999999999999999"), "10,000");
    assert_int_equal(fixture_book("caves x10000")->count, 10000);
}

TEST(saving_keeps_comments_spelling_and_unknown_pages)
{
    static const char TEXT[] = "# Top\nname: A\nmods: x\n\n# The panel\nlink_panel\n\nSnowy Plains "
                               " # cold\nNo Such Page x2\n\n# The end\n";
    assert_string_equal(formatted(fixture_book(TEXT)), TEXT);
    Book *book = fixture_book(TEXT);
    book_remove(book, 0, 1);
    assert_contains(formatted(book), "# The panel\n\nSnowy Plains");
}

TEST(directives_are_kept_with_their_lines_and_comments)
{
    static const char TEXT[] =
        "# Top\nname: A\ntask: Build house #1\n\n# The way home\n"
        "expect: feature=star_fissure in 15%  # or so\nhave: Caves x2\n\nlink_panel\n";
    Book *book = fixture_book(TEXT);
    assert_string_equal(formatted(book), TEXT);
    assert_int_equal(book->count, 1);
    assert_int_equal(book->directives[1].line, 6);
    assert_string_equal(book->directives[0].text, "Build house #1");
    Book copy = book_copy(book);
    assert_true(book_equal(book, &copy));
    book_add_directive(&copy, DIRECTIVE_EXPECT, " time=running\nCaves ");
    assert_false(book_equal(book, &copy));
    assert_string_equal(book_join_directives(&copy, DIRECTIVE_EXPECT, "|", fixture_arena()),
                        "feature=star_fissure in 15%|time=running Caves");
    book_remove_directive(&copy, 1);
    assert_lacks(formatted(&copy), "star_fissure");
    assert_contains(formatted(&copy), "# The way home\n# or so\n");
    book_free(&copy);
}

TEST(directives_after_the_pages_join_the_headers)
{
    assert_string_equal(formatted(fixture_book("link_panel\n\n# Why\nEXPECT : pages=0\n")),
                        "# Why\nexpect: pages=0\n\nlink_panel\n");
    const char *many = "";
    for (int32_t i = 0; i <= MOST_DIRECTIVES; i++)
        many = TEXT_JOIN(fixture_arena(), many, "have:\n");
    assert_contains(refusal(many), "line 1001: more than the limit of 1,000");
}

TEST(any_unknown_text_reads_back_in_its_own_slot)
{
    static const char *const TEXTS[] = {"a # b", "caves",      "junk x3",  "name: Evil",
                                        "",      "two\nlines", "\033[31m", "unknown: x"};
    Book *book = fixture_book("link_panel");
    for (int32_t i = 0; i < COUNT_OF(TEXTS); i++)
        book_append_unknown(book, TEXTS[i]);
    const Book *again = fixture_book(formatted(book));
    assert_string_equal(fixture_pages(CATALOG, again), "link_panel ? ? ? ? ? ? ? ?");
    assert_string_equal(again->leaves[1].text, "a # b");
    assert_null(again->name);
    assert_lacks(formatted(book), "\033");
}

TEST(a_name_that_no_line_can_hold_keeps_its_age)
{
    Book *book = fixture_book("link_panel");
    book_set_name(book, "One\nterrain/void\033");
    const Book *again = fixture_book(formatted(book));
    assert_int_equal(again->count, 1);
    assert_true(book_seed(again) == book_seed(book));
    assert_int_equal(fixture_book(formatted(&(Book){0}))->count, 0);
}

TEST(pages_move_as_a_run)
{
    Book *book = fixture_book("link_panel; caves; rocks; trees; flat");
    book_move(book, 1, 2, 3);
    assert_string_equal(fixture_pages(CATALOG, book),
                        "link_panel feature/trees terrain/flat feature/caves feature/rocks");
    book_insert_leaves(book, 1, &book->leaves[3], 2);
    assert_string_equal(fixture_pages(CATALOG, book),
                        "link_panel feature/caves feature/rocks feature/trees terrain/flat "
                        "feature/caves feature/rocks");
}

static void edit_at_random(Book *book, Random *random)
{
    const PageIndex page = random_below(random, CATALOG->page_count);
    const Slot slot = random_below(random, MAXIMUM(book->count, 1));
    switch (book->count == 0 ? 0 : random_below(random, 5)) {
    case 0:
        book_add_comment(&book_insert(book, slot, page)->above, "a note");
        break;
    case 1:
        book_remove(book, slot, 1);
        break;
    case 2:
        book_move(book, slot, 1, random_below(random, book->count));
        break;
    case 3:
        book_replace(book, slot, page);
        break;
    default:
        book_set_name(book, CATALOG->pages[page].name);
    }
}

TEST(undo_and_redo_restore_every_step)
{
    enum { STEPS = 200 };
    Random random = random_stream(1, 0);
    Book book = fixture_random_book(&random);
    History history = {0};
    const char *texts[STEPS + 1] = {formatted(&book)};
    for (Slot step = 1; step <= STEPS; step++) {
        history_record(&history, book_copy(&book), step);
        edit_at_random(&book, &random);
        texts[step] = formatted(&book);
        assert_string_equal(formatted(fixture_book(texts[step])), texts[step]);
    }
    Slot cursor = 0;
    for (Slot step = STEPS; step > 0; step--) {
        assert_true(history_undo(&history, &book, &cursor) && cursor == step);
        assert_string_equal(formatted(&book), texts[step - 1]);
    }
    assert_false(history_undo(&history, &book, &cursor));
    for (Slot step = 1; step < STEPS; step++) {
        assert_true(history_redo(&history, &book, &cursor));
        assert_string_equal(formatted(&book), texts[step]);
    }
    history_record(&history, book_copy(&book), 0);
    assert_false(history_redo(&history, &book, &cursor));
    history_free(&history);
    book_free(&book);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headers_pages_and_repeats_are_read),
        cmocka_unit_test(the_way_a_file_was_saved_makes_no_difference),
        cmocka_unit_test(nothing_is_added_and_only_a_spaced_x_repeats),
        cmocka_unit_test(without_a_seed_the_name_gives_one),
        cmocka_unit_test(bad_text_is_refused_by_its_cause),
        cmocka_unit_test(saving_keeps_comments_spelling_and_unknown_pages),
        cmocka_unit_test(directives_are_kept_with_their_lines_and_comments),
        cmocka_unit_test(directives_after_the_pages_join_the_headers),
        cmocka_unit_test(any_unknown_text_reads_back_in_its_own_slot),
        cmocka_unit_test(a_name_that_no_line_can_hold_keeps_its_age),
        cmocka_unit_test(pages_move_as_a_run),
        cmocka_unit_test(undo_and_redo_restore_every_step),
    };
    return RUN_TESTS(tests);
}
