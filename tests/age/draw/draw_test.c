#include "age/draw/age.h"
#include "age/plan/describe.h"
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#define ARENA fixture_arena()
#define CATALOG fixture_catalog()

enum { SEEDS = 300 };

static const Plan *plan_for(const char *pages, int32_t seed)
{
    const Plan *plan =
        fixture_bind(text_format(ARENA, "seed: %d; link_panel; %s", seed, pages))->plan;
    require(plan);
    return plan;
}

static const char *seeded(const char *pages)
{
    return describe_branches(plan_for(pages, 1)->seeded, ARENA);
}

static const Biome *biome_at(const Plan *plan, int32_t index)
{
    return &CATALOG->biomes[catalog_find_value(CATALOG, ROLE_BIOME, plan->biomes[index])];
}

TEST(modifiers_average_with_the_running_value)
{
    assert_int_equal(plan_for("zero; full; double; sun", 0)->day_ticks, 30000);
    assert_int_equal(plan_for("zero; sun", 0)->day_ticks, 0);
    assert_int_equal(plan_for("sun; half", 0)->day_ticks, 12000);
    assert_int_equal(plan_for("dark_sun", 0)->day_ticks, 24000);
    assert_near(plan_for("sun", 0)->phase, 90, 0);
    assert_near(plan_for("setting; nadir; sun", 0)->phase, 315, 0);
    assert_near(plan_for("nadir; setting; sun", 0)->phase, 315, 0);
    assert_near(plan_for("setting; rising; sun", 0)->phase, 0, 0);
    assert_near(plan_for("rising; setting; sun", 0)->phase, 180, 0);
    assert_near(plan_for("nadir; rising; nadir; sun", 0)->phase, 22.5, 0);
}

TEST(a_plan_says_where_the_seed_had_a_say)
{
    assert_string_equal(seeded("standard; snowy_plains; single; packed_ice; spikes; villages x3"),
                        "weather, lighting, sun, period, phase");
    assert_string_equal(seeded("standard; native; rain; dark; sun; lava_lakes; dungeons"), "");
    assert_string_equal(
        seeded("mods: sereneseasons; standard; plains; huge; rain; dark; half; dungeons; stone"),
        "biomes, season, sun, phase, features");
    assert_string_equal(seeded("standard; native; rain; dark; sun; rocks"),
                        "materials, structures");
}

TEST(each_terrain_page_selects_its_profile_and_sky)
{
    assert_string_equal(plan_for("island", 0)->profile.noise, "minecraft:floating_islands");
    assert_null(plan_for("flat", 0)->profile.noise);
    assert_string_equal(plan_for("terrain/cave", 0)->choice[ROLE_SKY], "nether");
    assert_string_equal(plan_for("terrain/cave; sky/end", 0)->choice[ROLE_SKY], "end");
}

TEST(a_seeded_terrain_suits_what_is_written)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        assert_int_equal(plan_for("rocks", seed)->profile.ground, GROUND_SURFACE);
        assert_int_equal(plan_for("water", seed)->profile.ground, GROUND_SURFACE);
        assert_true(plan_for("caves", seed)->profile.ground <= GROUND_CAVE);
    }
}

TEST(a_seeded_controller_wastes_no_page_and_leaves_no_need)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        assert_string_not_equal(plan_for("plains", seed)->choice[ROLE_CONTROLLER], "native");
        assert_string_not_equal(plan_for("flat", seed)->choice[ROLE_CONTROLLER], "native");
        assert_string_not_equal(plan_for("bastions", seed)->choice[ROLE_CONTROLLER], "native");
        assert_string_not_equal(plan_for("plains x2", seed)->choice[ROLE_CONTROLLER], "single");
        assert_string_not_equal(plan_for("ocean; villages", seed)->choice[ROLE_CONTROLLER],
                                "single");
        assert_string_not_equal(plan_for("villages; shipwrecks", seed)->choice[ROLE_CONTROLLER],
                                "single");
    }
}

TEST(filler_follows_the_written_biomes_and_serves_the_needs_in_order)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        const Plan *plan = plan_for("ocean; medium; nether_fossils; ancient_cities", seed);
        assert_int_equal(plan->biome_count, 2);
        assert_string_equal(plan->biomes[1], "minecraft:soul_sand_valley");
        assert_true(!plan->structures[0].override && plan->structures[1].override);
        assert_true(
            biome_at(plan_for("nether_wastes; tiled; ancient_cities; trees", seed), 1)->meets &
            NEED_SURFACE_BIOME);

        plan = plan_for("huge", seed);
        for (int32_t i = 0; i < plan->biome_count; i++) {
            assert_true(biome_is(biome_at(plan, i), TAG_OVERWORLD));
            assert_int_equal(text_index(plan->biomes[i], plan->biomes, plan->biome_count), i);
        }
    }
    assert_int_equal(plan_for("plains x2; desert; tiny", 0)->biome_count, 3);
    assert_int_equal(plan_for("flat; native", 0)->biome_count, 53);
}

TEST(extra_biomes_stop_when_the_preset_runs_out)
{
    const Catalog *catalog = fixture_catalog_with(fixture_source_path("docs/example-pack"));
    int32_t most = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        const Plan *plan =
            fixture_bind_in(catalog,
                            text_format(ARENA, "seed: %d; link_panel; inferno; huge", seed))
                ->plan;
        most = MAXIMUM(most, plan->biome_count);
    }
    assert_int_equal(most, 5);
}

TEST(materials_are_drawn_for_each_position_and_by_kind)
{
    int32_t differing = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        const Plan *plan =
            plan_for("rocks x2; lava_lakes; water; lava_lakes; caves; deep_lakes; lava", seed);
        const PlanFeature *features = plan->features;
        assert_int_equal(plan->feature_count, 7);
        differing += !text_equal(features[0].material, features[1].material);
        assert_string_equal(features[2].material, "minecraft:lava");
        assert_string_equal(features[3].material, "minecraft:water");
        assert_null(features[4].material);
        assert_int_equal(
            CATALOG->materials[catalog_find_value(CATALOG, ROLE_MATERIAL, features[5].material)]
                .kind,
            MATERIAL_FLUID);
        assert_true(text_ends_with(features[6].feature, "_lakes") && features[6].slot == 8);
    }
    assert_true(differing > SEEDS * 9 / 10);
}

TEST(random_landmarks_are_few_different_and_at_home)
{
    const Recipe *recipe = fixture_bind("link_panel")->recipe;
    Age *age = age_new(recipe, ARENA);
    for (int32_t seed = 0; seed < 20000; seed++) {
        age_draw(recipe, seed, age);
        const Ground ground = CATALOG->profiles[age->choice[ROLE_TERRAIN]].ground;
        int32_t with_material = 0;
        for (int32_t i = 0; i < age->feature_count; i++) {
            assert_true(catalog_rule(CATALOG, ROLE_FEATURE, age->features[i].feature)->grounds >>
                            ground &
                        1U);
            with_material += age->features[i].material != NONE;
        }
        assert_true(with_material <= 2 &&
                    age->feature_count == __builtin_popcount(age->feature_set));
        assert_true(age->structure_count <= (ground == GROUND_VOID ? 0 : 2) &&
                    age->structure_count == __builtin_popcount(age->structure_set));
        assert_int_equal(age->structure_set & ~age->met, 0);
        assert_true(age->day_ticks == 0 || (age->day_ticks >= 12000 && age->day_ticks <= 48000));
        assert_int_equal(age->choice[ROLE_SEASON], NONE);
        assert_int_equal(age_instability(recipe, age), 0);
    }
}

TEST(writing_one_branch_changes_no_other_draw)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        const Plan *free = plan_for("", seed);
        const Plan *written = plan_for("mods: sereneseasons; storm", seed);
        assert_string_equal(free->profile.id, written->profile.id);
        assert_string_equal(free->choice[ROLE_LIGHTING], written->choice[ROLE_LIGHTING]);
        assert_string_equal(free->biomes[0], written->biomes[0]);
        assert_true(free->day_ticks == written->day_ticks &&
                    free->feature_count == written->feature_count &&
                    free->structure_count == written->structure_count);
    }
}

TEST(rejection_and_score_never_depend_on_the_seed)
{
    Random random = random_stream(3, 0);
    for (int32_t round = 0; round < 1500; round++) {
        Book book = fixture_random_book(&random);
        Binding *first = bind_book(CATALOG, &book);
        for (int32_t i = 0; i < 6; i++) {
            book.seed = random_next(&random);
            Binding *other = bind_book(CATALOG, &book);
            assert_int_equal(other->reading->rejected, first->reading->rejected);
            assert_int_equal(other->reading->instability, first->reading->instability);
            assert_true(!other->age ||
                        age_instability(other->recipe, other->age) == other->plan->instability);
            binding_free(other);
        }
        binding_free(first);
        book_free(&book);
    }
}

static const char *trait(const char *pages, const char *label, bool detail)
{
    const Traits traits = describe_plan(CATALOG, plan_for(pages, 1), ARENA);
    for (const Trait *row = traits.items; row < traits.items + traits.count; row++)
        if (text_equal(row->label, label))
            return detail ? row->detail
                          : TEXT_JOIN(ARENA, row->value, ": ", describe_origin(row, ARENA));
    return "";
}

TEST(traits_say_where_they_came_from)
{
    assert_string_equal(trait("desert; plains; desert; tiny", "Biomes", false),
                        "Desert x2: slot 1");
    assert_string_equal(trait("standard; native", "Biomes", false),
                        "All 53 Overworld biomes: default");
    assert_string_equal(trait("rain; snow", "Weather", false), "Eternal Snow: slot 2");
    assert_string_equal(trait("sun", "Day", false), "20 min: default");
    assert_string_equal(trait("ice; blank; spikes", "Features", false), "Spikes of Ice: slot 3");
    assert_contains(trait("spikes", "Features", false), "slot 1, seeded material");
    assert_contains(trait("ice", "Features", false), "of Ice: slot 1, seeded feature");
    assert_contains(trait("blank", "Lighting", false), ": seeded");
    assert_string_equal(trait("nether_wastes; single; caves", "Features", true),
                        "carved the Nether's way");
    assert_string_equal(trait("plains; single; caves", "Features", true),
                        "carved the Overworld's way");
}

TEST(a_rate_is_a_distance_that_allows_for_the_biomes)
{
    assert_string_equal(trait("flat; plains; single; villages", "Structures", true),
                        "about 540 blocks apart or more");
    assert_string_equal(trait("flat; plains; jungle x3; villages", "Structures", true),
                        "about 1,100 blocks apart or more, in 1 of 4 biomes");
    assert_string_equal(trait("flat; jungle x2; villages", "Structures", true),
                        "about 540 blocks apart or more, outside its biomes");
    assert_contains(trait("flat; strongholds", "Structures", true),
                    "the nearest about 2,000 blocks");
    assert_string_equal(trait("terrain/void; dungeons", "Structures", true), "nowhere to stand");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(modifiers_average_with_the_running_value),
        cmocka_unit_test(a_plan_says_where_the_seed_had_a_say),
        cmocka_unit_test(each_terrain_page_selects_its_profile_and_sky),
        cmocka_unit_test(a_seeded_terrain_suits_what_is_written),
        cmocka_unit_test(a_seeded_controller_wastes_no_page_and_leaves_no_need),
        cmocka_unit_test(filler_follows_the_written_biomes_and_serves_the_needs_in_order),
        cmocka_unit_test(extra_biomes_stop_when_the_preset_runs_out),
        cmocka_unit_test(materials_are_drawn_for_each_position_and_by_kind),
        cmocka_unit_test(random_landmarks_are_few_different_and_at_home),
        cmocka_unit_test(writing_one_branch_changes_no_other_draw),
        cmocka_unit_test(rejection_and_score_never_depend_on_the_seed),
        cmocka_unit_test(traits_say_where_they_came_from),
        cmocka_unit_test(a_rate_is_a_distance_that_allows_for_the_biomes),
    };
    return RUN_TESTS(tests);
}
