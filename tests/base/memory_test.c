#include "base/table.h"
#include "base/text/string_list.h"
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

enum { MANY = 5000 };

TEST(a_list_keeps_its_items_as_it_grows_in_an_arena_or_on_the_heap)
{
    LIST_OF(int32_t) kept = {0};
    LIST_OF(int32_t) owned = {0};
    for (int32_t i = 0; i < MANY; i++) {
        assert_int_equal(ARENA_APPEND(fixture_arena(), &kept, 3 * kept.count), i);
        assert_int_equal(APPEND(&owned, 3 * i), i);
    }
    const int32_t *copy = ARENA_COPY(fixture_arena(), kept.items, kept.count);
    assert_memory_equal(copy, owned.items, MANY * sizeof *copy);
    free(owned.items);
}

TEST(strings_and_tables_in_an_arena_need_no_freeing_but_allow_it)
{
    StringList names = {.arena = fixture_arena()};
    Table places = {.arena = fixture_arena()};
    for (int32_t i = 0; i < MANY; i++) {
        strings_addf(&names, "%d", i % 100);
        *table_slot(&places, names.items[i]) = i;
    }
    strings_sort_unique(&names);
    strings_remove(&names, 0);
    assert_int_equal(names.count, 99);
    assert_int_equal(table_get(&places, "0"), MANY - 100);

    strings_free(&names);
    strings_add(&names, "again");
    assert_string_equal(strings_join(fixture_arena(), &names, ", "), "again");
}

TEST(a_string_may_be_set_to_a_part_of_itself)
{
    char *text = NULL;
    text_set(&text, "snowy plains");
    text_set(&text, text + strlen("snowy "));
    assert_string_equal(text, "plains");
    text_set(&text, NULL);
    assert_null(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_keeps_its_items_as_it_grows_in_an_arena_or_on_the_heap),
        cmocka_unit_test(strings_and_tables_in_an_arena_need_no_freeing_but_allow_it),
        cmocka_unit_test(a_string_may_be_set_to_a_part_of_itself),
    };
    return RUN_TESTS(tests);
}
