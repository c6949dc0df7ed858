#include "catalog/role.h"

#include "base/text/text.h"

const RoleInfo ROLES[ROLE_COUNT] = {
    [ROLE_TERRAIN] = {"terrain", STAGE_TERRAIN, true},
    [ROLE_BIOME] = {"biome", STAGE_BIOME, false},
    [ROLE_CONTROLLER] = {"controller", STAGE_CONTROLLER, true},
    [ROLE_WEATHER] = {"weather", STAGE_WEATHER, true},
    [ROLE_SEASON] = {"season", STAGE_SEASON, true},
    [ROLE_LIGHTING] = {"lighting", STAGE_LIGHTING, true},
    [ROLE_SKY] = {"sky", STAGE_SKY, true},
    [ROLE_PERIOD] = {"period", STAGE_MODIFIER, false},
    [ROLE_PHASE] = {"phase", STAGE_MODIFIER, false},
    [ROLE_ANGLE] = {"angle", STAGE_MODIFIER, false},
    [ROLE_CELESTIAL] = {"celestial", STAGE_CELESTIAL, true},
    [ROLE_FEATURE] = {"feature", STAGE_FEATURE, false},
    [ROLE_STRUCTURE] = {"structure", STAGE_FEATURE, false},
    [ROLE_MATERIAL] = {"material", STAGE_FEATURE, false},
    [ROLE_LINK_PANEL] = {"link_panel", STAGE_NONE, false},
    [ROLE_BLANK] = {"blank", STAGE_NONE, false},
    [ROLE_UNKNOWN] = {"unknown", STAGE_NONE, false},
};

const StageInfo STAGES[STAGE_COUNT] = {
    [STAGE_NONE] = {"link panel", "the Link Panel", "exactly one, in slot 0"},
    [STAGE_TERRAIN] = {"terrain", "the terrain", "one page"},
    [STAGE_BIOME] = {"biome", "biomes", "any number; repeats count"},
    [STAGE_CONTROLLER] = {"distribution", "the biome distribution",
                          "one Biome Distribution, which lays out the biomes before it"},
    [STAGE_WEATHER] = {"weather", "the weather", "one page"},
    [STAGE_SEASON] = {"season", "the season", "one page, with Serene Seasons"},
    [STAGE_LIGHTING] = {"lighting", "the lighting", "one page"},
    [STAGE_SKY] = {"sky", "the sky", "one page"},
    [STAGE_MODIFIER] = {"modifier", "modifiers",
                        "any number of Lengths and Phases, for the sun after them"},
    [STAGE_CELESTIAL] = {"celestial", "the sun", "one sun"},
    [STAGE_FEATURE] =
        {"feature", "features and structures",
         "any features and structures; a block or fluid stands right before its feature"},
};

Role role_named(const char *name)
{
    for (Role role = ROLE_TERRAIN; name && role < ROLE_UNKNOWN; role++)
        if (text_equal(name, ROLES[role].name))
            return role;
    return ROLE_UNKNOWN;
}
