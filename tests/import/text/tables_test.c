#include "tests/import/outcome.h"

#define BOOK "link_panel terrain/flat feature/caves feature/caves"

TEST(a_table_is_read_by_its_header)
{
    static const char *const TABLES[] = {
        "Page,Count\nFlat World,1\nCaves,2",
        "\uFEFF\"Qty\";\"Symbol\"\r\n\"1\";\"Flat World\"\r\n;\r\n\"2\";\"Caves\"\r\n",
        "Mine,,\n,,\nSlot,Page,Notes\n3,Caves,\"not Ice, Taiga\"\n1,Flat,5\n2,Caves,\n4,,",
        "#\tPage name\tCopies\n1\tFlat World\t\n2\tCaves\tx2\n3\tTrees\t0",
        "| # | **Page** | Why |\n|-:|:-|--|\n| 1 | Flat | Void lags |\n| 2-3 | `Caves` | |",
        "Name,Page\nPlayerOne,Flat World\nPlayerOne,\nPlayerOne,Caves x2",
        "Page,Notes,Count\nFlat World,\"not\nDesert\",1.0\nCaves,,2.0",
        "Pages,Flat World,Caves,Caves\nLoader,NeoForge",
        "Page,Notes\nFlat World,\nCaves x2,\n\nVillages, by the way, are missing.",
        "Page,Symbol\n1,Flat World\n2,Caves\n3,Caves",
        "Page,Count\nFlat World,1\nCaves,2\nTotal,3\n\nWell, where are the caves?",
    };
    for (int32_t i = 0; i < COUNT_OF(TABLES); i++)
        assert_pages(TABLES[i], imported_text(TABLES[i]), BOOK);
}

TEST(a_count_that_is_no_number_is_asked_about)
{
    const Imported result = imported_text("Page,Count\nFlat World,1\nCaves,2 or 3");
    assert_string_equal(result.pages, "link_panel terrain/flat feature/caves");
    assert_contains(result.said, "How many were there?");
}

TEST(a_column_may_tell_books_apart)
{
    const char *path =
        fixture_file("two.csv", "Book,Page\nA,Desert\nA,Trees\nB,Flat World\n,Caves\nB,Caves");
    assert_string_equal(imported(path).pages, "several");
    assert_string_equal(imported_with(fixture_catalog(), path, (InputOptions){.pick = 2}).pages,
                        BOOK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_is_read_by_its_header),
        cmocka_unit_test(a_count_that_is_no_number_is_asked_about),
        cmocka_unit_test(a_column_may_tell_books_apart),
    };
    return RUN_TESTS(tests);
}
