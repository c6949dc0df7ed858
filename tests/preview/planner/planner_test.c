/* Each rule of the surface planner, on terrain that is made for it. */
#include "preview/planner/planner.h"

#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

enum {
    SEA = 63,
    GRASS = 0,
    SAND = 1,
    REGIONS = 400, /* that a test plans */
};

/* A terrain is a function. */
typedef struct FeatureShape {
    Column (*at)(Point point);
} FeatureShape;

static void sample(const void *source, const Point *points, int32_t count, Column *columns)
{
    for (int32_t i = 0; i < count; i++)
        columns[i] = ((const FeatureShape *)source)->at(points[i]);
}

static Column ground(int32_t height)
{
    return (Column){height, GRASS, MAXIMUM(SEA - 1 - height, 0), false};
}

static Column meadow(Point point)
{
    (void)point;
    return ground(70);
}

static const PlotPart WALLS[] = {{"walls", "minecraft:bricks", {0, 0, 3, 1}, 4, 100},
                                 {"porch", "minecraft:oak_planks", {4, 0, 5, 1}, 2, 30}};
static const Choice HUT = {"hut", 1, 21, 9, WALLS, 2};
static const SurfaceRule RULE = {.attempts = 8,
                                 .max_slope = 5,
                                 .blend = 3,
                                 .margin = 7,
                                 .foundation = "minecraft:stone",
                                 .choices = &HUT,
                                 .choice_count = 1};
static const Kind KIND = {.name = "huts", .rule = &RULE, .grid = {4, 0, 1}};
static const bool ONLY_GRASS[] = {true, false};

static Point region_number(int32_t i)
{
    return (Point){i % 20 - 10, i / 20 - 10};
}

typedef struct Outcome {
    Fate fates[REGIONS];
    Plot plots[REGIONS];
    int32_t counts[FATE_COUNT];
} Outcome;

static Planner planner_on(const FeatureShape *shape, const Kind *kinds, int32_t count,
                          uint64_t seed)
{
    return planner_make((Terrain){sample, shape, SEA}, fixture_catalog(), kinds, count, seed,
                        fixture_arena());
}

static const Outcome *plan_regions(const Planner *planner, const char *name,
                                   const Occupied *occupied)
{
    Outcome *outcome = ARENA_NEW(fixture_arena(), Outcome, 1);
    for (int32_t i = 0; i < REGIONS; i++) {
        outcome->fates[i] = planner_plan(planner, planner_find(planner, name), region_number(i),
                                         occupied, &outcome->plots[i]);
        outcome->counts[outcome->fates[i]]++;
    }
    return outcome;
}

static const Outcome *plan_among(Column (*at)(Point), Kind kind, SurfaceRule rule,
                                 const Occupied *occupied)
{
    const FeatureShape shape = {at};
    kind.rule = &rule;
    Planner planner = planner_on(&shape, &kind, 1, 42);
    const Outcome *outcome = plan_regions(&planner, kind.name, occupied);
    return outcome;
}

static const Outcome *plan(Column (*at)(Point), Kind kind, SurfaceRule rule)
{
    return plan_among(at, kind, rule, NULL);
}

static SurfaceRule with_attempts(int32_t attempts)
{
    SurfaceRule rule = RULE;
    rule.attempts = attempts;
    return rule;
}

static bool same_place(const Plot *a, const Plot *b)
{
    return point_key(a->centre) == point_key(b->centre) && a->turn == b->turn;
}

static int32_t count_same_places(const Outcome *a, const Outcome *b)
{
    int32_t same = 0;
    for (int32_t i = 0; i < REGIONS; i++)
        same += same_place(&a->plots[i], &b->plots[i]);
    return same;
}

TEST(kinds_are_sorted_by_name_and_each_has_its_own_seed)
{
    Kind kinds[] = {KIND, KIND, KIND};
    kinds[0].name = "wells";
    kinds[2].name = "barns";
    const FeatureShape shape = {meadow};
    Planner three = planner_on(&shape, kinds, 3, 42);
    assert_string_equal(three.kinds[0].name, "barns");
    assert_ptr_equal(planner_find(&three, "huts"), &three.kinds[1]);
    assert_ptr_equal(planner_find(&three, "wells"), &three.kinds[2]);
    assert_null(planner_find(&three, "castles"));

    const Outcome *huts = plan_regions(&three, "huts", NULL);
    assert_int_equal(count_same_places(huts, plan(meadow, KIND, RULE)), REGIONS);
    assert_true(count_same_places(huts, plan_regions(&three, "barns", NULL)) < 3);
    Planner reseeded = planner_on(&shape, kinds, 3, UINT64_C(42) | UINT64_C(1) << 63);
    assert_true(count_same_places(huts, plan_regions(&reseeded, "huts", NULL)) < 3);
}

TEST(a_kind_with_an_unknown_block_or_foundation_is_left_out_with_a_warning)
{
    const Choice odd = {"odd", 1, 4, 4, &(PlotPart){"roof", "mod:thatch", {0, 0, 1, 1}, 1, 100}, 1};
    SurfaceRule thatched = RULE;
    thatched.choices = &odd;
    SurfaceRule floating = RULE;
    floating.foundation = "mod:cloud";
    const Kind kinds[] = {
        {"barns", &thatched, .grid = KIND.grid}, KIND, {"kites", &floating, .grid = KIND.grid}};
    Planner planner = planner_on(&(FeatureShape){meadow}, kinds, 3, 1);
    assert_int_equal(planner.kind_count, 1);
    assert_null(planner_find(&planner, "barns"));
    assert_int_equal(planner.warnings.count, 2);
    assert_string_equal(planner.warnings.items[0],
                        "barns is left out: its block mod:thatch is unknown");
    assert_string_equal(planner.warnings.items[1],
                        "kites is left out: its foundation mod:cloud is unknown");
}

TEST(the_chance_decides_which_regions_have_a_copy)
{
    Kind kind = KIND;
    assert_int_equal(plan(meadow, kind, RULE)->counts[FATE_PLACED], REGIONS);
    kind.grid.chance = 0.25;
    assert_near(plan(meadow, kind, RULE)->counts[FATE_PLACED], REGIONS * 0.25, 26);
    kind.grid.chance = 0;
    assert_int_equal(plan(meadow, kind, RULE)->counts[FATE_NO_CANDIDATE], REGIONS);
}

TEST(the_footprint_and_its_blend_use_all_of_the_region_and_no_more)
{
    const Outcome *outcome = plan(meadow, KIND, RULE);
    Area least = {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX};
    int32_t turns[TURN_COUNT] = {0};
    for (int32_t i = 0; i < REGIONS; i++) {
        const Area region = grid_region_area(&KIND.grid, region_number(i));
        const Area used = area_grown(plot_footprint(&outcome->plots[i]), RULE.blend);
        least =
            (Area){MINIMUM(least.x0, used.x0 - region.x0), MINIMUM(least.z0, used.z0 - region.z0),
                   MINIMUM(least.x1, region.x1 - used.x1), MINIMUM(least.z1, region.z1 - used.z1)};
        turns[outcome->plots[i].turn]++;
    }
    assert_memory_equal(&least, &(Area){0}, sizeof least);
    for (int32_t turn = 0; turn < TURN_COUNT; turn++)
        assert_near(turns[turn], REGIONS * 0.25, 30);
}

TEST(the_separation_keeps_centres_off_the_far_edges_as_far_as_the_footprint_allows)
{
    Kind kind = KIND;
    for (kind.grid.separation = 2; kind.grid.separation <= 4; kind.grid.separation += 2) {
        const Outcome *outcome = plan(meadow, kind, RULE);
        int32_t furthest = 0;
        for (int32_t i = 0; i < REGIONS; i++)
            furthest = MAXIMUM(furthest, outcome->plots[i].centre.x - region_number(i).x * 64);
        assert_int_equal(furthest, kind.grid.separation == 2 ? 31 : HUT.width / 2 + RULE.blend);
    }
}

TEST(a_grid_that_is_too_small_grows_and_keeps_its_rate)
{
    Kind kinds[] = {KIND, KIND};
    kinds[0].grid = (Grid){1, 0, 0.1};
    kinds[1] = (Kind){"sheds", &RULE, .grid = {1, 0, 0.9}};
    Planner planner = planner_on(&(FeatureShape){meadow}, kinds, 2, 1);
    assert_int_equal(planner.kinds[0].grid.spacing, 2);
    assert_near(planner.kinds[0].grid.chance, 0.4, 1e-12);
    assert_near(planner.kinds[1].grid.chance, 1, 0);
}

TEST(a_turn_turns_the_footprint_and_its_parts)
{
    const Area footprints[] = {{90, -4, 110, 4}, {96, -10, 104, 10}};
    const Area walls[] = {{90, -4, 93, -3}, {103, -10, 104, -7}, {107, 3, 110, 4}, {96, 7, 97, 10}};
    for (int32_t turn = 0; turn < TURN_COUNT; turn++) {
        const Plot plot = {.centre = {100, 0}, .turn = turn, .choice = &HUT};
        const Area footprint = plot_footprint(&plot);
        const Area part = plot_part_area(&plot, &WALLS[0]);
        assert_memory_equal(&footprint, &footprints[turn % 2], sizeof(Area));
        assert_memory_equal(&part, &walls[turn], sizeof(Area));
    }
}

/* What the terrains below put in the way, and where. */
static Column obstacle;
static Area obstacle_area;

static Column obstructed(Point point)
{
    return area_holds(obstacle_area, point) ? obstacle : ground(70);
}

static Column west_obstructed(Point point)
{
    return (point.x & 63) < 24 ? obstacle : ground(70);
}

/* The first region's only attempt, with something in one column, counted from its corner. */
static Fate fate_with(Column column, Point offset, Kind kind, SurfaceRule rule, Plot *plot)
{
    rule.attempts = 1;
    const Area footprint = plot_footprint(&plan(meadow, kind, rule)->plots[0]);
    obstacle = column;
    obstacle_area = area_around((Point){footprint.x0 + offset.x, footprint.z0 + offset.z}, 1, 1);
    const Outcome *outcome = plan(obstructed, kind, rule);
    *plot = outcome->plots[0];
    return outcome->fates[0];
}

static Fate fate_at_corner(Column column, SurfaceRule rule)
{
    Plot plot;
    return fate_with(column, (Point){0, 0}, KIND, rule, &plot);
}

TEST(biomes_are_tested_at_the_middle_and_every_four_blocks_along_the_edges)
{
    const Choice shed = {"shed", 1, 11, 11, WALLS, 1};
    SurfaceRule rule = RULE;
    rule.choices = &shed;
    Kind kind = KIND;
    kind.biomes = ONLY_GRASS;
    for (int32_t i = 0; i < 2 * 13 * 13; i++) {
        const Point at = {i % 13 - 1, i / 13 % 13 - 1};
        kind.middle_only = i >= 13 * 13;
        const bool on_lattice =
            (at.x % EDGE_STEP == 0 || at.x == 10) && (at.z % EDGE_STEP == 0 || at.z == 10);
        const bool on_edge = at.x == 0 || at.x == 10 || at.z == 0 || at.z == 10;
        const bool tested =
            (at.x == 5 && at.z == 5) || (on_lattice && on_edge && !kind.middle_only);
        Plot plot;
        assert_int_equal(fate_with((Column){70, SAND, 0, false}, at, kind, rule, &plot),
                         tested ? FATE_WRONG_BIOME : FATE_PLACED);
    }
    assert_int_equal(fate_at_corner((Column){70, SAND, 0, false}, RULE), FATE_PLACED);
}

TEST(it_stands_on_land_above_the_sea)
{
    SurfaceRule rule = RULE;
    rule.max_slope = 99;
    assert_int_equal(fate_at_corner(ground(SEA), rule), FATE_PLACED);
    assert_int_equal(fate_at_corner(ground(SEA - 1), rule), FATE_UNDER_WATER);
    assert_int_equal(fate_at_corner((Column){.height = NO_GROUND}, rule), FATE_NO_GROUND);
    assert_int_equal(fate_at_corner((Column){.height = 70, .pillar = true}, rule), FATE_NO_GROUND);
}

TEST(the_ground_varies_by_at_most_the_slope_and_the_floor_is_the_lowest)
{
    assert_int_equal(fate_at_corner(ground(70 + RULE.max_slope + 1), RULE), FATE_TOO_STEEP);
    assert_int_equal(fate_at_corner(ground(70 - RULE.max_slope - 1), RULE), FATE_TOO_STEEP);
    Plot plot;
    assert_int_equal(fate_with(ground(75), (Point){4, 0}, KIND, RULE, &plot), FATE_PLACED);
    assert_int_equal(plot.floor, 70);
    assert_int_equal(fate_with(ground(65), (Point){4, 0}, KIND, RULE, &plot), FATE_PLACED);
    assert_int_equal(plot.floor, 65);
}

TEST(the_blend_levels_the_ground_beside_the_walls)
{
    const Plot plot = {.floor = 64, .choice = &HUT};
    const int32_t wall = plot_footprint(&plot).x1;
    const int32_t heights[] = {64, 64, 64, 68, 72, 76, 76};
    for (int32_t i = 0; i < COUNT_OF(heights); i++)
        assert_int_equal((int32_t)plot_level(&plot, RULE.blend, (Point){wall - 1 + i, 0}, 76.5F),
                         heights[i]);
}

TEST(the_first_attempt_that_fits_wins)
{
    obstacle = (Column){.height = NO_GROUND};
    const Outcome *fewer = plan(west_obstructed, KIND, with_attempts(1));
    assert_true(fewer->counts[FATE_PLACED] < REGIONS * 2 / 3);
    for (int32_t attempts = 2; attempts <= 6; attempts++) {
        const Outcome *more = plan(west_obstructed, KIND, with_attempts(attempts));
        assert_true(more->counts[FATE_PLACED] > fewer->counts[FATE_PLACED]);
        for (int32_t i = 0; i < REGIONS; i++)
            assert_true(fewer->fates[i] != FATE_PLACED ||
                        same_place(&fewer->plots[i], &more->plots[i]));
        fewer = more;
    }
}

static bool is_near_a_road(void *context, Area footprint, int32_t margin)
{
    *(int32_t *)context = margin;
    return ((footprint.z0 - margin) & 63) > ((footprint.z1 + margin) & 63);
}

static bool is_always_taken(void *context, Area footprint, int32_t margin)
{
    (void)footprint;
    (void)margin;
    ++*(int32_t *)context;
    return true;
}

TEST(it_keeps_clear_of_what_is_reported_as_occupied)
{
    int32_t margin = 0;
    const Outcome *outcome = plan_among(meadow, KIND, RULE, &(Occupied){is_near_a_road, &margin});
    assert_int_equal(margin, RULE.margin);
    assert_int_equal(outcome->counts[FATE_PLACED], REGIONS);
    assert_true(count_same_places(outcome, plan(meadow, KIND, RULE)) < REGIONS - 40);
    for (int32_t i = 0; i < REGIONS; i++)
        assert_false(is_near_a_road(&margin, plot_footprint(&outcome->plots[i]), margin));

    int32_t questions = 0;
    outcome = plan_among(meadow, KIND, RULE, &(Occupied){is_always_taken, &questions});
    assert_int_equal(outcome->counts[FATE_OCCUPIED], REGIONS);
    assert_int_equal(questions, REGIONS * RULE.attempts);
}

TEST(with_a_water_depth_the_samples_may_lie_under_so_much_water)
{
    SurfaceRule rule = RULE;
    rule.max_slope = 99;
    rule.water_depth = 3;
    assert_int_equal(fate_at_corner(ground(SEA - 1), rule), FATE_PLACED);
    assert_int_equal(fate_at_corner(ground(SEA - 1 - 3), rule), FATE_PLACED);
    assert_int_equal(fate_at_corner(ground(SEA - 1 - 4), rule), FATE_UNDER_WATER);
}

TEST(preferring_water_takes_the_first_wet_middle_or_else_the_first_that_fits)
{
    obstacle = ground(SEA - 3);
    SurfaceRule rule = with_attempts(1);
    rule.max_slope = 99;
    rule.water_depth = 2;
    const Outcome *first = plan(west_obstructed, KIND, rule);
    const Outcome *fewer = first;
    rule.prefer_water = true;
    for (rule.attempts = 2; rule.attempts <= 5; rule.attempts++) {
        const Outcome *more = plan(west_obstructed, KIND, rule);
        assert_int_equal(more->counts[FATE_PLACED], REGIONS);
        assert_true(count_same_places(more, fewer) < REGIONS);
        for (int32_t i = 0; i < REGIONS; i++) {
            if (west_obstructed(fewer->plots[i].centre).water_depth > 0)
                assert_true(same_place(&more->plots[i], &fewer->plots[i]));
            if (west_obstructed(more->plots[i].centre).water_depth == 0)
                assert_true(same_place(&more->plots[i], &first->plots[i]));
        }
        fewer = more;
    }
    rule.prefer_water = false;
    assert_int_equal(count_same_places(plan(west_obstructed, KIND, rule), first), REGIONS);
}

TEST(choices_and_parts_are_drawn_from_the_region_alone)
{
    static const Choice FORMS[] = {{"hut", 3, 21, 9, WALLS, 2}, {"tower", 1, 7, 7, WALLS, 2}};
    SurfaceRule rule = with_attempts(32);
    rule.choices = FORMS;
    rule.choice_count = 2;
    obstacle = (Column){.height = NO_GROUND};
    const Outcome *open = plan(meadow, KIND, rule);
    const Outcome *cramped = plan(west_obstructed, KIND, rule);
    int32_t towers = 0;
    int32_t porches = 0;
    for (int32_t i = 0; i < REGIONS; i++) {
        assert_ptr_equal(open->plots[i].choice, cramped->plots[i].choice);
        assert_int_equal(open->plots[i].parts, cramped->plots[i].parts);
        assert_true(open->plots[i].parts & 1U);
        towers += open->plots[i].choice == &FORMS[1];
        porches += open->plots[i].parts == 3;
    }
    assert_near(towers, REGIONS * 0.25, 26);
    assert_near(porches, REGIONS * 0.3, 28);
}

TEST(threads_may_share_a_planner)
{
    obstacle = ground(20);
    const FeatureShape shape = {west_obstructed};
    Planner planner = planner_on(&shape, &KIND, 1, 42);
    Outcome *shared = ARENA_NEW(fixture_arena(), Outcome, 1);
#pragma omp parallel for num_threads(4) schedule(dynamic)
    for (int32_t i = REGIONS - 1; i >= 0; i--)
        shared->fates[i] =
            planner_plan(&planner, planner.kinds, region_number(i), NULL, &shared->plots[i]);
    const Outcome *alone = plan_regions(&planner, KIND.name, NULL);
    assert_memory_equal(shared->fates, alone->fates, sizeof alone->fates);
    assert_int_equal(count_same_places(shared, alone), REGIONS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kinds_are_sorted_by_name_and_each_has_its_own_seed),
        cmocka_unit_test(a_kind_with_an_unknown_block_or_foundation_is_left_out_with_a_warning),
        cmocka_unit_test(the_chance_decides_which_regions_have_a_copy),
        cmocka_unit_test(the_footprint_and_its_blend_use_all_of_the_region_and_no_more),
        cmocka_unit_test(
            the_separation_keeps_centres_off_the_far_edges_as_far_as_the_footprint_allows),
        cmocka_unit_test(a_grid_that_is_too_small_grows_and_keeps_its_rate),
        cmocka_unit_test(a_turn_turns_the_footprint_and_its_parts),
        cmocka_unit_test(biomes_are_tested_at_the_middle_and_every_four_blocks_along_the_edges),
        cmocka_unit_test(it_stands_on_land_above_the_sea),
        cmocka_unit_test(the_ground_varies_by_at_most_the_slope_and_the_floor_is_the_lowest),
        cmocka_unit_test(the_blend_levels_the_ground_beside_the_walls),
        cmocka_unit_test(the_first_attempt_that_fits_wins),
        cmocka_unit_test(it_keeps_clear_of_what_is_reported_as_occupied),
        cmocka_unit_test(with_a_water_depth_the_samples_may_lie_under_so_much_water),
        cmocka_unit_test(preferring_water_takes_the_first_wet_middle_or_else_the_first_that_fits),
        cmocka_unit_test(choices_and_parts_are_drawn_from_the_region_alone),
        cmocka_unit_test(threads_may_share_a_planner),
    };
    return RUN_TESTS(tests);
}
