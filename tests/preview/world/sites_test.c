/* Structures and features on real land, and the properties that hold for all of them. */
#include "tests/preview/ages.h"

#include <math.h>

static const char EVERY_SURFACE_KIND[] =
    "villages x40;bastions x40;nether_fortresses x60;nether_fossils;ocean_ruins "
    "x40;pillager_outposts x20;ruined_portals x20;shipwrecks x20";

static World *crowded_world(int32_t seed)
{
    const char *const lands[] = {"terrain/flat;biome/mushroom_fields;controller/single;",
                                 "terrain/standard;biome/plains;biome/beach;biome/ocean;biome/"
                                 "soul_sand_valley;controller/small;",
                                 "terrain/island;biome/desert;controller/single;"};
    return world_of(seed,
                    TEXT_JOIN(fixture_arena(), lands[seed % COUNT_OF(lands)], EVERY_SURFACE_KIND));
}

TEST(no_footprints_overlap_nor_does_their_levelled_ground)
{
    for (int32_t seed = 0; seed < 6; seed++) {
        World *world = crowded_world(seed);
        world->layer_count =
            world->planner.kind_count; /* without the features that the seed adds */
        Census census =
            census_of(world, area_around((Point){seed * -4000000, seed * 5000000}, 1100, 1100), 1);
        const Site *sites = census.sites.items;
        assert_true(census.sites.count > 100);
        for (const Site *a = sites; a < sites + census.sites.count; a++) {
            assert_true(a->footprint.x1 - a->footprint.x0 < LARGEST_FOOTPRINT);
            const int32_t blend = world->layers[a->layer].structure->surface->blend;
            for (const Site *b = sites; b < a; b++)
                require(!areas_meet(
                    area_grown(a->footprint,
                               blend + world->layers[b->layer].structure->surface->blend),
                    b->footprint));
        }
        census_free(&census);
        world_free(world);
    }
}

static int32_t count_fate(const char *pages, const char *kind, Fate fate)
{
    World *world =
        world_of(3, TEXT_JOIN(fixture_arena(),
                              "terrain/flat;biome/mushroom_fields;controller/single;", pages));
    Surveyor surveyor = surveyor_for(world);
    const int32_t count =
        survey_layer(&surveyor, layer_of(world, kind), square(2000), NULL).counts[fate];
    surveyor_free(&surveyor);
    world_free(world);
    return count;
}

TEST(villages_go_first_and_then_the_kinds_by_name)
{
    const char *all = "ocean_ruins x80;bastions x80;villages x80";
    assert_int_equal(count_fate(all, "villages", FATE_OCCUPIED), 0);
    assert_true(count_fate(all, "bastions", FATE_OCCUPIED) > 0);
    assert_int_equal(count_fate("ocean_ruins x80;bastions x80", "bastions", FATE_OCCUPIED), 0);
    assert_true(count_fate("ocean_ruins x80;bastions x80", "ocean_ruins", FATE_OCCUPIED) > 0);
}

static void assert_same_within(const SiteList *whole, Area area, const SiteList *part)
{
    int32_t found = 0;
    for (const Site *site = whole->items; site < whole->items + whole->count; site++) {
        if (area_holds(area, site->plot.centre))
            require(found < part->count && same_site(site, &part->items[found++]));
    }
    assert_int_equal(found, part->count);
}

TEST(sites_do_not_depend_on_the_window_the_order_or_the_threads)
{
    Random random = random_stream(1, 1);
    for (int32_t i = 0; i < COUNT_OF(SAMPLE_AGES) + 3; i++) {
        World *world = i < 3 ? crowded_world(i) : world_of(i, SAMPLE_AGES[i - 3]);
        Census whole = census_of(world, square(1600), 1);
        for (int32_t threads = 1; threads <= 4; threads++) {
            const Area window =
                threads == 4 ? square(1600) : area_around(draw_point(&random, 400), 301, 777);
            Census part = census_of(world, window, threads);
            assert_same_within(&whole.sites, window, &part.sites);
            census_free(&part);
        }
        Surveyor surveyor = surveyor_for(world);
        for (int32_t s = whole.sites.count - 1; s >= 0; s -= 3) {
            const Site *site = &whole.sites.items[s];
            SiteList one = {0};
            survey_layer(&surveyor, site->layer, area_around(site->plot.centre, 1, 1), &one);
            require(one.count == 1 && same_site(site, one.items));
            free(one.items);
        }
        surveyor_free(&surveyor);
        census_free(&whole);
        world_free(world);
    }
}

static World *world_with_pages(const char *kind, int32_t count)
{
    return world_of(9, text_format(fixture_arena(),
                                   "terrain/flat;biome/the_void;controller/single;structure/%s x%d",
                                   kind, count));
}

TEST(more_pages_never_give_fewer_candidates)
{
    const Catalog *catalog = fixture_catalog();
    for (int32_t s = 0; s < catalog_value_count(catalog, ROLE_STRUCTURE); s++) {
        const char *kind = catalog_value_id(catalog, ROLE_STRUCTURE, s);
        double rate = 0;
        int32_t candidates = 0;
        for (int32_t count = 1; count <= 249; count += 1 + count / 12) {
            World *world = world_with_pages(kind, count);
            const Layer *layer = &world->layers[0];
            const double now = layer->method == METHOD_RINGS ? layer->ring_point_count
                               : layer->listed               ? grid_rate(&layer->grid)
                                                             : 0;
            assert_true(now >= rate * (1 - 1e-5));
            rate = now;
            if (layer->listed && count <= 8 && (count & (count - 1)) == 0) {
                Census census =
                    census_of(world, square(text_equal(kind, "nether_fossils") ? 640 : 9000), 1);
                assert_true(fates_total(&census.layers[0].fates) >= candidates);
                candidates = fates_total(&census.layers[0].fates);
                census_free(&census);
            }
            world_free(world);
        }
    }
}

TEST(candidates_come_at_the_rate_of_the_plan)
{
    const struct {
        const char *kind;
        int32_t pages;
        double per_chunk;
    } cases[] = {{"villages", 1, 1.0 / (34 * 34)},
                 {"villages", 4, 4.0 / (34 * 34)},
                 {"mineshafts", 2, 0.008},
                 {"pillager_outposts", 3, 0.6 / (32 * 32)},
                 {"bastions", 2, 1.2 / (27 * 27)}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        World *world = world_with_pages(cases[i].kind, cases[i].pages);
        Census census = census_of(world, square(2000 * CHUNK), 1);
        const double expected = cases[i].per_chunk * 2000 * 2000;
        assert_near(census.layers[0].fates.counts[FATE_PLACED], expected, 3 * sqrt(expected));
        census_free(&census);
        world_free(world);
    }
}

TEST(structures_keep_to_their_biomes_unless_overridden)
{
    World *world = world_of(
        4, "terrain/standard;biome/plains;biome/ocean;biome/jungle;controller/huge;feature/caves;"
           "villages x9;ocean_ruins x3;trail_ruins x3;ancient_cities");
    const char *const homes[] = {"plains", "ocean", "jungle", NULL};
    Census census = census_of(world, square(6000), 1);
    for (const Site *site = census.sites.items; site < census.sites.items + census.sites.count;
         site++) {
        const Column column = land_column_at(world->land, site->plot.centre);
        assert_int_equal(column.biome, site->plot.biome);
        if (homes[site->layer])
            assert_string_equal(biome_id(world, column.biome), homes[site->layer]);
        assert_true(site->layer >= 2 ? site->plot.floor < column.height
                                     : (column.water_depth > 0) == (site->layer == 1));
    }
    for (int32_t i = 0; i < 4; i++) {
        assert_true(census.layers[i].fates.counts[FATE_PLACED] > 30);
        assert_int_equal(census.layers[i].fates.counts[FATE_WRONG_BIOME] > 0, i < 3);
    }
    census_free(&census);
    world_free(world);
}

TEST(nothing_stands_in_the_void_but_the_star_fissure)
{
    World *world =
        world_of(1, "terrain/void;villages x9;mineshafts;strongholds;dungeons;star_fissure x2");
    Census census = census_of(world, square(8000), 1);
    assert_int_equal(census.sites.count, 1);
    assert_int_equal(census.sites.items[0].layer, layer_of(world, "star_fissure"));
    assert_int_equal(census.sites.items[0].plot.floor, -64);
    assert_false(census.layers[layer_of(world, "dungeons")].counted);
    census_free(&census);
    world_free(world);
}

TEST(strongholds_stand_on_rings)
{
    const int32_t vanilla[] = {3, 6, 10, 15, 21, 28, 36, 9};
    World *world = world_with_pages("strongholds", 1);
    const Point *point = world->layers[0].ring_points;
    for (int32_t ring = 0; ring < COUNT_OF(vanilla); ring++) {
        for (int32_t i = 0; i < vanilla[ring]; i++, point++) {
            assert_near(hypot(point->x, point->z), 2048 + 3072.0 * ring, 642);
            const double step =
                i > 0 ? atan2(point->z, point->x) - atan2(point[-1].z, point[-1].x) : 0;
            if (i > 0)
                assert_near(fmod(step + 2 * M_PI, 2 * M_PI),
                            2 * M_PI / MAXIMUM(vanilla[ring], ring == 7 ? 10 : 0), 0.002);
        }
    }
    world_free(world);

    world = world_with_pages("strongholds", 3);
    Census inner = census_of(world, square(2 * 2700), 1);
    Census all = census_of(world, square(2 * WORLD_EDGE), 2);
    assert_int_equal(inner.sites.count, 9);
    assert_int_equal(all.sites.count, 3 * 128);
    census_free(&inner);
    census_free(&all);
    world_free(world);
}

TEST(the_star_fissure_runs_south_from_the_spawn_chunk)
{
    uint32_t lengths = 0;
    uint32_t offsets = 0;
    Random random = random_stream(2, 2);
    for (uint64_t seed = 0; seed < 500; seed++) {
        const Point spawn = draw_point(&random, 200);
        const Fissure fissure = fissure_beside(spawn, seed);
        offsets |= 1U << (fissure.start.x - (spawn.x & -CHUNK)) |
                   1U << (fissure.start.z - (spawn.z & -CHUNK));
        lengths |= 1U << fissure.span_count;
        assert_true(area_holds(fissure.spans[0], fissure.start));
        for (int32_t i = 0; i < fissure.span_count; i++) {
            const Area span = fissure.spans[i];
            assert_true(span.z0 == fissure.start.z + 2 * i && span.z1 == span.z0 + 1 &&
                        span.x0 <= span.x1);
            assert_true(span.x0 >= fissure.bounds.x0 && span.x1 <= fissure.bounds.x1 &&
                        span.z1 <= fissure.bounds.z1);
            assert_true(i == 0 ||
                        (span.x0 <= fissure.spans[i - 1].x1 && span.x1 >= fissure.spans[i - 1].x0));
        }
    }
    assert_int_equal(offsets, 0xffff00); /* 8 to 23 */
    assert_int_equal(lengths, 0x3fc00);  /* 10 to 17 */
}

TEST(crystals_and_lakes_come_at_their_rates_on_dry_land)
{
    World *world = world_of(2, "terrain/standard;biome/desert;controller/single;crystal_formations "
                               "x2;lava_lakes;fluid/water;surface_lakes;deep_lakes;dungeons");
    const struct {
        const char *kind;
        int32_t one_in;
    } rates[] = {{"crystal_formations", 15}, {"lava_lakes", 12}, {"surface_lakes", 12}};
    Census census = census_of(world, square(300 * CHUNK), 1);
    assert_int_equal(world->layer_count, 5);
    assert_false(census.layers[layer_of(world, "deep_lakes")].counted);
    for (int32_t i = 0; i < COUNT_OF(rates); i++) {
        const Fates *fates = &census.layers[layer_of(world, rates[i].kind)].fates;
        assert_near(fates_total(fates), 300.0 * 300 / rates[i].one_in, 250);
        assert_true(fates->counts[FATE_UNDER_WATER] > 0);
    }
    for (int32_t i = 0; i < census.sites.count; i++)
        assert_int_equal(land_column_at(world->land, census.sites.items[i].plot.centre).water_depth,
                         0);
    census_free(&census);
    world_free(world);
}

TEST(a_feature_keeps_its_sites_whatever_else_is_written)
{
    World *alone = world_of(2, "terrain/standard;controller/native;lava_lakes;dungeons");
    World *among = world_of(2, "terrain/standard;controller/native;trees;lava_lakes x2;dungeons");
    assert_int_equal(alone->layers[1].seed, among->layers[2].seed);
    assert_int_not_equal(among->layers[2].seed, among->layers[3].seed);
    world_free(alone);
    world_free(among);
}

TEST(a_census_skips_what_is_too_dense_and_keeps_the_rest)
{
    World *world = world_of(
        1, "terrain/flat;biome/plains;controller/single;nether_fossils;villages;star_fissure");
    Census census = census_take(world, &(CensusOrder){square(20000), 5000, true, 1, NULL});
    assert_false(census.layers[0].counted);
    assert_true(census.layers[1].counted && census.layers[2].counted && census.sites.count > 1000);
    census_free(&census);
    world_free(world);
}

TEST(the_nearest_sites_come_in_the_order_of_distance)
{
    World *world = world_of(7, SAMPLE_AGES[0]);
    Census census = census_of(world, square(3000), 1);
    Surveyor surveyor = surveyor_for(world);
    Site site = {0};
    for (int32_t rank = 0; rank < 20; rank++) {
        const SiteQuery query = {{100, -50}, rank > 0 ? &site : NULL, false};
        require(survey_nearest(&surveyor, &query, &site));
        int32_t nearer = 0;
        for (int32_t i = 0; i < census.sites.count; i++)
            nearer += point_distance_squared(census.sites.items[i].plot.centre, query.from) <
                      point_distance_squared(site.plot.centre, query.from);
        assert_int_equal(nearer, rank);
    }
    surveyor_free(&surveyor);
    census_free(&census);
    world_free(world);
}

TEST(a_plan_from_elsewhere_gets_defaults_for_what_is_unknown)
{
    Plan plan = *plan_of(1, "terrain/standard;biome/plains;controller/single");
    plan.profile.id = "gone:profile";
    plan.choice[ROLE_CONTROLLER] = "spiral";
    plan.biomes = (const char *const[]){"gone:glade"};
    plan.features = &(PlanFeature){"geysers", "gone:sinter", NONE};
    plan.structures =
        (const PlanStructure[]){{"villages", 1, false, {PLACEMENT_GRID, 10, 2, .chance = 1}},
                                {"follies", 1, false, {PLACEMENT_GRID, 10, 99, .chance = 1}}};
    plan.feature_count = 1;
    plan.structure_count = 2;
    World *world = world_from(&plan);
    Census census = census_of(world, square(2000), 1);
    assert_contains(world->warnings.items[0], "gone:glade is not loaded");
    assert_string_equal(world->layers[2].name, "Geysers of Sinter");
    assert_true(census.layers[0].fates.counts[FATE_PLACED] > 0 &&
                census.layers[1].fates.counts[FATE_PLACED] > 0);
    census_free(&census);
    world_free(world);

    Error error;
    plan.profile.noise = "gone:noise";
    assert_null(world_make(fixture_catalog(), &plan, &error));
    assert_contains(error.message, "gone:noise");
}

TEST(a_star_fissure_lies_in_ground_where_the_terrain_has_any)
{
    for (int32_t seed = 0; seed < 60; seed++) {
        World *world =
            world_of(seed, seed % 2 ? "terrain/island;star_fissure" : "terrain/cave;star_fissure");
        for (int32_t i = 0; i < world->fissure.span_count; i++) {
            const Area span = world->fissure.spans[i];
            for (int32_t k = 0; k < (int32_t)area_size(span); k++) {
                const Column column = land_column_at(
                    world->land, (Point){span.x0 + k / SPAN_DEPTH, span.z0 + k % SPAN_DEPTH});
                assert_true(column_is_open(&column));
            }
        }
        world_free(world);
    }
}

TEST(nothing_buried_hangs_below_an_island)
{
    World *world =
        world_of(1, "terrain/island;biome/plains;controller/single;deep_lakes;mineshafts "
                    "x9;trial_chambers x3;ancient_cities x3");
    Census census = census_of(world, square(3000), 1);
    assert_true(census.sites.count > 100);
    for (const Site *site = census.sites.items; site < census.sites.items + census.sites.count;
         site++) {
        LandBatch batch = {.x = {site->plot.centre.x, site->footprint.x0},
                           .z = {site->plot.centre.z, site->footprint.z1}};
        land_sample(world->land, &batch, 2);
        assert_true((float)site->plot.floor < batch.level[0]);
        for (int32_t i = 0; i < 2; i++)
            assert_true(batch.room[i] > 0 &&
                        (float)site->plot.floor >
                            batch.level[i] - land_thickness(world->land, batch.room[i]));
    }
    census_free(&census);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_footprints_overlap_nor_does_their_levelled_ground),
        cmocka_unit_test(villages_go_first_and_then_the_kinds_by_name),
        cmocka_unit_test(sites_do_not_depend_on_the_window_the_order_or_the_threads),
        cmocka_unit_test(more_pages_never_give_fewer_candidates),
        cmocka_unit_test(candidates_come_at_the_rate_of_the_plan),
        cmocka_unit_test(structures_keep_to_their_biomes_unless_overridden),
        cmocka_unit_test(nothing_stands_in_the_void_but_the_star_fissure),
        cmocka_unit_test(strongholds_stand_on_rings),
        cmocka_unit_test(the_star_fissure_runs_south_from_the_spawn_chunk),
        cmocka_unit_test(crystals_and_lakes_come_at_their_rates_on_dry_land),
        cmocka_unit_test(a_feature_keeps_its_sites_whatever_else_is_written),
        cmocka_unit_test(a_census_skips_what_is_too_dense_and_keeps_the_rest),
        cmocka_unit_test(the_nearest_sites_come_in_the_order_of_distance),
        cmocka_unit_test(a_plan_from_elsewhere_gets_defaults_for_what_is_unknown),
        cmocka_unit_test(a_star_fissure_lies_in_ground_where_the_terrain_has_any),
        cmocka_unit_test(nothing_buried_hangs_below_an_island),
    };
    return RUN_TESTS(tests);
}
