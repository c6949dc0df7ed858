#include "age/report/glossary.h"
#include "tests/support/check.h"
#include "tests/support/run.h"

static const char *explained(const char *topic)
{
    const Outcome run = BINDER(NULL, "explain", topic);
    assert_int_equal(run.status, 0);
    return run.out;
}

TEST(a_page_is_found_in_any_spelling)
{
    assert_contains(explained("village"), "Villages: structure/villages");
    assert_contains(explained("village"), "Savanna");
    assert_contains(explained("feature/spikes"), "made of the block");
    assert_contains(explained("Bright Lighting"), "500");
    assert_contains(BINDER(NULL, "explain", "flat", "world").out, "terrain/flat");
}

TEST(a_legacy_page_is_told_with_what_became_of_it)
{
    assert_contains(explained("TerrainNether"), "Cave World");
    assert_contains(explained("Normal Moon"), "no counterpart");
    assert_contains(explained("Eternal Day"), "Zero Length");
    assert_contains(explained("Forest Hills"), "merged the biome");
}

TEST(every_term_and_hint_is_explained_and_listed)
{
    const char *list = BINDER(NULL, "explain").out;
    for (const GlossaryTerm *term = GLOSSARY; term->name; term++) {
        assert_contains(explained(term->name), ": term");
        assert_contains(list, term->name);
    }
    assert_contains(explained("Controllers"), "Biome Distribution");
    assert_contains(explained("no-room"), "no-room: hint");
    assert_contains(BINDER(NULL, "explain", "instabilty").err, "did you mean instability?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_is_found_in_any_spelling),
        cmocka_unit_test(a_legacy_page_is_told_with_what_became_of_it),
        cmocka_unit_test(every_term_and_hint_is_explained_and_listed),
    };
    return RUN_TESTS(tests);
}
