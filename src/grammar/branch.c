#include "grammar/branch.h"

#include <stddef.h>

const char *const BRANCH_NAMES[BRANCH_COUNT] = {
    "terrain",   "controller", "biomes", "weather",  "season",    "lighting",
    "celestial", "period",     "phase",  "features", "materials", "structures",
};

const ChoiceInfo CHOICES[] = {
    {ROLE_TERRAIN, BRANCH_TERRAIN, "terrain", "Terrain", "terrain", .terse = true},
    {ROLE_CONTROLLER, BRANCH_CONTROLLER, "controller", "Distribution", "biome distribution",
     .terse = true},
    {ROLE_WEATHER, BRANCH_WEATHER, "weather", "Weather", "weather", .terse = false},
    {ROLE_SEASON, BRANCH_SEASON, "season", "Season", .optional = true},
    {ROLE_LIGHTING, BRANCH_LIGHTING, "lighting", "Lighting", "lighting", .terse = true},
    {ROLE_SKY, BRANCH_TERRAIN, "sky", "Sky", .terse = true},
    {ROLE_CELESTIAL, BRANCH_CELESTIAL, .title = "Sun", .noun = "sun"},
    {0},
};

const ChoiceInfo *choice_of(Role role)
{
    for (const ChoiceInfo *choice = CHOICES; choice->title; choice++)
        if (choice->role == role)
            return choice;
    return NULL;
}

const ChoiceInfo *choice_drawn_by(Branch branch)
{
    for (const ChoiceInfo *choice = CHOICES; choice->title; choice++)
        if (choice->branch == branch)
            return choice;
    return NULL;
}
