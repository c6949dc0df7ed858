/* SNBT as the game prints and accepts it, alone and in logs. */
#include "tests/import/game_files.h"
#include "tests/import/outcome.h"

#define PAIR "link_panel terrain/flat"
#define IDS "[\"rivencraft:link_panel\", \"rivencraft:terrain/flat\"]"
#define ITEM                                                                                       \
    "{components: {\"mod:writing\": {pages: " IDS "}, \"!mod:x\": {}}, count: 1, id: "             \
    "\"mod:book\"}"
#define CHAT "[14:03:48] [Render thread/INFO]: [System] [CHAT] "
#define CUT_ITEM "{pages: [\"rivencraft:link_panel\", <...>]}"

static Imported check(const char *text, const char *pages)
{
    const Imported result = imported_text(text);
    assert_pages(text, result, pages);
    return result;
}

TEST(each_command_spells_it_differently)
{
    static const char *const FORMS[] = {
        "Player has the following entity data: " ITEM,
        "\uFEFF[14:03:40] [main/WARN]: {a=1} {b: [x} it's {\"c\r\n" CHAT
        "Spieler hat folgende Daten: " ITEM "\r\n",
        "[06Sep2026 14:03:48.651] [Render thread/INFO] "
        "[net.minecraft.client.gui.components.ChatComponent/]: [System] [CHAT] " ITEM,
        CHAT "{components:{\"mod:writing\":{pages:" IDS "}},count:1,id:\"mod:book\"}",
        CHAT "Player has the following entity data: " IDS,
        "/give @s mod:book[mod:writing={pages:" IDS "},!mod:other] 1",
        "give @p[distance=..3] book[!a, writing = " IDS "]",
        "/give @s mod:book{pages:" IDS "}",
        "/give\u00A0@s\u00A0mod:book[mod:w={\u00A0pages:\u00A0" IDS "}]",
        "/give Steve mystcraft:agebook 1 0 {Pages:[0:{tag:{linkpanel:{}}},1:{tag:{symbol:Flat}},]}",
        "Here it is:\n```\n{\n  id: 'mod:book',\n  pages: [\n    'rivencraft:link_panel',\n    "
        "rivencraft:terrain/flat,\n  ],\n}\n```",
        "{\"pages\": [{\"symbol\": \"rivencraft:link_panel\"}, {\"symbol\": "
        "\"rivencraft:terrain/flat\"}]}",
        "{a:[B;1b],b:[I; 1, -2],c:[L;],d:1e3,e:.5f,f:007,g:true,h:uuid(\"a-b\"),i:0x1F,pages:" IDS
        "}",
        "{pages:[{link_panel:bool(1)},\"rivencraft:terrain/flat\"]}",
        "{pages:[{linkpanel:{}},{\"\":\"rivencraft:terrain/fl\\x61t\"}]}",
        "{pages:[\"rivencraft:feature/caves\"],pages:" IDS "}",
    };
    for (int32_t i = 0; i < COUNT_OF(FORMS); i++)
        check(FORMS[i], PAIR);
}

static const Book *book_with(const char *field)
{
    return &check(TEXT_JOIN(fixture_arena(), "{", field, ",pages:" IDS "}"), PAIR).input->book;
}

TEST(strings_have_escapes)
{
    assert_string_equal(book_with("title:'it\\'s \"a\" \\\\ }'")->name, "it's \"a\" \\ }");
    assert_string_equal(
        book_with("title:\"\\u00e9\\s\\U0001F4D6\\uD83D\\uDCD6\\N{Snowman}\\q\"")->name,
        "\u00E9 \U0001F4D6\U0001F4D6\uFFFD\\q");
    assert_string_equal(
        check("/give @s m:book[custom_name='\"Riven\"',m:w=" IDS "]", PAIR).input->book.name,
        "Riven");
}

TEST(integers_keep_all_their_bits)
{
    assert_true(book_with("seed:-9223372036854775808L")->seed == INT64_MIN);
    assert_true(book_with("seed:9_007_199_254_740_993l")->seed == 9007199254740993);
    assert_true(book_with("seed:0xFFFFFFFFFFFFFFFFL")->seed == -1);
    assert_true(book_with("seed:0b101")->seed == 5);
    assert_true(book_with("seed:240ub")->seed == 240);
    assert_true(book_with("seed:0b")->has_seed);
    assert_contains(check("{seed:9223372036854775808L,pages:" IDS "}", PAIR).said,
                    "it was left out");
}

TEST(a_book_that_the_game_cut_is_refused)
{
    assert_contains(check(CHAT CUT_ITEM, "refused").said, "/tellraw @s");
    assert_contains(check("{pages:[{linkpanel:{}},{tag:{<...>}}]}", "refused").said, "cut short");
    assert_contains(check("{a:{b:[<...>]}}", "refused").said, "cut short");
    check("{recipes:[\"minecraft:stick\", <...>],a:[I; 1, <...>],pages:" IDS "}", PAIR);
    check("{recipes:[\"minecraft:stick\", <...>]}", "none");
}

TEST(a_bad_line_hides_no_good_one)
{
    assert_contains(check(CHAT CUT_ITEM "\n" CHAT ITEM, PAIR).said,
                    "left unread: line 1: pages: the book is cut short");
    assert_contains(check(CHAT "{pages: [\"rivencraft:link_panel\",\n" CHAT ITEM, PAIR).said,
                    "left unread: line 1");
    assert_contains(check("{pages: [\"rivencraft:li\nThen: " ITEM, PAIR).said,
                    "left unread: line 1");
    assert_contains(check("\n{pages: [\"rivencraft:link_panel\", ", "refused").said,
                    "line 2: the SNBT is cut short");
    check("{\n a: 1 2,\n pages: " IDS "\n}", "refused");
}

TEST(a_log_may_hold_several_books_or_none)
{
    assert_string_equal(
        check(CHAT "{pages:[Caves]}\n\n" CHAT ITEM, "several").input->listing.books[1].place,
        "line 3: components.mod:writing.pages");
    check(CHAT ITEM "\n" CHAT ITEM, PAIR);
    check(CHAT "<Bob> good morning", "none");
    check("Player has the following entity data: {count: 1, id: \"minecraft:stone\"}", "none");
    assert_contains(check(CHAT "Found no elements matching SelectedItem", "none").said,
                    "hand was empty");
}

static const char *nested(int32_t depth)
{
    const Span opening = game_repeat(BYTES(""), BYTES("{a:"), depth - 1, BYTES(IDS));
    return game_repeat(opening, BYTES("}"), depth - 1, BYTES("")).start;
}

TEST(nesting_and_pages_are_limited)
{
    check(nested(512), PAIR);
    assert_contains(check(nested(513), "refused").said, "limit of 512");
    assert_contains(
        check(game_repeat(BYTES(CHAT), BYTES("["), 100000, BYTES("")).start, "refused").said,
        "limit of 512");
    assert_int_equal(
        imported_text(game_repeat(BYTES("{pages:["), BYTES("Caves,"), 10000, BYTES("]}")).start)
            .input->book.count,
        10000);
    assert_contains(
        check(game_repeat(BYTES("{pages:["), BYTES("Caves,"), 10001, BYTES("]}")).start, "refused")
            .said,
        "10,000 pages");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_command_spells_it_differently),
        cmocka_unit_test(strings_have_escapes),
        cmocka_unit_test(integers_keep_all_their_bits),
        cmocka_unit_test(a_book_that_the_game_cut_is_refused),
        cmocka_unit_test(a_bad_line_hides_no_good_one),
        cmocka_unit_test(a_log_may_hold_several_books_or_none),
        cmocka_unit_test(nesting_and_pages_are_limited),
    };
    return RUN_TESTS(tests);
}
