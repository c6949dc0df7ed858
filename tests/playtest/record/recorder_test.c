#include "playtest/record/recorder.h"

#include "base/io/file.h"
#include "base/text/text.h"
#include "playtest/record/visit.h"
#include "tests/playtest/sample_visits.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#include <signal.h>
#include <sys/resource.h>

static const char *written(const char *folder)
{
    return fixture_read(sample_path(folder));
}

static Visit read_back(const char *text, size_t size)
{
    Visit visit;
    Error error;
    require(
        visit_read(text_slice(fixture_arena(), text, size), size, fixture_arena(), &visit, &error));
    return visit;
}

static VisitMention mention_of(const char *folder, const char *name)
{
    const Visit visit = read_back(written(folder), strlen(written(folder)));
    for (int32_t i = 0; i < visit.mention_count; i++)
        if (text_equal(visit.mentions[i].name, name))
            return visit.mentions[i];
    return (VisitMention){0};
}

TEST(each_line_is_on_the_disk_as_it_happens)
{
    sample_clock = 5000000;
    Recorder *recorder = sample_recorder("a", VISIT_AS_IN_GAME);
    assert_true(text_starts_with(written("a"), "{\"format\":\"binder-visit\",\"version\":1,"));
    assert_contains(written("a"), "\"mode\":\"as-in-game\"}\n");
    sample_change(recorder, 3, HAPPENING_EDIT, "Eternal Rain;Flat World");
    assert_contains(written("a"), "{\"t\":3,\"event\":\"edit\"");
    assert_contains(written("a"), "\"rivencraft:weather/rain\",\"rivencraft:terrain/flat\"]}\n");
    assert_contains(written("a"), "\"event\":\"met\",\"code\":\"out-of-order\"");
    recorder_close(recorder, "idle");
    assert_true(text_ends_with(written("a"), "{\"t\":3,\"event\":\"end\",\"text\":\"idle\"}\n"));
}

TEST(visits_that_begin_at_once_have_names_of_their_own)
{
    recorder_close(sample_recorder("laptop-1", VISIT_ASSISTED), "closed");
    recorder_close(sample_recorder("laptop-2", VISIT_ASSISTED), "closed");
    assert_string_not_equal(text_last_part(sample_path("laptop-1")),
                            text_last_part(sample_path("laptop-2")));
}

TEST(a_diagnostic_has_the_fate_of_its_last_coming)
{
    Recorder *recorder = sample_recorder("b", VISIT_ASSISTED);
    sample_change(recorder, 1, HAPPENING_EDIT, "Eternal Rain;Flat World;Bright Lighting");
    sample_change(recorder, 4, HAPPENING_FIX, "Flat World;Eternal Rain;Bright Lighting");
    assert_int_equal(mention_of("b", "out-of-order").fate, FATE_BY_KEY);
    assert_near(mention_of("b", "out-of-order").seconds, 4, 0);
    sample_change(recorder, 1, HAPPENING_UNDO, "Eternal Rain;Flat World;Bright Lighting");
    assert_int_equal(mention_of("b", "out-of-order").fate, FATE_LEFT);
    sample_change(recorder, 7, HAPPENING_EDIT, "Flat World;Bright Lighting");
    assert_int_equal(mention_of("b", "out-of-order").fate, FATE_BY_HAND);
    assert_near(mention_of("b", "out-of-order").seconds, 7, 0);

    record_book(recorder, fixture_bind("Link Panel"), NULL, NULL);
    assert_contains(mention_of("b", "bright-lighting").example, "Bright Lighting");
    assert_int_equal(mention_of("b", "bright-lighting").fate, FATE_LEFT);
    assert_null(mention_of("b", "rivencraft:terrain/flat").name);
    recorder_close(recorder, "closed");
}

TEST(a_fatal_page_that_hides_an_override_does_not_mend_it)
{
    Recorder *recorder = sample_recorder("c", VISIT_ASSISTED);
    sample_change(recorder, 1, HAPPENING_EDIT, "Jungle;Single Biome Distribution;Villages");
    sample_change(recorder, 1, HAPPENING_EDIT, "Jungle;Single Biome Distribution;Villages;what");
    assert_non_null(mention_of("c", "biome-override").name);
    assert_int_equal(mention_of("c", "biome-override").fate, FATE_LEFT);
    recorder_close(recorder, "closed");
}

/* A dash erases a letter. */
static void type(Recorder *recorder, const char *keys)
{
    char box[64] = "";
    for (size_t length = 0; *keys; keys++) {
        if (*keys == '-')
            box[--length] = '\0';
        else
            box[length++] = *keys;
        sample_clock += 100;
        record_query(recorder, box, 0);
        recorder_tick(recorder);
    }
}

TEST(only_the_queries_that_were_meant_are_kept)
{
    Recorder *recorder = sample_recorder("d", VISIT_ASSISTED);
    type(recorder, "dragp-on------unicorn");
    assert_int_equal(recorder_tick(recorder), 1500);
    sample_clock += 1500;
    assert_int_equal(recorder_tick(recorder), NONE);
    const Visit visit = read_back(written("d"), strlen(written("d")));
    assert_int_equal(visit.mention_count, 2);
    assert_string_equal(visit.mentions[0].name, "dragon");
    assert_string_equal(visit.mentions[1].name, "unicorn");
    record_query(recorder, "", 0);
    record_query(recorder, "rain", 3);
    recorder_close(recorder, "closed");
    assert_contains(written("d"), "\"text\":\"rain\",\"found\":3");
    assert_int_equal(read_back(written("d"), strlen(written("d"))).mention_count, 2);
}

TEST(what_a_full_disk_refuses_is_written_once_there_is_room)
{
    Recorder *recorder = sample_recorder("e", VISIT_ASSISTED);
    struct rlimit usual;
    require(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    signal(SIGXFSZ, SIG_IGN);
    require(setrlimit(RLIMIT_FSIZE, &(struct rlimit){120, usual.rlim_max}) == 0);
    record_note(recorder, HAPPENING_REMARK, "a remark that is too long for the room that is left");
    const char *trouble = recorder_trouble(recorder);
    require(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    assert_non_null(trouble);
    assert_int_equal(strlen(written("e")), 120);

    record_note(recorder, HAPPENING_REMARK, "another");
    assert_null(recorder_trouble(recorder));
    const Visit visit = read_back(written("e"), strlen(written("e")));
    assert_int_equal(visit.damaged_lines, 0);
    assert_int_equal(visit.mention_count, 2);
    recorder_close(recorder, "closed");
}

TEST(a_record_that_is_cut_anywhere_counts_as_far_as_it_goes)
{
    Recorder *recorder = sample_recorder("f", VISIT_ASSISTED);
    sample_change(recorder, 1, HAPPENING_EDIT, "Eternal Rain;Flat World");
    record_note(recorder, HAPPENING_REMARK, "größer?");
    recorder_close(recorder, "closed");
    const char *text = written("f");
    int32_t whole_lines = 0;
    for (size_t size = strcspn(text, "\n") + 1; size < strlen(text); size++) {
        whole_lines += text[size] == '\n';
        const Visit visit = read_back(text, size);
        assert_int_equal(visit.lines, whole_lines);
        assert_int_equal(visit.damaged_lines, text[size] != '\n' && text[size - 1] != '\n');
        assert_int_equal(visit.ended, size == strlen(text) - 1);
    }
}

TEST(a_folder_that_cannot_be_made_is_refused)
{
    Error error;
    assert_false(recorder_prepare(fixture_file("plain", "text"), &error));
    assert_contains(error.message, "plain");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_is_on_the_disk_as_it_happens),
        cmocka_unit_test(visits_that_begin_at_once_have_names_of_their_own),
        cmocka_unit_test(a_diagnostic_has_the_fate_of_its_last_coming),
        cmocka_unit_test(a_fatal_page_that_hides_an_override_does_not_mend_it),
        cmocka_unit_test(only_the_queries_that_were_meant_are_kept),
        cmocka_unit_test(what_a_full_disk_refuses_is_written_once_there_is_room),
        cmocka_unit_test(a_record_that_is_cut_anywhere_counts_as_far_as_it_goes),
        cmocka_unit_test(a_folder_that_cannot_be_made_is_refused),
    };
    return RUN_TESTS(tests);
}
