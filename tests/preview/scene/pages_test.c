/* Page by page: each one shows in the picture, or is named in the caption. */
#include "catalog/lookup.h"
#include "tests/preview/scene/scenes.h"

enum { SEED = 4 };

static const Camera OVER_THE_PLAIN = {0.5, 96, 0.5, 90, -10};

static Scene *scene;

static const char *page_of(Role role, int32_t value)
{
    const Catalog *catalog = fixture_catalog();
    return catalog->pages[catalog_writer(catalog, role, value)].id;
}

static Image picture_of(const char *pages, Camera camera, double seconds)
{
    Error error;
    const Plan *plan =
        fixture_bind(
            text_format(fixture_arena(), "seed: %d;mods: sereneseasons;link_panel;%s", SEED, pages))
            ->plan;
    require(plan && scene_set_plan(scene, fixture_catalog(), plan, &error));
    const AgeClock clock = scene_clock(scene);
    return take(scene, small_shot(camera, clock_after(clock, clock_start(clock), seconds)));
}

/* Of several pages for one role the last counts, so the page under test goes after the rest. */
static Image picture_with(const char *page, const char *rest, double seconds)
{
    return picture_of(TEXT_JOIN(fixture_arena(), rest, ";", page, ";", NOTHING_BUILT),
                      OVER_THE_PLAIN, seconds);
}

/* No two pages of the role give the same pictures, at the start and as time runs. */
static void check_role(Role role, const char *rest, double later)
{
    const int32_t count = catalog_value_count(fixture_catalog(), role);
    Image(*pictures)[2] = arena_allocate(fixture_arena(), (size_t)count, sizeof *pictures);
    for (int32_t i = 0; i < count; i++) {
        pictures[i][0] = picture_with(page_of(role, i), rest, 0);
        pictures[i][1] = later > 0 ? picture_with(page_of(role, i), rest, later) : pictures[i][0];
        for (int32_t k = 0; k < i; k++)
            if (fmax(difference(pictures[i][0], pictures[k][0]),
                     difference(pictures[i][1], pictures[k][1])) < 0.01)
                fail_msg("%s looks like %s", page_of(role, i), page_of(role, k));
    }
}

TEST(each_page_of_the_sky_and_the_hour_shows)
{
    const char *const rest = PLAIN_LAND "weather/off;season/none;lighting/normal;celestial/sun";
    const Role roles[] = {ROLE_LIGHTING, ROLE_SKY, ROLE_PHASE, ROLE_CELESTIAL};
    for (int32_t i = 0; i < COUNT_OF(roles); i++)
        check_role(roles[i], rest, 0);
    check_role(ROLE_PERIOD, rest, 400);
    check_role(ROLE_WEATHER, rest, 630);
    check_role(ROLE_SEASON, rest, 2 * USUAL_DAY_SECONDS);
}

TEST(each_terrain_and_distribution_shows)
{
    const Catalog *catalog = fixture_catalog();
    Image pictures[16];
    int32_t count = 0;
    for (int32_t i = 0; i < catalog->profile_count; i++, count++) {
        const char *pages =
            TEXT_JOIN(fixture_arena(), page_of(ROLE_TERRAIN, i),
                      ";biome/plains;controller/single;" PLAIN_SKY "star_fissure;dungeons");
        set_pages(scene, SEED, pages);
        pictures[count] = picture_of(pages, scene_default_camera(scene), 0);
    }
    for (int32_t i = 0; i < catalog_value_count(catalog, ROLE_CONTROLLER); i++)
        if (!text_equal(catalog_value_id(catalog, ROLE_CONTROLLER, i),
                        "grid")) /* which is Tiled's twin */
            pictures[count++] = picture_with(
                page_of(ROLE_CONTROLLER, i),
                "terrain/standard;biome/desert;biome/taiga;" PLAIN_SKY "season/none", 0);
    for (int32_t i = 0; i < count; i++)
        for (int32_t k = 0; k < i; k++)
            assert_true(difference(pictures[i], pictures[k]) > 0.05);
}

TEST(each_biome_shows)
{
    const char *const rest = "terrain/standard;controller/single;" PLAIN_SKY "season/none";
    const Image plains = picture_with("biome/plains", rest, 0);
    for (int32_t i = 0; i < fixture_catalog()->biome_count; i++)
        if (!text_equal(fixture_catalog()->biomes[i].id, "minecraft:plains") &&
            difference(plains, picture_with(page_of(ROLE_BIOME, i), rest, 0)) < 0.05)
            fail_msg("%s looks like plains", page_of(ROLE_BIOME, i));
}

static void check_sites(Role role)
{
    const char *const bare = PLAIN_LAND PLAIN_SKY NOTHING_BUILT;
    for (int32_t i = 0; i < catalog_value_count(fixture_catalog(), role); i++) {
        const char *kind = catalog_value_id(fixture_catalog(), role, i);
        const char *pages = TEXT_JOIN(fixture_arena(), bare, ";", page_of(role, i));
        set_pages(scene, SEED, pages);
        const Layer *layer = &scene_world(scene)->layers[layer_of(scene_world(scene), kind)];
        if (layer_is_underground(layer) || layer->method == METHOD_UNSEEN) {
            assert_contains(scene_underground(scene), layer->name);
            continue;
        }
        Camera camera;
        const char *name = NULL;
        require(scene_site_camera(scene, kind, 0, &camera, &name));
        const Image with = picture_of(pages, camera, 0);
        if (difference(with, picture_of(bare, camera, 0)) < 0.02)
            fail_msg("%s does not show", kind);
    }
}

TEST(each_feature_and_structure_shows_or_is_named)
{
    check_sites(ROLE_FEATURE);
    check_sites(ROLE_STRUCTURE);
}

TEST(a_feature_has_its_materials_colour_and_light_glows_at_night)
{
    Camera camera;
    const char *name = NULL;
    set_pages(scene, SEED, PLAIN_LAND PLAIN_SKY "dungeons;spheres");
    require(scene_site_camera(scene, "spheres", 0, &camera, &name));
    const Image red =
        picture_of(PLAIN_LAND PLAIN_SKY "season/none;dungeons;red_wool;spheres", camera, 0);
    const Image blue =
        picture_of(PLAIN_LAND PLAIN_SKY "season/none;dungeons;blue_wool;spheres", camera, 0);
    assert_true(mean_of(red, 2) > mean_of(blue, 2) + 5 && mean_of(blue, 0) > mean_of(red, 0) + 5);
    const char *const night =
        PLAIN_LAND "weather/off;season/none;lighting/normal;phase/nadir;celestial/sun;dungeons;";
    const Image glowing =
        picture_of(TEXT_JOIN(fixture_arena(), night, "glowstone;spheres"), camera, 0);
    const Image dull =
        picture_of(TEXT_JOIN(fixture_arena(), night, "oak_planks;spheres"), camera, 0);
    assert_true(mean_of(glowing, 2) > mean_of(dull, 2) + 20);
}

TEST(dark_dims_bright_lifts_and_a_dark_sun_sheds_no_light)
{
    const char *const noon = PLAIN_LAND PLAIN_SKY "season/none";
    const char *const night =
        PLAIN_LAND "weather/off;season/none;lighting/normal;phase/nadir;celestial/sun";
    const double day = mean_of(picture_with("lighting/normal", noon, 0), 1);
    const double dark = mean_of(picture_with("lighting/normal", night, 0), 1);
    assert_true(mean_of(picture_with("lighting/dark", noon, 0), 1) < day * 0.7);
    assert_true(mean_of(picture_with("lighting/bright", night, 0), 1) > dark * 1.5);
    assert_true(dark < day / 2 &&
                mean_of(picture_with("celestial/dark_sun", noon, 0), 1) < dark * 1.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_page_of_the_sky_and_the_hour_shows),
        cmocka_unit_test(each_terrain_and_distribution_shows),
        cmocka_unit_test(each_biome_shows),
        cmocka_unit_test(each_feature_and_structure_shows_or_is_named),
        cmocka_unit_test(a_feature_has_its_materials_colour_and_light_glows_at_night),
        cmocka_unit_test(dark_dims_bright_lifts_and_a_dark_sun_sheds_no_light),
    };
    scene = scene_new();
    const int status = RUN_TESTS(tests);
    scene_free(scene);
    return status;
}
