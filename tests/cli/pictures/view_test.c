/* `binder view`, as a user runs it. Its Ages are mostly of the Void, which is quick to build. */
#include "base/io/file.h"
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#include <png.h>
#include <unistd.h>

static const char RIFT[] =
    "name: Rift\nseed: "
    "7\nlink_panel\nterrain/void\nweather/off\ncelestial/sun\nstar_fissure\nmineshafts x2\n";
static const char STILL[] =
    "name: Still\nseed: 7\nlink_panel\nterrain/void\nperiod/zero\nphase/zenith\ncelestial/sun\n";
static const char REJECTED[] = "link_panel\nDessert\n";

/* In RGB, until the test program ends. */
static const uint8_t *read_png(const char *name, png_image *png)
{
    *png = (png_image){.version = PNG_IMAGE_VERSION};
    require(png_image_begin_read_from_file(png, fixture_path(name)));
    png->format = PNG_FORMAT_RGB;
    uint8_t *pixels = arena_allocate(fixture_arena(), (size_t)png->width * png->height, 3);
    require(png_image_finish_read(png, NULL, pixels, 0, NULL));
    return pixels;
}

static int write_books(void **state)
{
    (void)state;
    fixture_file("books/rift.book", RIFT);
    fixture_file("books/still.book", STILL);
    fixture_file("books/notes.txt", "not a book");
    fixture_file("rejected.book", REJECTED);
    return 0;
}

TEST(png_and_ppm_hold_the_same_picture_and_the_caption_names_what_is_underground)
{
    const Outcome outcome =
        BINDER(NULL, "view", "books/rift.book", "--pixels", "33x20", "-o", "a.png");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "Underground: Mineshafts x2\nAn impression");
    assert_int_equal(BINDER(NULL, "view", "books/rift.book", "--pixels", "33X20", "-o", "a.PPM",
                            "--threads", "1")
                         .status,
                     0);
    assert_contains(BINDER(NULL, "view", "books/rift.book", "--pixels", "1x1", "-o", "a.jpg").err,
                    "is a PNG");
    png_image png;
    const uint8_t *pixels = read_png("a.png", &png);
    Bytes ppm;
    Error error;
    require(file_read(fixture_path("a.PPM"), 1 << 20, &ppm, &error) &&
            ppm.size == 13 + 33 * 20 * 3);
    assert_memory_equal(ppm.data, "P6\n33 20\n255\n", 13);
    assert_memory_equal(ppm.data + 13, pixels, ppm.size - 13);
    free(ppm.data);
    assert_int_equal(
        run_shell("binder view books/rift.book --pixels 33x20 -o - | cmp - a.png").status, 0);
}

TEST(the_json_gives_the_options_for_the_same_picture)
{
    const char *json = BINDER(NULL, "view", "books/rift.book", "--site", "Star Fissure", "--hour",
                              "17:30", "--pixels", "32x18", "-o", "a.ppm", "--json")
                           .out;
    const char *at = json_at(json, "at");
    assert_string_equal(json_at(json, "hour"), "17.5");
    assert_int_equal(BINDER(NULL, "view", "books/rift.book", "--at",
                            text_slice(fixture_arena(), at + 1, strlen(at) - 2), "--facing",
                            json_at(json, "facing"), "--hour", "17.5", "--pixels", "32x18", "-o",
                            "b.ppm")
                         .status,
                     0);
    assert_int_equal(run_shell("cmp a.ppm b.ppm").status, 0);
    assert_string_equal(
        BINDER(NULL, "view", "books/still.book", "--at", "-1, 2.5, 3", "--facing", "-90", "--json")
            .out,
        "{\"at\":[-1,2.5,3],\"facing\":270,\"hour\":12}\n");
}

TEST(frames_follow_one_another_and_differ)
{
    const Outcome outcome = run_shell(
        "binder view books/rift.book --pixels 16x9 --frames 3 > f.ppm && "
        "binder view books/rift.book --pixels 16x9 --frames 3 -o g.ppm > /dev/null && cmp f.ppm "
        "g.ppm && "
        "split -b 444 f.ppm f- && head -c 7 f-ac && ! cmp -s f-aa f-ab && ! test -e f-ad");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.out, "P6\n16 9");
}

TEST(a_postcard_has_room_for_its_words_and_a_terminal_gets_them_as_text)
{
    png_image png;
    assert_int_equal(
        BINDER(NULL, "view", "books/rift.book", "--pixels", "64x36", "--card", "-o", "card.png")
            .status,
        0);
    read_png("card.png", &png);
    assert_true(png.width > 400 && png.height > 150);
    const char *out =
        BINDER(NULL, "view", "books/rift.book", "--card", "--name", "\033[2JRift").out;
    assert_contains(out, "Link Panel, Void World, No Weather");
    assert_lacks(out, "\033");
    assert_true(strstr(out, "No Weather\n") && strstr(out, "*\n") &&
                strstr(out, "drawn from the seed"));
    assert_contains(
        BINDER(NULL, "view", "books/rift.book", "--graphics", "sixel", "--pixels", "16x9").out,
        "\033P");
    assert_contains(
        BINDER(NULL, "map", "books/rift.book", "--graphics", "kitty", "--pixels", "16").out,
        "\033_G");
}

TEST(a_sheet_takes_books_folders_and_seeds_and_goes_on_past_a_rejected_book)
{
    png_image png;
    const Outcome mixed = BINDER(NULL, "view", "books", "rejected.book", "--hour", "3", "--pixels",
                                 "300x200", "-o", "sheet.png", "--json");
    read_png("sheet.png", &png);
    assert_true(mixed.status == 1 && png.width == 300 && png.height == 200);
    assert_contains(mixed.err, "\"Dessert\" is not a page");
    assert_string_equal(json_at(mixed.out, "0.hour"), "3");
    assert_string_equal(json_at(mixed.out, "1.hour"), "12");
    assert_string_equal(json_at(mixed.out, "2.error"), "\"the book is rejected\"");
    const char *seeds = BINDER(NULL, "view", "books/rift.book", "--seeds", "2", "--json").out;
    assert_string_equal(
        json_at(seeds, "1.at"),
        json_at(BINDER(NULL, "view", "books/rift.book", "--seed", "8", "--json").out, "at"));
    const char *text = BINDER(NULL, "view", "books").out;
    assert_true(strstr(text, "Rift  ") && strstr(text, "  Still\n"));
    assert_contains(BINDER(NULL, "view", "books", "--name", "Same").out, "  still.book\n");
}

TEST(what_cannot_be_shown_is_refused_by_name)
{
    static const struct {
        const char *arguments, *message;
        int status;
    } CASES[] = {
        {"rejected.book", "is not a page", 1},
        {"books/rift.book --site villages", "this Age has no villages", 1},
        {"books/rift.book --site mineshafts", "no mineshafts near", 1},
        {"books/rift.book --site castles", "--site takes a kind", 2},
        {"books/rift.book --site caves --facing 0", "--site chooses", 2},
        {"books/still.book --hour 6", "time is stopped", 2},
        {"books/rift.book --hour 24.1", "--hour takes", 2},
        {"books/rift.book --hour nan", "--hour takes", 2},
        {"books/rift.book --pixels 8193x1", "8,192", 2},
        {"books/rift.book --pixels 0x0", "--pixels takes", 2},
        {"books/rift.book --pixels 640", "--pixels takes", 2},
        {"books/rift.book --at 1,2", "--at takes", 2},
        {"books/rift.book --at 30000001,0,0", "world's edge", 2},
        {"books/rift.book --at 0,5000,0", "too high", 2},
        {"books/rift.book --facing 400", "--facing takes", 2},
        {"books/rift.book --graphics vga", "--graphics takes", 2},
        {"books/rift.book --frames 2", "name the file .ppm", 2},
        {"books --seeds 300", "limit of 400", 2},
        {"books --card", "one book", 2},
        {"books --pixels 9x9", "too small", 2},
        {"books missing.book", "missing.book", 2},
        {"books -o books/still.book", "still.book", 2},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const Outcome outcome =
            run_shell(TEXT_JOIN(fixture_arena(), "binder view -o never.png ", CASES[i].arguments));
        assert_contains(outcome.err, CASES[i].message);
        assert_int_equal(outcome.status, CASES[i].status);
    }
    assert_int_not_equal(access(fixture_path("never.png"), F_OK), 0);
    assert_string_equal(fixture_read(fixture_path("books/still.book")), STILL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(
            png_and_ppm_hold_the_same_picture_and_the_caption_names_what_is_underground,
            write_books),
        cmocka_unit_test(the_json_gives_the_options_for_the_same_picture),
        cmocka_unit_test(frames_follow_one_another_and_differ),
        cmocka_unit_test(a_postcard_has_room_for_its_words_and_a_terminal_gets_them_as_text),
        cmocka_unit_test(a_sheet_takes_books_folders_and_seeds_and_goes_on_past_a_rejected_book),
        cmocka_unit_test(what_cannot_be_shown_is_refused_by_name),
    };
    return RUN_TESTS(tests);
}
