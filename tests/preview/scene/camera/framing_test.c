/* The cameras that a scene chooses, held against the blocks that it builds. */
#include "tests/preview/scene/scenes.h"

enum { NOSE = 6 };

/* Whether there is a block anywhere near a line of so many blocks straight ahead. */
static bool is_blocked(const World *world, Camera camera, int32_t blocks)
{
    Masonry *masonry = NEW(Masonry, 1);
    TractStore *store = NEW(TractStore, 1);
    bool blocked = false;
    for (int32_t i = 0; i <= blocks; i++) {
        const Point at = camera_column(camera_moved(camera, i, 0, 0));
        const Point place = {at.x >> TRACT_SHIFT, at.z >> TRACT_SHIFT};
        if (!store_find(store, TIER_NEAR, place))
            store_build(store, masonry, world, TIER_NEAR, place);
        const Tract *tract = store_find(store, TIER_NEAR, place);
        require(tract);
        const uint16_t *starts =
            &tract->starts[(at.z & (TRACT_SIDE - 1)) * TRACT_SIDE + (at.x & (TRACT_SIDE - 1))];
        for (const BlockRun *run = &tract->runs[starts[0]]; run < &tract->runs[starts[1]]; run++)
            blocked |= run->bottom < (camera.y + 1) * STEPS && run->top > (camera.y - 1) * STEPS;
    }
    store_free(store);
    masonry_free(masonry);
    free(store);
    return blocked;
}

TEST(the_default_camera_is_near_the_spawn_with_nothing_against_its_nose)
{
    Scene *scene = scene_new();
    for (int32_t seed = 0; seed < 35; seed++) {
        set_pages(scene, seed, seed % 5 ? "" : SAMPLE_AGES[seed / 5]);
        const World *world = scene_world(scene);
        const Camera camera = scene_default_camera(scene);
        assert_true(point_distance_squared(camera_column(camera), world->spawn) <=
                    INT64_C(115) * 115);
        if (is_blocked(world, camera, NOSE) ||
            is_blocked(world, scene_flight(scene, camera, 0.4), 0) ||
            is_blocked(world, scene_camera_over(scene, (Point){500, seed * 99}, 0), 0))
            fail_msg("seed %d", seed);
    }
    scene_free(scene);
}

TEST(sky_weather_and_materials_never_move_the_camera)
{
    const char *const pages[] = {"weather/off;stone;spikes;fluid/water;surface_lakes",
                                 "weather/snow;lighting/dark;sky/nether;phase/nadir;celestial/"
                                 "dark_sun;glowstone;spikes;fluid/lava;surface_lakes"};
    for (int32_t seed = 0; seed < 4; seed++) {
        Camera cameras[2];
        for (int32_t i = 0; i < 2; i++) {
            Scene *scene = scene_new();
            set_pages(scene, seed,
                      TEXT_JOIN(fixture_arena(), "terrain/standard;controller/native;villages;",
                                pages[i]));
            cameras[i] = scene_default_camera(scene);
            scene_free(scene);
        }
        assert_memory_equal(&cameras[0], &cameras[1], sizeof(Camera));
    }
}

TEST(the_round_of_sites_takes_each_kind_in_turn_and_wraps)
{
    Scene *scene = scene_new();
    Camera cameras[7];
    const char *names[7];
    set_pages(scene, 2, PLAIN_LAND PLAIN_SKY "stone;obelisks;villages;mineshafts");
    for (int32_t i = 0; i < COUNT_OF(cameras); i++) {
        require(scene_site_camera(scene, NULL, i, &cameras[i], &names[i]));
        assert_string_equal(names[i], i % 2 ? "Obelisks of Stone" : "Villages");
        assert_false(is_blocked(scene_world(scene), cameras[i], 1));
    }
    assert_memory_not_equal(&cameras[0], &cameras[2], sizeof(Camera));
    assert_memory_equal(&cameras[0], &cameras[6], sizeof(Camera));
    set_pages(scene, 2, PLAIN_LAND PLAIN_SKY NOTHING_BUILT);
    assert_false(scene_site_camera(scene, NULL, 0, cameras, names));
    scene_free(scene);
}

TEST(a_camera_moves_by_the_compass_and_stays_in_the_world)
{
    const Camera east = camera_moved((Camera){0, 0, 0, 90, 0}, 10, 2, 1e6);
    assert_near(east.x, 10, 1e-6);
    assert_near(east.z, 2, 1e-6);
    assert_near(east.y, CAMERA_HIGHEST, 0);
    assert_near(camera_moved((Camera){0}, 1e9, 0, 0).z, -WORLD_EDGE, 0);
    assert_near(camera_turned(east, -100, 0).facing, 350, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_camera_is_near_the_spawn_with_nothing_against_its_nose),
        cmocka_unit_test(sky_weather_and_materials_never_move_the_camera),
        cmocka_unit_test(the_round_of_sites_takes_each_kind_in_turn_and_wraps),
        cmocka_unit_test(a_camera_moves_by_the_compass_and_stays_in_the_world),
    };
    return RUN_TESTS(tests);
}
