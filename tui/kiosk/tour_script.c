#include "tui/kiosk/tour_script.h"

#include "tui/input/action.h"

enum { LOOK = 1500, READ = 4500, ADMIRE = 7000 };

#define BEATS(...) ((const TourBeat[]){__VA_ARGS__, {0}})

const TourScene TOUR_SCRIPT[] = {
    {"Every book is a world",
     "In Rivencraft you write a book, page by page. Then you step through its Link Panel into the "
     "world that it describes: an Age.",
     .beats = BEATS({.pause = ADMIRE}), .in_age = true,
     .book = "name: Highgarden\nseed: 1\nLink Panel\nIsland World\nCherry Grove\n"
             "Single Biome Distribution\nNo Weather\nNormal Lighting\nNormal Sun\nFlowers\n"},
    {"Other pages, another world",
     "The land, the weather, the sun and all that stands there are each a page.",
     .beats = BEATS({.pause = ADMIRE}), .in_age = true,
     .book = "name: Sunfall\nseed: 1\nLink Panel\nStandard World\nDesert\nBadlands\n"
             "Small Biome Distribution\nNo Weather\nNormal Lighting\nSetting Phase\nNormal Sun\n"
             "Obsidian\nObelisks\n"},
    {"Writing",
     "Type a page's name and add it. Each page settles one thing, and whatever you leave out is "
     "left to chance.",
     .beats = BEATS({.pause = LOOK}, {"standard world", .pause = TOUR_GLANCE},
                    {"snowy taiga", .pause = TOUR_GLANCE}, {"single biome", .pause = LOOK},
                    {"packed ice", .pause = TOUR_GLANCE}, {"spikes", .pause = LOOK}),
     .book = "name: Frostmere\nseed: 42\nLink Panel\n"},
    {"Instability",
     "The weather belongs before the spikes. A misplaced page still works, but it adds "
     "instability: "
     "a score that has no effect in the game yet.",
     .beats = BEATS({"eternal snow", .pause = ADMIRE})},
    {"A fix", "The tooltip tells what is wrong, and the fix puts the page where it belongs.",
     .beats = BEATS({.pause = LOOK}, {.action = "fix", .pause = READ}), .needs = PERMIT_HELP},
    {"Moving a page", "Its tooltip tells what is wrong, and you move it to where it belongs.",
     .beats = BEATS({.pause = LOOK}, {.action = "move-up", .pause = LOOK},
                    {.action = "move-up", .pause = LOOK}),
     .lacks = PERMIT_HELP},
    {"The odds", "One seed says little. This is what the book becomes over 100,000 of them.",
     .beats = BEATS({.action = "show-odds", .pause = READ}), .needs = PERMIT_HOST},
    {"The map", "An impression of the Age from above: its relief, its biomes and its structures.",
     .beats = BEATS({.action = "show-map", .pause = READ}, {.action = "show-age", .pause = 1}),
     .needs = PERMIT_HOST},
    {"The way home", "A book leads into its Age, but not back. One page makes sure of a way out.",
     .beats = BEATS({.pause = LOOK}, {"star fissure", .pause = LOOK})},
    {"The Star Fissure",
     "This rift opens beside the place where you arrive. Jump in, and you are home.",
     .beats = BEATS({.pause = ADMIRE}), .in_age = true, .site = "star_fissure"},
    {"Your turn", "Pick a picture and change it, start from nothing, or try a task.",
     .beats = BEATS({.pause = ADMIRE}), .in_age = true},
    {0},
};
