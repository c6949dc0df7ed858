/* odds, find and pin. */
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define ARENA fixture_arena()

static const char RANDOM[] = "link_panel\n";

TEST(json_counts_ages_and_leaves_out_zeros)
{
    const char *out =
        BINDER("link_panel\nflat\nplains x2\ntiled\nzero\nsun\nstar_fissure\nbastions", "odds", "-",
               "-n", "50", "--json", "--where=sky=overworld")
            .out;
    static const char *const FIELDS[][2] = {
        {"samples", "50"},
        {"terrain", "{\"rivencraft:flat\":50}"},
        {"controller", "{\"tiled\":50}"},
        {"season", "{}"},
        {"sky", "{\"overworld\":50}"},
        {"biomes", "{\"minecraft:plains\":50}"},
        {"biome_count", "{\"1\":50}"},
        {"features", "{\"star_fissure\":50}"},
        {"structures", "{\"bastions\":50}"},
        {"stopped_time", "50"},
        {"instability", "{\"100\":50}"},
        {"matching", "50"},
    };
    for (int32_t i = 0; i < COUNT_OF(FIELDS); i++)
        assert_string_equal(json_at(out, FIELDS[i][0]), FIELDS[i][1]);
}

TEST(odds_are_the_compilers_own_draws)
{
    for (int32_t seed = -3; seed < 3; seed++) {
        const char *text = text_format(ARENA, "%d", seed);
        const char *plan = BINDER(RANDOM, "compile", "-", "--seed", text).out;
        const char *odds = BINDER(RANDOM, "odds", "-", "-n1", "--from", text, "--json").out;
        assert_contains(json_at(odds, "terrain"), json_at(plan, "age.terrain"));
        assert_contains(json_at(odds, "weather"), json_at(plan, "age.weather"));
        assert_contains(json_at(odds, "biomes"), json_at(plan, "age.biomes.0"));
    }
    assert_string_equal(BINDER(RANDOM, "odds", "-", "--json", "--threads=1").out,
                        BINDER(RANDOM, "odds", "-", "--json", "--threads=3").out);
}

TEST(the_chart_states_its_error_and_tells_rare_from_impossible)
{
    const char *out =
        BINDER(RANDOM, "odds", "-", "--where", "material=tnt", "--where", "day=1.5").out;
    assert_contains(out, "at most 0.31 points");
    assert_contains(out, "█");
    assert_true(
        text_starts_with(out, "Matching material=tnt and day=1.5: never in 100,000 seeds\n"));
    assert_lacks(out, "impossible");
    assert_contains(BINDER("link_panel\nrocks", "odds", "-", "--where", "terrain=void").out,
                    "impossible");
    assert_contains(BINDER(RANDOM, "odds", "-", "--where", "time=stopped").out, "about 1 Age in 7");
    assert_lacks(run_shell("echo link_panel | LC_ALL=C binder odds -").out, "█");
}

TEST(bad_counts_and_rejected_books_are_refused)
{
    assert_contains(BINDER(RANDOM, "odds", "-", "-n", "0").err, "whole number from 1");
    assert_int_equal(BINDER(RANDOM, "odds", "-", "--threads", "many").status, 2);
    assert_int_equal(BINDER(RANDOM, "odds", "-", "--where", "moon=full").status, 2);
    assert_int_equal(BINDER(RANDOM, "find", "-").status, 2);
    assert_int_equal(BINDER("link_panel\nvoid\nrocks", "odds", "-").status, 1);
    assert_int_equal(BINDER("link_panel\nvoid\nrocks", "pin", "-").status, 1);
}

TEST(find_gives_the_first_seeds_in_order)
{
    char *rest = text_copy(ARENA, BINDER(RANDOM, "find", "-", "--where=terrain=island",
                                         "--where=weather=storm", "--from=100")
                                      .out);
    const char *last = "";
    int32_t count = 0;
    for (const char *seed = text_next_line(&rest); seed; seed = text_next_line(&rest), count++)
        last = seed;
    assert_int_equal(count, 10);
    assert_string_equal(json_at(BINDER(RANDOM, "compile", "-", "--seed", last).out, "age.terrain"),
                        "\"rivencraft:island\"");
    const char *span = text_format(ARENA, "-n%ld", strtol(last, NULL, 10) - 99);
    assert_string_equal(json_at(BINDER(RANDOM, "odds", "-", "--where=terrain=island",
                                       "--where=weather=storm", "--from=100", span, "--json")
                                    .out,
                                "matching"),
                        "10");

    const Outcome none =
        BINDER(RANDOM, "find", "-", "--where=material=tnt", "--where=day=1.5", "-n9000");
    assert_int_equal(none.status, 1);
    assert_contains(none.err, "never in 9,000 seeds");
}

TEST(a_found_age_is_pinned_with_its_cost_and_limits)
{
    const Outcome pinned =
        BINDER(RANDOM, "find", "-", "--where=lighting=bright", "--where=terrain=flat",
               "--where=feature!=star_fissure", "--where=feature!=crystal_formations",
               "--where=time!=stopped", "--pin");
    assert_contains(pinned.err, "instability goes from 0 to 500");
    assert_contains(pinned.err, "No page holds a day of");
    assert_contains(pinned.err, "No page says \"no features\"");
    assert_string_equal(
        json_at(BINDER(pinned.out, "compile", "-", "--seed=99").out, "age.lighting"), "\"bright\"");
    assert_string_equal(BINDER(pinned.out, "pin", "-").out, pinned.out);
}

/* The first line on the pipe shows that the search is under way, and that its handler is set. */
TEST(ctrl_c_ends_a_long_run_cleanly)
{
    const char *book = fixture_file("random.book", RANDOM);
    int ends[2];
    require(pipe(ends) == 0);
    const pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        execl(fixture_build_path("binder"), "binder", "find", book, "--where=terrain=void",
              "-n99999999999", "--count=99999999999", NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    FILE *output = fdopen(ends[0], "r");
    char line[64] = "";
    require(output && fgets(line, sizeof line, output) && kill(child, SIGINT) == 0);
    while (fgets(line, sizeof line, output))
        assert_true(text_ends_with(line, "\n"));
    fclose(output);
    int status = 0;
    assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status) &&
                WTERMSIG(status) == SIGINT);
    assert_string_equal(line, "binder: interrupted\n");
}

/* On a terminal, the progress line shows that the count is under way. */
TEST(ctrl_c_prints_what_odds_has_counted_and_then_ends_a_shells_loop)
{
    const char *book = fixture_file("random.book", RANDOM);
    const char *output = fixture_file("counts.json", "");
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    require(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const int screen = open(ptsname(terminal), O_WRONLY | O_NOCTTY);
    const pid_t child = fork();
    if (child == 0) {
        dup2(screen, STDERR_FILENO);
        dup2(open(output, O_WRONLY), STDOUT_FILENO);
        execl(fixture_build_path("binder"), "binder", "odds", book, "-n99999999999", "--threads=1",
              "--json", NULL);
        _exit(EXIT_FAILURE);
    }
    close(screen);
    char shown = 0;
    int status = 0;
    require(read(terminal, &shown, 1) == 1 && kill(child, SIGINT) == 0);
    while (read(terminal, &shown, 1) == 1)
        continue;
    assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status) &&
                WTERMSIG(status) == SIGINT);
    assert_true(strtod(json_at(fixture_read(output), "samples"), NULL) > 0);
    close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_counts_ages_and_leaves_out_zeros),
        cmocka_unit_test(odds_are_the_compilers_own_draws),
        cmocka_unit_test(the_chart_states_its_error_and_tells_rare_from_impossible),
        cmocka_unit_test(bad_counts_and_rejected_books_are_refused),
        cmocka_unit_test(find_gives_the_first_seeds_in_order),
        cmocka_unit_test(a_found_age_is_pinned_with_its_cost_and_limits),
        cmocka_unit_test(ctrl_c_ends_a_long_run_cleanly),
        cmocka_unit_test(ctrl_c_prints_what_odds_has_counted_and_then_ends_a_shells_loop),
    };
    return RUN_TESTS(tests);
}
