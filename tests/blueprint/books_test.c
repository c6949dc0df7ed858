/* Mastering into books, the bundled blueprints, and the masters that must never change. */
#include "tests/blueprint/trial.h"

#include "blueprint/batch_stats.h"

TEST(a_book_is_a_panel_and_the_flattened_pages_with_the_name_and_seed)
{
    Library *library = library_with("@blueprint A\n@property name = \" Two\\nlines # \"\n"
                                    "@property pages = ((sky/end ()) ((blank)) OpenMaster)\n@end\n"
                                    "@blueprint OpenMaster\n@property name = \"Unused\"\n"
                                    "@property pages = feature/caves\n@end");
    Book book = {0};
    Fault fault;
    require(library_master_book(library, "A", INT64_MIN, &book, &fault));
    assert_string_equal(fixture_pages(fixture_catalog(), &book),
                        "link_panel sky/end blank feature/caves");
    assert_string_equal(book.name, "Two lines #");
    assert_true(book.has_seed && book.seed == INT64_MIN);
    book_free(&book);
}

TEST(what_is_no_book_leaves_the_book_empty)
{
    Library *library = library_with("@blueprint None @end\n"
                                    "@blueprint Uses @property pages = (blank None) @end\n"
                                    "@blueprint Text @property pages = (blank \"Rocks\") @end\n"
                                    "@blueprint Name @property pages = () @property name = 7 @end");
    const Trial *trial = TRIALS(
        {"None", "t.bp:1:12: None has no pages property, so it makes no book"},
        {"Uses", "t.bp:2:35: None has no pages property to add"},
        {"Text", "t.bp:3:35: pages can hold only pages and blueprints, not the text \"Rocks\""},
        {"Name", "t.bp:4:55: the name of a book must be text, not the number 7"},
        {"FrozenAeg", "FrozenAeg is not defined; did you mean FrozenAge?"});
    for (; trial->text; trial++) {
        Book book = {0};
        Fault fault;
        assert_false(library_master_book(library, trial->text, 0, &book, &fault));
        assert_contains(fault.error.message, trial->outcome);
        assert_true(book.count == 0 && !book.name && !book.has_seed);
    }
}

TEST(a_blueprint_among_pages_is_mastered_anew_at_each_use_but_globals_are_shared)
{
    Library *library =
        library_with("@global shared = (pick [role:material])\n"
                     "@blueprint OpenMaster\n@property own = (pick [role:material])\n"
                     "@property pages = (&own &own $shared)\n@end\n@blueprint Pair @property pages "
                     "= (OpenMaster OpenMaster) @end\n"
                     "@blueprint A @property pages = ($shared (repeat 20 Pair)) @end");
    Book book = {0};
    Fault fault;
    require(library_master_book(library, "A", 5, &book, &fault) && book.count == 122);
    bool *seen = ARENA_NEW(fixture_arena(), bool, fixture_catalog()->page_count);
    int32_t different = 0;
    for (const Leaf *part = book.leaves + 2; part < book.leaves + book.count; part += 3) {
        assert_int_equal(part[0].page, part[1].page);
        assert_int_equal(part[2].page, book.leaves[1].page);
        different += !seen[part->page];
        seen[part->page] = true;
    }
    assert_true(different > 30);
    book_free(&book);
}

TEST(designs_are_the_blueprints_with_pages)
{
    Library *library = library_with(
        "@blueprint 1a @property description = \"First\" @property pages = () @end\n"
        "@blueprint 1b : 1a @end\n@blueprint 1c : 1a @property description = (str 1) @end\n"
        "@blueprint 1d @end\n@blueprint 1e : 1e @property pages = () @end");
    const Designs designs = library_designs(library, fixture_arena());
    const char *listed = "";
    for (int32_t i = 0; i < designs.count; i++)
        if (designs.items[i].provenance == PROVENANCE_FILE)
            listed = JOINED(listed, designs.items[i].name, "/", designs.items[i].description, "/",
                            designs.items[i].path, " ");
    assert_string_equal(listed, "1a/First/t.bp 1b/First/t.bp 1c//t.bp 1e//t.bp ");
}

static Harvest harvest_of(Library *library, const Catalog *catalog, const char *name, int64_t seeds)
{
    Harvest harvest = {0};
    for (int64_t seed = 0; seed < seeds; seed++) {
        Book book = {0};
        Fault fault;
        if (!library_master_book(library, name, seed, &book, &fault))
            fail_msg("%s", fault.error.message);
        Binding *binding = bind_book(catalog, &book);
        harvest_add(&harvest, binding, NULL);
        binding_free(binding);
        book_free(&book);
    }
    return harvest;
}

static void assert_bundled_bind(const Catalog *catalog)
{
    Library *library = library_in(catalog, "");
    const Designs designs = library_designs(library, fixture_arena());
    assert_true(designs.count >= 6);
    for (const Design *design = designs.items; design < designs.items + designs.count; design++) {
        Harvest harvest = harvest_of(library, catalog, design->name, 1000);
        assert_true(strlen(design->description) > 0);
        if (harvest.rejected.books > 0)
            fail_msg("%s is rejected for seed %d", design->name, (int)harvest.rejected.first_seed);
        /* A themed book is also complete and stable. */
        Code codes[CODE_COUNT];
        if (design->provenance == PROVENANCE_BUNDLED && !text_equal(design->name, "Wildcard") &&
            harvest_commonest(&harvest, codes) > 0)
            fail_msg("%s has %s", design->name, CODES[codes[0]].name);
        harvest_free(&harvest);
    }
}

TEST(every_bundled_blueprint_binds_for_a_thousand_seeds)
{
    assert_bundled_bind(fixture_catalog());
    assert_bundled_bind(fixture_catalog_with(fixture_source_path("docs/example-pack")));
}

TEST(a_files_definitions_win_and_change_no_other_bundled_blueprint)
{
    const Designs bundled = library_designs(library_with(""), fixture_arena());
    StringList names = {0};
    for (int32_t i = 0; i < bundled.count; i++)
        strings_add(&names, bundled.items[i].name);
    for (int32_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        Library *library = library_with("");
        const char *before = written(library, name, 3);
        const char *others =
            "@function pick ($x) = 0\n@function if ($x) = 0\n@blueprint Age @end\n";
        for (int32_t other = 0; other < names.count; other++)
            if (other != i)
                others = JOINED(others, "@blueprint ", names.items[other], " : Age @end\n");
        assert_string_equal(try_loading(library, others), "");
        assert_string_equal(written(library, name, 3), before);
        assert_string_equal(mastered(library, names.items[(i + 1) % names.count], 3), "{}");
    }
    strings_free(&names);
}

TEST(a_harvest_counts_each_book_once_for_each_thing)
{
    Library *library =
        library_with("@blueprint A @property pages = (pick ((angle/north angle/east) () "
                     "(repeat 2 lighting/bright) lighting/bright)) @end");
    Harvest harvest = harvest_of(library, fixture_catalog(), "A", 400);
    require(harvest.score_count == 3);
    assert_int_equal(harvest.scores[0].instability, 0);
    assert_int_equal(harvest.scores[1].instability, 500);
    assert_int_equal(harvest.scores[2].instability, 1500);
    assert_int_equal(harvest.codes[CODE_UNSUPPORTED_EFFECT].books, harvest.rejected.books);
    assert_int_equal(harvest.codes[CODE_BRIGHT_LIGHTING].books + harvest.rejected.books,
                     400 - harvest.scores[0].incidence.books);
    assert_contains(written(library, "A", harvest.rejected.first_seed), "angle/north");
    harvest_free(&harvest);
}

TEST(the_first_format_still_loads_and_masters_the_same)
{
    Library *library =
        library_with(fixture_read(fixture_source_path("tests/fixtures/format-1.bp")));
    const char *masters = "";
    static const int64_t SEEDS[] = {0, 1, -4172144997902289642, INT64_MAX};
    for (int32_t i = 0; i < COUNT_OF(SEEDS); i++) {
        Fault fault;
        const char *json =
            outcome_of(library_master_json(library, "Tundra", SEEDS[i], &fault), &fault);
        masters = JOINED(masters, json, "\n", written(library, "Tundra", SEEDS[i]), "\n");
    }
    assert_string_equal(masters,
                        fixture_read(fixture_source_path("tests/fixtures/format-1.masters")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_book_is_a_panel_and_the_flattened_pages_with_the_name_and_seed),
        cmocka_unit_test(what_is_no_book_leaves_the_book_empty),
        cmocka_unit_test(
            a_blueprint_among_pages_is_mastered_anew_at_each_use_but_globals_are_shared),
        cmocka_unit_test(designs_are_the_blueprints_with_pages),
        cmocka_unit_test(every_bundled_blueprint_binds_for_a_thousand_seeds),
        cmocka_unit_test(a_files_definitions_win_and_change_no_other_bundled_blueprint),
        cmocka_unit_test(a_harvest_counts_each_book_once_for_each_thing),
        cmocka_unit_test(the_first_format_still_loads_and_masters_the_same),
    };
    return RUN_TESTS(tests);
}
