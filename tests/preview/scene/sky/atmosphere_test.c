/* The sun and the weather as time runs. */
#include "tests/preview/scene/scenes.h"

static Atmosphere air_of(const char *pages, double seconds)
{
    const Plan *plan = plan_of(1, pages);
    World *world = world_from(plan);
    const AgeClock clock = clock_of(plan);
    const Atmosphere air =
        atmosphere_at(world, clock_after(clock, clock_start(clock), seconds), world->spawn, 300);
    world_free(world);
    return air;
}

TEST(the_sun_rises_in_the_east_and_keeps_the_plans_pace)
{
    const Bearing rising = air_of(PLAIN_LAND "phase/rising;celestial/sun", 0).sun;
    assert_true(rising.x > 0.9 && rising.y > 0);
    assert_true(air_of(PLAIN_LAND "phase/setting;celestial/sun", 0).sun.x < -0.9);
    assert_true(air_of(PLAIN_LAND "phase/nadir;celestial/sun", 0).sun.y < -0.8);
    assert_near(air_of(PLAIN_LAND "period/half;phase/zenith;celestial/sun", 150).moment.hour, 18,
                1e-9);
    assert_near(air_of(PLAIN_LAND "period/double;phase/zenith;celestial/sun", 1500).moment.hour, 3,
                1e-9);
    assert_near(air_of(PLAIN_LAND "period/zero;phase/zenith;celestial/sun", 999).moment.hour, 12,
                0);
}

static int32_t first_rain(const char *weather)
{
    int32_t seconds = 0;
    while (seconds < 5000 &&
           air_of(TEXT_JOIN(fixture_arena(), PLAIN_LAND, weather), seconds).fall_strength == 0)
        seconds += 100;
    return seconds;
}

TEST(weather_that_changes_starts_clear_and_keeps_its_pace)
{
    const int32_t fast = first_rain("weather/fast");
    const int32_t normal = first_rain("weather/normal");
    const int32_t slow = first_rain("weather/slow");
    assert_true(0 < fast && fast < normal && normal < slow && slow < 5000);
    assert_int_equal(air_of(PLAIN_LAND "weather/off", normal).fall, FALL_NONE);
}

TEST(eternal_weather_follows_the_biome_and_a_roof_keeps_it_out)
{
    const char *const rest = ";terrain/standard;controller/single;weather/always";
    assert_int_equal(air_of(TEXT_JOIN(fixture_arena(), "biome/forest", rest), 0).fall, FALL_RAIN);
    assert_int_equal(air_of(TEXT_JOIN(fixture_arena(), "biome/snowy_taiga", rest), 0).fall,
                     FALL_SNOW);
    assert_int_equal(air_of(TEXT_JOIN(fixture_arena(), "biome/desert", rest), 0).fall, FALL_NONE);
    assert_int_not_equal(air_of(PLAIN_LAND "weather/storm", 0).bolt, 0);
    const Atmosphere cave = air_of("terrain/cave;weather/storm", 0);
    assert_true(cave.bolt == 0 && cave.fall_strength == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sun_rises_in_the_east_and_keeps_the_plans_pace),
        cmocka_unit_test(weather_that_changes_starts_clear_and_keeps_its_pace),
        cmocka_unit_test(eternal_weather_follows_the_biome_and_a_roof_keeps_it_out),
    };
    return RUN_TESTS(tests);
}
