#include "spellings/legacy.h"

#include "tests/import/outcome.h"

#include <stdlib.h>

/* For each page after the Link Panel, the slot that took it, or a dash. */
static const char *takers_of(const char *list)
{
    const Book *book = &imported_text(list).input->book;
    Legacy legacy = {.catalog = fixture_catalog()};
    Slot *takers = legacy_takers(&legacy, book);
    char *text = ARENA_NEW(fixture_arena(), char, book->count);
    for (Slot slot = 1; slot < book->count; slot++)
        text[slot - 1] = (char)(takers[slot] == NONE ? '-' : '0' + takers[slot]);
    free(takers);
    legacy_free(&legacy);
    return text;
}

TEST(a_modifier_waits_for_the_first_page_that_takes_it)
{
    assert_string_equal(takers_of("Half Length, Zenith, East, Normal Moon, Normal Sun"), "444--");
    assert_string_equal(takers_of("Half Length, Zenith, East, Gradient, Rainbow, Normal Sun"),
                        "465---");
    assert_string_equal(takers_of("Zenith, East, Twinkling Stars, Dark Sun"), "-3--");
    assert_string_equal(takers_of("Ice, Stone, Lava, Flat World, Crystal Formations"), "544--");
    assert_string_equal(takers_of("Ice, Spikes, Stone, East, Clear Modifiers"), "2-55-");
}

static Remark remark_of(const char *list, RemarkKind kind)
{
    const Account *account = &imported_text(list).input->account;
    for (int32_t i = 0; i < account->count; i++)
        if (account->remarks[i].kind == kind)
            return account->remarks[i];
    return (Remark){.slot = NONE, .says = "", .offer = NONE};
}

TEST(what_meant_something_else_is_remarked_on)
{
    assert_contains(remark_of("Obsidian, Island World", REMARK_LEGACY).says,
                    "its ground or its sea");
    assert_contains(remark_of("Ice, Crystal Formations", REMARK_LEGACY).says,
                    "does something else");
    assert_contains(remark_of("Normal Sun, Dark Sun", REMARK_LEGACY).says, "Rivencraft has one");
    assert_int_equal(remark_of("Island World, Obsidian, Spikes", REMARK_LEGACY).slot, NONE);
}

TEST(a_merged_biome_stays_unknown_and_its_successor_is_offered)
{
    const Remark remark = remark_of("Flat World, Forest Hills", REMARK_OFFER);
    assert_string_equal(imported_text("Flat World, Forest Hills").pages,
                        "link_panel terrain/flat ?");
    require(remark.offer != NONE);
    assert_string_equal(fixture_catalog()->pages[remark.offer].name, "Forest");
}

TEST(a_retired_page_expands_without_its_moon)
{
    assert_string_equal(imported_text("Eternal Night, Slow Time").pages,
                        "link_panel celestial/dark_sun period/double celestial/sun");
}

TEST(the_crystal_block_has_its_counterpart)
{
    assert_string_equal(imported_text("ModMat_tile.myst.crystal, Spikes").pages,
                        "link_panel block/crystal_block feature/spikes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_modifier_waits_for_the_first_page_that_takes_it),
        cmocka_unit_test(what_meant_something_else_is_remarked_on),
        cmocka_unit_test(a_merged_biome_stays_unknown_and_its_successor_is_offered),
        cmocka_unit_test(a_retired_page_expands_without_its_moon),
        cmocka_unit_test(the_crystal_block_has_its_counterpart),
    };
    return RUN_TESTS(tests);
}
