#include "age/conditions/completion.h"
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

/* The text with its first completion, or "" if it has none. */
static const char *completed(const char *text)
{
    Arena *arena = fixture_arena();
    const Completions found = condition_complete(fixture_catalog(), text, arena);
    return found.count
               ? TEXT_JOIN(arena, text_slice(arena, text, (size_t)found.from), found.items[0])
               : "";
}

TEST(keys_values_and_joints_are_offered_in_their_places)
{
    static const char *const CASES[][2] = {
        {"", "terrain="},
        {"Wea", "weather="},
        {"inst", "instability"},
        {"weather=st", "weather=storm"},
        {"weather != rain|sn", "weather != rain|snow"},
        {"biome=Snowy P", "biome=snowy_plains"},
        {"feature=fiss", "feature=star_fissure"},
        {"feature=no", "feature=none"},
        {"feature=rocks of obsi", "feature=rocks of obsidian"},
        {"biome=[climate:s", "biome=[climate:snowy]"},
        {"biome=[climate:!hot] a", "biome=[climate:!hot] and "},
        {"pages<=3 o", "pages<=3 or "},
        {"sky=end ", "sky=end and "},
        {"(sky=end) ", "(sky=end) and "},
        {"sky=end and not (sun=d", "sky=end and not (sun=dark"},
        {"sky=end or ti", "sky=end or time="},
        {"pages=", ""},
        {"sky=green", ""},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(completed(CASES[i][0]), CASES[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_values_and_joints_are_offered_in_their_places),
    };
    return RUN_TESTS(tests);
}
