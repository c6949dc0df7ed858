#include "base/text/text.h"
#include "catalog/load/packs/mod_list.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

static const char *mods_of(const char *toml)
{
    const ModList mods = mod_list_parse(toml, fixture_arena());
    const char *text = "";
    for (int32_t i = 0; i < mods.count; i++)
        text = TEXT_JOIN(fixture_arena(), text, mods.items[i].id, "=", mods.items[i].name, ";");
    return text;
}

TEST(each_entry_counts_and_nothing_else)
{
    assert_string_equal(mods_of("\uFEFFmodLoader=\"javafml\" #mandatory\r\n"
                                "# [[mods]]\r\n"
                                "[[mods]] #mandatory\r\n"
                                "displayName=\"Biomes O' Plenty\"\r\n"
                                "description='''It's\r\n[[mods]]\r\nmodId=\"prose\"\r\n'''\r\n"
                                "authors=[\r\n[\"x\"],\r\n]\r\n"
                                "modId=\"biomesoplenty\" # modId=\"old\"\r\n"
                                "[[dependencies.biomesoplenty]]\r\n"
                                "    modId=\"sereneseasons\"\r\n"
                                "[[ \"mods\" ]]\r\n"
                                "credits=\"\"\"a \\\"\"\" b\"\"\"\"\r\n"
                                "'modId' = 'second_one'\r\n"
                                "[mods.extra]\r\n"
                                "modId=\"inner\""),
                        "biomesoplenty=Biomes O' Plenty;second_one=Second One;");
}

TEST(entries_may_stand_in_a_list)
{
    assert_string_equal(
        mods_of("mods = [\n { modId = 'mr_a', x = {modId = 'no'}, displayName = 'A' },\n"
                "{modId='b'}]\ndependencies = [{modId = 'c'}]"),
        "mr_a=A;b=B;");
}

TEST(a_template_or_a_torn_file_gives_no_false_mod)
{
    assert_string_equal(mods_of("[[mods]]\nmodId=\"${mod_id}\""), "");
    assert_string_equal(mods_of("[[mods]]\nmodId='a'\ndisplayName='${mod_name}'\nx='''"), "a=A;");
    assert_string_equal(mods_of("[mods]\nmodId='a'\n]]}= \"\\"), "");
}

TEST(a_written_list_reads_back)
{
    const Mod mods[] = {{"a", "\"A\" \\ #1", false}, {"b", "B", false}};
    assert_string_equal(mods_of(fixture_keep(mod_list_format(mods, 2))), "a=\"A\" \\ #1;b=B;");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_entry_counts_and_nothing_else),
        cmocka_unit_test(entries_may_stand_in_a_list),
        cmocka_unit_test(a_template_or_a_torn_file_gives_no_false_mod),
        cmocka_unit_test(a_written_list_reads_back),
    };
    return RUN_TESTS(tests);
}
