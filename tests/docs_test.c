/*
 * Runs the manual. In each page, a fence with title=NAME is saved as that file, and each "$ " line
 * of a console fence must print the lines after it, where "..." stands for any lines.
 */
#include "base/io/walk.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#include <string.h>
#include <unistd.h>

typedef struct Lines {
    char **items;
    int32_t count;
} Lines;

static int32_t commands_run;

static Lines lines_of(const char *text)
{
    char *rest = text_copy(fixture_arena(), text);
    Lines lines = {ARENA_NEW(fixture_arena(), char *, strlen(text) + 1), 0};
    for (char *line = text_next_line(&rest); line; line = text_next_line(&rest))
        lines.items[lines.count++] = line;
    return lines;
}

/* Markdown does not keep tabs or trailing spaces well, so spacing is not compared. */
static bool same_line(const char *a, const char *b)
{
    return text_equal(unicode_fold(fixture_arena(), a), unicode_fold(fixture_arena(), b));
}

static bool matches(char *const *wanted, int32_t wanted_count, char *const *got, int32_t got_count)
{
    if (wanted_count == 0)
        return got_count == 0;
    if (same_line(*wanted, "..."))
        return matches(wanted + 1, wanted_count - 1, got, got_count) ||
               (got_count > 0 && matches(wanted, wanted_count, got + 1, got_count - 1));
    return got_count > 0 && same_line(*wanted, *got) &&
           matches(wanted + 1, wanted_count - 1, got + 1, got_count - 1);
}

static void run_transcript(const char *folder, char *const *lines, int32_t count)
{
    for (int32_t at = 0, end = 0; at < count; at = end) {
        require(text_starts_with(lines[at], "$ "));
        const char *command = lines[at] + 2;
        while (text_ends_with(command, "\\") && at + 1 < count)
            command = TEXT_JOIN(fixture_arena(), command, "\n", lines[++at]);
        for (end = at + 1; end < count && !text_starts_with(lines[end], "$ ");)
            end++;
        const Outcome outcome =
            run_shell(TEXT_JOIN(fixture_arena(), "exec 2>&1; cd ", folder, "; ", command));
        const Lines got = lines_of(outcome.out);
        if (!matches(lines + at + 1, end - at - 1, got.items, got.count))
            fail_msg("%s: $ %s\nprinted:\n%s", folder, command, outcome.out);
        commands_run++;
    }
}

static void save_fence(const char *path, char *const *lines, int32_t count)
{
    const char *text = "";
    for (int32_t i = 0; i < count; i++)
        text = TEXT_JOIN(fixture_arena(), text, lines[i], "\n");
    fixture_file(path, text);
}

static void check_links(const char *page, const char *line)
{
    const char *folder = text_slice(fixture_arena(), page, (size_t)(strrchr(page, '/') + 1 - page));
    for (const char *link = strstr(line, "]("); link; link = strstr(link + 2, "](")) {
        const char *target = text_slice(fixture_arena(), link + 2, strcspn(link + 2, "#)"));
        if (!strchr(target, ':') && access(TEXT_JOIN(fixture_arena(), folder, target), F_OK) != 0)
            fail_msg("%s links to %s, which does not exist", page, target);
    }
}

static void run_page(const char *page)
{
    const char *folder = text_last_part(page);
    const char *copy = text_format(fixture_arena(), "mkdir %s && cp -R '%s' %s && chmod -R u+w %s",
                                   folder, fixture_source_path("docs"), folder, folder);
    require(run_shell(copy).status == 0);
    const Lines lines = lines_of(fixture_read(page));
    for (int32_t at = 0; at < lines.count; at++) {
        const char *opening = lines.items[at];
        if (!text_starts_with(opening, "```")) {
            check_links(page, opening);
            continue;
        }
        const int32_t first = at + 1;
        for (at = first; at < lines.count && !text_starts_with(lines.items[at], "```");)
            at++;
        const char *title = strstr(opening, "title=");
        if (title)
            save_fence(TEXT_JOIN(fixture_arena(), folder, "/", title + strlen("title=")),
                       lines.items + first, at - first);
        else if (text_equal(opening, "```console"))
            run_transcript(folder, lines.items + first, at - first);
    }
}

static bool visit_page(const Member *member, void *context, Error *error)
{
    (void)context;
    (void)error;
    if (text_ends_with(member->path, ".md"))
        run_page(member->disk_path);
    return true;
}

TEST(the_readme_does_what_it_says)
{
    commands_run = 0;
    run_page(fixture_source_path("README.md"));
    assert_true(commands_run > 0);
}

TEST(the_manual_does_what_it_says)
{
    Error error;
    commands_run = 0;
    assert_true(walk_folder(fixture_source_path("docs"), visit_page, NULL, &error));
    assert_true(commands_run > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_readme_does_what_it_says),
        cmocka_unit_test(the_manual_does_what_it_says),
    };
    return RUN_TESTS(tests);
}
