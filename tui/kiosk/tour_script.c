#include "tui/kiosk/tour_script.h"

#include "tui/input/action.h"

enum { LOOK = 1500, READ = 4500, ADMIRE = 7000 };

#define BEATS(...) .beats = ((const TourBeat[]){__VA_ARGS__, {0}})

static const char HIGHGARDEN[] =
    "name: Highgarden\nseed: 10\nLink Panel\nStandard World\nCherry Grove\n"
    "Single Biome Distribution\nNo Weather\nNormal Lighting\nRising Phase\nZenith Phase\n"
    "Normal Sun\nFlowers\n";
static const char SUNFALL[] =
    "name: Sunfall\nseed: 1\nLink Panel\nStandard World\nDesert\nSingle Biome Distribution\n"
    "No Weather\nNormal Lighting\nZero Length\nSetting Phase\nNormal Sun\nObsidian\nObelisks\n";
static const char SKYMEADOW[] =
    "name: Skymeadow\nseed: 5\nLink Panel\nIsland World\nMeadow\nSingle Biome Distribution\n"
    "No Weather\nNormal Lighting\nRising Phase\nZenith Phase\nNormal Sun\nMoss Block\n"
    "Floating Islands\n";

/* Its seed gives daylight, which the tour does not write. */
static const char FROSTMERE[] = "name: Frostmere\nseed: 10\nLink Panel\n";

const TourScene TOUR_SCRIPT[] = {
    {
        "Every book is a world",
        "In Rivencraft you write a book, page by page. Then you step through its Link Panel into "
        "the world that it describes: an Age.",
        BEATS({.pause = ADMIRE}),
        .book = HIGHGARDEN,
        .in_age = true,
    },
    {
        "Other pages, another world",
        "The land, the weather, the sun and all that stands there are each a page.",
        BEATS({.pause = ADMIRE}),
        .book = SUNFALL,
        .in_age = true,
    },
    {
        "Writing",
        "Find a page by its name, and add it. Each page settles one thing, and whatever you leave "
        "out is left to chance.",
        BEATS({.pause = LOOK}, {"standard world", .pause = TOUR_GLANCE},
              {"snowy plains", .pause = TOUR_GLANCE}, {"single biome", .pause = LOOK},
              {"packed ice", .pause = TOUR_GLANCE}, {"spikes", .pause = LOOK}),
        .book = FROSTMERE,
    },
    {
        "Instability",
        "The weather belongs before the spikes. A misplaced page still works, but it adds "
        "instability: a score that has no effect in the game yet.",
        BEATS({"eternal snow", .pause = ADMIRE}),
    },
    {
        "A fix",
        "The tooltip tells what is wrong, and the fix puts the page where it belongs.",
        BEATS({.pause = LOOK}, {.action = "fix", .pause = LOOK + LOOK}),
        .needs = PERMIT_HELP,
    },
    {
        "Moving a page",
        "Its tooltip tells what is wrong, and you move it to where it belongs.",
        BEATS({.pause = LOOK}, {.action = "move-up", .pause = LOOK},
              {.action = "move-up", .pause = LOOK}),
        .lacks = PERMIT_HELP,
    },
    {
        "The odds",
        "One seed says little. This is what the book becomes over 100,000 of them.",
        BEATS({.action = "show-odds", .pause = READ}),
        .needs = PERMIT_HOST,
    },
    {
        "The map",
        "An impression of the Age from above: its relief, its biomes and its structures.",
        BEATS({.action = "show-map", .pause = READ}, {.action = "show-age", .pause = 1}),
        .needs = PERMIT_HOST,
    },
    {
        "The way home",
        "A book leads into its Age, but not back. One page makes sure of a way out.",
        BEATS({.pause = LOOK}, {"star fissure", .pause = LOOK}),
    },
    {
        "The Star Fissure",
        "This rift opens beside the place where you arrive. Jump in, and you are home.",
        BEATS({.pause = ADMIRE}),
        .site = "star_fissure",
        .in_age = true,
    },
    {
        "Your turn",
        "Pick a picture and change it, start from nothing, or try a task.",
        BEATS({.pause = ADMIRE}),
        .book = SKYMEADOW,
        .in_age = true,
    },
    {0},
};
