/* Whole inputs in tests/cases, each beside its NAME.expected, through the real program. */
#include "base/io/file.h"
#include "base/limits.h"
#include "tests/import/outcome.h"
#include "tests/support/run.h"

#include <glib.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

typedef void (*Check)(const char *input, char *expected);

static void for_each_case(const char *folder, Check check)
{
    glob_t found;
    require(glob(fixture_source_path(TEXT_JOIN(fixture_arena(), "tests/cases/", folder, "/*")), 0,
                 NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *input = found.gl_pathv[i];
        const char *stem =
            text_slice(fixture_arena(), input, (size_t)(strrchr(input, '.') - input));
        Bytes bytes = {0};
        Error error;
        if (text_ends_with(input, ".expected"))
            continue;
        require(file_read(TEXT_JOIN(fixture_arena(), stem, ".expected"), MEBIBYTE, &bytes, &error));
        check(input, bytes.data);
        free(bytes.data);
    }
    globfree(&found);
}

/* The full IDs of a book file's pages, or "?", each on a line. */
static const char *ids_of(const char *text)
{
    const Book *book = &imported_text(text).input->book;
    const char *ids = "";
    for (Slot slot = 0; slot < book->count; slot++)
        ids = TEXT_JOIN(
            fixture_arena(), ids,
            book->leaves[slot].page == NONE ? "?" : book_page_id(fixture_catalog(), book, slot),
            "\n");
    return ids;
}

static void assert_same(const char *input, const char *got, const char *wanted)
{
    if (!text_equal(got, wanted))
        fail_msg("%s gives\n%s\nand not\n%s", input, got, wanted);
}

/* The expectation is "status N", or the pages, after the seed if that matters. */
static void check_pages(const char *input, char *expected)
{
    const Outcome run = BINDER(NULL, "import", input);
    if (text_starts_with(expected, "seed:"))
        assert_contains(run.out, text_next_line(&expected));
    assert_same(input,
                run.status ? text_format(fixture_arena(), "status %d\n", run.status)
                           : ids_of(run.out),
                expected);
}

static const char *joined(const cJSON *list, const char *before, const char *after)
{
    const char *text = "";
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list)
        text = TEXT_JOIN(fixture_arena(), text, before, item->valuestring, after);
    return text;
}

static void assert_matches(const char *input, const char *text, const cJSON *patterns, bool wanted)
{
    const cJSON *pattern = NULL;
    cJSON_ArrayForEach (pattern, patterns)
        if (g_regex_match_simple(pattern->valuestring, text, G_REGEX_CASELESS, 0) != wanted)
            fail_msg("%s: \"%s\" is %s:\n%s", input, pattern->valuestring,
                     wanted ? "missing in" : "in", text);
}

static void check_ticket(const char *input, char *expected)
{
    const cJSON *want = parsed_json(expected);
    const cJSON *status = json_field(want, "status");
    const char *command = TEXT_JOIN(fixture_arena(), "binder import '", input, "'",
                                    joined(json_field(want, "options"), " ", ""));
    const Outcome run = run_shell(command);
    if (run.status != (status ? status->valueint : 0))
        fail_msg("%s has the status %d:\n%s%s", input, run.status, run.out, run.err);
    assert_matches(input, run.err, json_field(want, "message_has"), true);
    if (status)
        return;
    assert_same(input, ids_of(run.out), joined(json_field(want, "pages"), "", "\n"));
    const Book *book = &imported_text(run.out).input->book;
    const cJSON *mods = json_field(json_field(want, "headers"), "mods");
    assert_same(input, strings_join(fixture_arena(), &book->mods, ", "),
                mods ? mods->valuestring : "");
    assert_same(input, book->mod_version,
                cJSON_GetStringValue(json_field(json_field(want, "headers"), "mod-version")));
    if (json_field(want, "fixed"))
        assert_same(input, ids_of(BINDER(run.out, "fix", "-", "--drop-rejected").out),
                    joined(json_field(want, "fixed"), "", "\n"));
    if (!json_field(want, "reply_fits_chat"))
        return;
    const char *reply = run_shell(TEXT_JOIN(fixture_arena(), command, " --short")).out;
    assert_in_range(g_utf8_strlen(reply, -1), 1, 2000);
    assert_lacks(reply, "\n|");
    assert_matches(input, reply, json_field(want, "reply_has"), true);
    assert_matches(input, reply, json_field(want, "reply_lacks"), false);
}

TEST(typed_lists_give_their_pages)
{
    for_each_case("typed", check_pages);
}

TEST(saves_give_their_pages)
{
    for_each_case("saves", check_pages);
}

TEST(tickets_give_their_books_and_replies)
{
    for_each_case("tickets", check_ticket);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typed_lists_give_their_pages),
        cmocka_unit_test(saves_give_their_pages),
        cmocka_unit_test(tickets_give_their_books_and_replies),
    };
    return RUN_TESTS(tests);
}
