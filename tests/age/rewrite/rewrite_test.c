/* Fixing, pinning and forecasts. */
#include "age/draw/age.h"
#include "age/rewrite/fix.h"
#include "age/rewrite/insertion_cost.h"
#include "age/rewrite/pin.h"
#include "base/text/text.h"
#include "book/book_text.h"
#include "catalog/lookup.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#define ARENA fixture_arena()
#define CATALOG fixture_catalog()

static Error error;

/* NULL if it is refused. */
static const Book *fixed(const char *text, FixMode mode)
{
    Book *result = ARENA_NEW(ARENA, Book, 1);
    StringList *changes = ARENA_NEW(ARENA, StringList, 1);
    return fix_book(CATALOG, fixture_book(text), mode, result, changes, &error) ? result : NULL;
}

static const char *fixed_pages(const char *text, FixMode mode)
{
    const Book *book = fixed(text, mode);
    return book ? fixture_pages(CATALOG, book) : "refused";
}

static void check_same_age(const Age *a, const Age *b, bool same_time)
{
    assert_memory_equal(a->choice, b->choice, sizeof a->choice);
    assert_true(!same_time || (a->day_ticks == b->day_ticks && a->phase == b->phase));
    assert_true(a->biome_count == b->biome_count && a->feature_count == b->feature_count &&
                a->structure_count == b->structure_count);
    assert_memory_equal(a->biomes, b->biomes, (size_t)a->biome_count * sizeof *a->biomes);
    assert_memory_equal(a->structures, b->structures,
                        (size_t)a->structure_count * sizeof *a->structures);
    for (int32_t i = 0; i < a->feature_count; i++)
        assert_true(a->features[i].feature == b->features[i].feature &&
                    a->features[i].material == b->features[i].material);
}

TEST(fix_sorts_and_drops_what_does_nothing)
{
    assert_string_equal(
        fixed_pages("caves; rain; blank; snow; plains; desert; single; link_panel x2", FIX_ORDER),
        "link_panel biome/plains controller/single weather/snow feature/caves");
    assert_string_equal(fixed_pages("link_panel; caves; half", FIX_ORDER),
                        "link_panel period/half celestial/sun feature/caves");
    assert_string_equal(fixed_pages("mod-version: 0.5.0.0; link_panel; rain; flat", FIX_ORDER),
                        "link_panel terrain/flat weather/rain");
    assert_string_equal(fixed_pages("link_panel; blank x252; caves", FIX_ORDER),
                        "link_panel feature/caves");
    assert_contains(fixed_pages("link_panel; water; rain; villages", FIX_ORDER),
                    "_lakes structure/villages");
}

TEST(fix_refuses_fatal_pages_or_makes_them_comments)
{
    assert_string_equal(fixed_pages("link_panel; junk", FIX_ORDER), "refused");
    assert_contains(error.message, "unknown-page");
    assert_string_equal(fixed_pages("link_panel; caves x253", FIX_ORDER), "refused");
    assert_int_equal(fixed("link_panel; half x300", FIX_DROP_REJECTED)->count, 253);
    assert_string_equal(
        fixed_pages("link_panel; flat; stone; rocks; star_fissure", FIX_DROP_REJECTED),
        "link_panel terrain/flat feature/star_fissure");
    assert_string_equal(
        fixture_keep(book_format(
            CATALOG, fixed("link_panel;# wet;rain # mine;snow;junk # odd", FIX_DROP_REJECTED))),
        "link_panel\n# wet\n# mine\nsnow\n# junk (dropped: unknown-page)\n# odd\n");
}

static const char *changes_of(const char *text, FixMode mode)
{
    Book result = {0};
    StringList changes = {0};
    require(fix_book(CATALOG, fixture_book(text), mode, &result, &changes, &error));
    const char *joined = strings_join(ARENA, &changes, " ");
    strings_free(&changes);
    book_free(&result);
    return joined;
}

TEST(fix_says_what_an_added_sun_settles)
{
    assert_string_equal(changes_of("link_panel; zenith", FIX_ORDER),
                        "Added Normal Sun for the modifiers. It also settles the day, which they "
                        "left to the seed: 20 min.");
    assert_contains(changes_of("link_panel; half", FIX_ORDER),
                    "the phase, which they left to the seed: 90 degrees");
    assert_string_equal(changes_of("link_panel; half; zenith", FIX_ORDER),
                        "Added Normal Sun for the modifiers.");
}

TEST(a_dropped_legacy_page_takes_its_modifiers_along)
{
    static const char MOON[] = "link_panel; zenith; zero; sun; nadir; double; Normal Moon";
    assert_string_equal(fixed_pages(MOON, FIX_DROP_REJECTED),
                        "link_panel phase/zenith period/zero celestial/sun");
    assert_contains(fixture_keep(book_format(CATALOG, fixed(MOON, FIX_DROP_REJECTED))),
                    "# nadir (dropped: taken by Normal Moon)");
    StringList sentences = {0};
    fix_consequences(CATALOG, fixture_book(MOON), FIX_DROP_REJECTED, &sentences);
    assert_string_equal(strings_join(ARENA, &sentences, " "),
                        "Dropped Nadir Phase and Double Length with Normal Moon, which took them "
                        "in Mystcraft Legacy.");
    strings_free(&sentences);
    assert_string_equal(fixed_pages("link_panel; nadir; half; Gradient; sun", FIX_DROP_REJECTED),
                        "link_panel phase/nadir celestial/sun");
    assert_string_equal(
        fixed_pages("link_panel; stone; half; Clear Modifiers; rocks", FIX_DROP_REJECTED),
        "link_panel feature/rocks");
    assert_string_equal(fixed_pages("link_panel; half; junk; sun", FIX_DROP_REJECTED),
                        "link_panel period/half celestial/sun");
}

TEST(either_side_of_a_clash_can_be_kept)
{
    static const char CLASH[] = "link_panel; flat; caves; junk";
    assert_true(fix_has_clash(fixture_bind(CLASH)->reading));
    assert_false(fix_has_clash(fixture_bind("link_panel; flat; junk")->reading));
    assert_string_equal(fixed_pages(CLASH, FIX_DROP_REJECTED), "link_panel terrain/flat");
    assert_string_equal(fixed_pages(CLASH, FIX_KEEP_FEATURES),
                        "link_panel terrain/standard feature/caves");
    assert_contains(changes_of(CLASH, FIX_KEEP_FEATURES), "Changed Flat World to Standard World");
}

TEST(every_rewrite_keeps_comments_and_directives)
{
    static const char TEXT[] =
        "# 1;expect: pages>0 # 2;task: 3;link_panel # 4;# 5;Villages x2 # 6;blank # 7;Rain # 8;# 9";
    Book pinned = {0};
    StringList notes = {0};
    require(pin_book(fixture_bind(TEXT), &pinned, &notes, &error));
    const char *const texts[] = {fixture_keep(book_format(CATALOG, fixed(TEXT, FIX_ORDER))),
                                 fixture_keep(book_format(CATALOG, &pinned))};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        assert_contains(texts[i], "# 1\nexpect: pages>0  # 2\ntask: 3\n");
        for (int32_t comment = 4; comment <= 9; comment++)
            assert_contains(texts[i], text_format(ARENA, "# %d\n", comment));
    }
    strings_free(&notes);
    book_free(&pinned);
}

TEST(fix_keeps_the_age_and_leaves_nothing_to_fix)
{
    Random random = random_stream(5, 0);
    int32_t compared = 0;
    for (int32_t round = 0; round < 4000; round++) {
        Book book = fixture_random_book(&random);
        Book result = {0};
        StringList changes = {0};
        require(fix_book(CATALOG, &book, FIX_DROP_REJECTED, &result, &changes, &error));
        Binding *before = bind_book(CATALOG, &book);
        Binding *after = bind_book(CATALOG, &result);
        require(after->plan);
        for (int32_t i = 0; i < after->reading->diagnostic_count; i++)
            assert_false(CODES[after->reading->diagnostics[i].code].repaired);
        if (before->plan) {
            const bool sun_added = (before->reading->last[ROLE_CELESTIAL] == NONE) !=
                                   (after->reading->last[ROLE_CELESTIAL] == NONE);
            check_same_age(before->age, after->age, !sun_added);
            assert_true(before->recipe->day_ticks == NONE ||
                        before->age->day_ticks == after->age->day_ticks);
            assert_true(after->plan->instability <= before->plan->instability);
            compared++;
        }
        binding_free(before);
        binding_free(after);
        strings_free(&changes);
        book_free(&result);
        book_free(&book);
    }
    assert_true(compared > 1000);
}

static void check_pinned(const Binding *before, Book *pinned)
{
    /* Only "no features" and "no structures" still hang on the seed. */
    if (before->age->feature_count > 0 && before->age->structure_count > 0)
        pinned->seed ^= 0x5bd1e995;
    Binding *after = bind_book(CATALOG, pinned);
    require(after->plan);
    check_same_age(before->age, after->age, false);
    assert_int_equal(after->reading->kind, KIND_COMPLETE);
    assert_int_equal(after->age->day_ticks == 0, before->age->day_ticks == 0);
    assert_true(abs(after->age->day_ticks - before->age->day_ticks) <= 6000);
    const bool bright = before->reading->last[ROLE_LIGHTING] == NONE &&
                        text_equal(before->plan->choice[ROLE_LIGHTING], "bright");
    const Slot biome = before->reading->last[ROLE_BIOME];
    const bool late_filler = biome != NONE && before->reading->entries[biome].cost > 0;
    assert_true(after->plan->instability <=
                before->plan->instability + 500 * bright + 100 * late_filler);
    binding_free(after);
}

TEST(a_pinned_book_gives_its_age_for_any_seed)
{
    Random random = random_stream(6, 0);
    for (int32_t round = 0; round < 4000; round++) {
        Book book = fixture_random_book(&random);
        Binding *binding = bind_book(CATALOG, &book);
        Book pinned = {0};
        StringList notes = {0};
        assert_int_equal(pin_book(binding, &pinned, &notes, &error), binding->plan != NULL);
        if (binding->plan)
            check_pinned(binding, &pinned);
        strings_free(&notes);
        book_free(&pinned);
        binding_free(binding);
        book_free(&book);
    }
}

TEST(pin_refuses_pages_that_do_not_fit)
{
    Book pinned = {0};
    StringList notes = {0};
    assert_false(pin_book(fixture_bind("link_panel; caves x250"), &pinned, &notes, &error));
    assert_contains(error.message, "room for 2");
    assert_int_equal(pinned.count, 0);
}

static Forecast forecast(const char *text, const char *page, Slot at)
{
    return forecast_insertion(fixture_bind(text), lookup_page(CATALOG, page), at, ARENA);
}

TEST(a_forecast_gives_the_cost_or_the_fatal_reason)
{
    assert_int_equal(forecast("link_panel; rain; caves", "storm", 3).cost, 600);
    assert_contains(forecast("link_panel; rain; caves", "storm", 3).reason,
                    "Eternal Rain (slot 1)");
    assert_contains(forecast("link_panel; flat", "caves", 1).reason, "Flat World (slot 1)");
    assert_true(forecast("link_panel; caves", "flat", 1).fatal);
    assert_false(forecast("link_panel; junk", "flat", 1).fatal);
    assert_int_equal(forecast("link_panel; half", "sun", 2).cost, -100);
    assert_string_equal(forecast("link_panel; half", "sun", 2).reason,
                        "It cures the misplaced-modifier warning of Half Length (slot 1).");
    assert_null(forecast("link_panel", "flat", 1).reason);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fix_sorts_and_drops_what_does_nothing),
        cmocka_unit_test(fix_refuses_fatal_pages_or_makes_them_comments),
        cmocka_unit_test(fix_says_what_an_added_sun_settles),
        cmocka_unit_test(a_dropped_legacy_page_takes_its_modifiers_along),
        cmocka_unit_test(either_side_of_a_clash_can_be_kept),
        cmocka_unit_test(every_rewrite_keeps_comments_and_directives),
        cmocka_unit_test(fix_keeps_the_age_and_leaves_nothing_to_fix),
        cmocka_unit_test(a_pinned_book_gives_its_age_for_any_seed),
        cmocka_unit_test(pin_refuses_pages_that_do_not_fit),
        cmocka_unit_test(a_forecast_gives_the_cost_or_the_fatal_reason),
    };
    return RUN_TESTS(tests);
}
