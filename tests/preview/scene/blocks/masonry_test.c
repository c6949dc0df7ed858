/* Runs of blocks, and tracts against the map. */
#include "tests/preview/scene/scenes.h"

TEST(runs_hold_what_was_last_put_at_each_height)
{
    enum { HEIGHT = 20 };
    Random random = random_stream(1, 0);
    RunStack stack = {0};
    Coat wanted[HEIGHT] = {0};
    for (Coat coat = 1; coat < 5000; coat++) {
        const int32_t bottom = random_below(&random, HEIGHT);
        const int32_t top = bottom + random_below(&random, MINIMUM(HEIGHT - bottom, 6) + 1);
        const bool carves = random_chance(&random, 1, 3);
        if (carves)
            stack_carve(&stack, bottom, top);
        else
            stack_put(&stack, run_of((BlockCoats){coat, coat}, bottom, top));
        for (int32_t y = bottom; y < top; y++)
            wanted[y] = carves ? 0 : coat;
        Coat held[HEIGHT] = {0};
        for (int32_t i = 0; i < stack.count; i++) {
            assert_true(stack.runs[i].bottom < stack.runs[i].top &&
                        (i == 0 || stack.runs[i - 1].top <= stack.runs[i].bottom));
            for (int32_t y = stack.runs[i].bottom; y < stack.runs[i].top; y++)
                held[y] = stack.runs[i].side;
        }
        assert_memory_equal(held, wanted, sizeof held);
    }
}

TEST(a_full_column_leaves_out_what_does_not_fit)
{
    RunStack stack = {0};
    for (int32_t i = 0; i < 3 * MOST_RUNS; i++)
        stack_put(&stack, run_of((BlockCoats){1, 1}, 2 * i, 2 * i + 1));
    assert_in_range(stack.count, MOST_RUNS - 2, MOST_RUNS);
}

/* Counts the columns that show one of the map's things, and checks all that show none. */
static int32_t compare_tract(const World *world, const Tract *tract)
{
    const Point corner = {tract->place.x * TRACT_SIDE, tract->place.z * TRACT_SIDE};
    const MapView view = {corner, 1, 1, TRACT_SIDE, TRACT_SIDE, .mark_gap = 1};
    Sheet sheet = sheet_for(world);
    sheet_draw(&sheet, &view, 0, TRACT_SIDE);
    int32_t covered = 0;
    for (int32_t i = 0; i < TRACT_COLUMNS; i++) {
        const Probe probe = sheet_read(&sheet, sheet_index(&sheet, i % TRACT_SIDE, i / TRACT_SIDE));
        const BlockRun *ground = &tract->runs[tract->starts[i]];
        const int32_t top =
            probe.column.height == NO_GROUND ? 0 : (probe.column.height + 1) * STEPS;
        if (probe.column.height == NO_GROUND)
            assert_int_equal(tract->starts[i], tract->starts[i + 1]);
        else if (probe.column.pillar)
            assert_true(ground->top > top + 100 * STEPS);
        else if (probe.layer)
            covered += tract->peaks[i] > top;
        else if (tract->peaks[i] == ground->top ||
                 world->land->terrain->landform == LANDFORM_CAVERN)
            assert_true(ground->top == top &&
                        !(ground->wet & SIDE_TOP) == (probe.column.water_depth == 0));
    }
    sheet_free(&sheet);
    return covered;
}

TEST(the_scene_has_the_maps_heights_water_and_sites)
{
    const char *const ages[] = {
        "terrain/standard;deep_lakes;villages x3", "terrain/amplified;stone;obelisks;dungeons",
        "terrain/island;deep_lakes;dungeons", "terrain/cave;ravines;dungeons"};
    TractStore *store = NEW(TractStore, 1);
    for (int32_t i = 0; i < COUNT_OF(ages); i++) {
        World *world = world_of(
            4, TEXT_JOIN(fixture_arena(), "biome/beach;biome/the_end;controller/large;", ages[i]));
        Surveyor surveyor = surveyor_for(world);
        Site site = {.layer = NONE, .plot.centre = world->spawn};
        if (i < 2)
            survey_nearest_of(&surveyor, i, &(SiteQuery){.from = world->spawn}, &site);
        Masonry *masonry = NEW(Masonry, 1);
        int32_t covered = 0;
        for (int32_t k = 0; k < 9; k++) {
            const Point place = {(site.plot.centre.x >> TRACT_SHIFT) + k % 3 - 1,
                                 (site.plot.centre.z >> TRACT_SHIFT) + k / 3 - 1};
            store_build(store, masonry, world, TIER_NEAR, place);
            covered += compare_tract(world, store_find(store, TIER_NEAR, place));
        }
        assert_true(i >= 2 || covered >= 25);
        surveyor_free(&surveyor);
        masonry_free(masonry);
        world_free(world);
    }
    store_free(store);
    free(store);
}

TEST(every_part_of_a_surface_structure_has_a_model)
{
    Error error;
    const Atlas *atlas = atlas_open(&error);
    require(atlas);
    for (int32_t i = 0; i < catalog_value_count(fixture_catalog(), ROLE_STRUCTURE); i++) {
        const StructureLook *look =
            atlas_structure(atlas, catalog_value_id(fixture_catalog(), ROLE_STRUCTURE, i));
        for (int32_t k = 0; look->surface && k < look->surface->choice_count; k++) {
            const Choice *choice = &look->surface->choices[k];
            for (const PlotPart *part = choice->parts; part < choice->parts + choice->part_count;
                 part++)
                assert_ptr_not_equal(atlas_part(atlas, look->name, part->name),
                                     atlas_part(atlas, "", ""));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_hold_what_was_last_put_at_each_height),
        cmocka_unit_test(a_full_column_leaves_out_what_does_not_fit),
        cmocka_unit_test(the_scene_has_the_maps_heights_water_and_sites),
        cmocka_unit_test(every_part_of_a_surface_structure_has_a_model),
    };
    return RUN_TESTS(tests);
}
