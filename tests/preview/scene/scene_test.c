/* What a picture depends on, and what a scene keeps. */
#include "tests/catalog/load/made_packs.h"
#include "tests/preview/scene/scenes.h"

static const char BUSY[] =
    "terrain/standard;biome/forest;biome/ocean;controller/medium;weather/normal;"
    "lighting/normal;celestial/sun;lava_lakes;glowstone;spikes;star_fissure;villages x9";

TEST(a_picture_is_the_same_for_any_threads_width_of_vector_and_history)
{
    Scene *scene = scene_new();
    set_pages(scene, 4, BUSY);
    for (int32_t i = 0; i < 2; i++) {
        Shot shot = {scene_default_camera(scene),          {i ? 23 : 7, i * 600}, 61, 35,
                     i ? QUALITY_QUICK : QUALITY_FINISHED, .threads = 1};
        const Image first = take(scene, shot);
        take(scene, small_shot(camera_moved(shot.camera, 1000, 30, 0), shot.moment));
        scene_world(scene)->land->wide = false;
        shot.threads = 3;
        assert_true(same_picture(first, take(scene, shot)));
        scene_world(scene)->land->wide = lanes_are_wide();
    }
    scene_free(scene);
}

static bool count_down(void *left)
{
    return --*(int32_t *)left < 0;
}

/* A picture asks once more whether it is cancelled for each tract that it has to build. */
static int32_t tracts_built_for(Scene *scene, const char *pages)
{
    Shot shot = small_shot((Camera){0, 90, 0, 0, 0}, (Moment){12, 0});
    int32_t left[2] = {INT32_MAX, INT32_MAX};
    set_pages(scene, 1, TEXT_JOIN(fixture_arena(), PLAIN_LAND, pages));
    shot.cancelled = count_down;
    for (int32_t i = 0; i < COUNT_OF(left); i++) {
        shot.context = &left[i];
        take(scene, shot);
    }
    return left[1] - left[0];
}

TEST(land_is_built_again_only_when_it_changes)
{
    const char *const skies[] = {"weather/storm", "lighting/dark",      "sky/end",
                                 "phase/nadir",   "celestial/dark_sun", "name: Other;mineshafts"};
    Scene *scene = scene_new();
    const int32_t built = tracts_built_for(scene, "stone;spikes;dungeons");
    assert_true(built > 0);
    for (int32_t i = 0; i < COUNT_OF(skies); i++)
        assert_int_equal(
            tracts_built_for(scene, TEXT_JOIN(fixture_arena(), "stone;spikes;dungeons;", skies[i])),
            0);
    assert_int_equal(tracts_built_for(scene, "obsidian;spikes;dungeons"), built);
    scene_free(scene);
}

TEST(a_cancelled_picture_spoils_no_later_one)
{
    Scene *scene = scene_new();
    set_pages(scene, 4, BUSY);
    Shot shot = small_shot((Camera){0, 90, 0, 200, 0}, (Moment){9, 0});
    const Image whole = take(scene, shot);
    set_pages(scene, 5, BUSY);
    set_pages(scene, 4, BUSY);
    int32_t left = 0;
    shot.cancelled = count_down;
    shot.context = &left;
    Image image = {0};
    int32_t patience = 0;
    for (; !image.pixels; patience++) {
        left = patience;
        image = scene_draw(scene, &shot);
    }
    assert_true(patience > 5 && same_picture(image, whole));
    free(image.pixels);
    scene_free(scene);
}

TEST(any_camera_gives_a_picture)
{
    const Camera cameras[] = {{WORLD_EDGE, CAMERA_HIGHEST, -WORLD_EDGE, 45, -CAMERA_STEEPEST},
                              {-WORLD_EDGE, CAMERA_LOWEST, 0, 270, CAMERA_STEEPEST},
                              {128, 63, -128, 180, 0},
                              {31.997, 30, 0, 0, 0}};
    Scene *scene = scene_new();
    for (int32_t i = 0; i < COUNT_OF(SAMPLE_AGES); i++) {
        set_pages(scene, i, SAMPLE_AGES[i]);
        for (int32_t k = i % 2; k < COUNT_OF(cameras); k += 2) {
            const Image image =
                take(scene,
                     (Shot){cameras[k], {24, 1e7}, 1 + k, 1 + i * 9, QUALITY_QUICK, .threads = 1});
            for (int32_t p = 0; p < image.width * image.height; p++)
                assert_true(image.pixels[p] <= 0xffffff);
        }
    }
    scene_free(scene);
}

TEST(a_packs_colours_reach_the_scene_and_the_map)
{
    const char *const pages =
        "seed: 4;link_panel;terrain/flat;a:biome/moor;controller/single;" PLAIN_SKY
        "star_fissure;dungeons";
    Scene *scene = scene_new();
    Image pictures[2];
    Rgb colors[2];
    for (int32_t i = 0; i < 2; i++) {
        const Catalog *catalog =
            made_catalog(text_format(fixture_arena(),
                                     "'data/a/worldgen/biome/moor.json': {'temperature': 0.5, "
                                     "'downfall': 0.5, 'effects': {'grass_color': %d}}",
                                     i ? 0x2020ff : 0xff2020))
                .catalog;
        const Plan *plan = fixture_bind_in(catalog, pages)->plan;
        Error error;
        require(plan && scene_set_plan(scene, catalog, plan, &error));
        pictures[i] = take(scene, small_shot((Camera){0, -50, 0, 0, 0}, (Moment){12, 0}));
        colors[i] = scene_world(scene)->land->biomes[0].look.color;
    }
    assert_true(mean_of(pictures[0], 2) > mean_of(pictures[1], 2) + 30);
    assert_true(colors[0] >> 16 > (colors[1] >> 16) + 80);
    scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_is_the_same_for_any_threads_width_of_vector_and_history),
        cmocka_unit_test(land_is_built_again_only_when_it_changes),
        cmocka_unit_test(a_cancelled_picture_spoils_no_later_one),
        cmocka_unit_test(any_camera_gives_a_picture),
        cmocka_unit_test(a_packs_colours_reach_the_scene_and_the_map),
    };
    return RUN_TESTS(tests);
}
