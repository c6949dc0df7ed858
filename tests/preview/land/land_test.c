/* The grounds, the layouts of the biomes and the spawn. */
#include "preview/turn.h"
#include "tests/preview/ages.h"

enum { SAMPLES = 6000 };

typedef struct Profiled {
    double mean, wet, empty, pillars; /* the last three are shares */
    int32_t lowest, highest;
} Profiled;

static Profiled measure(const char *pages)
{
    World *world = world_of(5, pages);
    Random random = random_stream(1, 1);
    Profiled found = {.lowest = INT32_MAX, .highest = INT32_MIN};
    for (int32_t i = 0; i < SAMPLES; i++) {
        const Column column = land_column_at(world->land, draw_point(&random, 40000));
        found.wet += (double)(column.water_depth > 0) / SAMPLES;
        found.pillars += (double)column.pillar / SAMPLES;
        found.empty += (double)(column.height == NO_GROUND) / SAMPLES;
        if (column.height == NO_GROUND)
            continue;
        if (column.water_depth > 0)
            assert_int_equal(column.height + column.water_depth,
                             world->land->terrain->sea_level - 1);
        found.mean += (double)column.height / SAMPLES;
        found.lowest = MINIMUM(found.lowest, column.height);
        found.highest = MAXIMUM(found.highest, column.height);
    }
    world_free(world);
    return found;
}

TEST(each_ground_looks_like_itself)
{
    const Profiled standard = measure("terrain/standard;biome/plains;controller/single");
    assert_near(standard.wet, 0.25, 0.12);
    assert_true(standard.highest > 80 && standard.highest < 110 && standard.empty == 0);
    const Profiled amplified = measure("terrain/amplified;biome/plains;controller/single");
    assert_true(amplified.highest > 220 && amplified.mean > standard.mean + 20);
    assert_true(measure("terrain/amplified;biome/jagged_peaks;controller/single").highest <= 319);
    const Profiled island = measure("terrain/island;biome/plains;controller/single");
    assert_true(island.empty > 0.4 && island.empty < 0.7 && island.wet == 0);
    const Profiled cave = measure("terrain/cave;biome/plains;controller/single");
    assert_true(cave.pillars > 0.1 && cave.pillars < 0.35 && cave.empty == 0 && cave.highest < 127);
    const Profiled flat = measure("terrain/flat;biome/ocean;biome/jagged_peaks;controller/large");
    assert_true(flat.lowest == -61 && flat.highest == -61 && flat.wet == 0);
    assert_near(measure("terrain/void").empty, 1, 1e-9);
}

TEST(oceans_lie_under_the_sea_and_peaks_rise_under_every_layout)
{
    const char *const controllers[] = {"native", "tiled",  "grid",  "tiny",
                                       "small",  "medium", "large", "huge"};
    for (int32_t c = 0; c < COUNT_OF(controllers); c++) {
        World *world = world_of(
            c, TEXT_JOIN(fixture_arena(),
                         "terrain/standard;biome/ocean;biome/plains;biome/jagged_peaks;controller/",
                         controllers[c]));
        Random random = random_stream(2, 2);
        double sums[2] = {0};
        double counts[2] = {0};
        for (int32_t i = 0; i < 3 * SAMPLES; i++) {
            const Column column = land_column_at(world->land, draw_point(&random, 90000));
            const char *id = biome_id(world, column.biome);
            const bool peak = text_equal(id, "jagged_peaks");
            assert_true(column.water_depth > 0 || !text_ends_with(id, "ocean"));
            sums[peak] += peak || text_equal(id, "plains") ? column.height : 0;
            counts[peak] += peak || text_equal(id, "plains");
        }
        assert_true(sums[1] / counts[1] > sums[0] / counts[0] + 3);
        world_free(world);
    }
}

TEST(tiles_follow_the_sum_of_the_chunk_coordinates_out_to_the_edge)
{
    const char *const biomes[] = {"plains", "desert", "plains", "ocean",
                                  "taiga",  "swamp",  "jungle"};
    for (int32_t count = 2; count <= COUNT_OF(biomes); count++) {
        const char *pages = "terrain/standard";
        for (int32_t i = 0; i < count; i++)
            pages = TEXT_JOIN(fixture_arena(), pages, ";biome/", biomes[i]);
        World *world = world_of(1, TEXT_JOIN(fixture_arena(), pages,
                                             count % 2 ? ";controller/tiled" : ";controller/grid"));
        Random random = random_stream(3, 3);
        for (int32_t i = 0; i < SAMPLES; i++) {
            const Point point = draw_point(&random, i % 2 ? 100 : WORLD_EDGE);
            const int32_t sum = floor_divide(point.x, CHUNK) + floor_divide(point.z, CHUNK);
            assert_string_equal(biome_id(world, land_column_at(world->land, point).biome),
                                biomes[(sum % count + count) % count]);
        }
        world_free(world);
    }
}

TEST(cells_have_their_size_and_a_biome_written_twice_has_twice_the_share)
{
    const char *const controllers[] = {"tiny", "small", "medium", "large", "huge"};
    for (int32_t c = 0, size = 16; c < COUNT_OF(controllers); c++, size *= 2) {
        World *world =
            world_of(c, TEXT_JOIN(fixture_arena(),
                                  "terrain/flat;biome/plains;biome/desert;biome/plains;controller/",
                                  controllers[c]));
        Random random = random_stream(4, 4);
        double plains = 0;
        double borders[2] = {0};
        for (int32_t i = 0; i < SAMPLES; i++) {
            const Point at = draw_point(&random, WORLD_EDGE - 4 * size);
            const int32_t biome = land_column_at(world->land, at).biome;
            plains += biome == 0;
            borders[0] +=
                biome != land_column_at(world->land, (Point){at.x + size / 8, at.z}).biome;
            borders[1] +=
                biome != land_column_at(world->land, (Point){at.x, at.z + 2 * size}).biome;
        }
        /* Two cells differ 4 times in 9: so do points two cells apart, and those across a border.
         */
        assert_near(plains / SAMPLES, 2.0 / 3, 0.025);
        assert_near(borders[1] / SAMPLES, 4.0 / 9, 0.03);
        assert_near(size / 8.0 / (borders[0] / SAMPLES * 9 / 4), size * 0.85, size * 0.25);
        world_free(world);
    }
}

TEST(native_shows_every_biome_of_its_preset_in_patches)
{
    World *world = world_of(8, "terrain/standard;controller/native");
    int32_t *counts = ARENA_NEW(fixture_arena(), int32_t, world->land->biome_count);
    Random random = random_stream(5, 5);
    int32_t alike = 0;
    for (int32_t i = 0; i < 5 * SAMPLES; i++) {
        const Point at = draw_point(&random, 1000000);
        const int32_t biome = land_column_at(world->land, at).biome;
        counts[biome]++;
        alike += biome == land_column_at(world->land, (Point){at.x + 8, at.z}).biome;
    }
    assert_int_equal(world->land->biome_count, 53);
    for (int32_t i = 0; i < world->land->biome_count; i++)
        assert_in_range(counts[i], 1, SAMPLES / 2);
    assert_true(alike > 4 * SAMPLES);
    world_free(world);
}

TEST(the_ground_is_as_smooth_at_the_edge_as_at_the_origin)
{
    World *world = world_of(6, "terrain/standard;biome/plains;controller/single");
    Random random = random_stream(6, 6);
    int32_t uneven = 0;
    for (int32_t i = 0; i < SAMPLES; i++) {
        const Point at = {WORLD_EDGE - random_below(&random, 9000),
                          random_below(&random, 9000) - WORLD_EDGE};
        const int32_t step = abs(land_column_at(world->land, at).height -
                                 land_column_at(world->land, (Point){at.x - 1, at.z}).height);
        assert_true(step <= 2);
        uneven += step;
    }
    assert_in_range(uneven, SAMPLES / 20, SAMPLES / 3);
    world_free(world);
}

TEST(the_spawn_is_the_nearest_dry_land_with_room_for_a_fissure)
{
    const char *const ages[] = {"terrain/standard;controller/native", "terrain/island",
                                "terrain/cave;biome/ocean x3;biome/plains;controller/small",
                                "terrain/standard;biome/ocean x3;biome/beach;controller/medium"};
    int32_t away = 0;
    for (int32_t seed = 0; seed < 48; seed++) {
        World *world = world_of(seed, ages[seed % COUNT_OF(ages)]);
        const Column column = land_column_at(world->land, world->spawn);
        const int64_t distance = point_distance_squared(world->spawn, (Point){0, 0});
        const int32_t reach = MINIMUM((int32_t)sqrt((double)distance), 130);
        assert_true(column_is_dry(&column));
        away += distance > 0;
        for (Point at = {-reach, -reach}; at.z <= reach;
             at = at.x < reach ? (Point){at.x + 1, at.z} : (Point){-reach, at.z + 1}) {
            const Column other = land_column_at(world->land, at);
            assert_false(column_is_dry(&other) &&
                         point_distance_squared(at, (Point){0, 0}) < distance &&
                         fissure_lies_in_ground(world->land, at, (uint64_t)seed));
        }
        world_free(world);
    }
    assert_true(away > 20);
}

TEST(without_land_the_spawn_is_the_origin)
{
    const char *const ages[] = {"terrain/void",
                                "terrain/standard;biome/deep_ocean;controller/single"};
    for (int32_t i = 0; i < COUNT_OF(ages); i++) {
        World *world = world_of(i, ages[i]);
        assert_int_equal(point_key(world->spawn), 0);
        world_free(world);
    }
}

TEST(directions_agree_with_libm)
{
    for (int32_t step = -200; step <= 200; step++) {
        const Direction direction = direction_at(step / 97.0);
        assert_near(direction.x, cos(step / 97.0 * 2 * M_PI), 1e-9);
        assert_near(direction.z, sin(step / 97.0 * 2 * M_PI), 1e-9);
    }
}

TEST(the_atlas_knows_every_bundled_value)
{
    Error error;
    const Atlas *atlas = atlas_open(&error);
    const Catalog *catalog = fixture_catalog();
    require(atlas);
    for (int32_t i = 0; i < catalog_value_count(catalog, ROLE_STRUCTURE); i++) {
        const char *name = catalog_value_id(catalog, ROLE_STRUCTURE, i);
        const StructureLook *look = atlas_structure(atlas, name);
        assert_string_equal(look->name, name);
        assert_true(!look->mark.icon || *font_bitmap(look->mark.icon));
        /* So that no two kinds level the same ground. */
        assert_true(!look->surface ||
                    look->surface->margin >=
                        look->surface->blend + atlas_structure(atlas, "villages")->surface->blend);
    }
    for (int32_t i = 0; i < catalog_value_count(catalog, ROLE_FEATURE); i++)
        assert_string_equal(atlas_feature(atlas, catalog_value_id(catalog, ROLE_FEATURE, i))->name,
                            catalog_value_id(catalog, ROLE_FEATURE, i));
    for (int32_t i = 0; i < catalog_value_count(catalog, ROLE_CONTROLLER); i++)
        assert_string_equal(
            atlas_controller(atlas, catalog_value_id(catalog, ROLE_CONTROLLER, i))->name,
            catalog_value_id(catalog, ROLE_CONTROLLER, i));
    /* A colour that is made up follows from the namespace too, and a known one does not. */
    for (int32_t i = 0; i < catalog->material_count; i++) {
        const char *id = catalog->materials[i].id;
        assert_int_equal(atlas_block(atlas, id).top,
                         atlas_block(atlas, text_after_namespace(id)).top);
    }
    for (int32_t character = ' '; character <= '~'; character++)
        assert_true(*font_bitmap((const char[]){(char)character, '\0'}));
}

TEST(a_biome_from_a_pack_takes_its_look_from_its_tags_and_climate)
{
    Error error;
    const Atlas *atlas = atlas_open(&error);
    require(atlas);
    const BiomeLook sea =
        atlas_biome(atlas, &(Biome){"mod:kelp_sea", 1U << TAG_OCEAN, 0, 0.5, 0.5, PLAIN_COLORS});
    assert_true(sea.relief->depth > 0 && (sea.color & 0xff) > sea.color >> 16);
    assert_true(
        atlas_biome(atlas, &(Biome){"mod:crags", 1U << TAG_MOUNTAIN, 0, 0.5, 0.5, PLAIN_COLORS})
            .relief->lift > 40);
    assert_int_equal(atlas_biome(atlas, &(Biome){"mod:tundra", 0, 0, -1, 0.5, PLAIN_COLORS}).warmth,
                     0);
    assert_int_not_equal(atlas_biome(atlas, &(Biome){.id = "mod:a"}).color,
                         atlas_biome(atlas, &(Biome){.id = "mod:b"}).color);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_ground_looks_like_itself),
        cmocka_unit_test(oceans_lie_under_the_sea_and_peaks_rise_under_every_layout),
        cmocka_unit_test(tiles_follow_the_sum_of_the_chunk_coordinates_out_to_the_edge),
        cmocka_unit_test(cells_have_their_size_and_a_biome_written_twice_has_twice_the_share),
        cmocka_unit_test(native_shows_every_biome_of_its_preset_in_patches),
        cmocka_unit_test(the_ground_is_as_smooth_at_the_edge_as_at_the_origin),
        cmocka_unit_test(the_spawn_is_the_nearest_dry_land_with_room_for_a_fissure),
        cmocka_unit_test(without_land_the_spawn_is_the_origin),
        cmocka_unit_test(directions_agree_with_libm),
        cmocka_unit_test(the_atlas_knows_every_bundled_value),
        cmocka_unit_test(a_biome_from_a_pack_takes_its_look_from_its_tags_and_climate),
    };
    return RUN_TESTS(tests);
}
