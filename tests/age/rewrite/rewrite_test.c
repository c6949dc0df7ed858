/* Fixing, pinning, single remedies and forecasts. */
#include "age/draw/age.h"
#include "age/rewrite/fix.h"
#include "age/rewrite/insertion_cost.h"
#include "age/rewrite/pin.h"
#include "age/rewrite/remedy.h"
#include "base/text/text.h"
#include "book/book_text.h"
#include "catalog/lookup.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#define ARENA fixture_arena()
#define CATALOG fixture_catalog()

static Error error;

/* NULL if it is refused. */
static const Book *fixed(const char *text, bool drop)
{
    Book *result = ARENA_NEW(ARENA, Book, 1);
    StringList *changes = ARENA_NEW(ARENA, StringList, 1);
    return fix_book(CATALOG, fixture_book(text), drop, result, changes, &error) ? result : NULL;
}

static const char *fixed_pages(const char *text, bool drop)
{
    const Book *book = fixed(text, drop);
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
        fixed_pages("caves; rain; blank; snow; plains; desert; single; link_panel x2", false),
        "link_panel biome/plains controller/single weather/snow feature/caves");
    assert_string_equal(fixed_pages("link_panel; caves; half", false),
                        "link_panel period/half celestial/sun feature/caves");
    assert_string_equal(fixed_pages("mod-version: 0.5.0.0; link_panel; rain; flat", false),
                        "link_panel terrain/flat weather/rain");
    assert_string_equal(fixed_pages("link_panel; blank x252; caves", false),
                        "link_panel feature/caves");
    assert_contains(fixed_pages("link_panel; water; rain; villages", false),
                    "_lakes structure/villages");
}

TEST(fix_refuses_fatal_pages_or_makes_them_comments)
{
    assert_string_equal(fixed_pages("link_panel; junk", false), "refused");
    assert_contains(error.message, "unknown-page");
    assert_string_equal(fixed_pages("link_panel; caves x253", false), "refused");
    assert_int_equal(fixed("link_panel; half x300", true)->count, 253);
    assert_string_equal(fixed_pages("link_panel; flat; stone; rocks; star_fissure", true),
                        "link_panel terrain/flat feature/star_fissure");
    assert_string_equal(fixture_keep(book_format(
                            CATALOG, fixed("link_panel;# wet;rain # mine;snow;junk # odd", true))),
                        "link_panel\n# wet\n# mine\nsnow\n# junk (dropped: unknown-page)\n# odd\n");
}

TEST(fix_keeps_the_age_and_leaves_nothing_to_fix)
{
    Random random = random_stream(5, 0);
    int32_t compared = 0;
    for (int32_t round = 0; round < 4000; round++) {
        Book book = fixture_random_book(&random);
        Book result = {0};
        StringList changes = {0};
        require(fix_book(CATALOG, &book, true, &result, &changes, &error));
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

static const char *remedied(const char *text, Code code)
{
    const Binding *binding = fixture_bind(text);
    const Diagnostic *diagnostic = binding->reading->diagnostics;
    while (diagnostic->code != code)
        diagnostic++;
    const Remedy remedy = remedy_for(binding, diagnostic, ARENA);
    Book *book = fixture_book(text);
    const Slot cursor = remedy_apply(binding, &remedy, book);
    assert_true(cursor >= 0 && cursor < book->count);
    return TEXT_JOIN(ARENA, remedy.action ? remedy.action : "nothing", ": ",
                     fixture_pages(CATALOG, book));
}

TEST(a_remedy_is_the_one_edit_that_it_announces)
{
    assert_string_equal(remedied("link_panel; flat; sun; rain", CODE_OUT_OF_ORDER),
                        "moves it to slot 2: link_panel terrain/flat weather/rain celestial/sun");
    assert_string_equal(remedied("link_panel; sun; half", CODE_MISPLACED_MODIFIER),
                        "moves it to slot 1: link_panel period/half celestial/sun");
    assert_string_equal(remedied("link_panel; half", CODE_MISPLACED_MODIFIER),
                        "adds Normal Sun in slot 2: link_panel period/half celestial/sun");
    assert_string_equal(remedied("link_panel; rain; snow", CODE_CONFLICTING_CHOICE),
                        "removes slot 1: link_panel weather/snow");
    assert_string_equal(remedied("link_panel; plains; desert; single", CODE_SURPLUS_BIOMES),
                        "removes the ignored biomes: link_panel biome/plains controller/single");
    assert_string_equal(remedied("flat", CODE_MISSING_LINK_PANEL),
                        "adds Link Panel in slot 0: link_panel terrain/flat");
    assert_string_equal(remedied("flat; link_panel", CODE_EXTRA_LINK_PANEL),
                        "moves it to slot 0: link_panel terrain/flat");
    assert_string_equal(remedied("link_panel; Vilages", CODE_UNKNOWN_PAGE),
                        "changes it to Villages: link_panel structure/villages");
    assert_string_equal(
        remedied("link_panel; Vilages; Cavs; Vilages", CODE_UNKNOWN_PAGE),
        "changes it to Villages: link_panel structure/villages ? structure/villages");
    assert_string_equal(remedied("link_panel; normal", CODE_UNKNOWN_PAGE), "nothing: link_panel ?");
    assert_string_equal(remedied("link_panel; north", CODE_UNSUPPORTED_EFFECT),
                        "removes it: link_panel");
    assert_string_equal(remedied("link_panel; winter", CODE_MISSING_MOD),
                        "enables the mod: link_panel season/winter");
    assert_contains(remedied("link_panel; water", CODE_UNPAIRED_MATERIAL),
                    "Lakes in slot 2: link_panel fluid/water feature/");
    assert_contains(remedied("link_panel; water; rain; rocks", CODE_OUT_OF_ORDER),
                    "_lakes feature/rocks");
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
    assert_null(forecast("link_panel", "flat", 1).reason);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fix_sorts_and_drops_what_does_nothing),
        cmocka_unit_test(fix_refuses_fatal_pages_or_makes_them_comments),
        cmocka_unit_test(fix_keeps_the_age_and_leaves_nothing_to_fix),
        cmocka_unit_test(a_pinned_book_gives_its_age_for_any_seed),
        cmocka_unit_test(pin_refuses_pages_that_do_not_fit),
        cmocka_unit_test(a_remedy_is_the_one_edit_that_it_announces),
        cmocka_unit_test(a_forecast_gives_the_cost_or_the_fatal_reason),
    };
    return RUN_TESTS(tests);
}
