/* Each layout in which a mod stores a book, as SNBT and as raw, gzip and zlib NBT. */
#include "tests/import/game_files.h"
#include "tests/import/outcome.h"

/* Returns the result for the binary form. */
static Imported check(const char *snbt, const char *pages)
{
    const Span raw = game_nbt(snbt);
    const Imported result = imported(game_file("raw", raw));
    const Imported others[] = {imported(game_file("gzip", game_gzip(raw))),
                               imported(game_file("zlib", game_zlib(raw))), imported_text(snbt)};
    assert_pages(snbt, result, pages);
    for (int32_t i = 0; i < COUNT_OF(others); i++) {
        assert_pages(snbt, others[i], pages);
        assert_string_equal(others[i].text, result.text);
    }
    return result;
}

#define PAIR "link_panel terrain/flat"
#define OLD_PANEL "{id:6670s,Count:1b,Damage:0s,tag:{linkpanel:{properties:[Disarm]}}}"
#define OLD_FLAT "{id:6670s,Count:1b,Damage:0s,tag:{symbol:Flat,Quality:{a:1}}}"
#define PANEL "{id:'mystcraft:page',Count:1b,tag:{linkpanel:{}}}"
#define FLAT "{id:'mystcraft:page',Count:1b,tag:{symbol:'mystcraft:terrainflat'}}"
#define IDS "['rivencraft:link_panel','rivencraft:terrain/flat']"

TEST(agedata_gives_what_was_written)
{
    const Imported result =
        check("{data:{Symbols:[Flat,Caves,WeatherFast],Version:'4.3',Seed:-8283538070274406641L,"
              "Authors:[Steve],Effects:[hunger],Pages:[{linkpanel:{}},{symbol:Flat},{}],AgeName:'"
              "Age 5',UUID:'abc-def',DataCompound:{Name:x},Spawn:[I;1,2]}}",
              PAIR " blank");
    assert_contains(result.text, "# Imported from a Mystcraft Legacy book");
    assert_contains(result.text, "name: Age 5\nseed: -8283538070274406641\n");
    assert_lacks(result.text, "Steve");
    check("{data:{Symbols:[Flat,Caves],Pages:[]}}", "none");
}

TEST(the_oldest_agedata_has_numbered_symbols_and_no_panel)
{
    const Imported result = check(
        "{data:{SymbolCount:2,Symbol1:'Single Biome',Symbol0:Flat,BiomeCount:1,Biome0:2,Seed:9L}}",
        "biome/desert terrain/flat controller/single");
    assert_contains(result.said, "biomes apart");
    assert_contains(result.said, "without a Link Panel");
}

TEST(legacy_ids_of_each_version_become_their_counterparts)
{
    const Imported result = check(
        "{Pages:[{symbol:'ModMat_tile.log.big_oak'},{symbol:'ModMat_minecraft:stone_0'},{symbol:'"
        "mystcraft:modmat_stone_1'},{symbol:Lakes},{symbol:LavaLakes},{symbol:'ModDark "
        "Green'},{symbol:FogRed},{symbol:Biome201},{symbol:'extratrees:modmat_juice_0'},{symbol:"
        "Desert}]}",
        "block/dark_oak_log block/stone block/granite fluid/water feature/surface_lakes "
        "feature/lava_lakes ? ? ? ? ?");
    assert_contains(result.said, "retired \"Lakes\" stands for Water, Surface Lakes");
    assert_contains(result.input->book.leaves[9].doubt, "Legacy page with no counterpart");
}

TEST(a_descriptive_book_holds_whole_stacks)
{
    assert_contains(check("{Inventory:[" OLD_FLAT ",{Slot:3b,id:6671s,tag:{Pages:[" OLD_PANEL
                          "," OLD_FLAT ",{id:6670s}],agename:Old,DisplayName:New,MaxHealth:10f}}]}",
                          PAIR " blank")
                        .text,
                    "name: New\n\n");
    assert_contains(
        check(
            "{id:'mystcraft:agebook',tag:{Props:{Seed:'9007199254740993'},agename:Old,Pages:[" PANEL
            "," FLAT "]}}",
            PAIR)
            .text,
        "name: Old\nseed: 9007199254740993\n");
    check("{id:'mystcraft:linkbook',tag:{DisplayName:Home,Dimension:0}}", "none");
}

TEST(a_folder_is_sorted_by_its_keys)
{
    const Imported result = check("{id:'mystcraft:folder',tag:{Name:Draft,BoundData:{},Pages:{'10':"
                                  "{id:'minecraft:paper',Count:1b},'2':" FLAT ",'0':" PANEL "}}}",
                                  PAIR " blank");
    assert_contains(result.text, "name: Draft");
    assert_contains(result.said, "empty slots");
    check("{id:'mystcraft:folder',tag:{Pages:{}}}", "none");
}

TEST(a_binder_holds_a_book_in_the_making)
{
    assert_contains(check("{id:myst.BookBinder,Pages:[" OLD_PANEL "," OLD_FLAT
                          "],PendingTitle:A,Items:[{Slot:1b,id:334s}]}",
                          PAIR)
                        .text,
                    "name: A");
    assert_contains(check("{id:'mystcraft:bookbinder',pages:[" PANEL "," FLAT
                          "],title:B,items:{inventoryArray:[{holderId:0,id:'minecraft:leather'}]}}",
                          PAIR)
                        .text,
                    "name: B");
}

TEST(loose_pages_and_collections_are_no_books)
{
    check("{Inventory:[" PANEL "," FLAT "],EnderItems:[" OLD_PANEL "]}", "none");
    check("{id:'minecraft:chest',Items:[" PANEL "," FLAT "]}", "none");
    check("{id:myst.WritingDesk,Items:[" OLD_PANEL "," OLD_FLAT "]}", "none");
    check("{id:'mod:bag',components:{'minecraft:container':[{slot:0,item:" PANEL
          "},{slot:1,item:" FLAT "}]}}",
          "none");
    check("{things:[{Slot:0b,item:" FLAT "},{Slot:4b,item:" FLAT "}]}", "none");
    check("{things:[{id:'minecraft:item',Item:" PANEL "},{id:'minecraft:item',Item:" FLAT "}]}",
          "none");
    check("{id:6672s,tag:{Name:All,Collection:[" OLD_PANEL "," OLD_FLAT "]}}", "none");
    check("{id:'mod:portfolio',components:{'mod:data':{pages:" IDS "}}}", "none");
    check("{recipeBook:{recipes:" IDS "},Tags:[Caves,Flat],elements:[{symbol:H},{symbol:O}]}",
          "none");
    check("{id:'minecraft:written_book',tag:{pages:['Once upon a time','The End']}}", "none");
}

TEST(the_neoforge_port_wraps_legacy_keys)
{
    assert_contains(check("{id:'mystcraft:agebook',count:1,components:{'minecraft:custom_data':{"
                          "DisplayName:A,Pages:[{id:'mystcraft:page',components:{'minecraft:custom_"
                          "data':{linkpanel:{}}}},{id:'mystcraft:page',components:{'minecraft:"
                          "custom_data':{symbol:'mystcraft:TerrainFlat'}}}]}}}",
                          PAIR)
                        .text,
                    "name: A");
}

TEST(reborn_keeps_modifiers_inside_their_page)
{
    const Imported result =
        check("{id:'mystcraft:descriptive_book',components:{'mystcraft:authors':[Steve],'mystcraft:"
              "link_info':{title:A},'mystcraft:pages':[{id:'mystcraft:page',components:{'mystcraft:"
              "link_panel':[]}},{id:'mystcraft:page',components:{'mystcraft:symbol':{id:'mystcraft:"
              "sun_normal',modifiers:['mystcraft:mod_half','mystcraft:modnoon']}}},{id:'mystcraft:"
              "page',components:{'mystcraft:symbol':{discovered:1b,id:'mystcraft:caves'}}}]}}",
              "link_panel period/half phase/zenith celestial/sun feature/caves");
    assert_contains(result.text, "name: A");
    assert_contains(result.said, "slot 3: the modifiers inside this page");
    assert_contains(result.said, "slot 4: the game added this page");
    assert_contains(check("{id:'mystcraft:folder',components:{'mystcraft:item_title':B,'mystcraft:"
                          "slot_pages':[{slot:1,stack:" FLAT "},{slot:0,stack:" PANEL "}]}}",
                          PAIR)
                        .text,
                    "name: B");
}

#define SC_PANEL                                                                                   \
    "{id:'mystcraft-sc:page',components:{'mystcraft-sc:page_data':{link_panel:1b,link_properties:" \
    "[a]}}}"
#define SC_FLAT                                                                                    \
    "{id:'mystcraft-sc:page',components:{'mystcraft-sc:page_data':{link_panel:0b,symbol:'"         \
    "mystcraft-sc:terrain_flat'}}}"

TEST(the_fabric_port_has_three_layouts_and_its_own_ids)
{
    const Imported result =
        check("{id:'mystcraft-sc:agebook',components:{'mystcraft-sc:agebook_data':{pages:[" SC_PANEL
              "," SC_FLAT ",{id:'mystcraft-sc:page'},{components:{d:{symbol:celestial_moon_dark}}}]"
              ",display_name:A,seed:5L}}}",
              PAIR " blank ?");
    assert_contains(result.text, "name: A\nseed: 5");
    assert_contains(result.said, "took \"celestial_moon_dark\" for Legacy's Dark Moon");
    check("{components:{'mystcraft-sc:folder_data':[{slot:4,stack:" SC_FLAT "},{stack:" SC_PANEL
          "}]}}",
          PAIR);
    assert_contains(check("{id:'mystcraft-sc:book_binder',PageCount:2,Page1:" SC_FLAT
                          ",Page0:" SC_PANEL ",PendingTitle:B}",
                          PAIR)
                        .text,
                    "name: B");
    check("{components:{'mystcraft-sc:portfolio_data':{pages:[" SC_PANEL "," SC_FLAT "]}}}",
          "none");
    check("{components:{'mystcraft_ageless:biome_symbols':{biomes:['minecraft:plains','minecraft:"
          "desert']}}}",
          "none");
}

TEST(any_key_will_do_for_a_list_of_pages)
{
    check("{things:[" FLAT "," FLAT "]}", "terrain/flat terrain/flat");
    assert_lacks(check("{a:{b:" IDS "}}", PAIR).text, "Legacy");
    check("{w:['rivencraft:link_panel','othermod:feature/volcano','','rivencraft:feature/new']}",
          "link_panel ? blank ?");
    check("{w:{'1':'rivencraft:terrain/flat','0':'rivencraft:link_panel'}}", PAIR);
    check("{slots:[{Slot:-128b,symbol:'rivencraft:terrain/"
          "flat'},{Slot:0b,symbol:'rivencraft:link_panel'}]}",
          PAIR);
    check("{w:[{index:1,page:'othermod:x'},{index:0,id:'rivencraft:link_panel'}]}", "link_panel ?");
    check("{w:[{id:'rivencraft:link_panel',count:1},{id:'rivencraft:page',count:1,components:{'a:b'"
          ":'rivencraft:terrain/flat'}}]}",
          PAIR);
    check("{id:'mod:book',components:{'minecraft:container':[{slot:0,item:" PANEL
          "},{slot:1,item:" FLAT "}]}}",
          PAIR);
    check("{pages:[" PANEL ",{id:'minecraft:stick',count:1}]}", "link_panel ?");
}

TEST(a_book_takes_no_name_or_seed_from_what_holds_it)
{
    const Imported result = check(
        "{Name:Steve,seed:1L,Inventory:[{id:'mod:backpack',components:{custom_name:Bag,'minecraft:"
        "container':[{slot:0,item:" FLAT
        "},{slot:1,item:{id:'mod:book',components:{owner:{name:Steve},'mod:writing':{pages:" IDS
        "}}}}]}}]}",
        PAIR);
    assert_null(result.input->book.name);
    assert_false(result.input->book.has_seed);
    assert_string_equal(
        result.input->listing.books[0].place,
        "...[0].components.minecraft:container[1].item.components.mod:writing.pages");
}

TEST(a_name_may_be_a_text_component)
{
    assert_contains(
        check("{components:{'minecraft:custom_name':'\"Riven\"',w:" IDS "}}", PAIR).text,
        "name: Riven\n");
    assert_contains(
        check("{tag:{display:{Name:'{\"text\":\"Ri\",\"extra\":[\"ven\"]}'},w:" IDS "}}", PAIR)
            .text,
        "name: Riven\n");
    assert_contains(check("{components:{custom_name:{text:Riven,italic:0b},w:" IDS "}}", PAIR).text,
                    "name: Riven\n");
}

TEST(modified_utf8_is_decoded)
{
    const Span nbt = game_nbt("{title:'\xED\xA0\xBD\xED\xB3\x96 \xC3\xA9\nseed: 1',w:" IDS "}");
    assert_contains(imported(game_file("raw", nbt)).text, "name: \U0001F4D6 \u00E9 seed: 1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agedata_gives_what_was_written),
        cmocka_unit_test(the_oldest_agedata_has_numbered_symbols_and_no_panel),
        cmocka_unit_test(legacy_ids_of_each_version_become_their_counterparts),
        cmocka_unit_test(a_descriptive_book_holds_whole_stacks),
        cmocka_unit_test(a_folder_is_sorted_by_its_keys),
        cmocka_unit_test(a_binder_holds_a_book_in_the_making),
        cmocka_unit_test(loose_pages_and_collections_are_no_books),
        cmocka_unit_test(the_neoforge_port_wraps_legacy_keys),
        cmocka_unit_test(reborn_keeps_modifiers_inside_their_page),
        cmocka_unit_test(the_fabric_port_has_three_layouts_and_its_own_ids),
        cmocka_unit_test(any_key_will_do_for_a_list_of_pages),
        cmocka_unit_test(a_book_takes_no_name_or_seed_from_what_holds_it),
        cmocka_unit_test(a_name_may_be_a_text_component),
        cmocka_unit_test(modified_utf8_is_decoded),
    };
    return RUN_TESTS(tests);
}
