#include "tests/age/conditions/sample_conditions.h"

#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

enum { MOST_SAMPLE_VALUES = 12 };

static const char *const VALUES[CONDITION_KEY_COUNT][MOST_SAMPLE_VALUES] = {
    [ABOUT_TERRAIN] = {"standard", "flat", "void", "cave", "[ground:surface]"},
    [ABOUT_CONTROLLER] = {"native", "single", "medium", "huge"},
    [ABOUT_BIOME] = {"plains", "jungle", "deep_dark", "nether_wastes", "the_void",
                     "[hosts:villages]", "[dimension:nether]", "[dimension:!overworld]",
                     "[climate:!snowy]"},
    [ABOUT_WEATHER] = {"normal", "rain", "storm"},
    [ABOUT_SEASON] = {"none", "winter"},
    [ABOUT_LIGHTING] = {"normal", "bright", "dark"},
    [ABOUT_SKY] = {"overworld", "nether", "end"},
    [ABOUT_SUN] = {"normal", "dark"},
    [ABOUT_FEATURE] = {"none", "caves", "star_fissure", "obelisks", "trees", "[material:solid]",
                       "obelisks of obsidian", "lava_lakes of lava",
                       "[material:fluid] of [material:fluid]"},
    [ABOUT_STRUCTURE] = {"none", "villages", "dungeons", "bastions", "ancient_cities",
                         "villages x2"},
    [ABOUT_MATERIAL] = {"none", "obsidian", "water", "lava", "[material:solid]"},
    [ABOUT_TIME] = {"running", "stopped", "eternal_day", "eternal_night"},
    [ABOUT_DAY] = {"0", "0.25", "0.5", "1", "1.25", "2"},
    [ABOUT_PHASE] = {"0", "45", "90", "180", "270"},
    [ABOUT_BIOMES] = {"1", "2", "3", "53"},
    [ABOUT_INSTABILITY] = {"0", "100", "500", "600"},
    [ABOUT_PAGES] = {"0", "1", "2", "3", "9"},
    [ABOUT_VERDICT] = {"bindable", "rejected"},
    [ABOUT_DIAGNOSTIC] = {"none", "out-of-order", "biome-override", "incomplete",
                          "terrain-mismatch", "conflicting-choice", "unpaired-material"},
};

const Condition *sample_condition_in(const Catalog *catalog, const char *text)
{
    ConditionFault fault;
    const Condition *condition = condition_parse(catalog, text, fixture_arena(), &fault);
    if (!condition)
        print_error("%s: %s\n", text, fault.error.message);
    require(condition);
    return condition;
}

const Condition *sample_condition(const char *text)
{
    return sample_condition_in(fixture_catalog(), text);
}

static const char *random_value(Random *random, Topic topic)
{
    int32_t count = 0;
    while (VALUES[topic][count])
        count++;
    return VALUES[topic][random_below(random, count)];
}

const char *random_comparison(Random *random, Topic topic)
{
    static const char *const SIGNS[] = {"=", "=", "!=", "<", "<=", ">", ">="};
    const ConditionKey *key = &CONDITION_KEYS[topic];
    const int32_t sign = random_below(random, key_is_number(key) ? COUNT_OF(SIGNS) : 3);
    const char *value = random_value(random, topic);
    if (sign < 3 && random_chance(random, 1, 4))
        value = TEXT_JOIN(fixture_arena(), value, "|", random_value(random, topic));
    return TEXT_JOIN(fixture_arena(), key->name, SIGNS[sign], value);
}

static const char *random_tree(Random *random, int32_t count, Topic usual)
{
    const char *denial = random_chance(random, 1, 6) ? "not " : "";
    if (count == 1) {
        const Topic topic =
            random_chance(random, 1, 3) ? usual : (Topic)random_below(random, CONDITION_KEY_COUNT);
        return TEXT_JOIN(fixture_arena(), denial, random_comparison(random, topic));
    }
    const int32_t before = 1 + random_below(random, count - 1);
    const char *joint = random_chance(random, 3, 4) ? " and " : " or ";
    const char *first = random_tree(random, before, usual);
    const char *second = random_tree(random, count - before, usual);
    return TEXT_JOIN(fixture_arena(), denial, "(", first, joint, second, ")");
}

const char *random_condition(Random *random, int32_t count)
{
    return random_tree(random, count, (Topic)random_below(random, CONDITION_KEY_COUNT));
}

const char *random_page(Random *random)
{
    static const char *const PAGES[] = {
        "standard",   "flat",          "void",     "cave",           "plains",
        "jungle",     "nether_wastes", "the_void", "native",         "single",
        "huge",       "rain",          "winter",   "bright",         "sky/end",
        "zero",       "half",          "double",   "nadir",          "zenith",
        "sun",        "dark_sun",      "obsidian", "water",          "obelisks",
        "lava_lakes", "deep_lakes",    "caves",    "trees",          "star_fissure",
        "villages",   "villages",      "bastions", "ancient_cities", "ruined_portals",
        "shipwrecks", "dungeons",      "blank"};
    return PAGES[random_below(random, COUNT_OF(PAGES))];
}
