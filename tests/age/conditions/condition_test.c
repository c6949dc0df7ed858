/* Reading conditions, and what they mean for one Age. */
#include "age/conditions/values.h"
#include "base/text/text.h"
#include "tests/age/conditions/sample_conditions.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#define ARENA fixture_arena()

static const char OASIS[] = "link_panel; island; badlands; snowy_plains; tiled; storm; "
                            "lighting/dark; zero; zenith; dark_sun; obsidian; obelisks; "
                            "gold_block; spikes; villages x3; dungeons";

static Specimen specimen_of(const char *book)
{
    const Binding *binding = fixture_bind(book);
    return (Specimen){binding->reading, binding->recipe, binding->age};
}

/* Each list ends with a NULL. */
static void check_book(const char *book, const char *const holding[], const char *const failing[])
{
    const Specimen specimen = specimen_of(book);
    for (; *holding; holding++)
        if (!condition_holds(sample_condition(*holding), &specimen))
            fail_msg("%s should hold", *holding);
    for (; *failing; failing++)
        if (condition_holds(sample_condition(*failing), &specimen))
            fail_msg("%s should not hold", *failing);
}

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(values_go_by_id_by_name_and_as_players_type_them)
{
    check_book(OASIS,
               LIST("terrain=island", " Terrain = rivencraft:ISLAND ", "terrain=Island World",
                    "layout=tiled", "biome=Mesa", "biome=Snowy Plains", "biome='Snowy Plains'",
                    "weather=Eternal Storm", "weather==storm", "lighting=dark", "sun=dark",
                    "sun=Dark Sun", "sun=dark_sun", "structure=village", "material=Block of Gold",
                    "weather\u00a0≠\u00a0rain", "time=Eternal Day"),
               LIST("terrain=flat", "biome=plains", "sun=normal", "season=none"));
}

TEST(not_binds_tighter_than_and_and_that_than_or)
{
    check_book(OASIS,
               LIST("terrain=flat and sky=end or weather=storm", "not not terrain=island",
                    "not terrain=flat and weather=storm", "not(terrain=island and sky=end)",
                    "biome=Snowy Plains AND (weather=Eternal Storm)"),
               LIST("terrain=flat and (sky=end or weather=storm)",
                    "not (terrain=island or sky=end)", "not terrain=island and sky=end"));
}

TEST(alternatives_sets_and_none)
{
    check_book(OASIS,
               LIST("weather=rain|storm", "weather!=rain | snow", "biome=[climate:snowy]",
                    "biome!=[dimension:!overworld]", "biome=[climate:ALL]", "structure!=none",
                    "feature=none|spikes", "terrain=[ground:surface]", "biomes=1|2",
                    "diagnostic=none"),
               LIST("weather!=rain|storm", "biome!=[climate:!snowy]", "biome=[landform:ocean]",
                    "feature=none", "feature!=none|spikes", "material=none", "biomes!=2|3"));
    check_book("link_panel; void; caves; blank", LIST("verdict=rejected"), LIST("feature=none"));
    check_book("link_panel; void; star_fissure", LIST("structure=none", "material=none"),
               LIST("feature=none"));
}

TEST(rates_and_pairs)
{
    check_book(OASIS,
               LIST("structure=villages x3", "structure=villages x2", "structure!=villages x4",
                    "structure=bastions|villages ×3", "feature=obelisks of obsidian",
                    "feature=spikes of Block of Gold and sky=overworld",
                    "feature=obelisks of stone|obsidian", "feature=rocks of stone|spikes",
                    "feature=[material:solid] of [mod:minecraft]"),
               LIST("structure=villages x4", "structure=dungeons x2", "feature=spikes of obsidian",
                    "feature!=obelisks of obsidian"));
}

TEST(stopped_time_is_day_night_or_neither)
{
    check_book(OASIS, LIST("time=stopped", "time=eternal_day", "day=0", "phase=180"),
               LIST("time=running", "time=eternal_night"));
    check_book("link_panel; zero; nadir; setting; sun", LIST("time=eternal_night", "phase=315"),
               LIST("time=eternal_day"));
    check_book("link_panel; zero; sun", LIST("time=stopped"),
               LIST("time=eternal_day|eternal_night"));
    check_book("link_panel; zero; setting; sun", LIST("time=stopped"),
               LIST("time=eternal_day|eternal_night"));
    check_book("link_panel; half; double; zenith; sun", LIST("time=running", "day=1.25"),
               LIST("time=eternal_day", "day<1.25", "day>1.25"));
}

TEST(numbers_take_every_sign)
{
    check_book("link_panel; plains x2; jungle; tiled; blank; bright",
               LIST("pages=6", "pages>5", "pages>=6", "pages<7", "biomes=2", "instability<=500",
                    "instability!=0", "not instability<500"),
               LIST("pages>6", "pages<6", "pages<=5", "biomes>=3", "instability<500"));
}

TEST(only_the_books_own_keys_hold_for_a_rejected_book)
{
    check_book("link_panel; rocks; void",
               LIST("verdict=rejected", "diagnostic=terrain-mismatch", "diagnostic=out-of-order",
                    "pages=2", "instability=100", "terrain=flat or verdict!=bindable"),
               LIST("verdict=bindable", "terrain=void", "terrain!=flat", "not terrain=flat",
                    "not (sky=end and sky=nether)", "biomes>=0"));
}

/* The message, the text and the caret, a line each. */
static const char *fault(const char *text)
{
    ConditionFault found;
    assert_null(condition_parse(fixture_catalog(), text, ARENA, &found));
    return TEXT_JOIN(ARENA, found.error.message, "\n", text, "\n", condition_caret(&found, ARENA),
                     "\n");
}

TEST(a_bad_condition_gets_a_caret_and_what_is_valid)
{
    static const char *const CASES[][3] = {
        {"colour=red", "terrain, controller, biome, weather", "^~~~~~"},
        {"sky=end and wether=rain", "did you mean weather?", "            ^~~~~~"},
        {"", "a key is missing", "^"},
        {"sky=end or", "a key is missing", "          ^"},
        {"terrain", "KEY=VALUE", "       ^"},
        {"weather<=rain", "weather takes = or !=", "       ^~"},
        {"pages 3", "<=, > or >=", "      ^"},
        {"weather=rain|strom", "did you mean storm?", "             ^~~~~"},
        {"lighting=", "bright, dark, normal", "         ^"},
        {"feature=Villages", "did you mean structure=villages?", "        ^~~~~~~~"},
        {"biome=雪原 or sky=end", "no such biome", "      ^~~~"},
        {"time=day", "running, stopped, eternal_day", "     ^~~"},
        {"instability=1.5", "whole number", "            ^~~"},
        {"day>-1", "number from 0", "    ^~"},
        {"day=nan", "number from 0", "    ^~~"},
        {"pages<2|3", "only = and != take alternatives", "       ^"},
        {"biome=[climate:damp]", "[climate:cold], [climate:hot]", "      ^~~~~~~~~~~~~~"},
        {"biome=[snowy]", "climate, dimension", "      ^~~~~~~"},
        {"biome=[climate:hot", "never closed", "      ^"},
        {"time=[a:b]", "time has no sets", "     ^~~~~"},
        {"feature=rocks x2", "only a structure", "              ^~"},
        {"structure=villages x0", "from x1", "                   ^~"},
        {"feature=rocks of cheese", "no such material", "                 ^~~~~~"},
        {"(sky=end", "never closed", "^"},
        {"sky=end)", "closes nothing", "       ^"},
        {"sky=end, sun=dark", "`and` or `or`", "    ^~~~~~~~~~~~~"},
        {"(sky=end) sun=dark", "must follow", "          ^~~~~~~~"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(fault(CASES[i][0]), CASES[i][1]);
        assert_contains(fault(CASES[i][0]), TEXT_JOIN(ARENA, "\n", CASES[i][2], "\n"));
    }
}

TEST(nesting_and_length_have_limits)
{
    const char *text = "sky=end";
    for (int32_t depth = 0; depth < LIMIT_CONDITION_DEPTH; depth++)
        text = TEXT_JOIN(ARENA, "(", text, ")");
    sample_condition(text);
    assert_contains(fault(TEXT_JOIN(ARENA, "not ", text)), "limit of 64");
    assert_contains(fault(text_format(ARENA, "%*s", LIMIT_CONDITION_BYTES + 1, "sky=end")),
                    "limit of 4096 bytes");
}

TEST(demands_read_back_as_themselves)
{
    const Condition *demands = condition_demands(
        sample_condition("sky=end\tand not (sun=dark or pages=3|4) and (day=1 or day=2)"), ARENA);
    assert_int_equal(demands->count, 4);
    assert_string_equal(demands->text,
                        "sky=end and not sun=dark and not pages=3|4 and (day=1 or day=2)");
}

TEST(a_trait_is_what_the_age_has_under_a_key)
{
    static const char *const TRAITS[][2] = {
        {"terrain", "Island"},   {"biome", "Badlands, Snowy Plains"},
        {"season", "none"},      {"time", "eternal_day"},
        {"phase", "180"},        {"structure", "Dungeons, Villages"},
        {"verdict", "bindable"},
    };
    const Specimen specimen = specimen_of(OASIS);
    for (int32_t i = 0; i < COUNT_OF(TRAITS); i++)
        assert_string_equal(key_trait(key_named(TRAITS[i][0]), &specimen, ARENA), TRAITS[i][1]);
    const Specimen rejected = specimen_of("flat");
    assert_string_equal(key_trait(key_named("terrain"), &rejected, ARENA), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_go_by_id_by_name_and_as_players_type_them),
        cmocka_unit_test(not_binds_tighter_than_and_and_that_than_or),
        cmocka_unit_test(alternatives_sets_and_none),
        cmocka_unit_test(rates_and_pairs),
        cmocka_unit_test(stopped_time_is_day_night_or_neither),
        cmocka_unit_test(numbers_take_every_sign),
        cmocka_unit_test(only_the_books_own_keys_hold_for_a_rejected_book),
        cmocka_unit_test(a_bad_condition_gets_a_caret_and_what_is_valid),
        cmocka_unit_test(nesting_and_length_have_limits),
        cmocka_unit_test(demands_read_back_as_themselves),
        cmocka_unit_test(a_trait_is_what_the_age_has_under_a_key),
    };
    return RUN_TESTS(tests);
}
