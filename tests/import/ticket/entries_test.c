/* Lists as players type them. Each row is the text, its pages after the Link Panel, and a note. */
#include "tests/import/outcome.h"

#include <string.h>

typedef struct Row {
    const char *text, *pages, *note;
} Row;

/* A row without a note must have none but the one about the Link Panel. */
static void check_rows(const Row *rows, int32_t count)
{
    for (const Row *row = rows; row < rows + count; row++) {
        const Imported result = imported_text(row->text);
        assert_pages(row->text, result, TEXT_JOIN(fixture_arena(), "link_panel ", row->pages));
        if (row->note)
            assert_contains(result.said, row->note);
        else if (strstr(result.said, "line "))
            fail_msg("%s\n%s", row->text, result.said);
        assert_pages(result.text, imported_text(result.text), result.pages);
    }
}

#define CHECK_ROWS(...)                                                                            \
    check_rows((const Row[]){__VA_ARGS__}, COUNT_OF(((const Row[]){__VA_ARGS__})))

#define TRIO "terrain/flat biome/desert feature/caves"

TEST(separators_and_decoration_make_no_difference)
{
    static const char *const FORMS[] = {
        "Flat World\nDesert\nCaves",
        "\uFEFF  flat world \r\n\r\nDESERT\u00A0\rCaves\t\r\n",
        "Flat World, Desert, Caves.",
        "Flat World;Desert;Caves;",
        "\"Flat World + Desert + Caves\"",
        "Flat+Desert+Caves",
        "flat -> desert --> caves",
        "Flat \u2192 Desert \u21D2 Caves",
        "flat > desert => caves",
        "Flat World, Desert, and Caves...",
        "Flat World and Desert & Caves\u2026",
        "Flat World then Desert, followed by Caves",
        "flat world desert caves",
        "flat/desert/caves",
        "Flat World | Desert | Caves",
        "Flat World - Desert \u2013 Caves",
        "Flat World. Desert. Caves!",
        "Flat World\uFF0CDesert\u3001Caves",
        "-Flat World\n-Desert\n-Caves",
        "* Flat World\n* Desert\n* Caves",
        "\u2022 Flat World\n  \u25E6 Desert\n\u2022\tCaves",
        "- [x] Flat World\n- [X] Desert\n+ Caves",
        "1. Flat World\n2. Desert\n3. Caves",
        "1)Flat World\n(2) Desert\n#3 Caves",
        "01 - Flat World\n02: Desert\n[3] Caves",
        "1. Flat 2. Desert 3. Caves",
        "1) Flat, 2) Desert, 3) Caves",
        "a) Flat World\nb) Desert\nc) Caves",
        "Page 1: Flat World\nPage 2 Desert\nSlot 3 - Caves",
        "**Flat World**, *Desert*, __Caves__",
        "`Flat World`, \u201CDesert\u201D, 'Caves'",
        "[\"Flat World\", \"Desert\", \"Caves\"]",
        "```\nFlat World\nDesert\nCaves\n```",
        "```text\nFlat World\nDesert\nCaves```",
        "||Flat World, Desert, Caves||",
        "> Flat World\n> Desert\n>> Caves",
        "[list]\n[*][b]Flat World[/b]\n[*]desert[color=red][/color]\n[*]Caves\n[/list]",
        "<ul><li>Flat World</li><li><b>Desert</b></li></ul>Caves<br>",
        "\u00A7aFlat World, \U0001F335 Desert, Caves :smile:",
        "Link Panel Page\nPage (Flat World)\nPage (Desert Biome)\nPage (Caves)",
        "a Flat World page, the Desert page and a Caves symbol",
        "My pages:\nFlat World\nDesert\nCaves",
        "Pages:Flat World,Desert,Caves",
        "\033[1;32mFlat World\033[0m, Desert, Caves",
        "Terrain - Flat\nBiome = Desert\nFeatures \u2014 Caves",
        "1st Flat World, 2nd Desert, last Caves",
        "So, here is what I put in: Flat World, Desert, Caves",
        "Flat World, Desert, and these features: Caves",
        "Terrain: Flat\nBiomes: Desert\nFeatures: Caves",
        "## My Age\nFlat World\nDesert\nCave Feature",
        "rivencraft:terrain/flat, minecraft:desert, feature/caves",
    };
    for (int32_t i = 0; i < COUNT_OF(FORMS); i++)
        CHECK_ROWS({FORMS[i], TRIO, NULL});
}

TEST(counts_repeat_their_page)
{
    static const char *const FORMS[] = {
        "Villages x3",        "villages X 3",
        "Villages\u00D73",    "Villages (x3)",
        "Villages (3x)",      "Villagesx3",
        "Villages*3",         "3x Village",
        "3 x Villages",       "Villages\u202F\u00D7\u202F3",
        "3\u00D7Villages",    "3xVillages",
        "x3 Villages",        "3 Villages",
        "three villages",     "- 3 Village pages",
        "Villages 3x",        "1. **Villages** x3",
        "Page (Villages) x3", "Villages twice, Villages",
    };
    for (int32_t i = 0; i < COUNT_OF(FORMS); i++)
        CHECK_ROWS({FORMS[i], "structure/villages structure/villages structure/villages", NULL});
    CHECK_ROWS(
        {"2 Caves\n3 Blank Pages", "feature/caves feature/caves blank blank blank", NULL},
        {"caves x2 ravines trees x2",
         "feature/caves feature/caves feature/ravines feature/trees feature/trees", NULL},
        {"void world 2x plains caves", "terrain/void biome/plains biome/plains feature/caves",
         NULL},
        {"Caves: 2", "feature/caves feature/caves", NULL},
        {"Caves - x2", "feature/caves feature/caves", NULL},
        {"Caves (2)", "feature/caves feature/caves", NULL},
        {"Caves 2 times", "feature/caves feature/caves", NULL},
        {"Obsidian Spheres x2", "block/obsidian feature/spheres feature/spheres", NULL},
        {"Caves, Volcano x2, 2x Geyser", "feature/caves ? ? ? ?", NULL},
        {"Caves, 65, Trees", "feature/caves ? feature/trees", NULL},
        {"Flat World,1\nCaves,2", "terrain/flat feature/caves feature/caves", NULL},
        {"2,Caves\n1,Trees", "feature/caves feature/caves feature/trees", NULL},
        {"1. Trees\n2-3. Caves", "feature/trees feature/caves feature/caves", NULL},
        {"(Ice + Caves) x2", "block/ice feature/caves feature/caves", "or of all in the brackets?"},
        {"Trees, several Caves", "feature/trees feature/caves", "How many were there?"},
        {"Caves x0, Trees", "feature/trees", "\"Caves\": Left out"},
        {"Caves, 100 Acre Wood, 2 or 3 Trees", "feature/caves ? ?", NULL},
        {"1 Flat World\n2 Desert\n3 Caves", TRIO, "as numbering, not as counts"});
}

TEST(names_have_many_spellings)
{
    CHECK_ROWS(
        {"Amplified, Island, Standard Terrain", "terrain/amplified terrain/island terrain/standard",
         NULL},
        {"Tiled Biome Dist., Huge Distribution, tiny biomes, Native, Large Biome",
         "controller/tiled controller/huge controller/tiny controller/native controller/large",
         NULL},
        {"North, Rising, Half, Zero Length", "angle/north phase/rising period/half period/zero",
         NULL},
        {"Stone Block, Water Block, Diamond, Block of Gold",
         "block/stone fluid/water block/diamond_block block/gold_block", NULL},
        {"NETHER FORTRESS, ancient city, Plain, Oceans, mine shafts",
         "structure/nether_fortresses structure/ancient_cities biome/plains biome/ocean "
         "structure/mineshafts",
         NULL},
        {"End Biome, Void Biome, snowy_plains, Rain Weather",
         "biome/the_end biome/the_void biome/snowy_plains weather/rain", NULL},
        {"Weather: Normal\nLighting: Dark\nSun: Dark\nBlocks: Snow",
         "weather/normal lighting/dark celestial/dark_sun block/snow_block", NULL},
        {"Season: Winter", "season/winter", NULL},
        {"- Caves\nWeather:\n- none", "feature/caves weather/off", NULL},
        {"Desert, Single Biome\nDistribution, Dark\nLighting",
         "biome/desert controller/single lighting/dark", NULL},
        {"Ice\nSpikes", "block/ice feature/spikes", NULL},
        {"void world frozen river single biome star fissure",
         "terrain/void biome/frozen_river controller/single feature/star_fissure", NULL},
        {"**Half Length Half Length Rising Phase, Normal Sun**",
         "period/half period/half phase/rising celestial/sun", NULL});
}

TEST(legacy_names_and_ids_are_read)
{
    CHECK_ROWS(
        {"Amplified normal world", "terrain/amplified", "name for Amplified World"},
        {"Extreme Hills+, Mesa (Bryce), Hell",
         "biome/windswept_forest biome/eroded_badlands biome/nether_wastes",
         "Legacy's name for Nether Wastes"},
        {"mystcraft:terrainnether\nbiome12\nbiome201\nBioConTiny\nModEnd",
         "terrain/cave biome/snowy_plains ? controller/tiny phase/nadir", "Legacy's rules differ"},
        {"ModMat_tile.stone ModDark Green ModMat_minecraft:packed_ice_0 biome201 biome202 "
         "GenSpikes",
         "block/stone ? block/packed_ice ? ? feature/spikes", "name for Packed Ice"},
        {"Desert, Savanna, Large Biomes, Overcast,\nWest Direction, Setting Phase, Normal "
         "Sun,\nNatural Fog Colour, Mineshfats",
         "biome/desert biome/savanna controller/large weather/cloudy angle/west phase/setting "
         "celestial/sun ? structure/mineshafts",
         "to Mineshafts"},
        {"Page (Lakes) Page (Sky)", "fluid/water feature/surface_lakes biome/the_end",
         "name for The End"},
        {"Eternal Day", "period/zero phase/zenith celestial/sun", "name for Zero Length"},
        {"Red Colour Sky Colour, Dense Ores", "? ? ?", NULL});
}

TEST(clear_typos_are_corrected)
{
    CHECK_ROWS({"Mineshfats", "structure/mineshafts", "\"Mineshfats\": Corrected to Mineshafts"},
               {"Dessert, Savana, Obsidain, Eternal Strom, Flat Wrold",
                "biome/desert biome/savanna block/obsidian weather/storm terrain/flat",
                "to Flat World"},
               {"Savannah, Junglee, Desertt Biome", "biome/savanna biome/jungle biome/desert",
                "to Savanna"},
               {"Bright Lightning", "lighting/bright", "to Bright Lighting"},
               {"void world frozn river vilages x2",
                "terrain/void biome/frozen_river structure/villages structure/villages",
                "to Frozen River"},
               {"D\u00E9sert Biome", "biome/desert", "to Desert"},
               {"Lightning, Dark Moon, Biome21x, Towers, Deep Caves", "? ? ? ? ?", NULL},
               {"red sky color black fog color", "? ? ? ?", NULL},
               {"Caves, Sow Weather, Eest", "feature/caves ? ?", NULL});
    assert_contains(imported_text("Rainbw").text, "\nRainbow\n");
}

TEST(what_is_unclear_keeps_its_slot)
{
    CHECK_ROWS(
        {"{some biome}\nLava Block or No Seas\nFlat World\nNormal", "? ? terrain/flat ?", NULL},
        {"Flat World, ???, <a biome>, {Trees}, {biome: any}, Caves?",
         "terrain/flat ? ? ? ? feature/caves", NULL},
        {"Desert/Jungle, Caves", "? feature/caves", NULL},
        {"Desert (or Jungle), no trees, a page, Caves", "? ? ? feature/caves", NULL},
        {"void world desert or jungle single biome", "terrain/void ? controller/single", NULL},
        {"void world volcano frozen river", "terrain/void ? biome/frozen_river", NULL},
        {"Lush Desert, Dark Oak Forest, Large Oak Trees, Dark Sky, Caves", "? ? ? ? feature/caves",
         NULL},
        {"Caves\nPage (Unknown: othermod:volcano)\nothermod:biome/desert", "feature/caves ? ?",
         NULL},
        {"Flat World\nI don't remember this one\nCaves", "terrain/flat ? feature/caves", NULL},
        {"Caves\nsome biome\nI forget the last page.", "feature/caves ? ?", "lack some pages"},
        {"Ice Biome, Jungle World, Caves", "? ? feature/caves", NULL},
        {"Volcano, Flat World, features: Caves", "? terrain/flat feature/caves", NULL},
        {"Trees\nCaves, or Ravines", "feature/trees ?", NULL},
        {"desert volcano single flat", "biome/desert ? controller/single terrain/flat", NULL},
        {"Flat, ..., Caves", "terrain/flat ? feature/caves", "lack some pages"});
}

TEST(neighbours_decide_between_two_readings)
{
    CHECK_ROWS(
        {"Ice Spikes", "biome/ice_spikes", "could also be a block before a feature"},
        {"Desert, Single, Ice Spikes", "biome/desert controller/single block/ice feature/spikes",
         "could also be the biome"},
        {"Ice Spikes Biome, Packed Ice Spikes", "biome/ice_spikes block/packed_ice feature/spikes",
         NULL},
        {"Lava Lakes", "feature/lava_lakes", NULL}, {"Cave", "terrain/cave", "could also be Caves"},
        {"Flat World, Cave", "terrain/flat feature/caves", "could also be Cave World"},
        {"Snow", "weather/snow", "could also be Snow Block"},
        {"Snow, Spikes", "block/snow_block feature/spikes", "could also be Eternal Snow"},
        {"Normal Weather, Snow", "weather/normal block/snow_block", "could also be Eternal Snow"},
        {"Dark", "lighting/dark", "Read as Dark Lighting"});
}

TEST(a_page_may_be_named_with_what_goes_before_it)
{
    CHECK_ROWS(
        {"Spikes of Packed Ice", "block/packed_ice feature/spikes", NULL},
        {"Obelisks made of Obsidian, Ice", "block/obsidian feature/obelisks block/ice", NULL},
        {"Spikes (Ice) x2", "block/ice feature/spikes feature/spikes", NULL},
        {"Normal Sun (Zero Length, Zenith)", "period/zero phase/zenith celestial/sun", NULL},
        {"Normal Sun with Half Length and East, Caves",
         "period/half angle/east celestial/sun feature/caves", NULL},
        {"Large Biomes (Desert, Taiga)", "biome/desert biome/taiga controller/large", NULL},
        {"2 Biomes (Desert, Taiga)", "biome/desert biome/taiga", NULL});
}

TEST(one_item_is_not_split_or_joined_in_silence)
{
    CHECK_ROWS(
        {"Flat World, Crystal Caves, Desert", "terrain/flat ? biome/desert", NULL},
        {"Flat World, Bamboo Forest", "terrain/flat ?", NULL},
        {"Flat World, Jungle River", "terrain/flat biome/jungle biome/river", "two pages"},
        {"Desert, Obsidian Spikes", "biome/desert block/obsidian feature/spikes", NULL},
        {"Pages: \"Desert\" \"Ice\" \"Spikes\"", "biome/desert block/ice feature/spikes", NULL},
        {"Desert, Spikes of Obsidian x2",
         "biome/desert block/obsidian feature/spikes feature/spikes", "or of both"},
        {"slot,page\n2,Caves\n0,Link Panel\n1,Flat World", "terrain/flat feature/caves", "table"},
        {"Page,Count\nFlat World,1\nCaves,two", "terrain/flat feature/caves feature/caves",
         "table"});
}

TEST(a_mod_or_a_lone_panel_is_known_in_its_other_forms)
{
    assert_string_equal(imported_text("My book has only a Link Panel and the game crashed.").pages,
                        "link_panel");
    assert_contains(imported_text("Pages: Flat, Taiga\nMods: Serene Season").text,
                    "mods: sereneseasons\n");
    assert_contains(
        imported_text("Pages: Flat, Taiga\nMods: SereneSeasons-neoforge-1.21.1-10.1.jar").text,
        "mods: sereneseasons\n");
}

TEST(a_remark_in_a_list_is_left_out_with_a_note)
{
    CHECK_ROWS({"Flat, Desert (for the villages), Caves", TRIO, "\"(for the villages)\": Left out"},
               {"Flat, Desert for the villages, Caves", TRIO, "\"for the villages\": Left out"},
               {"Flat, Desert - for villages, Caves", TRIO, "\"for villages\": Left out"},
               {"Flat, oh thanks, Desert, Caves", TRIO, "\"oh thanks\": Left out"},
               {"Flat\nDesert <- not Jungle\nCaves", TRIO, "left out a note"},
               {"Flat\n- [ ] Trees\nDesert\nCaves", TRIO, "left out an unticked box"});
}

TEST(an_item_without_words_is_left_out_with_a_note)
{
    CHECK_ROWS({"Flat\n\U0001F335\nDesert\nCaves", TRIO, "line 2: left out an emoji"},
               {"1. Flat\n2. Desert\n3. \u2600\uFE0F\n4. Caves", TRIO, "line 3: left out an emoji"},
               {"Flat, :cactus:, Desert, Caves", TRIO, "line 1: left out an emoji"},
               {"- Flat\n- @Ann\n- Desert\n- Caves", TRIO, "line 2: left out a mention"},
               {"Flat\n\U0001F335 Desert\nCaves \U0001F987", TRIO, NULL});
}

TEST(a_stray_byte_is_never_dropped_in_silence)
{
    CHECK_ROWS({"Flat, Dese\xFFrt, Caves", TRIO, "\"Dese\uFFFDrt\": Corrected to Desert."},
               {"Flat\xA0World, Desert, Caves", TRIO, "Corrected to Flat World."},
               {"Flat, Desert, Caves\xFF", TRIO, "Corrected to Caves."},
               {"Flat\n\xFF\nDesert\nCaves", TRIO, "line 2: left out a stray byte"});
}

TEST(a_list_may_give_its_name_and_seed)
{
    const Imported result = imported_text("Title: Frost #1\nSeed: -7\n- Flat World\n- Caves");
    assert_contains(result.text, "name: Frost #1\nseed: -7\n\nlink_panel\nterrain/flat\n");
    assert_int_equal(result.input->book.leaves[2].line, 4);
    assert_contains(imported_text("- Caves\nSeed: 99999999999999999999").said, "it was left out");
}

TEST(a_panel_is_added_only_where_there_is_none)
{
    assert_contains(imported_text("Caves").said, "added the Link Panel");
    assert_lacks(imported_text("1. Link Panel\n2. Caves").said, "added");
    assert_string_equal(imported_text("Caves, Link Panel").pages, "feature/caves link_panel");
}

TEST(the_page_limit_counts_repeats)
{
    assert_int_equal(imported_text("- Caves x9999").input->book.count, 10000);
    assert_contains(imported_text("- Caves x10000").said, "limit of 10,000 pages");
    assert_contains(imported_text("99999999999999999999x Caves").said, "limit of 10,000 pages");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(separators_and_decoration_make_no_difference),
        cmocka_unit_test(counts_repeat_their_page),
        cmocka_unit_test(names_have_many_spellings),
        cmocka_unit_test(legacy_names_and_ids_are_read),
        cmocka_unit_test(clear_typos_are_corrected),
        cmocka_unit_test(what_is_unclear_keeps_its_slot),
        cmocka_unit_test(neighbours_decide_between_two_readings),
        cmocka_unit_test(a_page_may_be_named_with_what_goes_before_it),
        cmocka_unit_test(one_item_is_not_split_or_joined_in_silence),
        cmocka_unit_test(a_mod_or_a_lone_panel_is_known_in_its_other_forms),
        cmocka_unit_test(a_remark_in_a_list_is_left_out_with_a_note),
        cmocka_unit_test(an_item_without_words_is_left_out_with_a_note),
        cmocka_unit_test(a_stray_byte_is_never_dropped_in_silence),
        cmocka_unit_test(a_list_may_give_its_name_and_seed),
        cmocka_unit_test(a_panel_is_added_only_where_there_is_none),
        cmocka_unit_test(the_page_limit_counts_repeats),
    };
    return RUN_TESTS(tests);
}
