#include "age/goals/hints.h"
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#define ARENA fixture_arena()
#define COMPLETE "; plains; single; weather/normal; lighting/normal; sun"

static const char *hints_of(const char *pages)
{
    const Hints hints = hints_for(fixture_bind(TEXT_JOIN(ARENA, "link_panel; ", pages)), ARENA);
    const char *text = "";
    for (int32_t i = 0; i < hints.count; i++)
        text = text_format(ARENA, "%s%s@%d %s\n", text, hints.items[i].code, hints.items[i].slot,
                           hints.items[i].message);
    return text;
}

TEST(a_structure_needs_ground_and_some_need_it_dry)
{
    assert_string_equal(hints_of("terrain/void; villages x3"),
                        "no-room@2 Villages will have nowhere to stand: Void World has no ground. "
                        "Write another terrain.\n");
    assert_contains(hints_of("ocean; deep_ocean; villages"),
                    "no-room@3 Villages will have nowhere to stand: every biome");
    assert_string_equal(hints_of("ocean; single; shipwrecks; mineshafts; ancient_cities"), "");
    assert_string_equal(hints_of("ocean; jungle; villages"), "");
    assert_string_equal(hints_of("ocean; villages"), "");
}

TEST(a_complete_book_hears_what_it_leaves_open)
{
    assert_string_equal(hints_of("standard" COMPLETE),
                        "still-seeded@-1 The book is complete, but the seed still chooses its "
                        "features and structures. Write one feature, such as Caves, and one "
                        "structure, such as Dungeons, to shut out the random ones.\n");
    assert_contains(hints_of("flat" COMPLETE "; villages"),
                    "its features. Write one feature, such as Crystal Formations, to");
    assert_contains(hints_of("terrain/void" COMPLETE),
                    "its features. Write one feature, such as Star Fissure, to");
    assert_contains(hints_of("standard" COMPLETE "; ice"), "its structures.");
    assert_string_equal(hints_of("standard" COMPLETE "; caves; dungeons"), "");
    assert_string_equal(hints_of("standard"), "");
}

TEST(the_void_is_not_a_void_world)
{
    assert_contains(hints_of("the_void; single"), "void-biome@1 The Void is only a biome");
    assert_contains(hints_of("flat; the_void x2"), "write the terrain Void World.\n");
    assert_string_equal(hints_of("terrain/void; the_void"), "");
    assert_string_equal(hints_of("the_void; junk"), "");
}

TEST(each_example_gets_its_hint)
{
    for (int32_t kind = 0; kind < HINT_KIND_COUNT; kind++) {
        const Hints hints = hints_for(fixture_bind(HINTS[kind].example), ARENA);
        require(hints.count == 1);
        assert_string_equal(hints.items[0].code, HINTS[kind].name);
    }
}

static uint64_t hash_of_hints(const Book *book)
{
    Binding *binding = bind_book(fixture_catalog(), book);
    const Hints hints = hints_for(binding, &binding->arena);
    uint64_t hash = 0;
    for (int32_t i = 0; i < hints.count; i++)
        hash = random_derive(hash, random_key(hints.items[i].message));
    binding_free(binding);
    return hash;
}

TEST(no_hint_depends_on_the_seed)
{
    Random random = random_stream(8, 0);
    int32_t hinted = 0;
    for (int32_t round = 0; round < 3000; round++) {
        Book book = fixture_random_book(&random);
        const uint64_t first = hash_of_hints(&book);
        book.seed ^= 1;
        assert_true(hash_of_hints(&book) == first);
        hinted += first != 0;
        book_free(&book);
    }
    assert_true(hinted > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_structure_needs_ground_and_some_need_it_dry),
        cmocka_unit_test(a_complete_book_hears_what_it_leaves_open),
        cmocka_unit_test(the_void_is_not_a_void_world),
        cmocka_unit_test(each_example_gets_its_hint),
        cmocka_unit_test(no_hint_depends_on_the_seed),
    };
    return RUN_TESTS(tests);
}
