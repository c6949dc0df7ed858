#include "age/rewrite/remedy.h"
#include "base/text/text.h"
#include "book/book_text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#define ARENA fixture_arena()
#define CATALOG fixture_catalog()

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
    return TEXT_JOIN(ARENA,
                     remedy.action     ? remedy.action
                     : remedy.obstacle ? remedy.obstacle
                                       : "nothing",
                     ": ", fixture_pages(CATALOG, book));
}

TEST(a_remedy_is_the_one_edit_that_it_announces)
{
    assert_string_equal(remedied("link_panel; flat; sun; rain", CODE_OUT_OF_ORDER),
                        "moves it to slot 2: link_panel terrain/flat weather/rain celestial/sun");
    assert_string_equal(remedied("link_panel; sun; half", CODE_MISPLACED_MODIFIER),
                        "moves it to slot 1: link_panel period/half celestial/sun");
    assert_string_equal(
        remedied("link_panel; half", CODE_MISPLACED_MODIFIER),
        "adds Normal Sun in slot 2, which settles the phase: link_panel period/half celestial/sun");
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
}

TEST(a_page_that_keeps_a_material_apart_is_announced_and_needs_room)
{
    const char *roomy = remedied("link_panel; water; rain; rocks", CODE_OUT_OF_ORDER);
    assert_contains(roomy, "moves it to slot 1, and adds the feature that a lone material drew");
    assert_contains(roomy, "_lakes feature/rocks");
    assert_contains(remedied("link_panel; blank x246; caves; obsidian; rain; spikes; caves x2",
                             CODE_OUT_OF_ORDER),
                    "no room");
}

TEST(a_move_does_not_change_which_page_wins)
{
    const Binding *binding = fixture_bind("link_panel; sun; caves; rain; snow");
    const Diagnostic *late_snow = &binding->reading->diagnostics[1];
    assert_int_equal(late_snow->slot, 4);
    assert_string_equal(remedy_for(binding, late_snow, ARENA).action,
                        "first moves slot 3 to slot 1");
}

TEST(one_move_mends_all_the_pages_that_an_early_one_makes_pay)
{
    assert_string_equal(remedied("link_panel; rain; flat; plains; single; sun", CODE_OUT_OF_ORDER),
                        "moves Eternal Rain (slot 1) to slot 4: link_panel terrain/flat "
                        "biome/plains controller/single weather/rain celestial/sun");
    assert_string_equal(remedied("link_panel; stone; rocks; plains; rain; sun", CODE_OUT_OF_ORDER),
                        "moves slots 1 to 2 to slot 4: link_panel biome/plains weather/rain "
                        "celestial/sun block/stone feature/rocks");
    assert_string_equal(
        remedied("link_panel; sun; half; zenith", CODE_MISPLACED_MODIFIER),
        "moves Normal Sun (slot 1) to slot 3: link_panel period/half phase/zenith celestial/sun");
    assert_int_equal(fixture_bind("link_panel; rain; flat; plains")->reading->one_move.mends, 2);
    assert_int_equal(fixture_bind("link_panel; rain; plains; flat")->reading->one_move.mends, 0);
}

TEST(an_override_gets_the_biome_that_cures_it)
{
    assert_string_equal(
        remedied("link_panel; ocean; jungle; medium; ancient_cities", CODE_BIOME_OVERRIDE),
        "adds Deep Dark in slot 3: link_panel biome/ocean biome/jungle biome/deep_dark "
        "controller/medium structure/ancient_cities");
    assert_contains(remedied("link_panel; frozen_peaks; single; villages", CODE_BIOME_OVERRIDE),
                    "changes Frozen Peaks to Snowy Plains");
    assert_contains(remedied("link_panel; standard; native; bastions", CODE_BIOME_OVERRIDE),
                    "would not cure it");
}

TEST(a_removed_page_leaves_its_comments)
{
    static const char TEXT[] = "link_panel;# wet;rain # mine;snow";
    const Binding *binding = fixture_bind(TEXT);
    const Remedy remedy = remedy_for(binding, binding->reading->diagnostics, ARENA);
    Book *book = fixture_book(TEXT);
    remedy_apply(binding, &remedy, book);
    assert_string_equal(fixture_keep(book_format(CATALOG, book)),
                        "link_panel\n# wet\n# mine\nsnow\n");
}

/* Returns whether the diagnostic has a remedy. */
static bool check_remedy(const Binding *before, const Diagnostic *diagnostic, Arena *arena)
{
    const Remedy remedy = remedy_for(before, diagnostic, arena);
    Book book = book_copy(before->reading->book);
    remedy_apply(before, &remedy, &book);
    Binding *after = bind_book(CATALOG, &book);
    assert_int_equal(book_equal(&book, before->reading->book), remedy.kind == REMEDY_NONE);
    assert_true(before->reading->rejected || !after->reading->rejected);
    if (before->plan && remedy.kind == REMEDY_MOVE)
        assert_true(after->reading->instability <= before->reading->instability);
    binding_free(after);
    book_free(&book);
    return remedy.kind != REMEDY_NONE;
}

TEST(no_remedy_turns_a_bindable_book_into_a_rejected_one)
{
    Random random = random_stream(7, 0);
    int32_t tried[CODE_COUNT] = {0};
    for (int32_t round = 0; round < 3000; round++) {
        Book book = fixture_random_book(&random);
        if (round % 7 == 0)
            book_set_mod_version(&book, CATALOG, "0.5.0.0", &(Error){0});
        while (round % 4 == 0 && book.count <= CATALOG->rules.costs.most_pages)
            book_append(&book, CATALOG->blank);
        Binding *binding = bind_book(CATALOG, &book);
        for (int32_t i = 0; i < binding->reading->diagnostic_count; i++) {
            const Diagnostic *diagnostic = &binding->reading->diagnostics[i];
            tried[diagnostic->code] +=
                check_remedy(binding, diagnostic, &binding->arena) && binding->plan;
        }
        binding_free(binding);
        book_free(&book);
    }
    for (int32_t code = 0; code < CODE_COUNT; code++)
        if (CODES[code].repaired || code == CODE_BIOME_OVERRIDE || code == CODE_UNPAIRED_MATERIAL)
            assert_true(tried[code] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_remedy_is_the_one_edit_that_it_announces),
        cmocka_unit_test(a_page_that_keeps_a_material_apart_is_announced_and_needs_room),
        cmocka_unit_test(a_move_does_not_change_which_page_wins),
        cmocka_unit_test(one_move_mends_all_the_pages_that_an_early_one_makes_pay),
        cmocka_unit_test(an_override_gets_the_biome_that_cures_it),
        cmocka_unit_test(a_removed_page_leaves_its_comments),
        cmocka_unit_test(no_remedy_turns_a_bindable_book_into_a_rejected_one),
    };
    return RUN_TESTS(tests);
}
